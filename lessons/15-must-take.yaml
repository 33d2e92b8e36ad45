format: 1
id: must-take
title:
  en: Having to take a card
  es: Tomar a fuerza
track: basics
only: {must_take: yes}
teaches: [must-take]
needs: [adding, passing]
rules: {must_take: yes}
steps:
  - id: watch
    say:
      en: |
        If the middle card, all by itself, <b: fits> one of your melds, you <b: must take> it. This 6 fits
        your run.
      es: |
        Si la carta del centro, ella sola, <b: embona> en un juego tuyo, la <b: tomas a fuerza>. Este 6 embona
        en tu corrida.
    position: {hand: ..., melds: [3e 4e 5e], middle: 6e}
    move: meld 3e 4e 5e 6e discard any
    after:
      en: You still choose the meld that it joins, and your discard.
      es: Tú escoges en qué juego va, y qué pagas.

  - id: check-free
    check: yes
    ask: do
    goal: pass
    position: {hand: 3o ..., melds: [4o 5o 6o], middle: 2o}
    expect: pass
    after:
      en: It would need your 3 as well, so it does not fit.
      es: Le haría falta tu 3, así que no embona.

  - id: check-fits
    check: yes
    ask: do
    goal: pass
    position: {hand: ..., melds: [11o 11c 11b], middle: 11e}
    expect: cannot
