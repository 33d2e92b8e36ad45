format: 1
id: safety
formerly: [safe-discards, reading-passes]
title:
  en: "Safety: who can use your card?"
  es: "¿Quién puede usar tu carta?"
track: strategy
teaches: [safe-discards, reading-passes]
needs: [ways-out, helps]
steps:
  - id: fits
    say:
      en: |
        Often several spare cards leave the same need and helps. Then count <b: safety>. First look at the
        melds on the table.
      es: |
        Muchas veces te sobran varias, y da igual cuál sueltes. Entonces cuenta el <b: riesgo>. Primero mira
        los juegos de la mesa.
    question:
      en: Which card can Rosa surely meld?
      es: "¿Cuál puede bajar Rosa sin duda?"
    ask: choice
    position: {hand: 7c 12e 1o ..., opponents: [{melds: [4c 5c 6c]}]}
    options:
      - text: <7c>
        right: yes
        say:
          en: It joins her run with nothing from her hand. Let another spare go.
          es: Entra en su corrida sin que ponga nada de su mano. Suelta otra.
      - text: <12e>
        say:
          en: She would need two cards from her hand. Look at her run.
          es: Necesitaría dos cartas de su mano. Mira su corrida.
      - text: <1o>
        say:
          en: She would need two cards from her hand. Look at her run.
          es: Necesitaría dos cartas de su mano. Mira su corrida.

  - id: ways
    say:
      en: |
        Next, count a card's <b: ways>: the teams, among the cards that you have not seen, that would meld
        it.
      es: |
        Luego cuenta las <b: formas> de bajar cada carta: las parejas que harían juego con ella, entre las
        que no has visto.
    question:
      en: How many ways has <12o>?
      es: "¿Cuántas formas hay de bajar <12o>?"
    ask: choice
    position: {hand: 12o 5e ..., dead: 11o 12c 12b}
    options:
      - text:
          en: None
          es: Ninguna
        right: yes
        say:
          en: |
            Two <ranks 12> are dead, so no set, and its neighbor too, so no run. An ace or <a rank 12>
            starts with four ways, and a 5 with six.
          es: |
            Murieron dos <ranks 12>: no hay tercia. Y su vecina: no hay corrida. Un as o <a rank 12> empieza
            con cuatro formas; un 5, con seis.
      - text:
          en: One
          es: Una
        say:
          en: A set takes two more <ranks 12>, and a run takes <11o>.
          es: Para tercia hacen falta otros dos; para corrida, <11o>.

  - id: safest
    say:
      en: "Your meld is down. Ask two things of each spare card: can it make a set? A run?"
      es: "Ya bajaste. De cada carta que te sobra, pregúntate: ¿hace tercia?, ¿hace corrida?"
    ask: best
    goal: safest
    position:
      hand: 1c 5c 12c 5e 4b 12b
      melds: [3c 3e 3b]
      middle: 5o
      opponents: [{melds: [10e 11e 12e]}]
      dead: 1o 2o 1b
    move: meld 5o 5c 5e
    expect: meld 5o 5c 5e discard 1c
    after:
      en: Safety only chooses among spares. It is not worth a higher need.
      es: El riesgo solo decide entre las que sobran. No vale la pena alejarte por él.
    by_deal:
      7:
        position:
          hand: 3o 4o 1c 6c 7e 10e 11b
          middle: 11e
          opponents: [{melds: [10o 10c 10b]}]
          dead: 2c 12e 12b
          melds: []
        move: meld 7e 10e 11e
        expect: meld 7e 10e 11e discard 11b
      8:
        position:
          hand: 1o 5o 2c 3c 6c 5e 3b 6b
          middle: 3o
          opponents: [{melds: [10o 11o 12o, 4c 4e 4b]}]
          dead: 2o 2e 12e
          melds: []
        move: meld 3o 3c 3b
        expect: meld 3o 3c 3b discard 2c
      10:
        position:
          hand: 7c 10c 11c 4e 6e 12e 1b 3b 4b 11b
          middle: 11o
          opponents: [{melds: [2o 2e 2b]}]
          dead: 3o 3c 10e
          melds: []
        move: meld 11o 11c 11b
        expect: meld 11o 11c 11b discard 3b

  - id: empty
    say:
      en: |
        One thing comes before every count: hand nobody a win that you can see. Rosa's hand is empty, and
        <7c> is your spare.
      es: |
        Antes que cualquier cuenta: no le des a nadie la carta con que se va. Rosa ya no tiene cartas, y a
        ti te sobra <7c>.
    question:
      en: If you had to discard one of these two, which?
      es: Si tuvieras que pagar una de estas dos, ¿cuál sería?
    ask: choice
    position: {hand: 7c 11e 11o ..., opponents: [{melds: [5b 6b 7b 10b 11b 12b, 4c 5c 6c]}]}
    options:
      - text: <11e>
        right: yes
        say:
          en: |
            It may cost you a team, but the 7 costs the round. If the middle card is her out, meld it if you
            can.
          es: |
            Quizá pierdas una pareja, pero con el 7 pierdes la ronda. Y si se va con la del centro, bájala
            tú si puedes.
      - text: <7c>
        say:
          en: It joins her run, and she goes out.
          es: Entra en su corrida, y se va.
    by_deal:
      7:
        position: {opponents: [{melds: [7b 10b 11b 12b, 4c 5c 6c]}]}
      8:
        position: {opponents: [{melds: [6b 7b 10b 11b 12b, 4c 5c 6c]}]}
      10:
        position: {opponents: [{melds: [4b 5b 6b 7b 10b 11b 12b, 4c 5c 6c]}]}

  - id: read
    say:
      en: A pass is a clue to a closed hand, though a good player sometimes passes on purpose.
      es: Lo que alguien deja pasar da pistas de su mano, aunque a veces se pasa a propósito.
    ask: read
    position:
      hand: 1o 10o 2c 3c 1e 7b
      melds: [11o 11c 11b]
      opponents: [{melds: [6c 7c 10c], passed: 4c}]
      dead: 4c
    expect: 5c
    by_deal:
      7:
        position:
          hand: 7o 11c 7e
          melds: [10o 10c 10e 10b]
          opponents: [{melds: [1o 1c 1e 1b], passed: 2b}]
          dead: 2b
        expect: 3b
      8:
        position:
          hand: 6e 7e 11e 12e 3b
          melds: [10b 11b 12b]
          opponents: [{melds: [2o 2c 2e 2b], passed: 1o}]
          dead: 1o
        expect: 3o
      10:
        position:
          hand: 2o 2c 6c 7c 1b 5b 7b
          melds: [11o 11e 11b]
          opponents: [{melds: [3o 3c 3e 3b], passed: 5c}]
          dead: 5c
        expect: 4c

  - id: check-safest
    check: yes
    ask: best
    goal: safest
    position:
      hand: 1o 5o 6o 1c 6c 10c
      melds: [11o 11c 11b]
      middle: 1b
      opponents: [{melds: [12o 12e 12b, 4c 4e 4b]}]
      dead: 2o 10e
    move: meld 1o 1c 1b
    expect: meld 1o 1c 1b discard 10c
    by_deal:
      7:
        position:
          hand: 3o 12o 3c 4c 12c 1b 4b
          middle: 3e
          opponents: [{melds: [5o 5e 5b]}]
          dead: 1o 2o 1e
          melds: []
        move: meld 3o 3c 3e
        expect: meld 3o 3c 3e discard 1b
      8:
        position:
          hand: 11o 6c 11c 6b 7b
          melds: [5o 5c 5e]
          middle: 11b
          opponents: [{melds: [1e 2e 3e, 2o 3o 4o]}]
          dead: 7o 1c 12b
        move: meld 11o 11c 11b
        expect: meld 11o 11c 11b discard 7b
      10:
        position:
          hand: 5o 11o 7c 10c 12c 4e 6e 11e 5b 12b
          middle: 12o
          opponents: [{melds: [2o 2e 2b, 6o 7o 10o]}]
          dead: 1o 1e 10b
          melds: []
        move: meld 12o 12c 12b
        expect: meld 12o 12c 12b discard 10c

  - id: check-order
    check: yes
    question:
      en: One discard is safe but raises your need. Another is spare, and might be melded. Which goes?
      es: Una carta es segura, pero sin ella te faltan más. Otra te sobra, y quizá la bajen. ¿Cuál pagas?
    ask: choice
    options:
      - text:
          en: The spare one
          es: La que sobra
        right: yes
        say:
          en: Need comes first, unless you can see that the card wins for them.
          es: Primero van las que te faltan, a menos que veas que con esa se van.
      - text:
          en: The safe one
          es: La segura
        say:
          en: Safety only breaks a tie in need and helps.
          es: El riesgo solo desempata.
