format: 1
puzzles:
  - id: long-run-or-two-melds
    title:
      en: Five in a row
      es: Cinco seguidas
    theme: best-split
    difficulty: 1050
    ask: do
    goal: most
    position:
      hand: 2b 3b 4b 5b 6b 5o 1e 11c 12o
      middle: 5c
    expect: meld 2b 3b 4b / 5o 5c 5b discard any
    by_deal:
      8: {position: {hand: 2b 3b 4b 5b 6b 5o 1e 11c}}
      10: {position: {hand: 2b 3b 4b 5b 6b 5o 11o 6c 4e 11b}}
    after:
      en: The run gives up its 5 and leaves its 6 in hand, so that six cards go down.
      es: La corrida cede su 5 y deja el 6 en la mano; así bajas seis cartas.

  - id: fits-two-melds
    title:
      en: A card that fits twice
      es: Una carta que embona dos veces
    theme: best-split
    difficulty: 860
    ask: do
    goal: most
    position:
      hand: 7o 4c 3e
      melds: [6c 6e 6b, 3o 4o 5o]
      middle: 6o
    expect: meld 3o 4o 5o 6o 7o discard any
    by_deal:
      8: {position: {hand: 7o 10e}}
      10: {position: {hand: 7o 2e 7e 3b}}
    after:
      en: On the set, the 6 would strand your 7. On the run, it makes room for it.
      es: Con los seises, tu 7 se quedaría sin lugar. En la corrida, el 6 le abre paso.

  - id: fits-two-melds-again
    title:
      en: The run or the set?
      es: ¿La corrida o la tercia?
    theme: best-split
    difficulty: 1200
    ask: do
    goal: most
    position:
      hand: 5c 7c 7b
      melds: [3o 4o 5o, 6c 6e 6b]
      middle: 6o
    expect: meld 6o 6e 6b / 5c 6c 7c discard any
    by_deal:
      8: {position: {hand: 5c 7c}}
      10: {position: {hand: 5c 7c 3c, melds: [2o 3o 4o 5o, 6c 6e 6b]}}
    after:
      en: On the set, the new 6 frees <the 6c> for your 5 and 7.
      es: En la tercia, el nuevo 6 libera <the 6c> para tu 5 y tu 7.

  - id: where-the-seven-goes
    title:
      en: A handful of neighbors
      es: Muchas vecinas
    theme: best-split
    difficulty: 900
    ask: do
    goal: most
    position:
      hand: 4e 5e 6e 7e 7o 7c 3o 2c 6b
      middle: 3e
    expect: meld 3e 4e 5e 6e / 7o 7c 7e discard any
    by_deal:
      8: {position: {hand: 4e 5e 6e 7e 7o 7c 3o 5o}}
      10: {position: {hand: 4e 5e 6e 7e 7o 7c 2c 5b 6b 12b}}
    after:
      en: The run can do without <the 7e>. Your other two 7s cannot.
      es: A la corrida no le hace falta <the 7e>. A tus otros dos sietes, sí.

  - id: fourth-sota
    title:
      en: A hand of face cards
      es: Muchas figuras
    theme: best-split
    difficulty: 840
    ask: do
    goal: most
    position:
      hand: 10o 10c 10e 11b 12b 3o 4o 7o 3c
      middle: 10b
    expect: meld 10o 10c 10e / 10b 11b 12b discard any
    by_deal:
      8: {position: {hand: 10o 10c 10e 11b 12b 7o 12c 7e}}
      10:
        position: {hand: 10o 10c 10e 7b 11b 12b 5o 12o 5b 3e}
        expect: meld 10o 10c 10e / 7b 10b 11b 12b discard any
    after:
      en: The set is complete without the middle card, so let that card start a run.
      es: La tercia ya está completa, así que la carta del centro puede ir a una corrida.
