format: 1
puzzles:
  - id: next-card-is-hers
    title:
      en: The next card is Rosa's
      es: La que sigue es de Rosa
    theme: when-to-force
    difficulty: 1380
    rules: {forcing: yes}
    ask: play
    goal: draw
    deal:
      you: 2o 10e
      rosa: 6o 7o
      melds: {you: [2e 3e 4e 5e, 2b 3b 4b], rosa: [12c 12e 12b, 1c 2c 3c 4c]}
      middle: 12o
      stock: 5o 11b
    expect: force 1
    by_deal:
      8:
        deal:
          you: 2o 10e
          rosa: 6o 7o
          melds: {you: [3e 4e 5e, 2b 3b 4b], rosa: [12c 12e 12b, 1c 2c 3c]}
          middle: 12o
          stock: 5o 11b
      10:
        deal:
          you: 2o 10e
          rosa: 6o 7o
          melds: {you: [1e 2e 3e 4e 5e, 2b 3b 4b], rosa: [12c 12e 12b, 1c 2c 3c 4c 5c]}
          middle: 12o
          stock: 5o 11b
    after:
      en: Forcing made Rosa discard, just before the card that she was waiting for.
      es: Al obligarla, Rosa tuvo que pagar justo antes de que saliera su carta.
