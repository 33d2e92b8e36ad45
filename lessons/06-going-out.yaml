format: 1
id: going-out
title:
  en: Going out
  es: Irse para ganar
track: basics
teaches: [going-out, empty-hand]
needs: [middle-card, discarding, adding]
steps:
  - id: try
    say:
      en: |
        Meld the middle card and every card left in your hand, and you <b: go out>. That makes <goal> melded
        cards, and there is no discard.
      es: |
        Si bajas la carta del centro y todas las de tu mano, <b: te vas>, o sales. Así juntas <goal> cartas
        bajadas y ya no pagas.
    ask: do
    goal: go-out
    position: {hand: 7o 7b 10c 11c 12c, melds: [2b 3b 4b 5b], middle: 7e}
    expect: meld 7o 7e 7b / 10c 11c 12c
    after:
      en: "One more than you were dealt: the middle card makes the difference."
      es: "Es una más de las que te repartieron: la del centro."
    by_deal:
      7:
        position: {hand: 7o 7b 2b 6b, melds: [3b 4b 5b]}
        expect: meld 7o 7e 7b / 2b 3b 4b 5b 6b
      8:
        position: {melds: [2b 3b 4b]}
      10:
        position: {melds: [2b 3b 4b 5b 6b]}

  - id: short
    say:
      en: Here one card is left over, so it has to be your discard. Watch.
      es: Aquí te sobra una carta, así que tienes que pagarla. Mira.
    position: {hand: 5o 5c 12e, melds: [1b 2b 3b 4b 5b 6b], middle: 5e}
    move: meld 5o 5c 5e discard 12e
    after:
      en: |
        That is only <deal> melded, and no win. You play on with an empty hand, until a middle card joins your
        melds.
      es: |
        Llevas solo <deal>, y así no se gana. Sigues jugando sin cartas, hasta que una del centro entre en tus
        juegos.
    by_deal:
      7:
        position: {melds: [1b 2b 3b 4b]}
      8:
        position: {melds: [1b 2b 3b 4b 5b]}
      10:
        position: {melds: [1b 2b 3b 4b 5b 6b 7b]}

  - id: check-near
    check: yes
    ask: do
    goal: go-out
    position: {hand: 4o 4e 6c 7c 10e, melds: [7b 10b 11b 12b], middle: 4b}
    expect: cannot
    by_deal:
      7:
        position: {hand: 4o 4e 6c 7c, melds: [10b 11b 12b]}
      8:
        position: {melds: [10b 11b 12b]}
      10:
        position: {melds: [6b 7b 10b 11b 12b]}

  - id: check-grow
    check: yes
    ask: do
    goal: go-out
    position: {hand: 4b 11b, melds: [5b 6b 7b, 7c 10c 11c 12c], middle: 10b}
    expect: meld 4b 5b 6b 7b 10b 11b
    by_deal:
      7:
        position: {hand: 4b, melds: [5b 6b 7b, 10c 11c 12c]}
        expect: meld 4b 5b 6b 7b 10b
      8:
        position: {melds: [5b 6b 7b, 10c 11c 12c]}
      10:
        position: {melds: [5b 6b 7b, 6c 7c 10c 11c 12c]}
