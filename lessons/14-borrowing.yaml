format: 1
id: borrowing
title:
  en: Borrowing
  es: Tomar prestado
track: rules
teaches: [borrowing]
needs: [adding]
steps:
  - id: watch
    say:
      en: |
        A new meld usually takes two cards from your hand. But one of your melds can <b: lend> a card. Your
        <5c> needs a 7, and your four 7s can spare one.
      es: |
        Un juego nuevo suele llevar dos cartas de tu mano. Pero un juego tuyo puede <b: prestar> una. A tu
        <5c> le falta un 7, y a tu cuarteto le sobra uno.
    position: {hand: 5c ..., melds: [7o 7c 7e 7b], middle: 6c}
    move: meld 5c 6c 7c discard any
    after:
      en: One from your hand, one from the middle, one borrowed. The three 7s left are still a set.
      es: Una de tu mano, una del centro y una prestada. Los tres sietes que quedan siguen siendo tercia.

  - id: try
    say:
      en: "A run of four or more can lend an end. Pick your <3b> and meld: the third 3 comes from your run."
      es: |
        Una corrida de cuatro o más puede prestar una punta. Escoge tu <3b> y baja: el otro 3 sale de tu
        corrida.
    ask: do
    goal: borrow
    guide: yes
    position: {hand: 3b ..., melds: [3e 4e 5e 6e], middle: 3c}
    expect: meld 3c 3e 3b discard any

  - id: three
    say:
      en: This time the lender has three cards.
      es: Esta vez el juego que presta tiene tres cartas.
    ask: is-legal
    position: {hand: 10b ..., melds: [12o 12e 12b], middle: 11b}
    move: meld 10b 11b 12b discard any
    expect: breaks-meld
    hints:
      - en: What is left behind?
        es: ¿Qué queda en el juego que presta?

  - id: inside
    say:
      en: There is a third 5 on your table, in a run of four.
      es: Hay otro 5 en tu mesa, en una corrida de cuatro.
    ask: is-legal
    position: {hand: 5e ..., melds: [4o 5o 6o 7o], middle: 5b}
    move: meld 5o 5e 5b discard any
    expect: breaks-meld
    hints:
      - en: Cover that 5 with a finger. Is the rest still a meld?
        es: Tapa ese 5 con un dedo. ¿Lo demás sigue siendo juego?

  - id: alone
    ask: do
    goal: borrow
    position: {hand: 11o ..., melds: [10o 10c 10e 10b], middle: 7o}
    expect: meld 7o 10o 11o discard any

  - id: check-theirs
    check: yes
    ask: is-legal
    position: {hand: 2c ..., melds: [10e 11e 12e], middle: 3c, opponents: [{melds: [4o 4c 4e 4b]}]}
    move: meld 2c 3c 4c discard any
    expect: opponents-meld

  - id: check-end
    check: yes
    ask: do
    goal: take
    position: {hand: 11e ..., melds: [6b 7b 10b 11b], middle: 11o}
    expect: meld 11o 11e 11b discard any

  - id: check-short
    check: yes
    ask: do
    goal: borrow
    position: {hand: 1o 2b 3b ..., melds: [1c 2c 3c], middle: 1b}
    expect: cannot
