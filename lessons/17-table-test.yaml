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
      en: A few rulings, then a real round.
      es: Unos cuantos casos, y luego una ronda de verdad.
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

  - id: ruling-spread
    only: {spreading: yes}
    check: yes
    skill: spreading
    ask: is-legal
    position: {hand: 2b 4b ..., melds: [3o 3c 3e 3b], middle: 11c}
    move: spread 2b 3b 4b
    expect: legal

  - id: ruling-take
    only: {must_take: yes}
    check: yes
    skill: must-take
    ask: is-legal
    position: {hand: ..., melds: [5b 6b 7b], middle: 10b}
    move: pass
    expect: must-meld

  - id: ruling-short
    check: yes
    skill: empty-hand
    ask: is-go-out
    position: {hand: 4o, melds: [11c 11e 11b, 1e 2e 3e 4e 5e], middle: 11o}
    move: meld 11o 11c 11e 11b discard 4o
    expect: short
    by_deal:
      7:
        position: {melds: [11c 11e 11b, 1e 2e 3e]}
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

  - id: ruling-count
    only: {stock_out: most-melded}
    check: yes
    skill: real-table
    question:
      en: The stock runs out. Rosa has melded most, four. You melded three, and hold a set. Who wins?
      es: |
        Se acaba el mazo. Rosa bajó más que nadie: cuatro. Tú bajaste tres y tienes una tercia en la mano.
        ¿Quién gana?
    ask: choice
    options:
      - text: Rosa
        right: yes
        say:
          en: Only melded cards count.
          es: Solo cuentan las cartas bajadas.
      - text:
          en: I do
          es: Yo
        say:
          en: Cards in your hand do not count.
          es: Las cartas de tu mano no cuentan.
      - text:
          en: Nobody
          es: Nadie
        say:
          en: It is a draw only with a tie for the most.
          es: Solo hay tablas si empatan arriba.

  - id: ruling-dealer
    only: {winner_deals: yes}
    unless: {rounds: 1}
    check: yes
    skill: matches
    question:
      en: You deal, and you win the round. Who deals the next?
      es: Repartes y ganas la ronda. ¿Quién reparte la siguiente?
    ask: choice
    options:
      - text:
          en: I do
          es: Yo
        right: yes
        say:
          en: The winner deals.
          es: Reparte quien ganó.
      - text: Rosa
        say:
          en: The deal moves on only after a draw.
          es: Solo reparte quien sigue si hubo tablas.

  - id: ruling-stake
    only: {add_after_draw: yes}
    unless: {stake: 0}
    check: yes
    skill: matches
    question:
      en: Two draws come in a row. What is the next round worth?
      es: Hay tablas dos veces seguidas. ¿Cuánto vale la ronda que sigue?
    ask: choice
    options:
      - text:
          en: Three stakes
          es: Tres apuestas
        right: yes
        say:
          en: Each draw adds one.
          es: Cada vez que hay tablas se suma una.
      - text:
          en: Four stakes
          es: Cuatro apuestas
        say:
          en: Each draw adds one; it does not double.
          es: Se suma una cada vez; no se dobla.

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
