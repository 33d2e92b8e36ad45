format: 1
puzzles:
  - id: missing-link
    title:
      en: Rosa lets it go
      es: Rosa la deja pasar
    theme: reading-passes
    difficulty: 980
    ask: read
    position:
      hand: 1c 3c 11c 2e 12e 1b 7b 11b 5e
      opponents: [{melds: [4o 5o 6o], passed: 10o}]
      dead: 10o
    expect: 7o
    by_deal:
      8: {position: {hand: 1c 3c 11c 2e 12e 1b 7b 11b}}
      10: {position: {hand: 1c 3c 11c 2e 12e 1b 7b 11b 5e 3b}}
    after:
      en: A pass near a run tells you about the card in between.
      es: Si deja pasar una carta cercana a su corrida, es que no tiene la de en medio.

  - id: four-threes
    title:
      en: Rosa's threes
      es: Los treses de Rosa
    theme: reading-passes
    difficulty: 1200
    ask: read
    position:
      hand: 1o 6o 11o 7c 12c 10e 1b 6b 11b
      opponents: [{melds: [3o 3c 3e 3b], passed: 4e}]
      dead: 4e
    expect: 2e 5e
    by_deal:
      8: {position: {hand: 1o 6o 11o 7c 12c 10e 1b 6b}}
      10: {position: {hand: 1o 6o 11o 7c 12c 10e 1b 6b 11b 2c}}
    after:
      en: She could have borrowed <the 3e> for a run in either direction.
      es: Podía usar <the 3e> para una corrida hacia arriba o hacia abajo.

  - id: spare-rey
    title:
      en: A pass in another suit
      es: Deja pasar otro palo
    theme: reading-passes
    difficulty: 1320
    ask: read
    position:
      hand: 2o 5o 7o 1c 4c 10c 3e 6e 2b
      opponents: [{melds: [7b 10b 11b 12b], passed: 12o}]
      dead: 12o
    expect: 12c 12e
    by_deal:
      8: {position: {hand: 2o 5o 7o 1c 4c 10c 3e 6e}}
      10: {position: {hand: 2o 5o 7o 1c 4c 10c 3e 6e 2b 11e}}
    after:
      en: Her run can spare <the 12b>, so one more would have made a set.
      es: "Su corrida puede prestar <the 12b>; con <rank 12: otro|otra> habría hecho tercia."
