format: 1
puzzles:
  - id: two-ends
    title:
      en: Two cards in hand
      es: Dos cartas en la mano
    theme: outs
    difficulty: 780
    ask: outs
    position:
      hand: 5e 6e
      melds: [1o 1c 1b, 7o 10o 11o 12o]
    expect: 4e 7e
    by_deal:
      8: {position: {melds: [1o 1c 1b, 10o 11o 12o]}}
      10: {position: {melds: [1o 1c 1b, 6o 7o 10o 11o 12o]}}
    after:
      en: The fourth ace fits your table, but it would leave your 5 and 6 in hand.
      es: El cuarto as embona en tu mesa, pero te dejaría el 5 y el 6 en la mano.

  - id: more-than-the-ends
    title:
      en: Two runs and no hand
      es: Dos corridas y la mano vacía
    theme: outs
    difficulty: 1350
    ask: outs
    position:
      hand: ""
      melds: [1o 2o 3o 4o 5o, 5c 6c 7c 10c]
    expect: 6o 4c 5e 5b 11c
    by_deal:
      8: {position: {melds: [2o 3o 4o 5o, 5c 6c 7c 10c]}, expect: 1o 6o 4c 5e 5b 11c}
      10: {position: {melds: [1o 2o 3o 4o 5o, 5c 6c 7c 10c 11c]}, expect: 6o 4c 5e 5b 12c}
    after:
      en: Each run can spare its 5, so a third 5 wins by rearranging alone.
      es: Cada corrida puede prestar su 5; con otro 5 ganas con solo reacomodar.
