format: 1
puzzles:
  - id: end-of-a-run
    title:
      en: One 3 in hand
      es: Un solo 3 en la mano
    theme: borrowing
    difficulty: 820
    ask: do
    goal: borrow
    position:
      hand: 3o ...
      melds: [3b 4b 5b 6b]
      middle: 3e
    expect: meld 3o 3e 3b discard any
    after:
      en: A run of four can lend either end and still be a run.
      es: Una corrida de cuatro puede prestar cualquiera de sus puntas.

  - id: lend-from-three
    title:
      en: A 5 changes melds
      es: Un 5 cambia de juego
    theme: borrowing
    difficulty: 740
    ask: is-legal
    position:
      hand: 6o 1e ...
      melds: [5o 5c 5b]
      middle: 4o
    move: meld 4o 5o 6o discard 1e
    expect: breaks-meld
    after:
      en: With all four 5s down, the same move would be legal.
      es: Con los cuatro cincos en la mesa, esta misma jugada sí se valdría.

  - id: heart-of-a-run
    title:
      en: A long run lends
      es: Una corrida larga presta
    theme: borrowing
    difficulty: 830
    ask: is-legal
    position:
      hand: 4c 12b ...
      melds: [2o 3o 4o 5o 6o]
      middle: 4e
    move: meld 4o 4c 4e discard 12b
    expect: breaks-meld
    after:
      en: A run of five can spare two cards, but only from its ends.
      es: Una corrida de cinco puede prestar dos cartas, pero solo de las puntas.
