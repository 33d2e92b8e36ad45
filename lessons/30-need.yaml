format: 1
id: need
formerly: [dead-cards, teams-and-loners, ways-out, best-split, what-to-give]
title:
  en: "Need: how far from going out?"
  es: "¿Cuántas te faltan?"
track: strategy
teaches: [ways-out, teams, dead-cards, best-split, giving]
needs: [going-out, borrowing, passing]
steps:
  - id: teams
    say:
      en: |
        Good play is a few counts, and they all start with <b: teams>: two cards that one more would meld.
      es: |
        Jugar bien es sacar unas cuantas cuentas. Todas empiezan por las <b: parejas>: dos cartas que hacen
        juego con una más.
    question:
      en: Which two are no team?
      es: "¿Cuáles no son pareja?"
    ask: choice
    show: 11o 11b / 6c 7c / 2e 4e / 12o 1o
    options:
      - text: <12o 1o>
        right: yes
        say:
          en: |
            They are two <b: loners>. A team is a pair, two neighbors, or two cards with a gap of one.
          es: "Son dos <b: cartas sueltas>. Una pareja son dos iguales, dos seguidas o dos con un hueco."
      - text: <2e 4e>
        say:
          en: "<3e> would fill that gap."
          es: Ese hueco lo llena <3e>.
      - text: <11o 11b>
        say:
          en: One more <rank 11> would make a set.
          es: Con una más de su número hacen tercia.

  - id: idea
    say:
      en: |
        The first count is your <b: need>: how many more cards take you out. Here every card is in a meld or
        a team, and <1c> or <4c> wins. Your need is one.
      es: |
        La primera cuenta es cuántas cartas te <b: faltan> para irte. Aquí todas están en un juego o en una
        pareja, y ganas con <1c> o con <4c>. Te falta una.
    position: {hand: 2c 3c, melds: [5o 6o 7o, 7b 10b 11b 12b]}
    by_deal:
      7:
        position: {melds: [6b 7b 10b 11b 12b]}
      8:
        position: {melds: [5o 6o 7o, 10b 11b 12b]}
      10:
        position: {melds: [5o 6o 7o, 6b 7b 10b 11b 12b]}

  - id: left-over
    say:
      en: |
        A card with no place is <b: spare>. Each card that you take lets you discard one spare, and one more
        takes you out. So: count the spares, and add one.
      es: |
        La carta que no tiene lugar te <b: sobra>. Cada vez que bajas pagas una de esas, y con una más te
        vas. Así que cuenta las que sobran y suma una.
    ask: count
    goal: need
    position: {hand: 2c 3c 5o 5e 12c, melds: [7b 10b 11b 12b]}
    expect: 2
    by_deal:
      7:
        position: {hand: 2c 3c 7e}
      8:
        position: {melds: [10b 11b 12b]}
      10:
        position: {melds: [1b 2b 3b 4b 5b]}

  - id: dead
    say:
      en: |
        A card is <b: live> if it is not dead or melded. A team that no live card can meld is no
        team.
      es: |
        Una carta está <b: viva> si no ha muerto ni está bajada. La pareja sin cartas vivas ya no es
        pareja.
    ask: count
    goal: need
    position: {hand: 1o 2o 2c 6e 10e 1b, melds: [1e 2e 3e], dead: 12c 5e}
    expect: 3
    by_deal:
      7:
        position: {hand: 5c 6c 11c 7b, melds: [12c 12e 12b], dead: 6o 10c}
      8:
        position: {hand: 5o 6e 11e 12e, melds: [4c 5c 6c 7c], dead: 4o 7e}
      10:
        position: {hand: 3c 7c 11c 11e, melds: [7o 10o 11o, 12o 12c 12e], dead: 3o 10e}

  - id: plan
    say:
      en: |
        To find the spares, <b: plan> exactly <goal> cards in melds. Use the most of yours, and fill the gaps
        with live cards: these three fit one run.

        If your groups would pass <goal>, something is spare.
      es: |
        Para ver cuáles sobran, <b: planea> <goal> cartas justas en juegos: las más que puedas tuyas, y vivas
        en los huecos. Estas tres caben en una corrida.

        Si tus grupos pasan de <goal>, algo sobra.
    show: 1c 2c 4c

  - id: early
    say:
      en: |
        Your <goal> cards hold at most <b: three> melds, so plan around your best
        three groups, with no card in two. The rest are spare.
      es: |
        En <goal> cartas caben cuando mucho <b: tres> juegos. Planea con tus tres mejores
        grupos, sin repetir carta. Las demás sobran.
    ask: count
    goal: need
    position: {hand: 2o 3o 1c 3c 5c 10c 1e 3e 4e}
    expect: 3
    after:
      en: Each missing card must meld as it comes. So a loner is no group, unless it can borrow a partner.
      es: Cada carta que falta se baja al llegar. Por eso una suelta no es grupo, salvo que le prestes compañera.
    by_deal:
      7:
        position: {hand: 5c 7c 7e 10e 11e 3b 12b}
        say:
          en: |
            Your <goal> cards hold at most <b: two> melds, so plan around your best
            two groups, with no card in two. The rest are spare.
          es: |
            En <goal> cartas caben cuando mucho <b: dos> juegos. Planea con tus dos mejores
            grupos, sin repetir carta. Las demás sobran.
      8:
        position: {hand: 3o 4o 3c 6c 2e 4e 6e 5b}
      10:
        position: {hand: 5o 7o 12o 5c 7c 10c 11c 12c 10e 11e}

  - id: split
    say:
      en: Try each card in its other place too. A run of four, or a set of four, can lend one.
      es: |
        Prueba cada carta también en su otro lugar. Una corrida de cuatro, o un cuarteto, puede prestar una.
    question:
      en: How many cards must come before all six are in melds?
      es: "¿Cuántas tienen que llegar para que las seis estén en juegos?"
    ask: choice
    show: 4o 5o 6o 7o / 7c 7e
    options:
      - text:
          en: None
          es: Ninguna
        right: yes
        say:
          en: |
            The run can do without its 7, which makes the pair a set.

            A card that is one gap from your run has a place too.
          es: |
            La corrida no necesita su 7, y con él el par se vuelve tercia.

            También tiene lugar la carta que queda a un hueco de tu corrida.
      - text:
          en: One
          es: Una
        say:
          en: Does the run need all four of its cards?
          es: "¿De veras la corrida necesita sus cuatro cartas?"

  - id: discard
    say:
      en: Now use it. Your meld is down. Discard a spare, never a card of your plan.
      es: Ahora úsalo. Ya bajaste. Paga una que sobre, nunca una de tu plan.
    ask: best
    goal: closest
    position: {hand: 4o 5o 7o 7c 10b 12b, melds: [3o 3c 3e], middle: 11b}
    move: meld 10b 11b 12b
    expect: meld 10b 11b 12b discard 7c
    by_deal:
      7:
        position: {hand: 6o 7o 10o 11o 12o 2b 10b, middle: 10e, melds: []}
        move: meld 10o 10e 10b
        expect: meld 10o 10e 10b discard 2b
      8:
        position: {hand: 6o 11o 6c 10c 11b, melds: [5o 5c 5e], middle: 7c}
        move: meld 6c 7c 10c
        expect: meld 6c 7c 10c discard 6o
      10:
        position: {hand: 1o 7c 1b 4b 6b, melds: [5o 6o 7o 10o 11o], middle: 1c}
        move: meld 1o 1c 1b
        expect: meld 1o 1c 1b discard 7c

  - id: give
    only: {cambio: yes}
    say:
      en: "The cambio is the same choice: give a spare card, and best of all a loner."
      es: "En el cambio es igual: da una que sobre, y mejor si está suelta."
    ask: best
    goal: closest
    position: {hand: 5o 6o 7o 10o 7c 11c 2b 5b 7b, source: cambio}
    expect: give 2b
    by_deal:
      7:
        position: {hand: 5c 6c 7c 11c 1e 7e 10e}
        expect: give 1e
      8:
        position: {hand: 4o 1c 2c 3c 7c 3e 3b 4b}
        expect: give 7c
      10:
        position: {hand: 2o 4o 3c 4c 5c 6c 11e 4b 5b 6b}
        expect: give 11e

  - id: check-count
    check: yes
    ask: count
    goal: need
    position: {hand: 11c 6b 10b, melds: [5o 6o 7o 10o 11o 12o]}
    expect: 2
    by_deal:
      7:
        position: {hand: 3o 3e 6e 7e, melds: [5o 6o 7o]}
      8:
        position: {hand: 2o 12o 5c 7c 2e, melds: [10o 10c 10b]}
      10:
        position: {hand: 3c 5c 6b, melds: [5o 6o 7o 10o, 7e 10e 11e]}

  - id: check-early
    check: yes
    ask: count
    goal: need
    position: {hand: 1o 10o 1c 2c 3c 10c 11c 3e 2b}
    expect: 4
    by_deal:
      7:
        position: {hand: 1o 2o 3o 10o 10c 10e 1b}
        expect: 2
      8:
        position: {hand: 3c 4c 5c 2e 4e 5b 7b 11b}
        expect: 2
      10:
        position: {hand: 1o 7o 1c 2c 5c 7c 1e 4e 6e 6b}
