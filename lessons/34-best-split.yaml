format: 1
id: best-split
title:
  en: The best split
  es: El mejor acomodo
track: strategy
teaches: [best-split]
needs: [sets, runs, going-out, discarding, ways-out]
steps:
  - id: guess
    say:
      en: A run of four, and two <ranks 7> left over. Or is there a better way?
      es: Una corrida de cuatro, y sobran dos <ranks 7>. ¿O habrá algo mejor?
    question:
      en: How many of these six cards can be melded together?
      es: ¿Cuántas de estas seis cartas se pueden bajar a la vez?
    ask: choice
    show: 4o 5o 6o 7o / 7c 7e
    options:
      - text:
          en: All six
          es: Las seis
        right: yes
        say:
          en: Yes! The run can do without its 7, and that 7 makes the pair a set.
          es: ¡Sí! La corrida no necesita su 7, y con él el par se vuelve tercia.
      - text:
          en: Four
          es: Cuatro
        say:
          en: The run alone has four. Does it need every one of them?
          es: La corrida sola tiene cuatro. ¿De veras las necesita todas?
      - text:
          en: Five
          es: Cinco
        say:
          en: You can do better. Try <the 7o> somewhere else.
          es: Se puede más. Prueba <the 7o> en otro lado.

  - id: watch
    say:
      en: |
        Here it is at the table. You turn up <6o>. Watch the run stop at the 6, so that <7o> can join the
        pair.
      es: |
        Así se ve en la mesa. Volteas <6o>. Mira cómo la corrida se queda en el 6 para que <7o> se junte con
        el par.
    position: {hand: 3o 4o 5o 7o 7c 7e 10b 11b 1c, middle: 6o}
    move: meld 4o 5o 6o discard 1c
    by_deal:
      8: {position: {hand: 4o 5o 7o 7c 7e 10b 11b 1c}}
      10: {position: {hand: 2o 3o 4o 5o 7o 7c 7e 10b 11b 1c}}
    after:
      en: |
        With a set of <ranks 7> in hand, you are one card from winning. Before you meld a long run, see
        whether an end card has a better job.
      es: |
        Con la tercia de <ranks 7> en la mano, quedas a una carta de ganar. Antes de bajar una corrida larga,
        fíjate si una punta sirve más en otro lado.

  - id: guided
    say:
      en: To train your eye, lay down all that you can. <The 4b> is wanted in two places.
      es: Para entrenar el ojo, baja todo lo que puedas. <The 4b> cabe en dos lugares.
    ask: do
    goal: most
    guide: yes
    position: {hand: 4b 5b 7b 10b 4c 4e 5o 7c 10e, middle: 6b}
    by_deal:
      8:
        position: {hand: 4b 5b 7b 4c 4e 2o 5o 6o}
        expect: meld 5b 6b 7b / 4b 4c 4e discard 2o
        wrong:
          - move: meld 4b 5b 6b 7b discard any
            say:
              en: That strands <4c 4e>. The run is long enough without its 4.
              es: Así se te quedan <4c 4e>. La corrida no necesita su 4.
      10:
        position: {hand: 4b 5b 7b 10b 11b 4c 4e 12o 12c 6e, dead: 4o}
        expect: meld 5b 6b 7b 10b 11b / 4b 4c 4e discard 6e
        wrong:
          - move: meld 4b 5b 6b 7b 10b 11b discard any
            say:
              en: That strands <4c 4e>. The run is long enough without its 4.
              es: Así se te quedan <4c 4e>. La corrida no necesita su 4.
    expect: meld 5b 6b 7b 10b / 4b 4c 4e discard 7c
    wrong:
      - move: meld 4b 5b 6b 7b 10b discard any
        say:
          en: That strands <4c 4e>. The run is long enough without its 4.
          es: Así se te quedan <4c 4e>. La corrida no necesita su 4.

  - id: alone
    say:
      en: Four <ranks 3>! Tempting. Look at the whole hand first.
      es: ¡Cuatro <ranks 3>! Qué tentación. Primero mira toda tu mano.
    ask: do
    goal: most
    position: {hand: 3o 3c 3e 1b 2b 2o 6c 10c 11c, middle: 3b}
    by_deal:
      8: {position: {hand: 3o 3c 3e 1b 2b 4o 4e 12e}}
      10:
        position: {hand: 3o 3c 3e 1b 2b 4b 11o 4e 10b 11b}
        expect: meld 3o 3c 3e / 1b 2b 3b 4b discard any
    expect: meld 3o 3c 3e / 1b 2b 3b discard any
    wrong:
      - move: meld 3o 3c 3e 3b discard any
        say:
          en: That melds four. Three <ranks 3> are a set already, so one is free for another job.
          es: Así bajas cuatro. Con tres <ranks 3> ya tienes tercia, y el otro queda libre para algo más.

  - id: not-the-most
    say:
      en: |
        In a game, melding the most is not always best. Seven cards could go down here: <3o 3e 3b> and
        <4e 5e 6e 7e>. But that ties up the <ranks 3>, and <2e 3e> could join the run instead. Watch.
      es: |
        En una partida, no siempre conviene bajar más. Aquí podrías bajar siete, <3o 3e 3b> y <4e 5e 6e 7e>.
        Pero amarrarías los <ranks 3>, y <2e 3e> también caben en la corrida. Observa.
    position: {hand: 3o 3b 2e 3e 4e 6e 7e 1c 10b, middle: 5e, dead: 1o}
    move: meld 4e 5e 6e discard 1c
    by_deal:
      8: {position: {hand: 3o 3b 2e 3e 4e 6e 7e 1c}}
      10: {position: {hand: 3o 3b 2e 3e 4e 6e 7e 1c 10b 12o}}
    after:
      en: |
        Three cards down, and both splits are still open. Choose the split with the shortest way out, and lay
        down no more than it needs<most_melded: , until the stock runs low|>.
      es: |
        Bajas tres y conservas los dos acomodos. Escoge el que te deje más cerca de irte, y no bajes más de
        lo necesario<most_melded: , mientras quede mazo|>.

  - id: win
    say:
      en: Sometimes the right split is the whole round.
      es: A veces, ganar es cosa de acomodar bien.
    ask: do
    goal: go-out
    position: {hand: 6c 7c 10c 6o 6b, melds: [1e 2e 3e 4e], middle: 11c}
    by_deal:
      8: {position: {melds: [1e 2e 3e]}}
      10: {position: {melds: [1e 2e 3e 4e 5e]}}
    expect: meld 7c 10c 11c / 6o 6c 6b

  - id: check-most
    check: yes
    ask: do
    goal: most
    position: {hand: 10o 10c 10b 11e 12e 3o 4o 7o 3c, middle: 10e}
    by_deal:
      8: {position: {hand: 10o 10c 10b 11e 12e 5o 7c 7b}}
      10:
        position: {hand: 10o 10c 10b 7e 11e 12e 5o 12o 5e 3b}
        expect: meld 10o 10c 10b / 7e 10e 11e 12e discard any
    expect: meld 10o 10c 10b / 10e 11e 12e discard any

  - id: check-win
    check: yes
    ask: do
    goal: go-out
    position: {hand: 2e 3e 4e 2o 2c, melds: [7b 10b 11b 12b], middle: 5e}
    by_deal:
      8: {position: {melds: [10b 11b 12b]}}
      10: {position: {melds: [6b 7b 10b 11b 12b]}}
    expect: meld 3e 4e 5e / 2o 2c 2e
