format: 1
id: endgames
title:
  en: The last few cards
  es: Las últimas cartas
track: strategy
teaches: [endgames]
needs: [passing, last-card, declining, playing-for-a-draw]
unless: {must_take: yes}
rules: {players: 2, must_take: no}
steps:
  - id: who-turns
    say:
      en: You and Rosa both need <7o>. Whoever turns it wins! She has just turned <3o>, and passed it.
      es: |
        Rosa y tú necesitan <7o>. ¡Gana quien <7o: lo|la> voltee! Ella acaba de voltear <3o> y pasó.
    question:
      en: If you pass too, who turns next?
      es: Si tú también pasas, ¿quién voltea?
    ask: choice
    position:
      hand: 10o 11o
      melds: [1e 2e 3e 4e, 4o 5o 6o]
      middle: 3o
      source: passed
      stock: 2
      opponents: [{melds: [1b 2b 3b 4b, 12c 12e 12b], holds: 7c 7e}]
      dead: 12o
    by_deal:
      8:
        position: {melds: [1e 2e 3e, 4o 5o 6o], opponents: [{melds: [1b 2b 3b, 12c 12e 12b], holds: 7c 7e}]}
      10:
        position:
          melds: [1e 2e 3e 4e 5e, 4o 5o 6o]
          opponents: [{melds: [1b 2b 3b 4b 5b, 12c 12e 12b], holds: 7c 7e}]
    options:
      - text:
          en: I do
          es: Yo
        right: yes
        say:
          en: |
            Yes. But if you meld the 3 and she passes your discard, Rosa turns next. So you choose who turns!
          es: Sí. Pero si bajas el 3 y ella deja pasar lo que pagas, voltea Rosa. ¡Tú decides quién voltea!
      - text: Rosa
        say:
          en: Rosa turned this card, so the next turn belongs to the player after her.
          es: Esta la volteó Rosa, así que la siguiente le toca a quien va después de ella.

  - id: watch
    say:
      en: |
        In a real round the stock is hidden. Here we peek, to practice looking ahead: <7o> is on top. You want
        the next turn.
      es: |
        En una ronda de verdad el mazo va tapado. Aquí espiamos para practicar: arriba está <7o>. Te conviene
        ser quien voltee.
    position:
      hand: 10o 11o
      melds: [1e 2e 3e 4e, 4o 5o 6o]
      middle: 3o
      source: passed
      stock: 2
      opponents: [{melds: [1b 2b 3b 4b, 12c 12e 12b], holds: 7c 7e}]
      dead: 12o
    move: pass
    by_deal:
      8:
        position: {melds: [1e 2e 3e, 4o 5o 6o], opponents: [{melds: [1b 2b 3b, 12c 12e 12b], holds: 7c 7e}]}
      10:
        position:
          melds: [1e 2e 3e 4e 5e, 4o 5o 6o]
          opponents: [{melds: [1b 2b 3b 4b 5b, 12c 12e 12b], holds: 7c 7e}]
    after:
      en: You pass, so you will turn the 7 and go out. Melding the 3 would have handed that turn to Rosa.
      es: Pasas, así que vas a voltear el 7 y a irte. Si bajabas el 3, le tocaba voltear a Rosa.

  - id: try
    say:
      en: You both need <4c>, but this time it lies second in the stock.
      es: A Rosa y a ti les falta <4c>, pero ahora es la segunda carta del mazo.
    ask: play
    goal: win
    deal:
      you: 2c 3c
      rosa: 4o 4e
      melds: {you: [1b 2b 3b 4b, 5c 6c 7c], rosa: [7o 10o 11o 12o, 1o 1c 1e]}
      middle: 10c
      source: passed
      stock: 11e 4c
    by_deal:
      8:
        deal:
          you: 2c 3c
          rosa: 4o 4e
          melds: {you: [1b 2b 3b, 5c 6c 7c], rosa: [10o 11o 12o, 1o 1c 1e]}
          middle: 10c
          source: passed
          stock: 11e 4c
      10:
        deal:
          you: 2c 3c
          rosa: 4o 4e
          melds: {you: [1b 2b 3b 4b 5b, 5c 6c 7c], rosa: [6o 7o 10o 11o 12o, 1o 1c 1e]}
          middle: 10c
          source: passed
          stock: 11e 4c
    expect: meld 5c 6c 7c 10c discard 2c
    hints:
      - en: Make Rosa turn the first card. Then keep the card that will join the 4.
        es: Haz que Rosa voltee la primera. Y guarda la carta que va junto al 4.
    after:
      en: Your meld swapped the turns, so the 4 came to you first.
      es: Al bajar invertiste los turnos, y el 4 te tocó primero a ti.

  - id: alone
    say:
      en: An out is only good if it comes. Read the stock before you choose what to keep.
      es: De nada sirve esperar una carta que no va a salir. Lee el mazo antes de escoger qué guardas.
    ask: play
    goal: win
    deal:
      you: 12o 12c 6b 10b 10o
      rosa: 7c 11e
      melds: {you: [1e 2e 3e 4e], rosa: [1c 2c 3c 4c, 3o 4o 5o]}
      middle: 12b
      stock: 1o 7b
    by_deal:
      8:
        deal:
          you: 12o 12c 6b 10b 10o
          rosa: 7c 11e
          melds: {you: [1e 2e 3e], rosa: [1c 2c 3c, 3o 4o 5o]}
          middle: 12b
          stock: 1o 7b
      10:
        deal:
          you: 12o 12c 6b 10b 10o
          rosa: 7c 11e
          melds: {you: [1e 2e 3e 4e 5e], rosa: [1c 2c 3c 4c 5c, 3o 4o 5o]}
          middle: 12b
          stock: 1o 7b
    expect: meld 12o 12c 12b discard 10o
    after:
      en: |
        In a real round the stock is hidden. Count the dead cards and keep the most outs. If two moves tie,
        choose the one that lets you turn next.
      es: |
        En una ronda de verdad el mazo va tapado. Cuenta las muertas y quédate con más cartas para irte. Si
        hay empate, busca ser quien voltee.

  - id: check-one
    check: yes
    ask: play
    goal: win
    deal:
      you: 6e 7e
      rosa: 5c 5b
      melds: {you: [7o 10o 11o 12o, 2e 3e 4e], rosa: [7b 10b 11b 12b, 1o 2o 3o]}
      middle: 1e
      source: passed
      stock: 5e 12c
    by_deal:
      8:
        deal:
          you: 6e 7e
          rosa: 5c 5b
          melds: {you: [10o 11o 12o, 2e 3e 4e], rosa: [10b 11b 12b, 1o 2o 3o]}
          middle: 1e
          source: passed
          stock: 5e 12c
      10:
        deal:
          you: 6e 7e
          rosa: 5c 5b
          melds: {you: [6o 7o 10o 11o 12o, 2e 3e 4e], rosa: [6b 7b 10b 11b 12b, 1o 2o 3o]}
          middle: 1e
          source: passed
          stock: 5e 12c
    expect: pass

  - id: check-two
    check: yes
    ask: play
    goal: win
    deal:
      you: 2o 3o 4c 5c 5e
      rosa: 10e 12c
      melds: {you: [7b 10b 11b 12b], rosa: [7o 10o 11o 12o, 1c 1e 1b]}
      middle: 4o
      stock: 2e 5b
    by_deal:
      8:
        deal:
          you: 2o 3o 4c 5c 5e
          rosa: 10e 12c
          melds: {you: [10b 11b 12b], rosa: [10o 11o 12o, 1c 1e 1b]}
          middle: 4o
          stock: 2e 5b
      10:
        deal:
          you: 2o 3o 4c 5c 5e
          rosa: 10e 12c
          melds: {you: [6b 7b 10b 11b 12b], rosa: [6o 7o 10o 11o 12o, 1c 1e 1b]}
          middle: 4o
          stock: 2e 5b
    expect: meld 2o 3o 4o discard 4c

  - id: check-three
    check: yes
    ask: play
    goal: win
    deal:
      you: 11b 12b
      rosa: 10o 10c
      melds: {you: [1e 2e 3e 4e, 5b 6b 7b], rosa: [1c 2c 3c 4c, 2o 3o 4o]}
      middle: 4b
      source: passed
      stock: 12e 10b
    by_deal:
      8:
        deal:
          you: 11b 12b
          rosa: 10o 10c
          melds: {you: [1e 2e 3e, 5b 6b 7b], rosa: [1c 2c 3c, 2o 3o 4o]}
          middle: 4b
          source: passed
          stock: 12e 10b
      10:
        deal:
          you: 11b 12b
          rosa: 10o 10c
          melds: {you: [1e 2e 3e 4e 5e, 5b 6b 7b], rosa: [1c 2c 3c 4c 5c, 2o 3o 4o]}
          middle: 4b
          source: passed
          stock: 12e 10b
    expect: meld 4b 5b 6b 7b discard 12b
