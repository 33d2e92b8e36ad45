format: 1
id: four-players
title:
  en: Four players
  es: Entre cuatro
track: basics
only: {players: 4}
teaches: [four-players]
needs: [passing, adding]
rules: {players: 4}
steps:
  - id: watch
    say:
      en: With four, the order is you, Rosa, Mateo, Lupe. Every offer goes around in that order.
      es: Entre cuatro, el orden es tú, Rosa, Mateo, Lupe. Cada carta se ofrece en ese orden.
    position: {hand: ..., middle: 3c}
    move: pass
    after:
      en: It is dead only if all three pass. The stock has just <stock> cards, so discards matter.
      es: |
        Solo queda muerta si los tres pasan. El mazo trae apenas <stock> cartas, así que ojo con lo que pagan.

  - id: check-order
    check: yes
    question:
      en: Mateo discards a card that you, Rosa and Lupe all want. Who gets it?
      es: Mateo paga una carta que quieren Rosa, Lupe y tú. ¿Quién se la lleva?
    ask: choice
    options:
      - text: Lupe
        right: yes
        say:
          en: She plays after Mateo, so her offer comes first.
          es: Ella sigue de Mateo, así que decide primero.
      - text:
          en: I do
          es: Yo
        say:
          en: You get it only if Lupe passes.
          es: Solo te llega si Lupe pasa.
      - text: Rosa
        say:
          en: She plays before Mateo, so her offer comes last.
          es: Ella va antes de Mateo, así que decide al último.

  - id: check-turn
    check: yes
    question:
      en: Lupe turns up a card, and all four pass. Who turns the next?
      es: Lupe voltea una carta y los cuatro pasan. ¿Quién voltea la siguiente?
    ask: choice
    options:
      - text:
          en: I do
          es: Yo
        right: yes
        say:
          en: You are the player after Lupe.
          es: Tú sigues de Lupe.
      - text: Mateo
        say:
          en: He passed last, but the turn goes to the player after Lupe.
          es: Él pasó al último, pero voltea quien sigue de Lupe.
      - text: Lupe
        say:
          en: Turning moves on by one seat.
          es: Ahora voltea quien sigue de ella.
