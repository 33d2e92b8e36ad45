format: 1
id: being-forced
title:
  en: Being forced
  es: Cuando te obligan
track: rules
only: {forcing: yes}
teaches: [being-forced]
needs: [forcing, going-out, empty-hand]
rules: {forcing: yes}
steps:
  - id: watch
    say:
      en: |
        Rosa forces <12o> on you. You can't pass: you must meld it and discard, though you hold nothing
        that you want to lose.
      es: |
        Rosa te obliga con <12o>. No puedes pasar: tienes que bajarlo y pagar, aunque no quieras
        soltar nada.
    position: {hand: 1c 1e, melds: [7o 10o 11o, 2b 3b 4b 5b], middle: 12o, source: forced, by: 1}
    move: meld 7o 10o 11o 12o discard 1e
    after:
      en: There goes your pair of aces. That is why she did it!
      es: Adiós a tu par de ases. ¡Por eso lo hizo!
    by_deal:
      7:
        position: {melds: [5o 6o 7o 10o 11o]}
        move: meld 5o 6o 7o 10o 11o 12o discard 1e
      8:
        position: {melds: [7o 10o 11o, 2b 3b 4b]}
      10:
        position: {melds: [7o 10o 11o, 2b 3b 4b 5b 6b]}

  - id: bounce
    say:
      en: Rosa forces a 6 on you. It fits her own run too, so you send it back.
      es: Rosa te obliga con un 6. También embona en su corrida, así que se lo regresas.
    ask: is-legal
    position:
      hand: ...
      melds: [6o 6e 6b]
      middle: 6c
      source: forced
      by: 1
      opponents: [{melds: [3c 4c 5c]}]
    move: force 1
    expect: must-meld

  - id: backfire
    say:
      en: A forced card may go in any meld of yours. Rosa forces a 2 on you, and she may regret it.
      es: Si te obligan, tú decides en qué juego va. Rosa te obliga con un 2, y tal vez se arrepienta.
    ask: do
    goal: go-out
    position: {hand: 3o 4o, melds: [2c 2e 2b, 7c 10c 11c 12c], middle: 2o, source: forced, by: 1}
    expect: meld 2o 3o 4o
    hints:
      - en: It doesn't have to join the set.
        es: No tiene que ir en la tercia.
    after:
      en: A forced card wins like any other. Never force a player whose hand is empty!
      es: Aunque te obliguen, con esa carta ganas. ¡Nunca obligues a quien ya no tiene cartas en la mano!
    by_deal:
      7:
        position: {hand: 3o, melds: [2c 2e 2b, 4o 5o 6o]}
        expect: meld 2o 3o 4o 5o 6o
      8:
        position: {melds: [2c 2e 2b, 10c 11c 12c]}
      10:
        position: {melds: [2c 2e 2b, 6c 7c 10c 11c 12c]}

  - id: check-forced
    check: yes
    say:
      en: Rosa forces <3b> on you.
      es: Rosa te obliga con <3b>.
    ask: do
    goal: pass
    position: {hand: ..., melds: [4b 5b 6b], middle: 3b, source: forced, by: 1}
    expect: cannot

  - id: check-free
    unless: {must_take: yes}
    check: yes
    say:
      en: "Rosa discards <10c><crowd: , and it comes around to you|>."
      es: "Rosa paga <10c><crowd: , y llega hasta ti|>."
    ask: do
    goal: pass
    position: {hand: ..., melds: [5c 6c 7c], middle: 10c, source: discarded, by: 1}
    expect: pass
