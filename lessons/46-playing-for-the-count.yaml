format: 1
id: playing-for-the-count
title:
  en: Playing for the count
  es: A bajar más
track: strategy
only: {stock_out: most-melded}
teaches: [most-melded]
needs: [draws, best-split, safe-discards]
rules: {players: 2, stock_out: most-melded}
steps:
  - id: watch
    say:
      en: |
        The stock is nearly gone, and you are far from going out. So play for the <b: count>: Rosa has five
        cards down, and a set in your hand is worth nothing.
      es: |
        Casi no queda mazo y te falta mucho para irte. Entonces juega a <b: bajar más>: Rosa lleva cinco, y
        una tercia en la mano no vale nada.
    position: {hand: 4o 5o 12c 12e 12b ..., middle: 6o, stock: 1, opponents: [{melds: [1e 2e 3e 4e 5e]}]}
    move: meld 4o 5o 6o / 12c 12e 12b discard any
    after:
      en: Six to five. Holding cards back pays early in a round, but not at its end.
      es: Seis contra cinco. Guardar cartas sirve al principio de la ronda, pero no al final.

  - id: try
    say:
      en: This is the last card. Count Rosa's table first.
      es: Esta es la última carta. Primero cuenta la mesa de Rosa.
    ask: play
    goal: win
    deal:
      you: 2c 3c 11o 11e 11b ...
      rosa: ...
      melds: {rosa: [4b 5b 6b 7b]}
      middle: 4c
      stock: ""
    expect: meld 2c 3c 4c / 11o 11e 11b discard any
    hints:
      - en: A run of three is not enough. What else can go down?
        es: Con una corrida de tres no alcanza. ¿Qué más puede bajar?

  - id: discard
    say:
      en: Your discard can add to her count too.
      es: Lo que pagas también le puede sumar a ella.
    ask: play
    goal: win
    deal:
      you: 3b 7b ...
      rosa: ...
      melds: {you: [12o 12c 12e], rosa: [4b 5b 6b]}
      middle: 12b
      stock: ""
    expect: meld 12o 12c 12e 12b discard any
    after:
      en: At the end, a safe discard matters more than your own teams.
      es: Al final importa más pagar una carta segura que cuidar tus parejas.

  - id: spread
    only: {spreading: yes}
    say:
      en: You cannot meld the last card, and you are one behind. But you may spread.
      es: No puedes bajar la última carta, y vas una abajo. Pero puedes tender.
    ask: play
    goal: win
    deal:
      you: 5o 5c 5e ...
      rosa: ...
      melds: {you: [10b 11b 12b], rosa: [1c 2c 3c 4c]}
      middle: 7o
      stock: ""
    expect: spread 5o 5c 5e
    after:
      en: Spread at the last card. Any sooner, it only shows your cards and ties them up.
      es: Tiende con la última carta. Antes, solo enseñas tus cartas y las amarras.

  - id: check-split
    check: yes
    ask: play
    goal: win
    deal:
      you: 10o 11o 7c 7e 7o ...
      rosa: ...
      melds: {rosa: [1b 2b 3b 4b 5b]}
      middle: 12o
      stock: ""
    expect: meld 10o 11o 12o / 7o 7c 7e discard any

  - id: check-tie
    check: yes
    ask: play
    goal: draw
    deal:
      you: 1e 2e 6o ...
      rosa: ...
      melds: {rosa: [6c 6e 6b]}
      middle: 3e
      stock: ""
    expect: meld 1e 2e 3e discard any

  - id: check-when
    only: {spreading: yes}
    check: yes
    question:
      en: You are dealt a set. When does spreading it gain anything?
      es: Te toca una tercia de mano. ¿Cuándo ganas algo con tenderla?
    ask: choice
    options:
      - text:
          en: At the last card
          es: Con la última carta
        right: yes
        say:
          en: Then it is counted. Until then, it can go down with any meld.
          es: Entonces se cuenta. Mientras, puede bajar con cualquier juego.
      - text:
          en: At once
          es: De inmediato
        say:
          en: That only shows it, and ties up its cards.
          es: Así solo la enseñas y amarras sus cartas.
      - text:
          en: Never
          es: Nunca
        say:
          en: Left in your hand, it is not counted.
          es: Si se queda en tu mano, no cuenta.
