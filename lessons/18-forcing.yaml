format: 1
id: forcing
title:
  en: Forcing
  es: Obligar
track: rules
teaches: [forcing]
needs: [adding, discarding, passing]
rules: {forcing: yes}
steps:
  - id: watch
    say:
      en: |
        If the middle card <b: fits> an opponent's meld as it lies, you may <b: force> them to take it. This
        6 fits Rosa's run.
      es: |
        Si la carta del centro <b: embona> en un juego rival tal como está, puedes <b: obligar> a tu rival a
        bajarla. Este 6 embona en la corrida de Rosa.
    position: {hand: ..., middle: 6e, opponents: [{melds: [3e 4e 5e]}]}
    move: force 1
    after:
      en: Rosa must meld it and then discard. That may cost her a card that she wanted to keep.
      es: Rosa tiene que bajarlo y luego pagar. Eso le puede costar una carta que quería guardar.

  - id: try
    say:
      en: A set of three has room for a fourth. Press <key force> to force.
      es: En una tercia cabe la cuarta. Presiona <key force> para obligar.
    ask: do
    goal: force
    guide: yes
    position: {hand: ..., middle: 11b, opponents: [{melds: [11o 11c 11e]}]}
    expect: force 1

  - id: near
    say:
      en: Rosa might be holding the 6.
      es: A lo mejor Rosa tiene el 6.
    ask: is-legal
    position: {hand: ..., middle: 7c, opponents: [{melds: [3c 4c 5c]}]}
    move: force 1
    expect: does-not-fit
    hints:
      - en: Use only her meld and this one card.
        es: Usa solo su juego y esta carta.
    after:
      en: What she holds doesn't count.
      es: Lo que tenga en la mano no cuenta.

  - id: discard
    say:
      en: After a meld, you may force your own discard. Meld the 2s, and look for a card that fits.
      es: Después de bajar, puedes obligar con la carta que pagas. Baja los doses y busca una que embone.
    ask: do
    goal: force
    position: {hand: 2o 2c 10b ..., middle: 2e, opponents: [{melds: [5b 6b 7b]}]}
    expect: meld 2o 2c 2e discard 10b force 1
    hints:
      - en: What could go on either end of Rosa's run?
        es: ¿Qué cabe en las puntas de la corrida de Rosa?

  - id: optional
    say:
      en: This 4 fits Rosa's run, but you just pass.
      es: Este 4 embona en la corrida de Rosa, pero tú nada más pasas.
    ask: is-legal
    position: {hand: ..., middle: 4o, opponents: [{melds: [5o 6o 7o]}]}
    move: pass
    expect: legal
    after:
      en: Forcing is a choice. It gives her one more melded card, so think first.
      es: Obligar es opcional. Con eso Rosa baja una carta más, así que piénsalo.

  - id: check-middle
    check: yes
    ask: do
    goal: force
    position: {hand: ..., middle: 7e, opponents: [{melds: [3o 3c 3b, 10e 11e 12e]}]}
    expect: force 1

  - id: check-ace
    check: yes
    ask: do
    goal: force
    position: {hand: 1o 1e ..., middle: 1c, opponents: [{melds: [10c 11c 12c]}]}
    expect: cannot

  - id: check-discard
    check: yes
    ask: do
    goal: force
    position: {hand: 5c 6c 12b ..., middle: 4c, opponents: [{melds: [12o 12c 12e]}]}
    expect: meld 4c 5c 6c discard 12b force 1
