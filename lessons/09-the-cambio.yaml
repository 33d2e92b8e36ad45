format: 1
id: the-cambio
title:
  en: The cambio
  es: El cambio
track: basics
only: {cambio: yes}
teaches: [cambio]
needs: [passing]
rules: {cambio: yes}
steps:
  - id: choose
    say:
      en: |
        A round starts with the <b: cambio>: all at once, everyone gives one card face down to the next
        player. Keep the cards that work together.
      es: |
        La ronda empieza con el <b: cambio>: todos a la vez le dan una carta boca abajo a quien sigue. Quédate
        con las que se ayudan.
    ask: best
    goal: closest
    position: {hand: 2c 3c 4c 5c 1o 1e 7b 10b 12o, source: cambio}
    expect: give 12o
    hints:
      - en: Sort your hand into runs, pairs and neighbors. What is left?
        es: Separa corridas, pares y cartas vecinas. ¿Qué sobra?
    by_deal:
      7:
        position: {hand: 2c 3c 4c 5c 1o 1e 12o}
      8:
        position: {hand: 2c 3c 4c 1o 1e 7b 10b 12o}
      10:
        position: {hand: 2c 3c 4c 5c 6c 1o 1e 7b 10b 12o}

  - id: check-order
    check: yes
    question:
      en: When do you see the card that you get?
      es: ¿Cuándo ves la carta que recibes?
    ask: choice
    options:
      - text:
          en: After choosing mine
          es: Después de escoger la mía
        right: yes
        say:
          en: Everyone gives at once, so you can't hand the same card on.
          es: Todos dan a la vez, así que no puedes dar la que te llega.
      - text:
          en: Before choosing mine
          es: Antes de escoger la mía
        say:
          en: Everyone gives at once, face down.
          es: Todos dan a la vez, boca abajo.
      - text:
          en: When the round ends
          es: Al terminar la ronda
        say:
          en: It joins your hand before play starts.
          es: Entra a tu mano antes de empezar a jugar.
