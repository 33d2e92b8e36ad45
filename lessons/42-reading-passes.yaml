format: 1
id: reading-passes
title:
  en: What a pass tells you
  es: Lo que deja pasar tu rival
track: strategy
teaches: [reading-passes]
needs: [safe-discards, borrowing, four-of-a-kind]
steps:
  - id: clue
    say:
      en: You cannot see Rosa's hand, but her passes talk. She has just passed <10c>.
      es: No ves la mano de Rosa, pero lo que no toma te da pistas. Acaba de dejar pasar <10c>.
    question:
      en: Which card does she probably not hold?
      es: ¿Qué carta es probable que no tenga?
    ask: choice
    position: {hand: 12o 2b ..., opponents: [{melds: [4c 5c 6c], passed: 10c}], dead: 10c}
    options:
      - text: <7c>
        right: yes
        say:
          en: |
            With it, she could have joined <10c> to her run. We say "probably", since a player may decline a
            card.
          es: |
            Con esa habría unido <10c> a su corrida. Decimos «probable» porque a veces se pasa a propósito.
      - text: <11c>
        say:
          en: Even with that card, a gap would be left in her run. What fills it?
          es: Aun con esa, a su corrida le quedaría un hueco. ¿Cuál lo llena?
      - text: <10o>
        say:
          en: Two <ranks 10> are no set. Look at her run.
          es: Dos <ranks 10> no son tercia. Fíjate en su corrida.

  - id: watch
    say:
      en: |
        Now use a clue. Rosa passed <12o>. Holding <12b>, she could have borrowed <12c> from her run and made
        a set. So she probably lacks it.
      es: |
        Ahora ata cabos. Rosa dejó pasar <12o>. Con <12b> habría hecho tercia, tomando <12c> de su
        corrida. Así que no ha de tener<12b: lo|la>.
    position:
      hand: 4o 5o 12e 7e 2c
      melds: [1b 2b 3b 4b]
      middle: 6o
      opponents: [{melds: [7c 10c 11c 12c], passed: 12o}]
      dead: 12o 11e
    move: meld 4o 5o 6o discard 12e
    by_deal:
      8: {position: {melds: [1b 2b 3b]}}
      10: {position: {melds: [1b 2b 3b 4b 5b]}}
    after:
      en: |
        You discard <12e>. With <11e> dead, she could meld it only with the very card that she seems to lack.
      es: Pagas <12e>. Como ya murió <11e>, Rosa solo podría bajarlo con la carta que parece no tener.

  - id: try
    say:
      en: Your turn to read Rosa. Pick only cards that would have been enough on their own.
      es: Te toca leer a Rosa. Escoge solo las cartas que le habrían bastado por sí solas.
    ask: read
    position:
      hand: 1e 2e 3e 4e 6o 7o 11c 4c 12o
      opponents: [{melds: [6b 7b 10b], passed: 12b}]
      dead: 12b
    by_deal:
      8: {position: {hand: 1e 2e 3e 6o 7o 11c 4c 12o}}
      10: {position: {hand: 1e 2e 3e 4e 5e 6o 7o 11c 4c 12o}}
    expect: 11b
    hints:
      - en: What lies between the end of her run and <12b>?
        es: ¿Qué falta entre la punta de su corrida y <12b>?

  - id: alone
    say:
      en: This run has four cards, so it can lend one.
      es: Esta corrida tiene cuatro cartas, así que puede prestar una.
    ask: read
    position:
      hand: 1c 2c 3c 4c 10e 11e 12b 1b 7b
      opponents: [{melds: [3o 4o 5o 6o], passed: 6e}]
      dead: 6e
    by_deal:
      8: {position: {hand: 1c 2c 3c 10e 11e 12b 1b 7b}}
      10: {position: {hand: 1c 2c 3c 4c 5c 10e 11e 12b 1b 7b}}
    expect: 6c 6b
    after:
      en: One pass, and you have a good idea about two cards!
      es: ¡Pasó una sola vez y ya sabes algo de dos cartas!

  - id: check-gap
    check: yes
    ask: read
    position:
      hand: 1b 2b 3b 4b 6o 7o 12c 11c 1o
      opponents: [{melds: [2e 3e 4e, 10o 10c 10b], passed: 6e}]
      dead: 6e
    by_deal:
      8: {position: {hand: 1b 2b 3b 6o 7o 12c 11c 1o}}
      10: {position: {hand: 1b 2b 3b 4b 5b 6o 7o 12c 11c 1o}}
    expect: 5e

  - id: check-lend
    check: yes
    ask: read
    position:
      hand: 7e 10e 11e 12e 1o 2o 3c 12b 10c
      opponents: [{melds: [5o 5c 5e 5b], passed: 6b}]
      dead: 6b
    by_deal:
      8: {position: {hand: 10e 11e 12e 1o 2o 3c 12b 10c}}
      10: {position: {hand: 6e 7e 10e 11e 12e 1o 2o 3c 12b 10c}}
    expect: 4b 7b
