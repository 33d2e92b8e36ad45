format: 1
id: spreading
title:
  en: Spreading
  es: Tender
track: basics
only: {spreading: yes}
teaches: [spreading]
needs: [middle-card, empty-hand, borrowing]
rules: {spreading: yes}
steps:
  - id: try
    say:
      en: |
        When you are free to pass, you may first <b: spread>: lay down hand cards without the middle card. You
        never have to.
      es: |
        Cuando puedes pasar, antes puedes <b: tender>: bajar cartas de tu mano sin la del centro. Nunca es a
        fuerza.
    question:
      en: Pick your three <ranks 12>, and spread them with <key spread>.
      es: Escoge tus tres <ranks 12> y tiende con <key spread>.
    ask: do
    goal: spread
    guide: yes
    position: {hand: 12o 12c 12e ..., middle: 4b}
    expect: spread 12o 12c 12e

  - id: check-add
    check: yes
    ask: do
    goal: spread
    position: {hand: 7e ..., melds: [4e 5e 6e], middle: 1c}
    expect: spread 4e 5e 6e 7e

  - id: check-whole
    check: yes
    ask: is-go-out
    position: {hand: 5o 5c 5e, melds: [2b 3b 4b 5b 6b 7b], middle: 12c}
    move: spread 5o 5c 5e
    expect: short
    after:
      en: Going out still takes a middle card.
      es: Para irte sigue haciendo falta una carta del centro.
    by_deal:
      7: {position: {melds: [2b 3b 4b 5b]}}
      8: {position: {melds: [2b 3b 4b 5b 6b]}}
      10: {position: {melds: [1b 2b 3b 4b 5b 6b 7b]}}
