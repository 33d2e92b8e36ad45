format: 1
id: safe-discards
title:
  en: Discard safely
  es: Paga sin regalar
track: strategy
teaches: [safe-discards]
needs: [dead-cards, discarding, adding, teams]
steps:
  - id: gift
    say:
      en: Every card that you discard is offered to Rosa. Look at her table before you let one go.
      es: Cada carta que pagas se le ofrece a Rosa. Mira sus juegos antes de soltarla.
    question:
      en: Which card can she surely meld?
      es: ¿Cuál puede bajar sin duda?
    ask: choice
    position: {hand: 7c 12e 1b ..., opponents: [{melds: [4c 5c 6c]}]}
    options:
      - text: <7c>
        right: yes
        say:
          en: It fits her run, so she needs nothing from her hand. That is the riskiest kind of discard.
          es: Embona en su corrida, y no necesita nada de su mano. Es lo más peligroso que puedes pagar.
      - text: <12e>
        say:
          en: She would need two matching cards in her hand. Another card needs none.
          es: Necesitaría dos cartas de su mano. Hay otra con la que no necesita ninguna.
      - text: <1b>
        say:
          en: She would need two matching cards in her hand. Look at the ends of her run.
          es: Necesitaría dos cartas de su mano. Fíjate en las puntas de su corrida.

  - id: watch
    say:
      en: |
        Ask two questions about <12o>. Can it make a set? No: two <ranks 12> are dead. Can it make a run? No:
        <11o> is dead.
      es: |
        Hazte dos preguntas sobre <12o>. ¿Puede hacer tercia? No: ya murieron dos <ranks 12>. ¿Puede hacer
        corrida? No: ya murió <11o>.
    position:
      hand: 5b 6b 7c 12o 11e
      melds: [1e 2e 3e 4e]
      middle: 7b
      opponents: [{melds: [4c 5c 6c]}]
      dead: 11o 12c 12b
    move: meld 5b 6b 7b discard 12o
    by_deal:
      8: {position: {melds: [1e 2e 3e]}}
      10: {position: {melds: [1e 2e 3e 4e 5e]}}
    after:
      en: |
        You meld your run and discard <the 12o>. No set, no run: it is perfectly <b: safe>.
      es: |
        Bajas tu corrida y pagas <the 12o>. Ni tercia ni corrida: es una carta <b: segura>.

  - id: try
    say:
      en: |
        Your new run is down, and three loose cards are left. Ask both questions about each: a set? A run?
      es: |
        Ya bajaste tu corrida y te quedan tres cartas sueltas. Revisa cada una: ¿hace tercia?, ¿hace
        corrida?
    ask: best
    goal: safest
    position:
      hand: 4e 5e 1o 3c 7o
      melds: [7b 10b 11b 12b]
      middle: 6e
      opponents: [{melds: [4o 5o 6o]}]
      dead: 2o 1c 1e
    move: meld 4e 5e 6e
    by_deal:
      8: {position: {melds: [10b 11b 12b]}}
      10: {position: {melds: [6b 7b 10b 11b 12b]}}
    expect: meld 4e 5e 6e discard 1o
    hints:
      - en: Which of your cards has dead cards of its rank, and a dead neighbor too?
        es: Revisa las muertas. ¿Cuál de tus cartas ya no puede hacer tercia ni corrida?

  - id: alone
    say:
      en: Aces and <ranks 12> fit the fewest runs, so they are often safe. But counting beats guessing.
      es: |
        Los ases y los <ranks 12> caben en menos corridas, y suelen ser seguros. Pero más vale contar que
        adivinar.
    ask: best
    goal: safest
    position:
      hand: 12c 12e 6b 10e 1c
      melds: [1o 2o 3o 4o]
      middle: 12b
      opponents: [{melds: [6o 6c 6e]}]
      dead: 10o 10c 11e
    move: meld 12c 12e 12b
    by_deal:
      8: {position: {melds: [1o 2o 3o]}}
      10: {position: {melds: [1o 2o 3o 4o 5o]}}
    expect: meld 12c 12e 12b discard 10e
    after:
      en: |
        Choose the safest of the cards that you can spare. Early in a round, do not wreck a good hand for it.
      es: |
        Busca la más segura entre las que te sobran. Al principio de la ronda, no deshagas un buen plan por
        miedo.

  - id: not-spare
    say:
      en: Your new run is down, and <11c> would be perfectly safe. But can you spare it? Look at your own table.
      es: Ya bajaste tu corrida, y <11c> es una carta segura. Pero ¿de veras te sobra? Mira tus propios juegos.
    ask: best
    goal: most-outs
    position:
      hand: 4o 11c 7b 10b
      melds: [4c 5c 6c 7c 10c]
      middle: 11b
      source: discarded
      opponents: [{melds: [10o 11o 12o]}]
      dead: 1c 4e
    move: meld 7b 10b 11b
    by_deal:
      8: {position: {melds: [5c 6c 7c 10c]}}
      10: {position: {melds: [2o 2e 2b, 6c 7c 10c]}}
    expect: meld 7b 10b 11b discard 4o
    after:
      en: A card that fits your melds, or can borrow from them, is not spare, however safe it is.
      es: La carta que embona en tus juegos, o a la que le pueden prestar, no te sobra, por segura que sea.

  - id: check-one
    check: yes
    ask: best
    goal: safest
    position:
      hand: 2e 2b 5o 1b 12e
      melds: [7c 10c 11c 12c]
      middle: 2o
      opponents: [{melds: [2c 3c 4c]}]
      dead: 1o 1e 7b
    move: meld 2o 2e 2b
    by_deal:
      8: {position: {melds: [10c 11c 12c]}}
      10: {position: {melds: [6c 7c 10c 11c 12c]}}
    expect: meld 2o 2e 2b discard 1b

  - id: check-two
    check: yes
    ask: best
    goal: safest
    position:
      hand: 6o 7o 11c 4e 12e
      melds: [1b 2b 3b 4b]
      middle: 5o
      opponents: [{melds: [5e 6e 7e]}]
      dead: 10c 11o 11b
    move: meld 5o 6o 7o
    by_deal:
      8: {position: {melds: [1b 2b 3b]}}
      10: {position: {melds: [1b 2b 3b 4b 5b]}}
    expect: meld 5o 6o 7o discard 11c
