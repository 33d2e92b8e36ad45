format: 1
id: the-cambio
title:
  en: The cambio
  es: El cambio
track: rules
teaches: [cambio]
needs: [passing, rearranging]
rules: {cambio: yes}
steps:
  - id: watch
    say:
      en: |
        Before the first card is turned, everyone gives one card to the next player, face down and all at
        once. That is the <b: cambio>, or exchange.
      es: |
        Antes de voltear la primera carta, cada quien le da una a quien sigue, boca abajo y al mismo tiempo.
        Eso es el <b: cambio>.
    position: {hand: 2o 3o 4o 5o 6c 7c 11e 11b 1e, source: cambio}
    move: give 1e
    after:
      en: That ace had no partner, so Rosa gets it. In a moment you get a card too.
      es: Ese as no tenía pareja, así que va para Rosa. Enseguida tú también recibes una.
    by_deal:
      8:
        position: {hand: 2o 3o 4o 6c 7c 11e 11b 1e}
      10:
        position: {hand: 2o 3o 4o 5o 6o 6c 7c 11e 11b 1e}

  - id: swap
    ask: play
    deal: {you: 4b 5b 12o ..., rosa: 6b ..., stock: 7b ..., source: cambio}
    script:
      - you: give 12o
        say:
          en: Try it with Rosa. You choose before you see what you will get. Give her <12o>.
          es: Pruébalo con Rosa. Escoges antes de ver qué te va a llegar. Dale <12o>.
      - rosa: give 6b
        say:
          en: She chose without seeing your card, too.
          es: Ella también escogió sin ver tu carta.
      - you: meld 4b 5b 6b 7b discard any
        say:
          en: |
            What luck! Her card goes into your hand, and you turn up <7b>. Meld it with <4b 5b 6b>, and
            discard.
          es: ¡Qué suerte! Su carta entra a tu mano, y volteas <7b>. Bájalo con <4b 5b 6b> y paga.
    after:
      en: "Remember what you gave: you know that Rosa holds <the 12o>."
      es: "Acuérdate de lo que diste: ya sabes que Rosa tiene <the 12o>."

  - id: too-soon
    say:
      en: You were dealt three 3s, and the cambio is about to start.
      es: Te tocaron tres treses, y apenas va a ser el cambio.
    ask: is-legal
    position: {hand: 3o 3c 3e 10b ..., source: cambio}
    move: meld 3o 3c 3e discard 10b
    expect: wrong-phase

  - id: choose
    say:
      en: Keep the cards that work together.
      es: Quédate con las cartas que se ayudan entre sí.
    ask: best
    goal: closest
    position: {hand: 2c 3c 4c 5c 1o 1e 7b 10b 12o, source: cambio}
    expect: give 12o
    hints:
      - en: Sort your hand into runs, pairs and neighbors. What is left?
        es: Separa corridas, pares y cartas vecinas. ¿Qué sobra?
    by_deal:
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

  - id: check-late
    check: yes
    ask: is-legal
    position: {hand: 12b ..., melds: [2o 3o 4o], middle: 5e}
    move: give 12b
    expect: wrong-phase

  - id: check-give
    check: yes
    ask: best
    goal: closest
    position: {hand: 2e 3e 4e 5e 11c 11b 7o 10o 1b, source: cambio}
    expect: give 1b
    by_deal:
      8:
        position: {hand: 2e 3e 4e 11c 11b 7o 10o 1b}
      10:
        position: {hand: 2e 3e 4e 5e 6e 11c 11b 7o 10o 1b}
