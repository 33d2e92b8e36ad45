format: 1
id: going-out
title:
  en: Going out
  es: Irse para ganar
track: basics
teaches: [going-out, adding]
needs: [middle-card, discarding]
steps:
  - id: watch
    say:
      en: |
        When you meld the middle card, other melds from your hand may go down with it. The 6 makes a run,
        and your three <ranks 12> come along.
      es: |
        Cuando bajas la carta del centro, puedes bajar también otros juegos de tu mano. El 6 hace corrida, y
        de paso bajas tus tres <ranks 12>.
    position: {hand: 4b 5b 12o 12c 12e ..., middle: 6b}
    move: meld 4b 5b 6b / 12o 12c 12e discard any
    after:
      en: Six cards down in one move! Winning takes <goal>.
      es: ¡Seis cartas de un jalón! Se gana con <goal>.

  - id: add
    say:
      en: |
        Your own melds can grow. This 6 goes on the end of your run, so you need no hand card: just meld,
        then discard.
      es: |
        Tus juegos pueden crecer. Este 6 va en la punta de tu corrida, así que no necesitas cartas de tu
        mano: solo baja y paga.
    ask: do
    goal: take
    guide: yes
    position: {hand: ..., melds: [3c 4c 5c], middle: 6c}
    expect: meld 3c 4c 5c 6c discard any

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
    guide: yes
    position: {hand: 7o 7b 10c 11c 12c, melds: [2b 3b 4b 5b], middle: 7e}
    expect: meld 7o 7e 7b / 10c 11c 12c
    after:
      en: "One more than you were dealt: the middle card makes the difference."
      es: "Es una más de las que te repartieron: la del centro."
    by_deal:
      8:
        position: {melds: [2b 3b 4b]}
      10:
        position: {melds: [2b 3b 4b 5b 6b]}

  - id: alone
    say:
      en: Two cards left. Is this the one? Whenever it can't be done, say so with <key cannot>.
      es: Te quedan dos cartas. ¿Será esta la buena? Cuando no se pueda, dilo con <key cannot>.
    ask: do
    goal: go-out
    position: {hand: 5e 6e, melds: [1o 1c 1b, 7o 10o 11o 12o], middle: 7e}
    expect: meld 5e 6e 7e
    by_deal:
      8:
        position: {melds: [1o 1c 1b, 10o 11o 12o]}
      10:
        position: {melds: [1o 1c 1b, 6o 7o 10o 11o 12o]}

  - id: check-judge
    check: yes
    ask: is-go-out
    position: {hand: 2c 3c 6b 7b 11b, melds: [7e 10e 11e 12e], middle: 4c}
    move: meld 2c 3c 4c / 6b 7b 11b
    expect: gap
    by_deal:
      8:
        position: {melds: [10e 11e 12e]}
      10:
        position: {melds: [6e 7e 10e 11e 12e]}

  - id: check-near
    check: yes
    ask: do
    goal: go-out
    position: {hand: 4o 4e 6c 7c 10e, melds: [7b 10b 11b 12b], middle: 4b}
    expect: cannot
    by_deal:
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
      8:
        position: {melds: [5b 6b 7b, 10c 11c 12c]}
      10:
        position: {melds: [5b 6b 7b, 6c 7c 10c 11c 12c]}
