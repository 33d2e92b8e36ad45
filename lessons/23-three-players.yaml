format: 1
id: three-players
title:
  en: Three players
  es: Entre tres
track: rules
teaches: [three-players]
needs: [passing, adding, draws]
rules: {players: 3}
steps:
  - id: watch
    say:
      en: |
        Mateo joins in! Play goes to the right: you, Rosa, Mateo. Everyone still gets <deal> cards, so the
        stock starts with only <stock>.
      es: |
        ¡Llegó Mateo! Se juega hacia la derecha: tú, Rosa, Mateo. Cada quien recibe <deal> cartas, así que
        el mazo empieza con solo <stock>.
    position: {hand: ..., middle: 3c}
    move: pass
    after:
      en: Your card is offered to Rosa, then to Mateo. It is dead only if both pass.
      es: Tu carta se le ofrece a Rosa y luego a Mateo. Solo queda muerta si los dos pasan.

  - id: follow
    ask: play
    deal:
      you: 10o 11o 1e 3o 4c 6c 10e 4b 1b
      rosa: 2o 4o 12o 3c 7c 4e 11e 6b 10b
      mateo: 5c 5b 7o 1o 2c 11c 7e 3b 12b
      stock: 5e 2b ...
    script:
      - you: pass
        say:
          en: You turned up <5e>, and can't meld it. Pass, and see where it goes.
          es: Volteaste <5e> y no lo puedes bajar. Pasa, y mira adónde va.
      - rosa: pass
        say:
          en: With two players it would be dead now.
          es: Entre dos ya sería carta muerta.
      - mateo: meld 5c 5e 5b discard 7o
        say:
          en: "His discard goes first to the player after him: you."
          es: "Lo que paga va primero a quien sigue de él: tú."
      - you: meld 7o 10o 11o discard 1e
        say:
          en: Meld it with <10o 11o>, and discard <1e>.
          es: Bájalo con <10o 11o> y paga <1e>.
      - rosa: pass
      - mateo: pass
        say:
          en: "It is dead. You discarded it, so the player after you turns the next card: Rosa."
          es: "Es carta muerta. Como pagaste tú, voltea quien sigue de ti: Rosa."
    after:
      en: |
        <cambio: The cambio goes the same way: you give to Rosa, and get from Mateo.|Every offer goes around
        in that same order.>
      es: |
        <cambio: El cambio va en el mismo sentido: le das a Rosa y recibes de Mateo.|Todas las cartas se
        ofrecen en ese mismo orden.>
    by_deal:
      8:
        deal:
          you: 10o 11o 1e 3o 4c 6c 10e 4b
          rosa: 2o 4o 12o 3c 7c 4e 11e 6b
          mateo: 5c 5b 7o 1o 2c 11c 7e 3b
          stock: 5e 2b ...
      10:
        deal:
          you: 10o 11o 1e 3o 4c 6c 10e 4b 1b 7b
          rosa: 2o 4o 12o 3c 7c 4e 11e 6b 10b 10c
          mateo: 5c 5b 7o 1o 2c 11c 7e 3b 12b 12e
          stock: 5e 2b ...

  - id: last-in-line
    say:
      en: Rosa discarded this, and Mateo passed. Last in line still gets an offer.
      es: Rosa pagó esta carta y Mateo pasó. Aunque vayas al último, también te toca.
    ask: do
    goal: take
    position:
      hand: 4b 6b ...
      middle: 5b
      source: discarded
      by: 1
      opponents: [{melds: [12o 12c 12e]}, {melds: [1c 2c 3c]}]
    expect: meld 4b 5b 6b discard any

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

  - id: check-theirs
    check: yes
    ask: is-legal
    position:
      hand: ...
      melds: [2o 2c 2b]
      middle: 7e
      opponents: [{melds: [4o 5o 6o]}, {melds: [10e 11e 12e]}]
    move: meld 7e 10e 11e 12e discard any
    expect: opponents-meld
