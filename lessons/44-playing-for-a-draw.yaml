format: 1
id: playing-for-a-draw
title:
  en: Playing for a draw
  es: A buscar las tablas
track: strategy
teaches: [playing-for-a-draw]
needs: [draws, outs, safe-discards, declining]
only: {stock_out: draw}
rules: {players: 2, stock_out: draw}
steps:
  - id: hopeless
    say:
      en: Only two cards are left in the stock. Can one of them still win for you? Pick none if not.
      es: Solo quedan dos cartas en el mazo. ¿Todavía te puedes ir con alguna? Si no, no escojas nada.
    ask: outs
    position:
      hand: 7o 7b
      melds: [1e 2e 3e 4e, 10c 11c 12c]
      stock: 2
      opponents: [{melds: [1b 2b 3b 4b, 5c 6c 7c]}]
      dead: 7e 2o
    by_deal:
      8: {position: {melds: [1e 2e 3e, 10c 11c 12c], opponents: [{melds: [1b 2b 3b, 5c 6c 7c]}]}}
      10:
        position: {melds: [1e 2e 3e 4e 5e, 10c 11c 12c], opponents: [{melds: [1b 2b 3b 4b 5b, 5c 6c 7c]}]}
    expect: none
    after:
      en: |
        Time for a new plan: stop Rosa. If the stock runs out, nobody wins, and a draw beats a loss.
      es: |
        Hora de cambiar de plan: frena a Rosa. Si se acaba el mazo nadie gana, y más valen tablas que
        perder.

  - id: watch
    say:
      en: |
        Rosa's hand is empty, and <1o> fits her run. Pass it and she wins. Melding it breaks up the run in
        your hand, but watch.
      es: |
        Rosa tiene la mano vacía y <1o> embona en su corrida. Si pasas, gana. Para bajar hay que deshacer la
        corrida de tu mano, pero observa.
    position:
      hand: 1e 2e 3e 1c 2c
      melds: [7c 10c 11c 12c]
      middle: 1o
      stock: 1
      opponents: [{melds: [7b 10b 11b 12b, 2o 3o 4o 5o 6o]}]
      dead: 3c 2b 1b
    move: meld 1o 1c 1e discard 2c
    by_deal:
      8: {position: {melds: [10c 11c 12c], opponents: [{melds: [10b 11b 12b, 2o 3o 4o 5o 6o]}]}}
      10:
        position: {melds: [6c 7c 10c 11c 12c], opponents: [{melds: [6b 7b 10b 11b 12b, 2o 3o 4o 5o 6o]}]}
    after:
      en: The ace is on your table, where she can never get it. And your discard is no use to her.
      es: El as queda en tu mesa, donde ella no lo puede tocar. Y la carta que pagas no le sirve.

  - id: try
    say:
      en: Your turn to defend. Find Rosa's outs first, and keep every one of them from her.
      es: Te toca defender. Primero busca con qué cartas se va Rosa, y no le dejes ninguna.
    ask: play
    goal: draw
    deal:
      you: 10o 10e 2c 5o 6o
      rosa: ""
      melds: {you: [1e 2e 3e 4e], rosa: [1b 2b 3b 4b, 3c 4c 5c 6c 7c]}
      middle: 10c
      stock: 12b 1o
    by_deal:
      8:
        deal:
          you: 10o 10e 2c 5o 6o
          rosa: ""
          melds: {you: [1e 2e 3e], rosa: [1b 2b 3b, 3c 4c 5c 6c 7c]}
          middle: 10c
          stock: 12b 1o
      10:
        deal:
          you: 10o 10e 2c 5o 6o
          rosa: ""
          melds: {you: [1e 2e 3e 4e 5e], rosa: [1b 2b 3b 4b 5b, 3c 4c 5c 6c 7c]}
          middle: 10c
          stock: 12b 1o
    expect: meld 10o 10c 10e discard 6o
    hints:
      - en: She wins with either end of her run of <suit c>. One is in the middle. Where is the other?
        es: |
          Rosa gana por las dos puntas de su corrida de <suit c>. Una de esas cartas está en el centro. ¿Y la
          otra?
    after:
      en: Your worst card was your best defense.
      es: Tu peor carta fue tu mejor defensa.

  - id: alone
    unless: {must_take: yes}
    say:
      en: Rosa discards her last card, and it fits your run. Think one move ahead.
      es: Rosa paga su última carta, y embona en tu corrida. Piensa en lo que vendría después.
    ask: play
    goal: draw
    deal:
      you: 4c 12c
      rosa: ""
      melds: {you: [1e 2e 3e 4e, 4o 5o 6o], rosa: [1b 2b 3b 4b, 5c 6c 7c 10c 11c]}
      middle: 7o
      source: discarded
      stock: 12e 11b
    by_deal:
      8:
        deal:
          you: 4c 12c
          rosa: ""
          melds: {you: [1e 2e 3e, 4o 5o 6o], rosa: [1b 2b 3b, 5c 6c 7c 10c 11c]}
          middle: 7o
          source: discarded
          stock: 12e 11b
      10:
        deal:
          you: 4c 12c
          rosa: ""
          melds: {you: [1e 2e 3e 4e 5e, 4o 5o 6o], rosa: [1b 2b 3b 4b 5b, 5c 6c 7c 10c 11c]}
          middle: 7o
          source: discarded
          stock: 12e 11b
    expect: pass
    after:
      en: Both your cards were her outs. By passing, you never had to discard.
      es: Rosa se iba con cualquiera de tus dos cartas. Al pasar, no tuviste que pagar.

  - id: check-one
    check: yes
    ask: play
    goal: draw
    deal:
      you: 10b 12b 11c 6o 7o
      rosa: 11o 11e
      melds: {you: [1e 2e 3e 4e], rosa: [1b 2b 3b 4b, 4c 5c 6c]}
      middle: 11b
      stock: 2o 12e
    by_deal:
      8:
        deal:
          you: 10b 12b 11c 6o 7o
          rosa: 11o 11e
          melds: {you: [1e 2e 3e], rosa: [1b 2b 3b, 4c 5c 6c]}
          middle: 11b
          stock: 2o 12e
      10:
        deal:
          you: 10b 12b 11c 6o 7o
          rosa: 11o 11e
          melds: {you: [1e 2e 3e 4e 5e], rosa: [1b 2b 3b 4b 5b, 4c 5c 6c]}
          middle: 11b
          stock: 2o 12e
    expect: meld 10b 11b 12b discard 6o

  - id: check-two
    unless: {must_take: yes}
    check: yes
    ask: play
    goal: draw
    deal:
      you: 5b 10b
      rosa: 6b 7b
      melds: {you: [1c 2c 3c 4c, 5o 6o 7o], rosa: [1e 2e 3e 4e, 12o 12c 12e]}
      middle: 4o
      source: discarded
      stock: 11e 2b
    by_deal:
      8:
        deal:
          you: 5b 10b
          rosa: 6b 7b
          melds: {you: [1c 2c 3c, 5o 6o 7o], rosa: [1e 2e 3e, 12o 12c 12e]}
          middle: 4o
          source: discarded
          stock: 11e 2b
      10:
        deal:
          you: 5b 10b
          rosa: 6b 7b
          melds: {you: [1c 2c 3c 4c 5c, 5o 6o 7o], rosa: [1e 2e 3e 4e 5e, 12o 12c 12e]}
          middle: 4o
          source: discarded
          stock: 11e 2b
    expect: pass
