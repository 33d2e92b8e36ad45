format: 1
id: rearranging
title:
  en: Rearranging
  es: Reacomodar
track: rules
teaches: [rearranging]
needs: [borrowing, empty-hand]
steps:
  - id: watch
    say:
      en: |
        When you meld the middle card, you may <b: rearrange> your whole table, as long as every card ends
        up in a meld. Watch this long run lend its 4.
      es: |
        Al bajar la carta del centro puedes <b: reacomodar> toda tu mesa, siempre que cada carta quede en un
        juego. Mira cómo esta corrida presta su 4.
    position: {hand: 4c ..., melds: [1o 2o 3o 4o 5o 6o 7o], middle: 4b}
    move: meld 4o 4c 4b discard any
    after:
      en: It splits in two, and each half is still a run.
      es: Se parte en dos, y cada mitad sigue siendo corrida.
    by_deal:
      8:
        move: meld 4o 4c 4b

  - id: try
    say:
      en: Split this run with the same trick. Three cards must stay on each side.
      es: Parte esta corrida con el mismo truco. Deben quedar tres cartas de cada lado.
    ask: do
    goal: borrow
    guide: yes
    position: {hand: 6e ..., melds: [3c 4c 5c 6c 7c 10c 11c], middle: 6b}
    expect: meld 6c 6e 6b discard any
    by_deal:
      8:
        expect: meld 6c 6e 6b

  - id: refill
    say:
      en: Only the end result counts. A meld of three can lend a card, if you mend it in the same move.
      es: |
        Lo que cuenta es cómo queda la mesa. Un juego de tres puede prestar, si lo completas en la misma
        jugada.
    ask: do
    goal: go-out
    position: {hand: 4e 7o, melds: [5e 6e 7e, 2c 3c 4c 5c], middle: 7b}
    expect: meld 4e 5e 6e / 7o 7e 7b
    hints:
      - en: If the run of <suit e> lends its 7, what could make it three again?
        es: Si la corrida de <suit e> presta su 7, ¿con qué vuelve a tener tres?
    by_deal:
      8:
        position: {melds: [5e 6e 7e, 2c 3c 4c]}
      10:
        position: {melds: [5e 6e 7e, 2c 3c 4c 5c 6c]}

  - id: stranded
    say:
      en: Two runs from one set. Check every card.
      es: De una tercia salen dos corridas. Revisa cada carta.
    ask: is-legal
    position: {hand: 2o 3o 3b ..., melds: [4o 4e 4b], middle: 5b}
    move: meld 2o 3o 4o / 3b 4b 5b discard any
    expect: breaks-meld
    after:
      en: A melded card can never go back to your hand.
      es: Una carta bajada nunca regresa a tu mano.

  - id: table-only
    say:
      en: A new meld may need no hand card at all.
      es: Un juego nuevo puede salir sin usar cartas de tu mano.
    ask: do
    goal: go-out
    position: {hand: 10c, melds: [1o 2o 3o 4o, 4c 5c 6c 7c], middle: 4b}
    expect: meld 4o 4c 4b / 5c 6c 7c 10c
    hints:
      - en: Two melds can lend at once.
        es: Dos juegos pueden prestar a la vez.
    by_deal:
      8:
        position: {hand: ""}
        expect: meld 4o 4c 4b / 5c 6c 7c
      10:
        position: {hand: 10c 11c}
        expect: meld 4o 4c 4b / 5c 6c 7c 10c 11c

  - id: check-mend
    check: yes
    ask: do
    goal: go-out
    position: {hand: 12e 10b, melds: [12o 12c 12b, 2o 3o 4o 5o], middle: 11b}
    expect: meld 10b 11b 12b / 12o 12c 12e
    by_deal:
      8:
        position: {melds: [12o 12c 12b, 2o 3o 4o]}
      10:
        position: {melds: [12o 12c 12b, 2o 3o 4o 5o 6o]}

  - id: check-split
    check: yes
    ask: is-legal
    position: {hand: 4e ..., melds: [2b 3b 4b 5b 6b 7b], middle: 4c}
    move: meld 4c 4e 4b discard any
    expect: breaks-meld

  - id: check-judge
    check: yes
    ask: is-legal
    position: {hand: 5o ..., melds: [2e 3e 4e 5e 6e 7e 10e], middle: 5c}
    move: meld 5o 5c 5e discard any
    expect: legal
    by_deal:
      8:
        move: meld 5o 5c 5e
