format: 1
id: declining
title:
  en: No, thank you
  es: No, gracias
track: strategy
teaches: [declining]
needs: [outs, last-card, adding]
unless: {must_take: yes}
rules: {must_take: no}
steps:
  - id: before
    say:
      en: You are one card from winning. First see what you have to lose.
      es: Estás a una carta de ganar. Primero mira lo que podrías perder.
    ask: outs
    position: {hand: 11c 11b, melds: [1e 2e 3e 4e, 4o 5o 6o]}
    by_deal:
      8: {position: {melds: [1e 2e 3e, 4o 5o 6o]}}
      10: {position: {melds: [1e 2e 3e 4e 5e, 4o 5o 6o]}}
    expect: 11o 11e

  - id: watch
    say:
      en: |
        Rosa discards <7o>, and it fits your run. How kind! But every meld that does not win costs a discard,
        and all you hold is your pair.
      es: |
        Rosa paga <7o>, que embona en tu corrida. ¡Qué amable! Pero si bajas sin irte tienes que pagar, y solo
        te queda tu par.
    position: {hand: 11c 11b, melds: [1e 2e 3e 4e, 4o 5o 6o], middle: 7o, source: discarded, by: 1}
    move: pass
    by_deal:
      8: {position: {melds: [1e 2e 3e, 4o 5o 6o]}}
      10: {position: {melds: [1e 2e 3e 4e 5e, 4o 5o 6o]}}
    after:
      en: You pass, and keep both outs. Taking the 7 would have left you one lonely <rank 11> and no outs.
      es: Pasas y conservas tus dos cartas para irte. Por el 7 habrías deshecho el par y perdido las dos.

  - id: try
    say:
      en: Rosa offers you the fourth ace. Is it a gift or a trap?
      es: Rosa te ofrece el cuarto as. ¿Es regalo o es trampa?
    ask: best
    goal: most-outs
    position: {hand: 4c 5c, melds: [7b 10b 11b 12b, 1o 1c 1e], middle: 1b, source: discarded, by: 1}
    by_deal:
      8: {position: {melds: [10b 11b 12b, 1o 1c 1e]}}
      10: {position: {melds: [6b 7b 10b 11b 12b, 1o 1c 1e]}}
    expect: pass
    hints:
      - en: If you meld it, what must you discard?
        es: Si lo bajas, ¿con qué tienes que pagar?
    wrong:
      - move: meld 1o 1c 1e 1b discard any
        say:
          en: The ace costs you half of <4c 5c>, and both your outs with it.
          es: Por ese as deshaces <4c 5c> y pierdes tus dos cartas para irte.

  - id: alone
    say:
      en: Another card that fits. Count again.
      es: Otra carta que embona. Vuelve a contar.
    ask: best
    goal: most-outs
    position: {hand: 7c 12b, melds: [1o 2o 3o 4o, 4e 5e 6e], middle: 7e, source: discarded, by: 1}
    by_deal:
      8: {position: {melds: [1o 2o 3o, 4e 5e 6e]}}
      10: {position: {melds: [1o 2o 3o 4o 5o, 4e 5e 6e]}}
    expect: meld 4e 5e 6e 7e discard 12b
    after:
      en: When you have a useless card to discard, a card that fits is usually welcome.
      es: Si tienes una carta de sobra para pagar, casi siempre conviene tomar la que embona.

  - id: forced-back
    only: {forcing: yes}
    say:
      en: Careful at a table with forcing. This time you turned <7e> yourself, so Rosa gets it next.
      es: Cuidado en las mesas donde se obliga. Esta vez tú volteaste <7e>, y luego le toca a Rosa.
    question:
      en: If you pass, can it come back?
      es: Si pasas, ¿te lo puede regresar?
    ask: choice
    rules: {forcing: yes}
    position: {hand: 6b 7b, melds: [1c 2c 3c 4c, 10e 11e 12e], middle: 7e}
    by_deal:
      8: {position: {melds: [1c 2c 3c, 10e 11e 12e]}}
      10: {position: {melds: [1c 2c 3c 4c 5c, 10e 11e 12e]}}
    options:
      - text:
          en: Yes, she can force it on me
          es: Sí, me puede obligar
        right: yes
        say:
          en: It fits your run, so she can. Your no is only final when nobody is offered the card after you.
          es: |
            Embona en tu corrida, así que puede. Solo te libras de la carta si después de ti ya no le toca a
            nadie.
      - text:
          en: No, I have passed it
          es: No, ya lo dejé pasar
        say:
          en: Passing does not protect you. Whoever has the offer may force a card that fits your meld.
          es: |
            Pasar no te protege. Quien tiene el turno puede obligarte con una carta que embone en tu juego.

  - id: check-one
    check: yes
    ask: best
    goal: most-outs
    position:
      hand: 1b 2b
      melds: [7c 10c 11c 12c, 3o 4o 5o]
      middle: 2o
      source: discarded
      by: 1
      dead: 3b 6e
    by_deal:
      8: {position: {melds: [10c 11c 12c, 3o 4o 5o]}}
      10: {position: {melds: [6c 7c 10c 11c 12c, 3o 4o 5o]}}
    expect: meld 2o 3o 4o 5o discard 1b

  - id: check-two
    check: yes
    ask: best
    goal: most-outs
    position:
      hand: 12o 12c
      melds: [1b 2b 3b 4b, 5e 6e 7e]
      middle: 4e
      source: discarded
      by: 1
      dead: 1o
    by_deal:
      8: {position: {melds: [1b 2b 3b, 5e 6e 7e]}}
      10: {position: {melds: [1b 2b 3b 4b 5b, 5e 6e 7e]}}
    expect: pass
