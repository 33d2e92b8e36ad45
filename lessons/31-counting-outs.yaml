format: 1
id: counting-outs
title:
  en: Count your outs
  es: Tus cartas para irte
track: strategy
teaches: [outs]
needs: [dead-cards, going-out]
steps:
  - id: idea
    say:
      en: |
        Look at your hand: <5c> or <10c> would win you the round. A live card that lets you go out is called
        an <b: out>. Here you have two outs.
      es: |
        Mira tu mano: con <5c> o con <10c> ganas. Las cartas vivas que te hacen ganar son tus <b: cartas para
        irte>. Aquí tienes dos.
    position: {hand: 6c 7c, melds: [1e 2e 3e 4e, 12o 12c 12b]}
    by_deal:
      8: {position: {melds: [1e 2e 3e, 12o 12c 12b]}}
      10: {position: {melds: [1e 2e 3e 4e 5e, 12o 12c 12b]}}

  - id: first-count
    say:
      en: Now you count. A dead card is not an out.
      es: Ahora cuenta tú. Las cartas muertas no valen.
    ask: outs
    position: {hand: 11c 11e, melds: [1o 2o 3o 4o, 5b 6b 7b], dead: 11o 2c}
    by_deal:
      8: {position: {melds: [1o 2o 3o, 5b 6b 7b]}}
      10: {position: {melds: [1o 2o 3o 4o 5o, 5b 6b 7b]}}
    expect: 11b
    hints:
      - en: Your pair needs a third <rank 11>. Which one is still live?
        es: |
          A tu par le falta <rank 11: otro|otra> <rank 11>. ¿Cuál queda?

  - id: watch
    say:
      en: |
        Count before you discard. Once the <ranks 1> are down, keeping <3o 5o> leaves one out, <4o>. Keeping
        <5o 6o> leaves two, <4o> and <7o>.
      es: |
        Cuenta antes de pagar. Vas a bajar los <ranks 1>. Si guardas <3o 5o>, solo te vas con <4o>. Si guardas
        <5o 6o>, te vas con <4o> o con <7o>.
    position: {hand: 1c 1e 3o 5o 6o, melds: [7b 10b 11b 12b], middle: 1b}
    move: meld 1c 1e 1b discard 3o
    by_deal:
      8: {position: {melds: [10b 11b 12b]}}
      10: {position: {melds: [6b 7b 10b 11b 12b]}}
    after:
      en: So <the 3o> goes. A moment of counting, and you have twice the outs!
      es: Por eso pagas <the 3o>. ¡Ahora tienes el doble de cartas para irte!

  - id: choose
    say:
      en: Your new run is down. You will keep two cards, so count the outs for each choice.
      es: |
        Ya bajaste tu corrida nueva. Te van a quedar dos cartas en la mano: fíjate con cuántas te irías en
        cada caso.
    ask: best
    goal: most-outs
    position: {hand: 10c 11c 6e 7e 7o, melds: [1b 2b 3b 4b], middle: 12c, dead: 7c 3o}
    move: meld 10c 11c 12c
    by_deal:
      8: {position: {melds: [1b 2b 3b]}}
      10: {position: {melds: [1b 2b 3b 4b 5b]}}
    expect: meld 10c 11c 12c discard 7o
    hints:
      - en: Count the live <ranks 7>. Then count the cards that fit <6e 7e>.
        es: Cuenta los <ranks 7> vivos. Luego cuenta las cartas que le sirven a <6e 7e>.

  - id: two-ways
    say:
      en: Some cards can be split in two ways, and each way has its own outs.
      es: Hay cartas que se acomodan de dos maneras, y cada acomodo espera cartas distintas.
    ask: outs
    position: {hand: 3c 4c 5c 5o 5b, melds: [7e 10e 11e 12e], dead: 1o 12b}
    by_deal:
      8: {position: {melds: [10e 11e 12e]}}
      10: {position: {melds: [6e 7e 10e 11e 12e]}}
    expect: 2c 5e
    wrong:
      - answer: 5e
        say:
          en: That is one. Now try <the 5c> with the other <ranks 5>. What would <3c 4c> need?
          es: Esa es una. Ahora pon <the 5c> con los otros <ranks 5>. ¿Qué le faltaría a <3c 4c>?
      - answer: 2c
        say:
          en: That is one. Now leave <3c 4c 5c> together. What would your pair need?
          es: Esa es una. Ahora deja juntas <3c 4c 5c>. ¿Qué le faltaría a tu par?

  - id: check-count
    check: yes
    ask: outs
    position: {hand: 4b 5b, melds: [7c 10c 11c 12c, 1o 1e 1b], opponents: [{melds: [6o 6e 6b]}], dead: 2e}
    by_deal:
      8: {position: {melds: [10c 11c 12c, 1o 1e 1b]}}
      10: {position: {melds: [6c 7c 10c 11c 12c, 1o 1e 1b]}}
    expect: 3b

  - id: check-choose
    check: yes
    ask: best
    goal: most-outs
    position: {hand: 5b 6b 11o 12o 12c, melds: [1e 2e 3e 4e], middle: 7b, dead: 2o 6c}
    move: meld 5b 6b 7b
    by_deal:
      8: {position: {melds: [1e 2e 3e]}}
      10: {position: {melds: [1e 2e 3e 4e 5e]}}
    expect: meld 5b 6b 7b discard 11o
