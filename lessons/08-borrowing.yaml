format: 1
id: borrowing
title:
  en: Borrowing
  es: Tomar prestado
track: basics
teaches: [borrowing, rearranging]
needs: [adding]
steps:
  - id: watch
    say:
      en: |
        A new meld usually takes two cards from your hand. But you can <b: borrow> one from a meld of yours. Your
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
      en: |
        You may <b: rearrange> your melds freely, so long as each card ends up in one meld. Pick your <3b>, and
        from your run, the card that it lends.
      es: |
        Puedes <b: reacomodar> tus juegos, si cada carta queda en uno. Escoge tu <3b> y, de tu corrida,
        la carta que presta.
    ask: do
    goal: borrow
    guide: yes
    position: {hand: 3b ..., melds: [3e 4e 5e 6e], middle: 3c}
    expect: meld 3c 3e 3b discard any
    after:
      en: From now on, in checks and puzzles, you pick the borrowed cards yourself.
      es: De aquí en adelante, en pruebas y retos, tú escoges las cartas prestadas.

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
