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
        <spreading: Melding the middle card|Melding> has a price: one card from your hand, unless you go out.
        Here the lonely <12e> can go, and the pair of 6s stays.
      es: |
        <spreading: Bajar la del centro|Bajar> tiene su precio: una carta de tu mano, a menos que te vayas. Aquí
        puedes soltar <12e>, que anda solo, y guardar el par de seises.
    position: {hand: 2o 3o 6c 6b 12e 3b 4b 7c 7o, middle: 4o}
    move: meld 2o 3o 4o discard 12e
    after:
      en: |
        You took one card and let one go, so your hand and melds still add up to <deal>. A pass takes nothing,
        and costs no discard.
      es: |
        Entró una carta y salió otra, así que entre tu mano y tus juegos sigues teniendo <deal>. Si pasas no
        tomas nada, y no pagas.
    by_deal:
      7:
        position: {hand: 2o 3o 6c 6b 12e 3b 4b}
      8:
        position: {hand: 2o 3o 6c 6b 12e 3b 4b 7c}
      10:
        position: {hand: 2o 3o 6c 6b 12e 3b 4b 7c 7o 10o}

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
