format: 1
puzzles:
  - id: three-five-six
    title:
      en: Three, five, six
      es: Tres, cinco, seis
    theme: open-runs
    difficulty: 950
    ask: best
    goal: most-outs
    position:
      hand: 3b 5b 6b 12o 12c
      melds: [1e 2e 3e 4e]
      middle: 12e
    move: meld 12o 12c 12e
    expect: meld 12o 12c 12e discard 3b
    by_deal:
      8: {position: {melds: [1e 2e 3e]}}
      10: {position: {melds: [1e 2e 3e 4e 5e]}}
    after:
      en: Two neighbors can grow at either end. A gap waits for just one card.
      es: Dos vecinas crecen por las dos puntas. Un hueco espera una sola carta.

  - id: seven-sota-rey
    title:
      en: High cards of one suit
      es: Cartas altas de un palo
    theme: open-runs
    difficulty: 1020
    ask: best
    goal: most-outs
    position:
      hand: 7c 10c 12c 2o 2e
      melds: [2b 3b 4b 5b]
      middle: 2c
    move: meld 2o 2c 2e
    expect: meld 2o 2c 2e discard 12c
    by_deal:
      8: {position: {melds: [3b 4b 5b]}}
      10: {position: {melds: [1b 2b 3b 4b 5b]}}
    after:
      en: The 7 and <the rank 10> are neighbors, open at both ends.
      es: Del 7 sigue <the rank 10>, y quedan libres las dos puntas.
