format: 1
id: open-runs
title:
  en: Keep your runs open
  es: Deja abiertas tus corridas
track: strategy
teaches: [open-runs]
needs: [outs, dead-cards, ways-out, best-split]
steps:
  - id: room
    say:
      en: Winning takes <goal> melded cards, so you want melds with room to grow.
      es: Se gana con <goal> cartas bajadas, así que convienen los juegos que pueden crecer.
    question:
      en: Which meld has more room?
      es: ¿Cuál puede crecer más?
    ask: choice
    show: 4o 5o 6o / 11c 11e 11b
    options:
      - text: <4o 5o 6o>
        right: yes
        say:
          en: |
            Yes. This run is <b: open> at both ends, and each new card makes room for the next. A set stops at
            four.
          es: |
            Sí. Esta corrida está <b: abierta> por las dos puntas, y cada carta le abre paso a otra. La tercia
            solo admite una más.
      - text: <11c 11e 11b>
        say:
          en: Only <11o> can join this set, and then it is full.
          es: A esta tercia solo le cabe <11o>, y ahí se acaba.

  - id: watch
    say:
      en: |
        You could meld three <ranks 5>. But <5o 6o> and <4c 5c> are two open runs in the making, and the set
        would wreck both. The fourth 5 is dead, too.
      es: |
        Podrías bajar tres <ranks 5>. Pero <5o 6o> y <4c 5c> van para corridas, y la tercia desharía las dos.
        Además, el cuarto 5 ya murió.
    position: {hand: 5o 6o 4c 5c 7b 10b 11b 12b 1e, middle: 5e, dead: 5b}
    move: pass
    by_deal:
      8: {position: {hand: 5o 6o 4c 5c 10b 11b 12b 1e}}
      10: {position: {hand: 5o 6o 4c 5c 6b 7b 10b 11b 12b 1e}}
    after:
      en: |
        You pass. That set could never grow or lend a card, while four different cards finish one of those
        runs.
      es: |
        Pasas. Esa tercia nunca iba a crecer ni a prestar. En cambio, hay cuatro cartas que completan una de
        esas corridas.

  - id: run-or-set
    say:
      en: <The 3o> makes a set or a run. Look at what each would leave in your hand.
      es: Con <the 3o> haces tercia o corrida. Fíjate en lo que te quedaría en la mano con cada una.
    ask: best
    goal: most-outs
    position: {hand: 1o 2o 3c 4c 3e, melds: [7b 10b 11b 12b], middle: 3o}
    by_deal:
      8: {position: {melds: [10b 11b 12b]}}
      10: {position: {melds: [6b 7b 10b 11b 12b]}}
    expect: meld 1o 2o 3o discard 3e
    hints:
      - en: <3c 4c> is open at both ends. Which meld lets you keep it?
        es: <3c 4c> está abierta por las dos puntas. ¿Con qué juego la conservas?
    wrong:
      - move: meld 3o 3c 3e discard any
        say:
          en: The set swallows <the 3c>, and leaves you one out at most. You can have two.
          es: La tercia se lleva <the 3c> y te deja cuando mucho una carta para irte. Puedes tener dos.

  - id: alone
    say:
      en: |
        You could meld three <ranks 10>. Count your outs if you do, and if you do not. Passing is a move too.
      es: |
        Puedes bajar tres <ranks 10>. ¿Con cuántas cartas te irías si las bajas? ¿Y si no? Pasar también es
        jugada.
    ask: best
    goal: most-outs
    position: {hand: 10o 11o 12o 7c 10c, melds: [1b 2b 3b 4b], middle: 10e}
    by_deal:
      8: {position: {melds: [1b 2b 3b]}}
      10: {position: {melds: [1b 2b 3b 4b 5b]}}
    expect: pass
    wrong:
      - move: meld 10o 10c 10e discard any
        say:
          en: That set breaks up two runs, and leaves you one out at most. You had two.
          es: Esa tercia deshace dos corridas y te deja cuando mucho una carta para irte. Tenías dos.

  - id: good-set
    say:
      en: Another set is on offer. Does this one break anything?
      es: Otra tercia a la vista. ¿Esta deshace algo?
    ask: best
    goal: most-outs
    position: {hand: 12o 12c 6b 7b 2c, melds: [1e 2e 3e 4e], middle: 12b}
    by_deal:
      8: {position: {melds: [1e 2e 3e]}}
      10: {position: {melds: [1e 2e 3e 4e 5e]}}
    expect: meld 12o 12c 12b discard 2c
    after:
      en: A set that breaks no run is a fine meld. Take it!
      es: La tercia que no deshace ninguna corrida es buen juego. ¡Bájala!

  - id: worth-a-run
    say:
      en: |
        This set would break <2b 3b>, which is open at both ends. Count the cards that you need, with it and
        without.
      es: |
        Esta tercia desharía <2b 3b>, abierta por las dos puntas. ¿Cuántas cartas te faltan si la bajas?
        ¿Y si no?
    ask: best
    goal: closest
    position:
      hand: 4o 4e 2c 2b 3b
      melds: [5b 6b 7b 10b]
      middle: 2o
      opponents: [{melds: [5c 6c 7c]}]
      dead: 11e
    by_deal:
      8: {position: {melds: [5b 6b 7b]}}
      10: {position: {melds: [5b 6b 7b 10b 11b]}}
    expect: meld 2o 2c 2b discard 3b
    after:
      en: |
        Make a run with the card if you can. If not, break a run for a set only when that brings you nearer to
        going out.
      es: |
        Si la carta hace corrida, prefiérela. Si no, deshaz una corrida por una tercia solo cuando así te
        falten menos cartas para irte.

  - id: check-choose
    check: yes
    ask: best
    goal: most-outs
    position: {hand: 11e 12e 10c 10b 7b, melds: [1o 2o 3o 4o], middle: 10e}
    by_deal:
      8: {position: {melds: [1o 2o 3o]}}
      10: {position: {melds: [1o 2o 3o 4o 5o]}}
    expect: meld 10e 11e 12e discard 10c

  - id: check-offer
    check: yes
    ask: best
    goal: most-outs
    position: {hand: 1c 2c 3c 3b 4b, melds: [7e 10e 11e 12e], middle: 3o, dead: 6c}
    by_deal:
      8: {position: {melds: [10e 11e 12e]}}
      10: {position: {melds: [6e 7e 10e 11e 12e]}}
    expect: pass
