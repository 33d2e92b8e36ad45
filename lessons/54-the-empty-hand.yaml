format: 1
id: the-empty-hand
title:
  en: An empty hand has not won
  es: Sin cartas aún no ganas
track: rules
teaches: [empty-hand]
needs: [going-out, discarding, adding, borrowing]
steps:
  - id: watch
    say:
      en: |
        You meld the third 7, and one card is left. It joins no meld, so it has to be your discard. Have you
        won?
      es: |
        Bajas el tercer 7 y te sobra una carta. No entra en ningún juego, así que tienes que pagarla. ¿Ya
        ganaste?
    position: {hand: 7o 7c 12e, melds: [1b 2b 3b 4b 5b 6b], middle: 7e}
    move: meld 7o 7c 7e discard 12e
    after:
      en: Not yet! You have melded <deal> cards, and winning takes <goal>. You play on with no hand.
      es: |
        ¡Todavía no! Llevas <deal> cartas bajadas, y se gana con <goal>. Sigues jugando sin cartas en la
        mano.
    by_deal:
      7:
        position: {melds: [1b 2b 3b 4b]}
      8:
        position: {melds: [1b 2b 3b 4b 5b]}
      10:
        position: {melds: [1b 2b 3b 4b 5b 6b 7b]}

  - id: try
    say:
      en: |
        With an empty hand, any middle card that joins your table wins. There is nothing to pick: just meld.
      es: |
        Sin cartas en la mano, ganas con cualquier carta del centro que entre en tus juegos. No hay nada que
        escoger: solo baja.
    ask: do
    goal: go-out
    guide: yes
    position: {hand: "", melds: [2c 3c 4c 5c, 6e 7e 10e 11e 12e], middle: 6c}
    expect: meld 2c 3c 4c 5c 6c
    by_deal:
      7:
        position: {melds: [2c 3c 4c 5c, 10e 11e 12e]}
      8:
        position: {melds: [2c 3c 4c 5c, 7e 10e 11e 12e]}
      10:
        position: {melds: [2c 3c 4c 5c, 5e 6e 7e 10e 11e 12e]}

  - id: waiting
    say:
      en: Your hand is empty. What are you waiting for?
      es: Ya no tienes cartas en la mano. ¿Cuáles esperas?
    ask: outs
    position: {hand: "", melds: [12o 12c 12e, 2b 3b 4b 5b 6b 7b]}
    expect: 12b 1b 10b
    hints:
      - en: Look at each end of the run, and at the set.
        es: Mira las dos puntas de la corrida, y la tercia.
    after:
      en: You win with one that you turn up, or one that is offered to you.
      es: Ganas con una que voltees o que te llegue de alguien más.
    by_deal:
      7:
        position: {melds: [12o 12c 12e, 2b 3b 4b 5b]}
        expect: 12b 1b 6b
      8:
        position: {melds: [12o 12c 12e, 2b 3b 4b 5b 6b]}
        expect: 12b 1b 7b
      10:
        position: {melds: [12o 12c 12e, 2b 3b 4b 5b 6b 7b 10b]}
        expect: 12b 1b 11b

  - id: check-short
    check: yes
    ask: is-go-out
    position: {hand: 3c, melds: [11c 11e 11b, 1e 2e 3e 4e 5e], middle: 11o}
    move: meld 11o 11c 11e 11b discard 3c
    expect: short
    by_deal:
      7:
        position: {melds: [11c 11e 11b, 1e 2e 3e]}
      8:
        position: {melds: [11c 11e 11b, 1e 2e 3e 4e]}
      10:
        position: {melds: [11c 11e 11b, 1e 2e 3e 4e 5e 6e]}

  - id: check-wins
    check: yes
    ask: is-go-out
    position: {hand: 10c, melds: [4c 5c 6c 7c, 2o 3o 4o 5o], middle: 11c}
    move: meld 4c 5c 6c 7c 10c 11c
    expect: wins
    by_deal:
      7:
        position: {melds: [5c 6c 7c, 2o 3o 4o]}
        move: meld 5c 6c 7c 10c 11c
      8:
        position: {melds: [4c 5c 6c 7c, 2o 3o 4o]}
      10:
        position: {melds: [4c 5c 6c 7c, 2o 3o 4o 5o 6o]}
