format: 1
id: ace-low
title:
  en: The ace is low
  es: El as va abajo
track: rules
teaches: [ace-low]
needs: [runs, seven-sota, middle-card]
steps:
  - id: watch
    say:
      en: "In some games the ace is the top card. In Conquian it is just a 1: its only neighbor is the 2."
      es: |
        En otros juegos de baraja el as es la carta más alta. En el conquián es solo un 1, y su único vecino
        es el 2.
    position: {hand: 2c 3c ..., middle: 1c}
    move: meld 1c 2c 3c discard any
    after:
      en: "Ace, 2, 3: the lowest run there is."
      es: "As, 2 y 3: la corrida más baja que hay."

  - id: corner
    say:
      en: <The rank 12> is at the top of a suit. Can a run go on from there, around the corner?
      es: <The rank 12> está hasta arriba de su palo. ¿Puede la corrida dar la vuelta y seguir?
    ask: is-meld
    cards: 12b 1b 2b
    expect: no
    hints:
      - en: Which cards are an ace's neighbors?
        es: ¿Qué cartas son vecinas del as?

  - id: tempting
    say:
      en: Two ideas, and only one works.
      es: Hay dos ideas, y solo una funciona.
    ask: do
    goal: take
    position: {hand: 11c 12c 1o 1b ..., middle: 1c}
    expect: meld 1o 1c 1b discard any
    wrong:
      - rule: ace-low
        say:
          en: The ace never follows <the rank 12>. But aces make sets like any other rank.
          es: El as nunca va después de <the rank 12>. Pero los ases hacen tercia, como cualquier número.

  - id: check-high
    check: yes
    ask: is-legal
    position: {hand: ..., melds: [10e 11e 12e], middle: 1e}
    move: meld 10e 11e 12e 1e discard any
    expect: ace-low

  - id: check-most
    check: yes
    ask: do
    goal: most
    position: {hand: 1b 2b 4b 12b, melds: [3c 4c 5c 6c 7c], middle: 3b}
    expect: meld 1b 2b 3b 4b discard 12b
    by_deal:
      7: {position: {melds: [5c 6c 7c]}}
      8: {position: {melds: [4c 5c 6c 7c]}}
      10: {position: {melds: [2c 3c 4c 5c 6c 7c]}}
