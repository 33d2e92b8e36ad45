format: 1
id: seven-meets-sota
title:
  en: The 7 and the ace
  es: El 7 y el as
track: basics
teaches: [seven-sota, ace-low]
needs: [runs]
steps:
  - id: try
    say:
      en: |
        With no <french: 8, 9 or 10|8 or 9> in the deck, the 7 is next to <the rank 10>. The order is 6, 7,
        <rank 10>, <rank 11>, <rank 12>.
      es: |
        Como no hay <french: 8, 9 ni 10|8 ni 9>, el 7 va junto a <the rank 10>. El orden es 6, 7, <rank 10>,
        <rank 11>, <rank 12>.
    ask: do
    goal: take
    position: {hand: 10e 11e ..., middle: 7e}
    expect: meld 7e 10e 11e discard any
    hints:
      - en: Which two cards follow the 7 in its suit?
        es: ¿Qué dos cartas siguen del 7 en su palo?

  - id: ace
    say:
      en: "The ace is just a 1. It comes before the 2, and never after <the rank 12>."
      es: "El as es solo un 1. Va antes del 2, y nunca después de <the rank 12>."
    ask: do
    goal: take
    position: {hand: 2c 3c 11c 12c ..., middle: 1c}
    expect: meld 1c 2c 3c discard any

  - id: check-skip
    check: yes
    ask: is-meld
    cards: 6b 7b 11b
    expect: no

  - id: check-judge
    check: yes
    ask: is-meld
    cards: 5e 6e 7e 10e
    expect: yes
