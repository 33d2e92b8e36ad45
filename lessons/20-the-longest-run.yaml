format: 1
id: the-longest-run
title:
  en: The longest run
  es: La corrida más larga
track: rules
teaches: [longest-run]
needs: [rearranging, empty-hand]
steps:
  - id: own
    say:
      en: How long can a run be? At your table, up to <longest_run> cards.
      es: ¿Qué tan larga puede ser una corrida? En tu mesa, hasta de <longest_run> cartas.
    ask: is-meld
    cards: 3b 4b 5b 6b 7b 10b 11b 12b
    expect: yes
    after:
      en: Some tables allow a whole suit. Others stop at eight.
      es: En unas mesas se vale el palo completo. En otras, el tope es de ocho.

  - id: watch
    rules: {longest_run: 8}
    say:
      en: |
        Take a table that stops at <longest_run>. You have seven in a row, and two more to add. That is one
        too many for a single run.
      es: |
        Vamos a una mesa con tope de <longest_run>. Tienes siete seguidas y dos más por agregar. Son
        demasiadas para una sola corrida.
    position: {hand: 10o ..., melds: [1o 2o 3o 4o 5o 6o 7o], middle: 11o}
    move: meld 1o 2o 3o 4o / 5o 6o 7o 10o 11o discard any
    after:
      en: So lay them as two runs. All nine cards still count.
      es: Entonces las bajas como dos corridas. Las nueve cuentan igual.
    by_deal:
      8:
        move: meld 1o 2o 3o 4o / 5o 6o 7o 10o 11o

  - id: try
    rules: {longest_run: 8}
    say:
      en: The limit never keeps a card off the table. Meld both, and the run is split for you.
      es: El tope nunca deja fuera una carta. Baja las dos, y la corrida se parte sola.
    ask: do
    goal: most
    guide: yes
    position: {hand: 2e ..., melds: [4e 5e 6e 7e 10e 11e 12e], middle: 3e}
    expect: meld 2e 3e 4e / 5e 6e 7e 10e 11e 12e discard any
    by_deal:
      8:
        expect: meld 2e 3e 4e / 5e 6e 7e 10e 11e 12e

  - id: lopsided
    rules: {longest_run: 8}
    say:
      en: Can you split it anywhere?
      es: ¿Se puede partir por donde sea?
    ask: is-legal
    position: {hand: 11c ..., melds: [1c 2c 3c 4c 5c 6c 7c], middle: 10c}
    move: meld 1c 2c 3c 4c 5c 6c 7c / 10c 11c discard any
    expect: too-few
    by_deal:
      8:
        move: meld 1c 2c 3c 4c 5c 6c 7c / 10c 11c

  - id: whole-suit
    rules: {longest_run: 10}
    say:
      en: Now a table that allows runs of <longest_run>.
      es: Ahora, una mesa con corridas hasta de <longest_run>.
    ask: is-meld
    cards: 1e 2e 3e 4e 5e 6e 7e 10e 11e 12e
    expect: yes

  - id: check-nine
    check: yes
    rules: {longest_run: 8}
    say:
      en: Runs stop at <longest_run> here.
      es: Aquí el tope es de <longest_run>.
    ask: is-meld
    cards: 2o 3o 4o 5o 6o 7o 10o 11o 12o
    expect: no

  - id: check-split
    check: yes
    rules: {longest_run: 8}
    say:
      en: Runs stop at <longest_run> here.
      es: Aquí el tope es de <longest_run>.
    ask: is-legal
    position: {hand: 1b ..., melds: [3b 4b 5b 6b 7b 10b 11b], middle: 2b}
    move: meld 1b 2b 3b / 4b 5b 6b 7b 10b 11b discard any
    expect: legal
    by_deal:
      8:
        move: meld 1b 2b 3b / 4b 5b 6b 7b 10b 11b

  - id: check-full
    check: yes
    rules: {longest_run: 8}
    say:
      en: Runs stop at <longest_run> here.
      es: Aquí el tope es de <longest_run>.
    ask: do
    goal: take
    position: {hand: ..., melds: [2c 3c 4c 5c 6c 7c 10c 11c], middle: 12c}
    expect: meld 2c 3c 4c / 5c 6c 7c 10c 11c 12c discard any
    by_deal:
      8:
        expect: meld 2c 3c 4c / 5c 6c 7c 10c 11c 12c
