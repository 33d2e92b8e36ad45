format: 1
puzzles:
  - id: pair-of-caballos
    title:
      en: A pair to finish
      es: Un par por completar
    theme: dead-cards
    difficulty: 820
    ask: outs
    position:
      hand: 11o 11c
      melds: [2o 2c 2e, 3b 4b 5b 6b]
      dead: 11e 1c
    expect: 11b
    by_deal:
      8: {position: {melds: [2o 2c 2e, 3b 4b 5b]}}
      10: {position: {melds: [2o 2c 2e, 3b 4b 5b 6b 7b]}}
    after:
      en: <The 11e> is dead, so your pair has half its chances.
      es: <The 11e> ya es carta muerta, así que a tu par le queda una sola opción.

  - id: waiting-at-both-ends
    title:
      en: Waiting with 3 and 4
      es: A la espera con 3 y 4
    theme: dead-cards
    difficulty: 980
    ask: outs
    position:
      hand: 3c 4c
      melds: [12o 12e 12b, 6b 7b 10b 11b]
      opponents: [{melds: [5o 5c 5e]}]
      dead: 2c 7e
    expect: none
    by_deal:
      8: {position: {melds: [12o 12e 12b, 6b 7b 10b]}}
      10: {position: {melds: [12o 12e 12b, 5b 6b 7b 10b 11b]}}
    after:
      en: <The 2c> is dead and <the 5c> is melded. It is time for another plan.
      es: <The 2c> es carta muerta y Rosa ya bajó <the 5c>. Toca cambiar de plan.

  - id: pair-or-run
    title:
      en: Five, six, six
      es: Cinco, seis, seis
    theme: dead-cards
    difficulty: 1050
    ask: best
    goal: most-outs
    position:
      hand: 5o 6o 6c 11e 11b
      melds: [1e 2e 3e 4e]
      middle: 11c
      dead: 4o 7o
    move: meld 11c 11e 11b
    expect: meld 11c 11e 11b discard 5o
    by_deal:
      8: {position: {melds: [1e 2e 3e]}}
      10: {position: {melds: [1e 2e 3e 4e 5e]}}
    after:
      en: The 5 and 6 of <suit o> look promising, but both of their ends are dead.
      es: El 5 y el 6 de <suit o> prometen, pero sus dos puntas están muertas.
