format: 1
puzzles:
  - id: two-homes
    title:
      en: Two homes for one card
      es: Dos lugares para una carta
    theme: ways-out
    difficulty: 1000
    ask: count
    goal: need
    position: {hand: 3o 4o 5o 6o 3c 3e 11c 11b 1e, dead: 2o 3b}
    expect: 2
    after:
      en: The 3 of the run can make a set instead, and the run does without it.
      es: El 3 de la corrida puede irse a una tercia, y la corrida se sostiene sin él.
    by_deal:
      7: {position: {hand: 3o 4o 5o 6o 3c 3e 11b}}
      8: {position: {hand: 3o 4o 5o 6o 3c 3e 11c 11b}, expect: 1}
      10: {position: {hand: 3o 4o 5o 6o 7o 3c 3e 11c 11b 1e}}

  - id: shut-at-one-end
    title:
      en: Shut at one end
      es: Cerrada por una punta
    theme: helps
    difficulty: 1100
    ask: count
    goal: helps
    position: {hand: 2c 3c 5o 5e 12c, melds: [7b 10b 11b 12b], dead: 1c}
    expect: 3
    after:
      en: Two neighbors have two helps only while both ends are live.
      es: A dos seguidas les sirven dos solo mientras las dos puntas estén vivas.
    by_deal:
      7: {position: {hand: 2c 3c 12c}, expect: 2}
      8: {position: {melds: [10b 11b 12b]}}
      10: {position: {melds: [6b 7b 10b 11b 12b]}}
