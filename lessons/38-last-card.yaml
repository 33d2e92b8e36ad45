format: 1
id: last-card
title:
  en: Plan your last card
  es: Planea tu última carta
track: strategy
teaches: [last-card]
needs: [empty-hand, outs, borrowing]
steps:
  - id: empty
    say:
      en: Your hand is empty, and you need one more card. It has to join your table.
      es: Ya no tienes cartas en la mano y te falta una. Tiene que entrar en tus juegos.
    ask: outs
    position: {hand: "", melds: [1e 2e 3e 4e, 3o 4o 5o 6o 7o]}
    by_deal:
      8: {position: {melds: [1e 2e 3e, 3o 4o 5o 6o 7o]}, expect: 2o 10o 4e}
      10: {position: {melds: [1e 2e 3e 4e 5e, 3o 4o 5o 6o 7o]}, expect: 2o 10o 6e}
    expect: 2o 10o 5e
    hints:
      - en: Try both ends of each run. Nothing goes below an ace.
        es: Prueba las dos puntas de cada corrida. Antes del as no va nada.
    after:
      en: With an empty hand, every live card that fits your table is an out. Open ends are worth having.
      es: |
        Con la mano vacía te vas con cualquier carta viva que embone en tus juegos. Por eso valen tanto las
        puntas abiertas.

  - id: watch
    say:
      en: |
        Before you meld, plan how you will go out. Keep <1e>, and no card wins. Meld <6c> too and discard the
        ace, and your runs do the waiting. Watch.
      es: |
        Antes de bajar, planea con qué te vas a ir. Si guardas <1e>, no ganas con ninguna carta. Mejor baja
        también <6c>, paga el as y espera con tus corridas. Observa.
    position: {hand: 6c 1e, melds: [7b 10b 11b 12b, 2c 3c 4c], middle: 5c}
    move: meld 2c 3c 4c 5c 6c discard 1e
    by_deal:
      8: {position: {melds: [10b 11b 12b, 2c 3c 4c]}}
      10: {position: {melds: [6b 7b 10b 11b 12b, 2c 3c 4c]}}
    after:
      en: Now <1c> wins, <7c> wins, and so does the next card down in your run of <suit b>.
      es: Ahora ganas con <1c>, con <7c> y con la carta que sigue hacia abajo en tu corrida de <suit b>.

  - id: shut-ends
    rules: {forcing: no}
    say:
      en: |
        An empty hand is not always best. Here <2o> and <10o> are dead, so a longer run would be shut at both
        ends.
      es: |
        No siempre conviene vaciar la mano. Aquí ya murieron <2o> y <10o>: si alargas la corrida, queda
        cerrada por las dos puntas.
    ask: best
    goal: most-outs
    position: {hand: 3o 7c, melds: [1e 2e 3e 4e, 4o 5o 6o], middle: 7o, dead: 2o 10o}
    by_deal:
      8: {position: {melds: [1e 2e 3e, 4o 5o 6o]}}
      10: {position: {melds: [1e 2e 3e 4e 5e, 4o 5o 6o]}}
    expect: meld 4o 5o 6o 7o discard 3o
    hints:
      - en: A run of four can lend its end. What could <7c> do with <7o>?
        es: Una corrida de cuatro puede prestar su punta. ¿Qué haría <7c> con <7o>?
    after:
      en: Either live 7 makes a set with the 7 in your hand and the one that your run lends.
      es: Cualquiera de los dos <ranks 7> vivos hace tercia con el de tu mano y el que presta tu corrida.

  - id: alone
    say:
      en: Empty your hand, or keep a last card? Count both ways.
      es: ¿Vacías la mano o guardas una última carta? Cuenta de las dos maneras.
    ask: best
    goal: most-outs
    position: {hand: 5c 6c 10c 11c 11e, melds: [1b 2b 3b 4b], middle: 7c, dead: 2o}
    by_deal:
      8: {position: {melds: [1b 2b 3b]}}
      10: {position: {melds: [1b 2b 3b 4b 5b]}}
    expect: meld 5c 6c 7c 10c 11c discard 11e
    after:
      en: This time the ends are live, so the runs win the count.
      es: Esta vez las puntas siguen vivas, así que convienen más las corridas.

  - id: check-one
    rules: {forcing: no}
    check: yes
    ask: best
    goal: most-outs
    position: {hand: 6e 12c, melds: [1o 2o 3o 4o, 7e 10e 11e], middle: 12e, dead: 5e 2b}
    by_deal:
      8: {position: {melds: [1o 2o 3o, 7e 10e 11e]}}
      10: {position: {melds: [1o 2o 3o 4o 5o, 7e 10e 11e]}}
    expect: meld 7e 10e 11e 12e discard 6e

  - id: check-two
    check: yes
    ask: best
    goal: most-outs
    position: {hand: 5b 12e, melds: [1c 2c 3c 4c, 6b 7b 10b], middle: 11b, dead: 1o 7e}
    by_deal:
      8: {position: {melds: [1c 2c 3c, 6b 7b 10b]}}
      10: {position: {melds: [1c 2c 3c 4c 5c, 6b 7b 10b]}}
    expect: meld 5b 6b 7b 10b 11b discard 12e
