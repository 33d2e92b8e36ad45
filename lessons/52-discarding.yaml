format: 1
id: discarding
title:
  en: Discarding
  es: Pagar
track: rules
teaches: [discarding]
needs: [middle-card, going-out, adding]
steps:
  - id: watch
    say:
      en: |
        Melding<spreading:  the middle card|> has a price: one card from your hand, unless you go out. Here the lonely <12e> can go, and
        the pair of 6s stays.
      es: |
        Bajar<spreading:  la del centro|> tiene su precio: una carta de tu mano, a menos que te vayas. Aquí puedes soltar <12e>, que
        anda solo, y guardar el par de seises.
    position: {hand: 2o 3o 6c 6b 12e 3b 4b 7c 7o, middle: 4o}
    move: meld 2o 3o 4o discard 12e
    after:
      en: One card came in and one went out, so your hand and melds still add up to <deal>.
      es: Entró una carta y salió otra, así que entre tu mano y tus juegos sigues teniendo <deal>.
    by_deal:
      8:
        position: {hand: 2o 3o 6c 6b 12e 3b 4b 7c}
      10:
        position: {hand: 2o 3o 6c 6b 12e 3b 4b 7c 7o 10o}

  - id: try
    say:
      en: Meld, then discard. Any card in your hand is allowed.
      es: Baja y luego paga. Se vale con cualquier carta de tu mano.
    ask: do
    goal: take
    guide: yes
    position: {hand: 7c 7e ..., middle: 7b}
    expect: meld 7c 7e 7b discard any
    after:
      en: Your discard is now offered to Rosa, never back to you.
      es: Lo que pagas se le ofrece a Rosa; a ti ya no te toca.

  - id: forgot
    say:
      en: You like every card you hold, so you meld and stop there.
      es: Te gustan todas tus cartas, así que bajas y ahí le paras.
    ask: is-legal
    position: {hand: 10b 11b ..., middle: 12b}
    move: meld 10b 11b 12b
    expect: must-discard
    hints:
      - en: What has to follow a meld?
        es: ¿Qué sigue después de bajar?

  - id: from-table
    say:
      en: Four <ranks 11> seem more than you need.
      es: "Cuatro <ranks 11> parecen <11c: demasiados|demasiadas>."
    ask: is-legal
    position: {hand: 4c 5c ..., melds: [11o 11c 11e 11b], middle: 6c}
    move: meld 4c 5c 6c discard 11b
    expect: stays-on-table
    hints:
      - en: Where does the discard come from?
        es: ¿De dónde sale la carta que pagas?

  - id: pass-free
    question:
      en: You pass. What do you discard?
      es: Pasas. ¿Qué pagas?
    ask: choice
    position: {hand: ..., middle: 5e}
    options:
      - text:
          en: Nothing
          es: Nada
        right: yes
        say:
          en: You discard only after a meld.
          es: Solo se paga después de bajar.
      - text:
          en: Any hand card
          es: Una carta de mi mano
        say:
          en: You took nothing, so you owe nothing.
          es: No tomaste nada, así que no debes nada.

  - id: check-swap
    check: yes
    ask: is-legal
    position: {hand: 3e 12c ..., middle: 4e}
    move: meld 3e 4e discard 12c
    expect: too-few

  - id: check-fine
    check: yes
    ask: is-legal
    position: {hand: 1c 1b 5o 6o ..., middle: 1e}
    move: meld 1c 1e 1b discard 5o
    expect: legal

  - id: check-do
    check: yes
    ask: do
    goal: take
    position: {hand: 5b 7b 2c 2e ..., middle: 6b}
    expect: meld 5b 6b 7b discard any
