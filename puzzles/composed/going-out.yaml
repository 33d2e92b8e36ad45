format: 1
puzzles:
  - id: legal-go-out
    title:
      en: Is this a legal go-out?
      es: ¿Se vale irse así?
    theme: going-out
    difficulty: 560
    ask: is-go-out
    position:
      hand: 5b 6b
      melds: [1o 1c 1e, 7c 10c 11c 12c]
      middle: 4b
    move: meld 4b 5b 6b
    expect: wins
    by_deal:
      8: {position: {melds: [1o 1c 1e, 10c 11c 12c]}}
      10: {position: {melds: [1o 1c 1e, 6c 7c 10c 11c 12c]}}
    after:
      en: There is no discard when you go out.
      es: Cuando te vas, no pagas.

  - id: out-with-an-ace
    title:
      en: Every card down
      es: Todas a la mesa
    theme: going-out
    difficulty: 700
    ask: is-go-out
    position:
      hand: 12e 1e
      melds: [3o 3c 3b, 4c 5c 6c 7c]
      middle: 11e
    move: meld 11e 12e 1e
    expect: ace-low
    by_deal:
      8: {position: {melds: [3o 3c 3b, 4c 5c 6c]}}
      10: {position: {melds: [3o 3c 3b, 4c 5c 6c 7c 10c]}}
    after:
      en: The count is right, but every group must also be a meld.
      es: La cuenta sale, pero además cada grupo tiene que ser juego.

  - id: claim-with-a-card-left
    title:
      en: A quick claim
      es: Cantar victoria
    theme: going-out
    difficulty: 660
    ask: is-go-out
    position:
      hand: 6o 7o 2b
      melds: [1c 2c 3c 4c 5c 6c]
      middle: 5o
    move: meld 5o 6o 7o
    expect: must-discard
    by_deal:
      8: {position: {melds: [1c 2c 3c 4c 5c]}}
      10: {position: {melds: [1c 2c 3c 4c 5c 6c 7c]}}
    after:
      en: Before you claim the round, check that your hand is empty.
      es: Antes de cantar victoria, revisa que no te quede nada en la mano.

  - id: seven-in-two-melds
    title:
      en: A useful 7
      es: Un 7 muy útil
    theme: going-out
    difficulty: 780
    ask: is-go-out
    position:
      hand: 5o 6o 7c 7e
      melds: [1b 2b 3b 4b 5b]
      middle: 7o
    move: meld 5o 6o 7o / 7o 7c 7e
    expect: card-twice
    by_deal:
      8: {position: {melds: [1b 2b 3b 4b]}}
      10: {position: {melds: [1b 2b 3b 4b 5b 6b]}}
    after:
      en: The 7 completes either meld, but you have to choose one.
      es: El 7 completa cualquiera de los dos juegos, pero tienes que escoger uno.

  - id: chain-of-loans
    title:
      en: An ace turns up
      es: Sale un as
    theme: going-out
    difficulty: 1450
    ask: do
    goal: go-out
    position:
      hand: 2b 6e 7e
      melds: [3e 4e 5e, 3o 3c 3b]
      middle: 1b
    expect: yes
    by_deal:
      8: {position: {hand: 2b 6e}}
      10: {position: {hand: 2b 6e 7e 10e}}
    after:
      en: The run grows and lends its 3 to the set, which can then spare <the 3b>.
      es: La corrida crece y le presta su 3 a la tercia, que así puede soltar <the 3b>.

  - id: rey-left-over
    title:
      en: All of one suit
      es: Todas del mismo palo
    theme: going-out
    difficulty: 760
    ask: do
    goal: go-out
    position:
      hand: 6b 7b 12b
      melds: [1o 2o 3o 4o 5o 6o]
      middle: 10b
    expect: cannot
    by_deal:
      8: {position: {melds: [1o 2o 3o 4o 5o]}}
      10: {position: {melds: [1o 2o 3o 4o 5o 6o 7o]}}
    after:
      en: <The 12b> cannot join the run without <the 11b>.
      es: <The 12b> no entra en la corrida sin <the 11b>.
