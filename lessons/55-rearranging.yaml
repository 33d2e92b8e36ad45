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
      7:
        say:
          en: |
            When you meld the middle card, you may <b: rearrange> your whole table, as long as every card ends
            up in a meld. Watch this run take the 7 and lend its 4.
          es: |
            Al bajar la carta del centro puedes <b: reacomodar> toda tu mesa, siempre que cada carta quede en un
            juego. Mira cómo esta corrida recibe el 7 y presta su 4.
        position: {hand: 4c 4b ..., melds: [4o 5o 6o], middle: 7o}
        move: meld 5o 6o 7o / 4o 4c 4b discard any
        after:
          en: The run still has three cards, and its 4 has made a set.
          es: La corrida sigue teniendo tres cartas, y con su 4 hiciste una tercia.
      8:
        move: meld 4o 4c 4b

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
      - en: If the run of <suit e> lends its 7, what could mend it?
        es: Si la corrida de <suit e> presta su 7, ¿con qué la completas?
    by_deal:
      7:
        position: {hand: 2e 3e 4e 7o, melds: [5e 6e 7e]}
        expect: meld 2e 3e 4e 5e 6e / 7o 7e 7b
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

  - id: check-mend
    check: yes
    ask: do
    goal: go-out
    position: {hand: 12e 10b, melds: [12o 12c 12b, 2o 3o 4o 5o], middle: 11b}
    expect: meld 10b 11b 12b / 12o 12c 12e
    by_deal:
      7:
        position: {hand: 5c 5b 12o, melds: [5o 6o 7o 10o], middle: 11o}
        expect: meld 5o 5c 5b / 6o 7o 10o 11o 12o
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
