format: 1
puzzles:
  - id: hold-the-line
    title:
      en: Rosa is one card away
      es: A Rosa le falta una
    theme: playing-for-a-draw
    difficulty: 1250
    ask: play
    goal: draw
    deal:
      you: 5c 5b 10o 1b
      rosa: 6o 7o
      melds: {you: [1e 2e 3e 4e 5e], rosa: [12c 12e 12b, 1c 2c 3c 4c]}
      middle: 5o
      stock: 11b
    expect: meld 5o 5c 5b discard 1b
    by_deal:
      8:
        deal:
          you: 5c 5b 10o 1b
          rosa: 6o 7o
          melds: {you: [1e 2e 3e 4e], rosa: [12c 12e 12b, 1c 2c 3c]}
          middle: 5o
          stock: 11b
      10:
        deal:
          you: 5c 5b 10o 1b
          rosa: 6o 7o
          melds: {you: [1e 2e 3e 4e 5e 6e], rosa: [12o 12c 12e 12b, 1c 2c 3c 4c]}
          middle: 5o
          stock: 11b
    after:
      en: Rosa needed <the 5o> or <the 10o>. You kept both from her.
      es: Rosa necesitaba <the 5o> o <the 10o>, y no le diste ninguna de esas cartas.
