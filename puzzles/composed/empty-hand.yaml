format: 1
puzzles:
  - id: last-card-discarded
    title:
      en: Nothing left in hand
      es: Sin nada en la mano
    theme: empty-hand
    difficulty: 720
    ask: is-go-out
    position:
      hand: 2e 3e 12c
      melds: [3o 4o 5o 6o 7o 10o]
      middle: 4e
    move: meld 2e 3e 4e discard 12c
    expect: short
    by_deal:
      8: {position: {melds: [3o 4o 5o 6o 7o]}}
      10: {position: {melds: [3o 4o 5o 6o 7o 10o 11o]}}
    after:
      en: You play on, and win when a middle card joins your table.
      es: Sigues jugando, y ganas cuando bajes una carta del centro.

  - id: discard-from-habit
    title:
      en: Meld, then discard
      es: Bajar y pagar
    theme: empty-hand
    difficulty: 800
    ask: is-go-out
    position:
      hand: 6b 7b 10b
      melds: [2c 3c 4c 5c 6c 7c]
      middle: 5b
    move: meld 5b 6b 7b discard 10b
    expect: short
    by_deal:
      8: {position: {melds: [2c 3c 4c 5c 6c]}}
      10: {position: {melds: [2c 3c 4c 5c 6c 7c 10c]}}
    after:
      en: Melding <the 10b> too would have won the round.
      es: Si también hubieras bajado <the 10b>, habrías ganado.

  - id: out-from-nothing
    title:
      en: No cards to play
      es: Sin cartas que jugar
    theme: empty-hand
    difficulty: 1080
    ask: do
    goal: go-out
    position:
      hand: ""
      melds: [1o 2o 3o 4o, 4c 5c 6c 7c 10c]
      middle: 4e
    expect: meld 4o 4c 4e
    by_deal:
      8: {position: {melds: [1o 2o 3o 4o, 4c 5c 6c 7c]}}
      10: {position: {melds: [1o 2o 3o 4o, 4c 5c 6c 7c 10c 11c]}}
    after:
      en: With an empty hand, rearranging alone can win.
      es: Con la mano vacía, puedes ganar con solo reacomodar.
