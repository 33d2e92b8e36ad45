format: 1
id: four-of-a-kind
title:
  en: Four of a kind can lend
  es: El cuarteto presta
track: strategy
teaches: [four-of-a-kind]
needs: [borrowing, outs]
steps:
  - id: watch
    say:
      en: |
        Four of a kind cannot grow, but it can lend any one of its cards. You hold <5c>, and up comes <6c>.
        Watch.
      es: |
        El cuarteto ya no crece, pero puede prestar cualquiera de sus cartas. Tienes <5c> y sale <6c>.
        Observa.
    position: {hand: 5c 1b 2b 4b 12o, melds: [7o 7c 7e 7b], middle: 6c}
    move: meld 5c 6c 7c discard 12o
    by_deal:
      8: {position: {hand: 5c 1b 2b 12o}}
      10: {position: {hand: 5c 1b 2b 4b 5b 12o}}
    after:
      en: <The 7c> moves over, and three <ranks 7> are still a set. One hand card was enough!
      es: |
        <The 7c> se cambia de juego y los otros <ranks 7> siguen siendo tercia. ¡Bastó una carta de tu mano!

  - id: guided
    say:
      en: Your turn. One of your <ranks 3> fills a gap.
      es: Te toca. Uno de tus <ranks 3> llena un hueco.
    ask: do
    goal: borrow
    guide: yes
    position: {hand: 2e ..., melds: [3o 3c 3e 3b], middle: 4e}
    expect: meld 2e 3e 4e discard any

  - id: count
    say:
      en: With four of a kind down, a single card in hand can have outs.
      es: Con un cuarteto en la mesa, hasta con una carta suelta te puedes ir.
    ask: outs
    position: {hand: 10o, melds: [1e 2e 3e 4e, 11o 11c 11e 11b], dead: 6b}
    by_deal:
      8: {position: {melds: [1e 2e 3e, 11o 11c 11e 11b]}}
      10: {position: {melds: [1e 2e 3e 4e 5e, 11o 11c 11e 11b]}}
    expect: 7o 12o
    hints:
      - en: Picture <11o> in your hand, beside <10o>. What would finish that run?
        es: Imagina <11o> en tu mano, junto a <10o>. ¿Qué completaría esa corrida?

  - id: keep
    say:
      en: You have just melded the fourth 4. Two loose cards are left, but they are not equally loose.
      es: Acabas de bajar el cuarto 4. Te quedan dos cartas sueltas, pero no valen lo mismo.
    ask: best
    goal: most-outs
    position: {hand: 5c 1o, melds: [7b 10b 11b 12b, 4o 4c 4e], middle: 4b}
    move: meld 4o 4c 4e 4b
    by_deal:
      8: {position: {melds: [10b 11b 12b, 4o 4c 4e]}}
      10: {position: {melds: [6b 7b 10b 11b 12b, 4o 4c 4e]}}
    expect: meld 4o 4c 4e 4b discard 1o
    after:
      en: Keep the cards that are close in rank to your four of a kind.
      es: Guarda las cartas de número cercano al de tu cuarteto.

  - id: check-win
    check: yes
    ask: do
    goal: go-out
    position: {hand: 12e, melds: [1o 2o 3o 4o, 10o 10c 10e 10b], middle: 11e}
    by_deal:
      8: {position: {melds: [1o 2o 3o, 10o 10c 10e 10b]}}
      10: {position: {melds: [1o 2o 3o 4o 5o, 10o 10c 10e 10b]}}
    expect: meld 10e 11e 12e

  - id: check-keep
    check: yes
    ask: best
    goal: most-outs
    position: {hand: 12c 6o, melds: [1b 2b 3b 4b, 7o 7c 7b], middle: 7e, dead: 2e}
    move: meld 7o 7c 7e 7b
    by_deal:
      8: {position: {melds: [1b 2b 3b, 7o 7c 7b]}}
      10: {position: {melds: [1b 2b 3b 4b 5b, 7o 7c 7b]}}
    expect: meld 7o 7c 7e 7b discard 12c

  - id: check-count
    check: yes
    ask: outs
    position: {hand: 4c, melds: [7e 10e 11e 12e, 2o 2c 2e 2b], dead: 7o}
    by_deal:
      8: {position: {melds: [10e 11e 12e, 2o 2c 2e 2b]}}
      10: {position: {melds: [6e 7e 10e 11e 12e, 2o 2c 2e 2b]}}
    expect: 3c
