format: 1
puzzles:
  - id: six-beats-five
    title:
      en: Six beats five
      es: Seis le ganan a cinco
    theme: most-melded
    difficulty: 700
    rules: {stock_out: most-melded}
    ask: play
    goal: win
    deal:
      you: 6b 7b 2o 2c 2e ...
      rosa: ...
      melds: {rosa: [3c 4c 5c 6c 7c]}
      middle: 10b
      stock: ""
    expect: meld 6b 7b 10b / 2o 2c 2e discard any
    after:
      en: At the last card, a meld left in your hand counts for nothing.
      es: Con la última carta, un juego que se queda en la mano no cuenta.

  - id: every-card-counts
    title:
      en: Every card counts
      es: Cada carta cuenta
    theme: most-melded
    difficulty: 800
    rules: {stock_out: most-melded}
    ask: play
    goal: win
    deal:
      you: 3e 4e 12b ...
      rosa: ...
      melds: {you: [12o 12c 12e], rosa: [1o 2o 3o, 5b 6b 7b]}
      middle: 5e
      stock: ""
    expect: meld 3e 4e 5e / 12o 12c 12e 12b discard any
    after:
      en: The fourth <rank 12> made the difference.
      es: El cuarto <rank 12> hizo la diferencia.

  - id: level-the-count
    title:
      en: A tie will do
      es: Con empatar basta
    theme: most-melded
    difficulty: 860
    rules: {stock_out: most-melded}
    ask: play
    goal: draw
    deal:
      you: 10e 11e 2e ...
      rosa: ...
      melds: {rosa: [2o 2c 2b]}
      middle: 12e
      stock: ""
    expect: meld 10e 11e 12e discard any
    after:
      en: A tie for the most is a draw, so long as you keep her 2 from her.
      es: Empatar son tablas, siempre que no le des su 2.

  - id: borrow-for-the-count
    title:
      en: Two more by a loan
      es: Dos más con una prestada
    theme: most-melded
    difficulty: 950
    rules: {stock_out: most-melded}
    ask: play
    goal: win
    deal:
      you: 5c ...
      rosa: ...
      melds: {you: [7o 7c 7e 7b], rosa: [1e 2e 3e 4e 5e]}
      middle: 6c
      stock: ""
    expect: meld 5c 6c 7c discard any
    after:
      en: A borrowed card counts once, but it brings two more down.
      es: La carta prestada cuenta una vez, pero baja dos más.

  - id: split-for-the-count
    title:
      en: The longer run loses
      es: La corrida larga pierde
    theme: most-melded
    difficulty: 1020
    rules: {stock_out: most-melded}
    ask: play
    goal: win
    deal:
      you: 2o 3o 5o 5c 5e ...
      rosa: ...
      melds: {rosa: [6b 7b 10b 11b 12b]}
      middle: 4o
      stock: ""
    expect: meld 2o 3o 4o / 5o 5c 5e discard any
    after:
      en: Two melds of three count for more than a run of four.
      es: Dos juegos de tres cuentan más que una corrida de cuatro.

  - id: her-hidden-set
    title:
      en: What she holds back
      es: Lo que ella se guarda
    theme: most-melded
    difficulty: 1100
    rules: {stock_out: most-melded, spreading: no}
    ask: play
    goal: win
    deal:
      you: 1c 1e 4o 10o ...
      rosa: 12c 12e 12b ...
      melds: {you: [3b 4b 5b], rosa: [5o 6o 7o]}
      middle: 1b
      stock: ""
    expect: meld 1c 1e 1b discard any
    after:
      en: One card that fits would have let her set down too.
      es: Con una carta que embonara, ella bajaba también su tercia.

  - id: two-melds-in-time
    title:
      en: One more to come
      es: Falta una por salir
    theme: most-melded
    difficulty: 1180
    rules: {stock_out: most-melded}
    ask: play
    goal: win
    deal:
      you: 2b 3b 6e 6c ...
      rosa: ...
      melds: {rosa: [1o 2o 3o 4o 5o]}
      middle: 6b
      stock: 1b
    expect: meld 6c 6e 6b discard any
    after:
      en: Meld now, and keep the team that the last card completes.
      es: Baja ahora, y guarda la pareja que se completa con la última carta.

  - id: ahead-already
    title:
      en: Quit while ahead
      es: Vas ganando
    theme: most-melded
    difficulty: 1300
    rules: {stock_out: most-melded, deal: 9, must_take: no}
    ask: play
    goal: win
    deal:
      you: 4c 12c
      rosa: 1o 1c 1b 7b
      melds: {you: [1e 2e 3e 4e, 4o 5o 6o], rosa: [5c 6c 7c 10c 11c]}
      middle: 7o
      source: discarded
      stock: ""
    expect: pass
    after:
      en: You were ahead. Melding would have cost a discard worth four to her.
      es: Ya ibas ganando. Bajar te costaba pagarle una carta que le valía cuatro.

  - id: fewer-is-more
    title:
      en: Fewer is more
      es: Menos es más
    theme: most-melded
    difficulty: 1450
    rules: {stock_out: most-melded, deal: 9, spreading: no}
    ask: play
    goal: win
    deal:
      you: 4o 5o 7o 4c 12c
      rosa: 2o 2c 2b 12b
      melds: {you: [7e 10e 11e 12e], rosa: [5c 6c 7c 10c 11c]}
      middle: 6o
      stock: ""
    expect: meld 4o 5o 6o discard 7o
    after:
      en: Three were enough to lead, and the fourth was your only safe discard.
      es: Con tres ya ibas arriba, y la cuarta era lo único seguro que podías pagar.

  - id: last-ace-down
    title:
      en: One ace ahead
      es: Por un as
    theme: most-melded
    difficulty: 900
    rules: {stock_out: most-melded, spreading: yes}
    ask: play
    goal: win
    deal:
      you: 1b ...
      rosa: ...
      melds: {you: [1o 1c 1e], rosa: [4b 5b 6b]}
      middle: 11e
      stock: ""
    expect: spread 1o 1c 1e 1b
    after:
      en: At the last card, spread before you pass.
      es: Con la última carta, tiende antes de pasar.

  - id: spread-and-borrow
    title:
      en: A last loan
      es: La última prestada
    theme: most-melded
    difficulty: 1120
    rules: {stock_out: most-melded, spreading: yes}
    ask: play
    goal: win
    deal:
      you: 6o 6b ...
      rosa: ...
      melds: {you: [3c 4c 5c 6c], rosa: [6e 7e 10e 11e 12e]}
      middle: 1o
      stock: ""
    expect: spread 6o 6c 6b
    after:
      en: A spread may borrow, and those two cards put you ahead.
      es: Al tender puedes tomar prestado, y con esas dos quedas arriba.

  - id: no-discard-owed
    title:
      en: Nothing to pay
      es: Sin pagar nada
    theme: most-melded
    difficulty: 1500
    rules: {stock_out: most-melded, deal: 9, spreading: yes, must_take: no}
    ask: play
    goal: win
    deal:
      you: 2o 2c 2e 4c 12c
      rosa: 1o 1c 1b 7b
      melds: {you: [4o 5o 6o 7o], rosa: [5c 6c 7c 10c 11c]}
      middle: 10o
      source: discarded
      stock: ""
    expect: spread 2o 2c 2e
    after:
      en: A spread costs no discard, so Rosa never got another card.
      es: Al tender no se paga, así que a Rosa ya no le llegó otra carta.
