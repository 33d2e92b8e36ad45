format: 1
id: three-players
title:
  en: Three players
  es: Entre tres
track: basics
only: {players: 3}
teaches: [three-players]
needs: [passing, adding]
rules: {players: 3}
steps:
  - id: watch
    say:
      en: With three, the order is you, Rosa, Mateo, and every offer goes around in that order.
      es: Entre tres, el orden es tú, Rosa, Mateo, y cada carta se ofrece en ese orden.
    position: {hand: ..., middle: 3c}
    move: pass
    after:
      en: Your card is offered to Rosa, then to Mateo. It is dead only if both pass.
      es: Tu carta se le ofrece a Rosa y luego a Mateo. Solo queda muerta si los dos pasan.

  - id: check-order
    check: yes
    question:
      en: Rosa discards a card that you and Mateo both want. Who gets it?
      es: Rosa paga una carta que quieren Mateo y tú. ¿Quién se la lleva?
    ask: choice
    options:
      - text: Mateo
        right: yes
        say:
          en: He plays after Rosa, so his offer comes first.
          es: Él sigue de Rosa, así que decide primero.
      - text:
          en: I do
          es: Yo
        say:
          en: The order is you, Rosa, Mateo. You get it only if he passes.
          es: El orden es tú, Rosa, Mateo. Solo te llega si él pasa.
      - text:
          en: Whoever has melded more
          es: Quien haya bajado más
        say:
          en: Only the seating decides.
          es: Solo cuenta el orden de los lugares.

  - id: check-turn
    check: yes
    question:
      en: Mateo turns up a card, and all three pass. Who turns the next?
      es: Mateo voltea una carta y los tres pasan. ¿Quién voltea la siguiente?
    ask: choice
    options:
      - text:
          en: I do
          es: Yo
        right: yes
        say:
          en: You are the player after Mateo.
          es: Tú sigues de Mateo.
      - text: Rosa
        say:
          en: She passed last, but the turn goes to the player after Mateo.
          es: Ella pasó al último, pero voltea quien sigue de Mateo.
      - text: Mateo
        say:
          en: Turning moves on by one seat.
          es: Ahora voltea quien sigue de él.
