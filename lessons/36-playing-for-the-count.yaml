format: 1
id: playing-for-the-count
title:
  en: Playing for the count
  es: A bajar más
track: strategy
only: {stock_out: most-melded}
teaches: [most-melded]
needs: [draws, best-split, safe-discards]
steps:
  - id: watch
    say:
      en: |
        The stock is nearly gone, so play for the <b: count>: Rosa has five cards down, and a set in your
        hand is worth nothing.
      es: |
        Casi no queda mazo, así que juega a <b: bajar más>: Rosa lleva cinco, y una tercia en la mano no
        vale nada.
    position: {hand: 4o 5o 12c 12e 12b ..., middle: 6o, stock: 1, opponents: [{melds: [1e 2e 3e 4e 5e]}]}
    move: meld 4o 5o 6o / 12c 12e 12b discard any
    after:
      en: Six to five. At your table, whenever need and helps are level, lay down all that you can.
      es: Seis contra cinco. En tu mesa, si faltan y sirven las mismas, baja todo lo que puedas.

  - id: discard
    only: {stock_out: most-melded}
    say:
      en: The stock is empty. You have just melded, and lead Rosa four to three.
      es: Ya no hay mazo. Acabas de bajar, y le ganas a Rosa cuatro a tres.
    question:
      en: What do you discard?
      es: "¿Qué pagas?"
    ask: choice
    position: {hand: 3b 11e ..., melds: [12o 12c 12e 12b], stock: 0, opponents: [{melds: [4b 5b 6b]}]}
    options:
      - text: <11e>
        right: yes
        say:
          en: Your discard can add to her count, so at the end safety matters more than your teams.
          es: "Lo que pagas le puede sumar a ella: al final importa más el riesgo que tus parejas."
      - text: <3b>
        say:
          en: It joins her run, and she draws level.
          es: Entra en su corrida, y te empata.

  - id: spread
    only: {spreading: yes}
    say:
      en: You cannot meld the last card, and you are one behind.
      es: No puedes bajar la última carta, y vas una abajo.
    ask: do
    goal: spread
    position:
      hand: 5o 5c 5e ...
      melds: [10b 11b 12b]
      middle: 7o
      stock: 0
      opponents: [{melds: [1c 2c 3c 4c]}]
    expect: spread 5o 5c 5e
    after:
      en: Spread at the last card. Any sooner, it only shows your cards and ties them up.
      es: Tiende con la última carta. Antes, solo enseñas tus cartas y las amarras.

  - id: check-split
    check: yes
    ask: do
    goal: most
    position: {hand: 10o 11o 7c 7e 7o ..., middle: 12o, stock: 0, opponents: [{melds: [1b 2b 3b 4b 5b]}]}
    expect: meld 10o 11o 12o / 7o 7c 7e discard any
