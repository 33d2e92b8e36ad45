format: 1
puzzles:
  - id: no-thank-you
    title:
      en: No, thank you
      es: No, gracias
    theme: being-forced
    difficulty: 600
    rules: {forcing: yes}
    ask: is-legal
    position:
      hand: ...
      melds: [2e 3e 4e]
      middle: 5e
      source: forced
    move: pass
    expect: must-meld
    after:
      en: Meld it, and discard the card that you will miss least.
      es: Baja la carta y paga la que menos falta te haga.

  - id: forced-elsewhere
    title:
      en: Plans of your own
      es: Tienes otros planes
    theme: being-forced
    difficulty: 860
    rules: {forcing: yes}
    ask: is-legal
    position:
      hand: 7o 7c 1e ...
      melds: [4b 5b 6b]
      middle: 7b
      source: forced
    move: meld 7o 7c 7b discard 1e
    expect: legal
    after:
      en: A forced card must be melded, but you choose where.
      es: Si te obligan tienes que bajar la carta, pero tú decides dónde.
