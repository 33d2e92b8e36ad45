format: 1
puzzles:
  - id: eight-in-a-row
    title:
      en: Eight cards
      es: Ocho cartas
    theme: longest-run
    difficulty: 520
    ask: is-meld
    cards: 3b 4b 5b 6b 7b 10b 11b 12b
    expect: yes
    after:
      en: At this table, a run may have up to <longest_run> cards.
      es: En esta mesa, una corrida puede tener hasta <longest_run> cartas.

  - id: nine-in-a-row
    title:
      en: Nine cards
      es: Nueve cartas
    theme: longest-run
    difficulty: 640
    rules: {longest_run: 8}
    ask: is-meld
    cards: 1c 2c 3c 4c 5c 6c 7c 10c 11c
    expect: no
    after:
      en: The limit changes how the cards lie, never how many you can meld.
      es: El tope cambia cómo acomodas las cartas, no cuántas puedes bajar.
