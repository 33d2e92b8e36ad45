format: 1
id: seven-meets-sota
title:
  en: The 7 meets the <rank 10>
  es: El 7 va junto a la <rank 10>
track: basics
teaches: [seven-sota]
needs: [runs]
steps:
  - id: watch
    say:
      en: |
        What comes after the 7? This deck has no <french: 8, 9 or 10|8 or 9>, so the next card is
        <the rank 10>. They are neighbors, just like 5 and 6.
      es: |
        ¿Qué sigue del 7? En esta baraja no hay <french: 8, 9 ni 10|8 ni 9>, así que sigue <the rank 10>.
        Van juntos, igual que el 5 y el 6.
    discard: no
    position: {hand: 6o 7o ..., middle: 10o}
    move: meld 6o 7o 10o discard any
    after:
      en: It looks like a jump, but <meld 6o 7o 10o> skips nothing.
      es: Parece un brinco, pero <meld 6o 7o 10o> no se salta nada.

  - id: try
    say:
      en: It works from the other side too. The order is 7, <rank 10>, <rank 11>, <rank 12>.
      es: También sirve desde el otro lado. El orden es 7, <rank 10>, <rank 11>, <rank 12>.
    ask: do
    goal: take
    guide: yes
    discard: no
    position: {hand: 10e 11e ..., middle: 7e}
    expect: meld 7e 10e 11e discard any

  - id: skip
    say:
      en: Say the ranks aloud as you go.
      es: Di las cartas en voz alta, una por una.
    ask: is-meld
    cards: 6b 7b 11b
    expect: no
    wrong:
      - answer: yes
        say:
          en: The 7 is next to <the rank 10>, not <the rank 11>. This run lacks <the 10b>.
          es: El 7 va junto a <the rank 10>, no junto a <the rank 11>. Aquí falta <the 10b>.

  - id: bridge
    say:
      en: One card can be a bridge.
      es: Una sola carta puede servir de puente.
    ask: do
    goal: most
    discard: no
    position: {hand: 6c 7c 11c 12c ..., middle: 10c}
    expect: meld 6c 7c 10c 11c 12c discard any

  - id: check-judge
    check: yes
    ask: is-meld
    cards: 5e 6e 7e 10e
    expect: yes

  - id: check-meld
    check: yes
    ask: do
    goal: take
    discard: no
    position: {hand: 6b 10b 11o ..., middle: 7b}
    expect: meld 6b 7b 10b discard any

  - id: check-near
    check: yes
    ask: is-meld
    cards: 5o 6o 10o
    expect: no
