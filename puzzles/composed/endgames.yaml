format: 1
puzzles:
  - id: one-card-too-many
    title:
      en: Rosa's gift
      es: El regalo de Rosa
    theme: endgames
    difficulty: 1300
    ask: play
    goal: win
    deal:
      you: 5b 6b
      rosa: 2o 11e
      melds: {you: [1e 2e 3e 4e, 12o 12c 12b], rosa: [3c 4c 5c 6c, 10o 10e 10b]}
      middle: 12e
      source: discarded
      stock: 1c 7b
    expect: pass
    by_deal:
      8:
        deal:
          you: 5b 6b
          rosa: 2o 11e
          melds: {you: [1e 2e 3e, 12o 12c 12b], rosa: [3c 4c 5c, 10o 10e 10b]}
          middle: 12e
          source: discarded
          stock: 1c 7b
      10:
        deal:
          you: 5b 6b
          rosa: 2o 11e
          melds: {you: [1e 2e 3e 4e 5e, 12o 12c 12b], rosa: [3c 4c 5c 6c 7c, 10o 10e 10b]}
          middle: 12e
          source: discarded
          stock: 1c 7b
    after:
      en: <The 12e> fitted, but the discard would have cost you the 5 or the 6.
      es: <The 12e> embonaba, pero habrías tenido que pagar el 5 o el 6.
