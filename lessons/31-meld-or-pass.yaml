format: 1
id: meld-or-pass
formerly: [declining, holding-back, open-runs]
title:
  en: Meld or pass?
  es: "¿Bajo o paso?"
track: strategy
teaches: [declining, holding-back, open-runs]
needs: [ways-out, teams]
steps:
  - id: watch
    say:
      en: |
        You could meld three <ranks 5>. But that breaks the run in your hand and your team, and costs a
        discard too. Your need is one now, and would go up.
      es: |
        Podrías bajar tres <ranks 5>. Pero desharías la corrida que traes y tu pareja, y además pagarías.
        Ahora te falta una, y te faltarían más.
    position: {hand: 4o 5o 6o 5c 6c, melds: [7b 10b 11b 12b], middle: 5e}
    move: pass
    after:
      en: |
        So count twice: your need if you pass, and your need after the meld and its discard. Pass if every
        meld raises it. If it is level, the next lesson's count decides.
      es: |
        Por eso cuenta dos veces: cuántas te faltan si pasas, y cuántas después de bajar y pagar. Si bajar
        te aleja, pasa. Si da igual, decide la cuenta de la próxima lección.
    by_deal:
      7:
        position: {hand: 3o 4o 5o 6o 7o 5c 6c, melds: []}
      8:
        position: {melds: [10b 11b 12b]}
      10:
        position: {melds: [6b 7b 10b 11b 12b]}

  - id: take
    say:
      en: Count twice. Does this card finish a team of your plan?
      es: Cuenta dos veces. ¿Esta carta completa una pareja de tu plan?
    ask: best
    goal: closest
    position: {hand: 4o 2c 4c, melds: [3o 3e 3b, 6c 6e 6b], middle: 4e}
    expect: meld 4o 4c 4e discard 2c
    by_deal:
      7:
        position: {hand: 7c 5e 7e, melds: [11o 11c 11e 11b], middle: 6e}
        expect: meld 5e 6e 7e discard 7c
      8:
        position: {hand: 4e 6e 7b 10b, melds: [6o 7o 10o 11o], middle: 6c}
        expect: meld 6o 6c 6e discard 4e
      10:
        position: {hand: 4o 10c 12c 6b, melds: [7c 7e 7b, 10e 11e 12e], middle: 11c}
        expect: meld 10c 11c 12c discard 4o

  - id: pass
    say:
      en: Again. Look at what the meld would take from your other groups.
      es: Otra vez. Fíjate en lo que el juego les quitaría a tus otros grupos.
    ask: best
    goal: closest
    position: {hand: 2o 5c 6c 7c 2e 4e 7e 11e 12e, middle: 7b}
    expect: pass
    by_deal:
      7:
        position: {hand: 6o 6e 7e 11e 7b 10b 11b, middle: 11o}
      8:
        position: {hand: 2c 4c 5c, melds: [2e 3e 4e 5e 6e], middle: 2o}
      10:
        position: {hand: 2o 4o 5o 2e 10b 11b, melds: [4e 5e 6e 7e], middle: 4c}

  - id: less
    unless: {deal: 8}
    say:
      en: |
        Melded cards stay melded, while a meld in your hand counts just the same. So lay down nothing
        that raises your need.
      es: |
        Lo bajado, bajado se queda, y un juego en la mano cuenta igual. Así que no bajes nada que te aleje.
    ask: best
    goal: closest
    position: {hand: 5o 7o 6c 7c 2e 7e 1b 5b 7b, middle: 6o}
    expect: meld 5o 6o 7o discard 2e
    after:
      en: |
        When the counts are level, lay down the fewest cards<most_melded: , except at your table, where the most
        melded win at the end|>.
      es: |
        Si las cuentas dan igual, baja lo menos que puedas<most_melded: ; salvo en tu mesa, donde al final
        gana quien bajó más|>.
    by_deal:
      7:
        position: {hand: 4c 4e 5e 7e 1b 3b 4b, middle: 2b}
        expect: meld 1b 2b 3b discard 4c
      10:
        position: {hand: 4o 6o 3c 5c 6c 6e 7e 10e 1b 6b, middle: 5o}
        expect: meld 4o 5o 6o discard 1b

  - id: less-of-eight
    only: {deal: 8}
    say:
      en: |
        Melded cards stay melded, while a meld in your hand counts just the same. Three <ranks 10> could go
        down too, but two of them are in teams.
      es: |
        Lo bajado, bajado se queda, y un juego en la mano cuenta igual. Podrías bajar también tres <ranks
        10>, pero dos están en parejas.
    position: {hand: 1e 2e 10o 11o 7c 10c 10b 2b, middle: 3e}
    move: meld 1e 2e 3e discard 2b
    after:
      en: |
        Lay down nothing that raises your need. When the counts are level, lay down the fewest cards<most_melded: ,
        except at your table, where the most melded win at the end|>.
      es: |
        No bajes nada que te aleje. Si las cuentas dan igual, baja lo menos que puedas<most_melded: ; salvo
        en tu mesa, donde al final gana quien bajó más|>.

  - id: check-take
    check: yes
    ask: best
    goal: closest
    position: {hand: 2c 11e 12e 3b 5b 7b, melds: [1c 1e 1b], middle: 4b}
    expect: meld 3b 4b 5b discard 2c
    by_deal:
      7:
        position: {hand: 1o 1e 7e 11b, melds: [3c 3e 3b], middle: 1b}
        expect: meld 1o 1e 1b discard 7e
      8:
        position: {hand: 12o 2c 3e 11e 6b 7b 11b 12b, middle: 11o, melds: []}
        expect: meld 11o 11e 11b discard 2c
      10:
        position: {hand: 6o 3c 4e, melds: [1o 2o 3o 4o, 5o 5c 5b]}
        expect: meld 4o 4e 4b discard 6o

  - id: check-pass
    check: yes
    ask: best
    goal: closest
    position: {hand: 3o 5o 12o 5c 3e 5e 12e 3b 5b, middle: 4e}
    expect: pass
    by_deal:
      7:
        position: {hand: 5c 6c 7c 10e 3b 5b 7b, middle: 5o}
      8:
        position: {hand: 7o 10o 11o 3c 3b 10b 11b 12b, middle: 10e}
      10:
        position: {hand: 1o 2o 10o 11o 12o 2c 5c 10c 11c 5b, middle: 11b}
