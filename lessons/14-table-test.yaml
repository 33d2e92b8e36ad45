format: 1
id: table-test
title:
  en: The table test
  es: El examen
track: basics
test: yes
needs: [sets, runs, ace-low, middle-card, adding, going-out, empty-hand, borrowing, passing, draws]
steps:
  - id: ruling-ace
    check: yes
    skill: ace-low
    say:
      en: A few rulings, then a real round. First, is this a meld?
      es: Unos cuantos casos, y luego una ronda de verdad. Para empezar, ¿es juego?
    ask: is-meld
    cards: 11o 12o 1o
    expect: no

  - id: ruling-middle
    check: yes
    skill: middle-card
    ask: is-legal
    position: {hand: 7o 10o 11o 5e ..., middle: 2c}
    move: meld 7o 10o 11o discard 5e
    expect: middle-unused

  - id: ruling-loan
    check: yes
    skill: borrowing
    ask: is-legal
    position: {hand: 6e ..., melds: [7o 7c 7e 7b], middle: 10e}
    move: meld 6e 7e 10e discard any
    expect: legal

  - id: ruling-theirs
    check: yes
    skill: adding
    ask: is-legal
    position: {hand: ..., melds: [12o 12c 12e], middle: 6b, opponents: [{melds: [3b 4b 5b]}]}
    move: meld 3b 4b 5b 6b discard any
    expect: opponents-meld

  - id: ruling-force
    only: {forcing: yes}
    check: yes
    skill: forcing
    ask: is-legal
    position: {hand: ..., middle: 7c, opponents: [{melds: [3c 4c 5c]}]}
    move: force 1
    expect: does-not-fit

  - id: ruling-short
    check: yes
    skill: empty-hand
    ask: is-go-out
    position: {hand: 4o, melds: [11c 11e 11b, 1e 2e 3e 4e 5e], middle: 11o}
    move: meld 11o 11c 11e 11b discard 4o
    expect: short
    by_deal:
      8:
        position: {melds: [11c 11e 11b, 1e 2e 3e 4e]}
      10:
        position: {melds: [11c 11e 11b, 1e 2e 3e 4e 5e 6e]}

  - id: ruling-offer
    check: yes
    skill: passing
    question:
      en: Rosa turns up a card that you both want. Who gets it?
      es: Rosa voltea una carta que quieren ella y tú. ¿Quién se la lleva?
    ask: choice
    options:
      - text: Rosa
        right: yes
        say:
          en: Whoever turns a card has the first offer.
          es: Quien voltea la carta decide primero.
      - text:
          en: I do
          es: Yo
        say:
          en: It reaches you only if she passes.
          es: Solo te llega si ella pasa.
      - text:
          en: Whoever has melded more
          es: Quien haya bajado más
        say:
          en: Only the order of play decides.
          es: Solo cuenta el orden de juego.

  - id: before-the-round
    say:
      en: |
        Now a round with closed hands and no help. You need not win: just keep to the rules, and miss no good
        card.
      es: |
        Ahora, una ronda con cartas tapadas y sin ayuda. No hace falta ganar: respeta las reglas y que no se
        te vaya una carta buena.

  - id: round
    ask: play
    then: casual
