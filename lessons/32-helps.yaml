format: 1
id: helps
formerly: [counting-outs, four-of-a-kind, last-card]
title:
  en: "Helps: the cards you wait for"
  es: "¿Cuántas te sirven?"
track: strategy
teaches: [helps, outs, four-of-a-kind, last-card]
needs: [ways-out, dead-cards]
steps:
  - id: idea
    say:
      en: |
        When two moves leave the same need, count their <b: helps>: the live cards that you could meld at once,
        and so lower it. Most finish a team.
      es: |
        Si con dos jugadas te faltan las mismas, cuenta cuántas te <b: sirven>: las cartas vivas que
        podrías bajar ya, y que te acercan. Casi todas completan una pareja.
    question:
      en: Which team has most helps?
      es: "¿A qué pareja le sirven más?"
    ask: choice
    show: 6c 7c / 2e 4e / 1o 2o
    options:
      - text: <6c 7c>
        right: yes
        say:
          en: |
            Two, one at each end. A pair has two as well. A gap has one, and so does a team with an ace or
            <a rank 12> at its end.
          es: |
            Dos, una por punta. A un par también le sirven dos. A un hueco, una; y lo mismo si la punta es
            as o <rank 12>.
      - text: <2e 4e>
        say:
          en: Only <3e> fills that gap.
          es: Ese hueco solo lo llena <3e>.
      - text: <1o 2o>
        say:
          en: Nothing goes below the ace, so only <3o> helps.
          es: Antes del as no va nada, así que solo sirve <3o>.

  - id: outs
    say:
      en: |
        When your need is one, your helps win the round, and are called <b: outs>. Cross off the dead and
        the melded.
      es: |
        Cuando te falta una, las que te sirven son tus <b: cartas para irte>. Tacha las muertas y las
        bajadas.
    ask: outs
    position: {hand: 2c 3c, melds: [5o 6o 7o, 7b 10b 11b 12b], dead: 1c 11e}
    expect: 4c
    by_deal:
      7:
        position: {melds: [6b 7b 10b 11b 12b]}
      8:
        position: {melds: [5o 6o 7o, 10b 11b 12b]}
      10:
        position: {melds: [5o 6o 7o, 6b 7b 10b 11b 12b]}

  - id: lend
    say:
      en: A lone card has helps too, if one of your melds can lend it a partner.
      es: A una carta sola también le sirven otras, si un juego tuyo le presta compañera.
    ask: outs
    position: {hand: 4c, melds: [3o 3c 3e 3b, 7b 10b 11b 12b]}
    expect: 2c 5c
    by_deal:
      7:
        position: {hand: 7c, melds: [2o 3o 4o 5o 6o 7o]}
        expect: 7e 7b
      8:
        position: {melds: [3o 3c 3e 3b, 10b 11b 12b]}
      10:
        position: {melds: [3o 3c 3e 3b, 6b 7b 10b 11b 12b]}

  - id: count
    say:
      en: |
        Further out, add up each team's helps. If your groups fall short of <goal> cards, cards that add to
        a meld help too.
      es: |
        Suma las de cada pareja. Si tus grupos no llegan a <goal> cartas, también sirven las que alargan un
        juego.
    ask: count
    goal: helps
    position: {hand: 4c 6c 7c 10b 11b, melds: [3e 4e 5e 6e], dead: 2b 3b}
    expect: 4
    by_deal:
      7:
        position: {hand: 4e 5e 7e 12b, melds: [11c 11e 11b], dead: 2o 1c}
        expect: 3
      8:
        position: {hand: 10o 1c 1e 10e 12b, melds: [11o 11c 11b], dead: 3e 7b}
      10:
        position: {hand: 2c 4b 6b, melds: [1o 1e 1b, 3o 3c 3e 3b], dead: 10b 11b}
        expect: 3

  - id: keep
    say:
      en: |
        Your meld is down, and more than one discard keeps your need low. Keep the cards with the most
        helps.
      es: |
        Ya bajaste, y hay más de una carta que puedes pagar sin alejarte. Quédate de modo que te sirvan más.
    ask: best
    goal: most-helps
    position: {hand: 1o 5o 10c 11c 1e 10b, melds: [7o 7c 7b], middle: 1c, dead: 5b 11b}
    move: meld 1o 1c 1e
    expect: meld 1o 1c 1e discard 5o
    by_deal:
      7:
        position: {hand: 2c 5c 6c 10c 3b 6b 10b, middle: 4c, dead: 2e 11e, melds: []}
        move: meld 4c 5c 6c
        expect: meld 4c 5c 6c discard 3b
      8:
        position: {hand: 4o 2c 3c 7c 10c 3e 3b 7b, dead: 2o 11b, melds: []}
        move: meld 1c 2c 3c
        expect: meld 1c 2c 3c discard 4o
      10:
        position: {hand: 4o 6o 10c 11c 4b 6b 11b, middle: 12c, dead: 12o 1e}
        move: meld 10c 11c 12c
        expect: meld 10c 11c 12c discard 11b

  - id: whole
    say:
      en: Helps also decide between a meld and a pass, when the need is level.
      es: Cuando te faltan las mismas, esta cuenta también decide entre bajar y pasar.
    ask: best
    goal: most-helps
    position: {hand: 5o 11o 5e 11e 2b, melds: [1o 1c 1e 1b], middle: 3b, dead: 12b}
    expect: pass
    by_deal:
      7:
        position: {hand: 6o 11c 3e 4e 5e 6e 11e, middle: 6c, dead: 1e, melds: []}
      8:
        position: {hand: 1o 7e 10e 1b, melds: [3o 3c 3e 3b], middle: 1c, dead: 4b}
      10:
        position: {hand: 5c 4e 6e, melds: [4b 5b 6b, 1o 2o 3o 4o], middle: 4c, dead: 1e}

  - id: check-count
    check: yes
    ask: count
    goal: helps
    position: {hand: 3o 4o 5o 6c 7c 2e 10e 11e 12e, dead: 10o}
    expect: 5
    by_deal:
      7:
        position: {hand: 1o 11o 5c 11c 11e 1b 11b, dead: 6c}
        expect: 2
      8:
        position: {hand: 3b 5b 6b 10b 11b, melds: [6o 7o 10o], dead: 3o 4o 3e}
      10:
        position: {hand: 5o 6c 7c 11c, melds: [7o 10o 11o, 4o 4c 4e], dead: 1c 3c 2e}

  - id: check-keep
    check: yes
    ask: best
    goal: most-helps
    position: {hand: 6o 2c 3c 2b 6b 7b, melds: [4c 4e 4b], middle: 2e, dead: 7o 12c 1e}
    move: meld 2c 2e 2b
    expect: meld 2c 2e 2b discard 3c
    by_deal:
      7:
        position: {hand: 6o 10o 11o 7c 11c 5e 11b, middle: 12o, dead: 4o 2e 12b, melds: []}
        move: meld 10o 11o 12o
        expect: meld 10o 11o 12o discard 5e
      8:
        position: {hand: 3o 6c 2e 3e 7b, melds: [5o 5c 5b], middle: 3c, dead: 10c 6b 11b}
        move: meld 3o 3c 3e
        expect: meld 3o 3c 3e discard 7b
      10:
        position: {hand: 6c 10c 12c 2b 4b 12b, melds: [1o 2o 3o 4o], middle: 11c, dead: 11e 1b 11b}
        move: meld 10c 11c 12c
        expect: meld 10c 11c 12c discard 12b
