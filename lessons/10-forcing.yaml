format: 1
id: forcing
title:
  en: Forcing
  es: Obligar
track: basics
only: {forcing: yes}
teaches: [forcing, being-forced]
needs: [adding, discarding, passing]
rules: {forcing: yes}
steps:
  - id: try
    say:
      en: |
        If the middle card <b: fits> an opponent's meld as it lies, you may <b: force> it on them with
        <key force>. This 6 fits Rosa's run.
      es: |
        Si la carta del centro <b: embona> en un juego rival tal como está, puedes <b: obligar> con
        <key force>. Este 6 embona en la corrida de Rosa.
    ask: do
    goal: force
    guide: yes
    position: {hand: ..., middle: 6e, opponents: [{melds: [3e 4e 5e]}]}
    expect: force 1
    after:
      en: Whoever is forced cannot pass. They meld the card, wherever they like, and then discard.
      es: Quien es obligado no puede pasar. Baja la carta donde quiera, y luego paga.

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

  - id: check-fits
    check: yes
    ask: is-legal
    position: {hand: ..., middle: 11o, opponents: [{melds: [5o 6o 7o]}]}
    move: force 1
    expect: does-not-fit

  - id: check-forced
    check: yes
    skill: being-forced
    say:
      en: Rosa forces <3b> on you.
      es: Rosa te obliga con <3b>.
    ask: do
    goal: pass
    position: {hand: ..., melds: [4b 5b 6b], middle: 3b, source: forced, by: 1}
    expect: cannot
