format: 1
id: when-to-force
title:
  en: When to force
  es: Cuándo obligar
track: strategy
teaches: [when-to-force]
needs: [forcing, being-forced, declining, safe-discards]
rules: {forcing: yes, players: 2, must_take: no}
only: {forcing: yes, must_take: no}
steps:
  - id: watch
    say:
      en: |
        Rosa is waiting with <11o 11e>. She would gladly decline <7c>, since melding it costs her a discard.
        Watch what you can do about that.
      es: |
        Rosa espera con <11o 11e>. Con gusto dejaría pasar <7c>, porque si baja tiene que pagar. Mira lo que
        puedes hacer.
    position:
      hand: 5o 6o
      melds: [1e 2e 3e 4e, 12o 12c 12b]
      middle: 7c
      opponents: [{melds: [1b 2b 3b 4b, 4c 5c 6c], holds: 11o 11e}]
    move: force
    by_deal:
      8:
        position:
          melds: [1e 2e 3e, 12o 12c 12b]
          opponents: [{melds: [1b 2b 3b, 4c 5c 6c], holds: 11o 11e}]
      10:
        position:
          melds: [1e 2e 3e 4e 5e, 12o 12c 12b]
          opponents: [{melds: [1b 2b 3b 4b 5b, 4c 5c 6c], holds: 11o 11e}]
    after:
      en: |
        You force it! She must meld it and discard <a rank 11>. Force when every card in her hand is one that
        she needs.
      es: |
        ¡La obligas! Tiene que bajar y pagar <a rank 11>. Hazlo cuando ella necesite todas las cartas que le
        quedan en la mano.

  - id: your-discard
    say:
      en: |
        Rosa is waiting with two aces. Meld your <ranks 11>, then break up her pair by forcing your discard.
      es: |
        Rosa espera con dos ases. Baja tus <ranks 11> y luego deshazle el par: oblígala con la carta que
        pagas.
    ask: do
    goal: force
    guide: yes
    position:
      hand: 11o 11c 3o 4o 6c
      melds: [1e 2e 3e 4e]
      middle: 11e
      opponents: [{melds: [7b 10b 11b 12b, 3c 4c 5c], holds: 1o 1b}]
    by_deal:
      8: {position: {melds: [1e 2e 3e], opponents: [{melds: [10b 11b 12b, 3c 4c 5c], holds: 1o 1b}]}}
      10:
        position:
          melds: [1e 2e 3e 4e 5e]
          opponents: [{melds: [6b 7b 10b 11b 12b, 3c 4c 5c], holds: 1o 1b}]
    expect: meld 11o 11c 11e discard 6c force 1
    after:
      en: |
        She has to give up an ace. When her hand is hidden, count it: with one or two cards, she probably
        needs them, so force. With more, you can usually do without.
      es: |
        Tiene que soltar un as. Si no ves su mano, cuéntala: si tiene una o dos cartas, es probable que las
        necesite; oblígala. Si tiene más, por lo general no hace falta.

  - id: not-now
    say:
      en: |
        A forced card is still a card for her table. If she has junk to discard, it may help her. And look at
        her hand now!
      es: |
        Obligarla también es darle una carta. Si le sobra una para pagar, quizá le hagas un favor. ¡Y mira
        ahora su mano!
    ask: best
    goal: safest
    position:
      hand: 6o 7o 2c 10c 12e
      melds: [1e 2e 3e 4e]
      middle: 5o
      opponents: [{melds: [1b 2b 3b 4b, 3c 4c 5c 6c 7c]}]
    move: meld 5o 6o 7o
    by_deal:
      8: {position: {melds: [1e 2e 3e], opponents: [{melds: [1b 2b 3b, 3c 4c 5c 6c 7c]}]}}
      10: {position: {melds: [1e 2e 3e 4e 5e], opponents: [{melds: [1b 2b 3b 4b 5b, 3c 4c 5c 6c 7c]}]}}
    expect: meld 5o 6o 7o discard 12e
    hints:
      - en: Her hand is empty. What happens if one more card joins her table?
        es: Tiene la mano vacía. ¿Qué pasa si baja una carta más?
    wrong:
      - move: meld 5o 6o 7o discard 2c force 1
        say:
          en: You would force her to win! With an empty hand, she goes out with any card that fits.
          es: ¡La obligarías a ganar! Con la mano vacía, se va con cualquier carta que embone.
      - move: meld 5o 6o 7o discard 10c force 1
        say:
          en: You would force her to win! With an empty hand, she goes out with any card that fits.
          es: ¡La obligarías a ganar! Con la mano vacía, se va con cualquier carta que embone.
    after:
      en: Never force a player whose hand is empty. Hold on to the cards that fit.
      es: Nunca obligues a quien tiene la mano vacía. Quédate con las cartas que le embonan.

  - id: alone
    say:
      en: Rosa's out is on top of the stock, and yours is under it. Can you stop her in time?
      es: |
        Rosa se va con la primera carta del mazo, y tú con la segunda. ¿Alcanzas a frenarla?
    ask: play
    goal: win
    deal:
      you: 5e 6e
      rosa: 2o 2b
      melds: {you: [7o 10o 11o 12o, 1c 1e 1b], rosa: [7b 10b 11b 12b, 3c 4c 5c]}
      middle: 6c
      stock: 2e 7e
    by_deal:
      8:
        deal:
          you: 5e 6e
          rosa: 2o 2b
          melds: {you: [10o 11o 12o, 1c 1e 1b], rosa: [10b 11b 12b, 3c 4c 5c]}
          middle: 6c
          stock: 2e 7e
      10:
        deal:
          you: 5e 6e
          rosa: 2o 2b
          melds: {you: [6o 7o 10o 11o 12o, 1c 1e 1b], rosa: [6b 7b 10b 11b 12b, 3c 4c 5c]}
          middle: 6c
          stock: 2e 7e
    expect: force
    after:
      en: The force broke her pair just in time.
      es: Al obligarla le deshiciste el par justo a tiempo.

  - id: check-one
    check: yes
    ask: play
    goal: win
    deal:
      you: 10c 10e 6c 7c 12b
      rosa: 11o
      melds: {you: [1e 2e 3e 4e], rosa: [1b 2b 3b 4b, 4o 5o 6o 7o]}
      middle: 10o
      stock: 5c 2o
    by_deal:
      8:
        deal:
          you: 10c 10e 6c 7c 12b
          rosa: 11o
          melds: {you: [1e 2e 3e], rosa: [1b 2b 3b, 4o 5o 6o 7o]}
          middle: 10o
          stock: 5c 2o
      10:
        deal:
          you: 10c 10e 6c 7c 12b
          rosa: 11o
          melds: {you: [1e 2e 3e 4e 5e], rosa: [1b 2b 3b 4b 5b, 4o 5o 6o 7o]}
          middle: 10o
          stock: 5c 2o
    expect: meld 10o 10c 10e discard 12b

  - id: check-two
    check: yes
    ask: play
    goal: win
    deal:
      you: 12o 12e 6c 7c 6o
      rosa: 11c 11b
      melds: {you: [1e 2e 3e 4e], rosa: [1b 2b 3b 4b, 3o 4o 5o]}
      middle: 12b
      stock: 11o 5c
    by_deal:
      8:
        deal:
          you: 12o 12e 6c 7c 6o
          rosa: 11c 11b
          melds: {you: [1e 2e 3e], rosa: [1b 2b 3b, 3o 4o 5o]}
          middle: 12b
          stock: 11o 5c
      10:
        deal:
          you: 12o 12e 6c 7c 6o
          rosa: 11c 11b
          melds: {you: [1e 2e 3e 4e 5e], rosa: [1b 2b 3b 4b 5b, 3o 4o 5o]}
          middle: 12b
          stock: 11o 5c
    expect: meld 12o 12e 12b discard 6o force 1
