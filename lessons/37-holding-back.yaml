format: 1
id: holding-back
title:
  en: Hold something back
  es: No lo bajes todo
track: strategy
teaches: [holding-back]
needs: [open-runs, outs, best-split]
steps:
  - id: watch
    rules: {forcing: no}
    say:
      en: |
        You could meld <4o 5o 6o 7o>. But then you must discard, and only your two <ranks 11> would be left to
        choose from. Watch a cleverer way.
      es: |
        Podrías bajar <4o 5o 6o 7o>. Pero luego hay que pagar, y solo te quedaría tu par de <ranks 11>. Mira
        esta maña.
    position: {hand: 4o 5o 7o 11c 11b, melds: [1e 2e 3e 4e], middle: 6o}
    move: meld 5o 6o 7o discard 4o
    by_deal:
      8: {position: {melds: [1e 2e 3e]}}
      10: {position: {melds: [1e 2e 3e 4e 5e]}}
    after:
      en: You meld only three, and discard the 4. The pair survives, with two outs.
      es: Bajas solo tres y pagas el 4. Salvas el par y tienes dos cartas para irte.

  - id: spare
    rules: {forcing: no}
    say:
      en: Four <ranks 1>! Before you lay them all down, ask yourself what you would discard.
      es: ¡Cuatro <ranks 1>! Antes de bajarlos todos, piensa con qué vas a pagar.
    ask: best
    goal: most-outs
    position: {hand: 1o 1c 1e 4c 5c, melds: [7b 10b 11b 12b], middle: 1b}
    by_deal:
      8: {position: {melds: [10b 11b 12b]}}
      10: {position: {melds: [6b 7b 10b 11b 12b]}}
    expect: meld 1o 1c 1b discard 1e
    hints:
      - en: You want to keep <4c 5c>. How many <ranks 1> does a set need?
        es: Te conviene guardar <4c 5c>. ¿Cuántos <ranks 1> necesita una tercia?
    wrong:
      - move: meld 1o 1c 1e 1b discard any
        say:
          en: With all four down, your discard breaks up <4c 5c>, and you have no outs.
          es: Si bajas los cuatro, al pagar deshaces <4c 5c> y te quedas sin cartas para irte.

  - id: comes-back
    only: {forcing: yes}
    rules: {forcing: yes}
    say:
      en: Your table has forcing. You could meld <2c 3c 4c> and discard <5c>, to save <6b 7b>.
      es: En tu mesa se obliga. Podrías bajar <2c 3c 4c> y pagar <5c>, para salvar <6b 7b>.
    question:
      en: Does the trick work here?
      es: ¿Sirve aquí la maña?
    ask: choice
    position:
      hand: 2c 3c 5c 6b 7b
      melds: [3o 4o 5o 6o]
      middle: 4c
      source: discarded
      opponents: [{melds: [10e 11e 12e]}]
    by_deal:
      8: {position: {melds: [4o 5o 6o]}}
      10: {position: {melds: [2o 3o 4o 5o 6o]}}
    options:
      - text:
          en: No, the 5 can come back
          es: No, me pueden regresar el 5
        right: yes
        say:
          en: |
            Rosa can force it on you, and your team breaks after all. With forcing, hold back only if your
            discard fits none of your melds.
          es: |
            Rosa te puede obligar con él, y de todos modos deshaces tu pareja. Donde se obliga, baja menos
            solo si lo que pagas no embona en tus juegos.
      - text:
          en: Yes, I keep two outs
          es: Sí, me quedan dos cartas para irme
        say:
          en: Only if Rosa lets you. The 5 fits your new run, so what can she do with it?
          es: Solo si Rosa te deja. El 5 embona en tu corrida nueva. ¿Qué puede hacer con él?

  - id: building
    say:
      en: |
        Three <ranks 10> could go down along with this run. But melded cards stay melded, and you are building
        with two of them: <10o 11o> and <7c 10c>.
      es: |
        Junto con esta corrida podrías bajar tres <ranks 10>. Pero lo bajado, bajado se queda, y con dos de
        ellas estás armando <10o 11o> y <7c 10c>.
    position: {hand: 1e 2e 4e 10o 11o 7c 10c 10b 2b, middle: 3e, dead: 10e}
    move: meld 1e 2e 3e 4e discard 2b
    by_deal:
      8: {position: {hand: 1e 2e 10o 11o 7c 10c 10b 2b}, move: meld 1e 2e 3e discard 2b}
      10: {position: {hand: 1e 2e 4e 5e 10o 11o 7c 10c 10b 2b}, move: meld 1e 2e 3e 4e 5e discard 2b}
    after:
      en: |
        They stay in your hand, where both runs can grow. If no run comes, the set can still go down with a
        later meld.
      es: |
        Se quedan en tu mano, donde pueden crecer las dos corridas. Si no llegan, puedes bajar la tercia
        después, junto con otro juego.

  - id: alone
    rules: {forcing: no}
    say:
      en: <The 10b> gives you a run. What else should go down, and what are you building with?
      es: Con <the 10b> haces corrida. ¿Qué más conviene bajar, y qué necesitas para seguir armando?
    ask: best
    goal: most-outs
    position: {hand: 11b 12b 7b 1o 2o 3o 3c 4c 3e, middle: 10b}
    by_deal:
      8:
        position: {hand: 11b 12b 1o 2o 3o 3c 4c 3e}
        expect: meld 10b 11b 12b discard 3e
        wrong:
          - move: meld 10b 11b 12b / 3o 3c 3e discard any
            say:
              en: That set locks up the <ranks 3> that your runs need. It leaves one out at most.
              es: |
                Esa tercia amarra los <ranks 3> que necesitan tus corridas. Te deja cuando mucho una carta
                para irte.
      10:
        position: {hand: 11b 12b 7b 6b 1o 2o 3o 3c 4c 3e}
        expect: meld 6b 7b 10b 11b 12b discard 3e
        wrong:
          - move: meld 6b 7b 10b 11b 12b / 3o 3c 3e discard any
            say:
              en: That set locks up the <ranks 3> that your runs need. It leaves one out at most.
              es: |
                Esa tercia amarra los <ranks 3> que necesitan tus corridas. Te deja cuando mucho una carta
                para irte.
    expect: meld 7b 10b 11b 12b discard 3e
    wrong:
      - move: meld 7b 10b 11b 12b / 3o 3c 3e discard any
        say:
          en: That set locks up the <ranks 3> that your runs need. It leaves one out at most.
          es: |
            Esa tercia amarra los <ranks 3> que necesitan tus corridas. Te deja cuando mucho una carta para
            irte.

  - id: check-spare
    rules: {forcing: no}
    check: yes
    ask: best
    goal: most-outs
    position: {hand: 6e 7e 11e 12o 12b, melds: [1c 2c 3c 4c], middle: 10e, dead: 4o}
    by_deal:
      8: {position: {melds: [1c 2c 3c]}}
      10: {position: {melds: [1c 2c 3c 4c 5c]}}
    expect: meld 7e 10e 11e discard 6e

  - id: check-build
    rules: {forcing: no}
    check: yes
    ask: best
    goal: most-outs
    position: {hand: 1c 2c 4c 10e 11e 12e 7o 10o 10b, middle: 3c}
    by_deal:
      8: {position: {hand: 1c 2c 10e 11e 12e 7o 10o 10b}, expect: meld 1c 2c 3c discard 10b}
      10: {position: {hand: 1c 2c 4c 5c 10e 11e 12e 7o 10o 10b}, expect: meld 1c 2c 3c 4c 5c discard 10b}
    expect: meld 1c 2c 3c 4c discard 10b
