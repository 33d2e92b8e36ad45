format: 1
puzzles:
  - id: how-much-to-meld
    title:
      en: How much to meld?
      es: ¿Cuánto conviene bajar?
    theme: holding-back
    difficulty: 1350
    rules: {forcing: no}
    ask: best
    goal: most-outs
    position:
      hand: 1o 1c 3b 4b 12e
      melds: [6e 7e 10e 11e]
      middle: 1e
      dead: 10o 10c
    expect: meld 1o 1c 1e discard 12e
    by_deal:
      8: {position: {melds: [7e 10e 11e]}}
      10: {position: {melds: [5e 6e 7e 10e 11e]}}
    after:
      en: <The 12e> fits, but then the discard would have to be your 3 or your 4.
      es: <The 12e> embona, pero entonces tendrías que pagar el 3 o el 4.
