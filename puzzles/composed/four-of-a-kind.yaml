format: 1
puzzles:
  - id: four-sevens
    title:
      en: Four sevens
      es: Cuatro sietes
    theme: four-of-a-kind
    difficulty: 800
    ask: do
    goal: borrow
    position:
      hand: 5c ...
      melds: [7o 7c 7e 7b]
      middle: 6c
    expect: meld 5c 6c 7c discard any
    after:
      en: Treat a set of four as three cards and a spare, in whichever suit you need.
      es: Un cuarteto es una tercia más una carta libre, del palo que necesites.

  - id: lone-six
    title:
      en: A lone 6
      es: Un 6 solito
    theme: four-of-a-kind
    difficulty: 1180
    ask: outs
    position:
      hand: 6c
      melds: [7o 7c 7e 7b, 1e 2e 3e 4e]
    expect: 5c 10c
    by_deal:
      8: {position: {melds: [7o 7c 7e 7b, 1e 2e 3e]}}
      10: {position: {melds: [7o 7c 7e 7b, 1e 2e 3e 4e 5e]}}
    after:
      en: With <the 7c> free to move, your 6 is as good as two cards of a run.
      es: Como <the 7c> se puede mover, tu 6 ya tiene con quién hacer corrida.
