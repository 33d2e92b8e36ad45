format: 1
puzzles:
  - id: run-of-seven
    title:
      en: Seven in a row
      es: Siete seguidas
    theme: rearranging
    difficulty: 1020
    ask: do
    goal: take
    position:
      hand: 4o ...
      melds: [1e 2e 3e 4e 5e 6e 7e]
      middle: 4b
    expect: meld 4o 4e 4b discard any
    after:
      en: "A run of seven can lend its central card: three stay on each side."
      es: "Una corrida de siete puede prestar la de en medio: quedan tres de cada lado."

  - id: two-spares
    title:
      en: Fives and sixes
      es: Cincos y seises
    theme: rearranging
    difficulty: 1050
    ask: do
    goal: take
    position:
      hand: ...
      melds: [5o 5c 5e 5b, 6o 6c 6e 6b]
      middle: 7c
    expect: meld 5c 6c 7c discard any
    after:
      en: Two melds may each lend a card in the same move.
      es: Dos juegos pueden prestar una carta cada uno en la misma jugada.

  - id: runs-into-sets
    title:
      en: Twin runs
      es: Corridas gemelas
    theme: rearranging
    difficulty: 1400
    ask: do
    goal: take
    position:
      hand: 2e 3b ...
      melds: [2o 3o 4o, 2c 3c 4c]
      middle: 4e
    expect: meld 2o 2c 2e / 3o 3c 3b / 4o 4c 4e discard any
    after:
      en: Two runs became three sets. Only the final table has to be all melds.
      es: Dos corridas se volvieron tres tercias. Lo que cuenta es cómo queda la mesa.
