format: 1
id: on-your-own
title:
  en: A round on your own
  es: Una ronda por tu cuenta
track: rules
teaches: [going-out]
needs: [passing, adding, rearranging, empty-hand, draws]
steps:
  - id: watch
    say:
      en: |
        Ask three things of every middle card. Does it make a set? A run? Could one of my melds take it, or
        lend to it?
      es: |
        Hazle tres preguntas a cada carta del centro: ¿hace tercia?, ¿hace corrida?, ¿algún juego mío la
        recibe o le presta?
    position: {hand: 10c ..., melds: [5b 6b 7b 10b], middle: 10e}
    move: meld 10c 10e 10b discard any
    after:
      en: Here the third question found it.
      es: Aquí la respuesta estaba en la tercera pregunta.

  - id: warm-up
    say:
      en: One to warm up.
      es: Una para calentar.
    ask: do
    goal: most
    position: {hand: 3o 4o 12b ..., melds: [12o 12c 12e], middle: 5o}
    expect: meld 3o 4o 5o / 12o 12c 12e 12b discard any
    hints:
      - en: What else can go down with the middle card?
        es: ¿Qué más puedes bajar con la carta del centro?

  - id: round
    only: {players: 2}
    say:
      en: |
        Now a whole round against Rosa, and every choice is yours. <cambio: The cambio is done. |>Press
        <key hint> whenever you want a hint. Win or lose, it costs no stars.
      es: |
        Ahora, una ronda completa contra Rosa, y tú decides todo. <cambio: El cambio ya se hizo. |>Presiona
        <key hint> si quieres una pista. Ganes o pierdas, no te cuesta estrellas.
    ask: play
    deal: {you: 3c 4c 6e 7e 11o 11b 1b ..., rosa: ..., stock: 5c 2o 10e 4b 11c ...}
    then: club

  - id: round-of-three
    only: {players: 3}
    say:
      en: |
        Now a whole round against two, and every choice is yours. <cambio: The cambio is done. |>Press
        <key hint> whenever you want a hint. Win or lose, it costs no stars.
      es: |
        Ahora, una ronda completa contra dos, y tú decides todo. <cambio: El cambio ya se hizo. |>Presiona
        <key hint> si quieres una pista. Ganes o pierdas, no te cuesta estrellas.
    ask: play
    deal: {you: 3c 4c 6e 7e 11o 11b 1b ..., rosa: ..., mateo: ..., stock: 5c 2o 10e 4b 11c ...}
    then: club

  - id: round-of-four
    only: {players: 4}
    say:
      en: |
        Now a whole round against three, and every choice is yours. <cambio: The cambio is done. |>Press
        <key hint> whenever you want a hint. Win or lose, it costs no stars.
      es: |
        Ahora, una ronda completa contra tres, y tú decides todo. <cambio: El cambio ya se hizo. |>Presiona
        <key hint> si quieres una pista. Ganes o pierdas, no te cuesta estrellas.
    ask: play
    deal: {you: 3c 4c 6e 7e 11o 11b 1b ..., rosa: ..., mateo: ..., lupe: ..., stock: 5c 2o 10e 11c ...}
    then: club
    by_deal:
      9:
        deal:
          you: 3c 4c 6e 7e 11o 11b 1b 12c 6b
          rosa: 1o 4o 7o 2c 10c 3e 5e 12e 4b
          mateo: 3o 6o 12o 1c 7c 2e 11e 5b 10b
          lupe: 5o 10o 6c 1e 4e 2b 3b 7b 12b
          stock: 5c 2o 10e 11c

  - id: check-out
    check: yes
    ask: do
    goal: go-out
    position: {hand: 5e, melds: [7o 7c 7e 7b, 2c 3c 4c 5c], middle: 6e}
    expect: meld 5e 6e 7e
    by_deal:
      7:
        position: {hand: 5e 10e 11e, melds: [7o 7c 7e 7b]}
        expect: meld 5e 6e 7e 10e 11e
      8:
        position: {melds: [7o 7c 7e 7b, 2c 3c 4c]}
      10:
        position: {melds: [7o 7c 7e 7b, 2c 3c 4c 5c 6c]}

  - id: check-near
    check: yes
    ask: do
    goal: go-out
    position: {hand: 10b 11b 1b 4o 4e, melds: [2c 3c 4c 5c], middle: 12b}
    expect: cannot
    by_deal:
      7:
        position: {hand: 10b 11b 1b, melds: [2c 3c 4c 5c]}
      8:
        position: {melds: [2c 3c 4c]}
      10:
        position: {melds: [2c 3c 4c 5c 6c]}
