format: 1
id: what-to-give
title:
  en: What to give in the cambio
  es: Qué dar en el cambio
track: strategy
teaches: [giving]
needs: [cambio, safe-discards]
rules: {cambio: yes}
only: {cambio: yes}
steps:
  - id: watch
    say:
      en: |
        Before you give, sort your hand into teams: a run of <suit e>, then <6o 7o>, then <11c 11e>. Who is
        left without a team?
      es: |
        Antes de dar, arma parejas en tu mano: una corrida de <suit e>, luego <6o 7o>, luego <11c 11e>. ¿Quién
        se quedó sin pareja?
    position: {hand: 1e 2e 3e 4e 6o 7o 11c 11e 12b, source: cambio}
    move: give 12b
    by_deal:
      8: {position: {hand: 1e 2e 3e 6o 7o 11c 11e 12b}}
      10: {position: {hand: 1e 2e 3e 4e 5e 6o 7o 11c 11e 12b}}
    after:
      en: |
        <The 12b> is a <b: loner>: no card of its rank, and no near neighbor in its suit. Off it goes.
      es: |
        <The 12b> es una <b: carta suelta>: no tiene otra de su número ni vecinas de su palo. Esa es la que
        das.

  - id: try
    say:
      en: Your turn. Find the teams, and give the loner.
      es: Te toca. Encuentra las parejas y da la carta suelta.
    ask: best
    goal: closest
    position: {hand: 7b 10b 11b 12b 2o 3o 5c 5e 1c, source: cambio}
    by_deal:
      8: {position: {hand: 10b 11b 12b 2o 3o 5c 5e 1c}}
      10: {position: {hand: 6b 7b 10b 11b 12b 2o 3o 5c 5e 1c}}
    expect: give 1c
    hints:
      - en: Set aside your run, your pair and your two neighbors.
        es: Aparta tu corrida, tu par y tus dos cartas seguidas.

  - id: gap
    say:
      en: Look closely. Some teams do not stand side by side.
      es: Fíjate bien. Hay parejas que no están pegaditas.
    ask: best
    goal: closest
    position: {hand: 1o 2o 3o 4o 7c 11c 12e 12b 6e, source: cambio}
    by_deal:
      8: {position: {hand: 1o 2o 3o 7c 11c 12e 12b 6e}}
      10: {position: {hand: 1o 2o 3o 4o 5o 7c 11c 12e 12b 6e}}
    expect: give 6e
    after:
      en: |
        <7c 11c> is a team with a gap: <10c> makes it a run.
      es: |
        <7c 11c> es una pareja con hueco: con <10c> se hace corrida.

  - id: two-loners
    say:
      en: Suppose that you have two loners. Give the one that is less likely to help whoever gets it.
      es: Supón que tienes dos cartas sueltas. Da la que menos le pueda servir a quien la recibe.
    question:
      en: Which fits fewer runs?
      es: ¿Cuál cabe en menos corridas?
    ask: choice
    show: 1b / 5c
    options:
      - text: <1b>
        right: yes
        say:
          en: An ace fits just one run of three, and so does <a rank 12>. A 5 fits three.
          es: El as cabe en una sola corrida de tres, igual que <the rank 12>. El 5 cabe en tres.
      - text: <5c>
        say:
          en: A 5 fits 3-4-5, 4-5-6 and 5-6-7. How many runs of three does an ace fit?
          es: El 5 cabe en 3-4-5, 4-5-6 y 5-6-7. ¿En cuántas corridas de tres cabe el as?

  - id: remember
    say:
      en: Remember your gift! You gave Rosa <7o>, and she still has it.
      es: ¡Acuérdate de lo que diste! Le diste <7o> a Rosa, y todavía lo tiene.
    question:
      en: Which discard has become riskier?
      es: ¿Con cuál es más peligroso pagar ahora?
    ask: choice
    position: {hand: 6o 2e 12b ..., opponents: [{holds: 7o}]}
    options:
      - text: <6o>
        right: yes
        say:
          en: With the 7 that you gave her, she needs only <5o> or <10o> to meld it.
          es: Con el 7 que le diste, le basta tener <5o> o <10o> para bajarlo.
      - text: <2e>
        say:
          en: That makes no meld with <7o>. Look for its rank or its neighbors.
          es: Esa no hace juego con <7o>. Busca su número o sus vecinas.
      - text: <12b>
        say:
          en: That makes no meld with <7o>. Look for its rank or its neighbors.
          es: Esa no hace juego con <7o>. Busca su número o sus vecinas.

  - id: check-one
    check: yes
    ask: best
    goal: closest
    position: {hand: 7c 10c 11c 12c 3e 4e 1o 1b 5o, source: cambio}
    by_deal:
      8: {position: {hand: 10c 11c 12c 3e 4e 1o 1b 5o}}
      10: {position: {hand: 6c 7c 10c 11c 12c 3e 4e 1o 1b 5o}}
    expect: give 5o

  - id: check-two
    check: yes
    ask: best
    goal: closest
    position: {hand: 1b 2b 3b 4b 10o 12o 6c 7c 11e, source: cambio}
    by_deal:
      8: {position: {hand: 1b 2b 3b 10o 12o 6c 7c 11e}}
      10: {position: {hand: 1b 2b 3b 4b 5b 10o 12o 6c 7c 11e}}
    expect: give 11e
