format: 1
id: runs
title:
  en: Runs
  es: Corridas
track: rules
teaches: [runs]
needs: [pack, sets]
steps:
  - id: watch
    say:
      en: |
        A <b: run> is three or more cards of one suit, in order, like steps on a stair. You hold <2b 3b>,
        and the next step has turned up.
      es: |
        Una <b: corrida> son tres o más cartas seguidas del mismo palo, como escalones. Tienes <2b 3b>, y
        salió el escalón que sigue.
    position: {hand: 2b 3b ..., middle: 4b}
    move: meld 2b 3b 4b discard any
    after:
      en: "2, 3, 4, and all of them <suit b>: a run."
      es: "2, 3 y 4, todos de <suit b>: ya es corrida."

  - id: try
    say:
      en: The new card can go at either end, or fill a hole.
      es: La carta nueva puede ir en cualquier punta, o tapar un hueco.
    ask: do
    goal: take
    guide: yes
    position: {hand: 4c 6c ..., middle: 5c}
    expect: meld 4c 5c 6c discard any

  - id: suits
    say:
      en: Look at the signs as well as the numbers.
      es: Fíjate en los signos, no solo en los números.
    ask: is-meld
    cards: 3o 4o 5e
    expect: no
    wrong:
      - answer: yes
        say:
          en: The numbers are in order, but <the 5e> is in another suit. A run keeps to one.
          es: Los números van seguidos, pero <the 5e> es de otro palo. La corrida es de uno solo.

  - id: check-gap
    check: yes
    ask: is-meld
    cards: 2c 3c 5c 6c
    expect: no

  - id: check-meld
    check: yes
    ask: do
    goal: take
    position: {hand: 6b 7b 4e 6o ..., middle: 5b}
    expect: meld 5b 6b 7b discard any
