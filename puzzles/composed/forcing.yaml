format: 1
puzzles:
  - id: not-for-you
    title:
      en: No use to you
      es: A ti no te sirve
    theme: forcing
    difficulty: 680
    rules: {forcing: yes}
    ask: do
    goal: force
    position:
      hand: ...
      middle: 7e
      opponents: [{melds: [4e 5e 6e]}]
    expect: force 1
    after:
      en: Rosa must meld it and discard, whether that suits her or not.
      es: Rosa tiene que bajar y pagar, le convenga o no.

  - id: meld-then-force
    title:
      en: Rosa's three <ranks 12>
      es: La tercia de Rosa
    theme: forcing
    difficulty: 880
    rules: {forcing: yes}
    ask: do
    goal: force
    position:
      hand: 2c 3c 12b ...
      middle: 4c
      opponents: [{melds: [12o 12c 12e]}]
    expect: meld 2c 3c 4c discard 12b force 1
    after:
      en: When the middle card does not fit, your discard still might.
      es: Si la carta del centro no embona, tal vez la que pagas sí.

  - id: near-her-run
    title:
      en: Rosa's suit
      es: El palo de Rosa
    theme: forcing
    difficulty: 740
    rules: {forcing: yes}
    ask: is-legal
    position:
      hand: ...
      middle: 7o
      opponents: [{melds: [3o 4o 5o]}]
    move: force 1
    expect: does-not-fit
    after:
      en: Even if Rosa holds the 6, only the cards on her table count.
      es: Aunque Rosa tenga el 6, solo cuentan las cartas de su mesa.
