format: 1
id: ways-out
title:
  en: How far from going out?
  es: ¿Cuánto falta para irte?
track: strategy
teaches: [ways-out]
needs: [teams, outs]
steps:
  - id: idea
    say:
      en: |
        No single card wins here, but two do: say <5c>, then <11e>. That is a <b: way out>. The fewer cards it
        takes, the better your hand.
      es: |
        Aquí no ganas con una sola carta, pero sí con dos: por ejemplo, <5c> y luego <11e>. Esa es una
        <b: forma de irte>. Mientras más corta, mejor.
    position: {hand: 6c 7c 11o 11b 2b, melds: [1e 2e 3e 4e]}
    by_deal:
      8: {position: {melds: [1e 2e 3e]}}
      10: {position: {melds: [1e 2e 3e 4e 5e]}}

  - id: count-ways
    say:
      en: Two cards can meld <6c 7c>, and two can meld <11o 11b>. You need one of each.
      es: A <6c 7c> le sirven dos cartas, y a <11o 11b> otras dos. Necesitas una de cada lado.
    question:
      en: How many ways out is that?
      es: ¿Cuántas formas son?
    ask: choice
    position: {hand: 6c 7c 11o 11b 2b, melds: [1e 2e 3e 4e]}
    by_deal:
      8: {position: {melds: [1e 2e 3e]}}
      10: {position: {melds: [1e 2e 3e 4e 5e]}}
    options:
      - text:
          en: Four
          es: Cuatro
        right: yes
        say:
          en: Two times two. Of two hands equally near, keep the one with more ways out.
          es: Dos por dos. Si dos manos están igual de cerca, conviene la que tiene más formas de irse.
      - text:
          en: Two
          es: Dos
        say:
          en: Each end of the run can go with either <rank 11>.
          es: Cada punta de la corrida se combina con las dos cartas que le sirven al par.

  - id: watch
    say:
      en: You are two cards from going out, and up comes <5c>. Watch the way out get shorter.
      es: Te faltan dos cartas para irte, y sale <5c>. Mira cómo te acercas.
    position: {hand: 6c 7c 11o 11b 2b, melds: [1e 2e 3e 4e], middle: 5c}
    move: meld 5c 6c 7c discard 2b
    by_deal:
      8: {position: {melds: [1e 2e 3e]}}
      10: {position: {melds: [1e 2e 3e 4e 5e]}}
    after:
      en: Now one card is enough. A meld is good when it brings you nearer.
      es: Ahora basta una carta. Conviene bajar cuando eso te acerca.

  - id: nearer
    say:
      en: Your turn. Find the move that leaves the shortest way out.
      es: Te toca. Busca la jugada que te deje más cerca de irte.
    ask: best
    goal: closest
    position: {hand: 4e 4b 1c 2c 11b, melds: [7o 10o 11o 12o], middle: 4c}
    by_deal:
      8: {position: {melds: [10o 11o 12o]}}
      10: {position: {melds: [6o 7o 10o 11o 12o]}}
    expect: meld 4c 4e 4b discard 11b
    hints:
      - en: After the meld, which two cards would need only one more?
        es: Después de bajar, ¿a qué dos cartas les faltaría solo una?

  - id: stay
    unless: {must_take: yes}
    say:
      en: This card fits your run. But does it bring you nearer? Passing is a move too.
      es: Esta carta embona en tu corrida, pero ¿te acerca? Pasar también es jugada.
    ask: best
    goal: closest
    position: {hand: 1b 2b 3b 11o 11c, melds: [2e 3e 4e 5e], middle: 6e, source: discarded}
    by_deal:
      8: {position: {melds: [3e 4e 5e]}}
      10: {position: {melds: [1e 2e 3e 4e 5e]}}
    expect: pass
    hints:
      - en: Count the cards that you need now. Then count again after a discard.
        es: Cuenta cuántas cartas te faltan ahora, y cuántas te faltarían después de pagar.

  - id: no-hurry
    say:
      en: |
        With this run you could lay down your aces too. But that brings you no nearer: a meld in your hand
        counts just the same when you go out.
      es: |
        Junto con esta corrida podrías bajar tus ases. Pero eso no te acerca: el juego que tienes en la mano
        cuenta igual a la hora de irte.
    position:
      hand: 1o 1c 1e 1b 4c 4b 11e 12e 12b
      middle: 10e
      source: discarded
      opponents: [{melds: [10c 11c 12c]}]
      dead: 6e 11o 5b
    move: meld 10e 11e 12e discard 12b
    by_deal:
      8: {position: {hand: 1c 1e 1b 4c 4b 11e 12e 12b}}
      10: {position: {hand: 1o 1c 1e 1b 4c 4b 7o 11e 12e 12b}}
    after:
      en: |
        The aces wait where Rosa cannot see them. When two moves leave the same ways out, choose the one that
        lays down fewer cards<most_melded: , until the stock runs low|>.
      es: |
        Los ases esperan donde Rosa no los ve. Si dos jugadas te dejan las mismas formas de irte, escoge la que baje
        menos cartas<most_melded: , mientras quede mazo|>.

  - id: check-take
    check: yes
    ask: best
    goal: closest
    position: {hand: 2c 2b 5e 6e 11c, melds: [7o 10o 11o 12o], middle: 2e}
    by_deal:
      8: {position: {melds: [10o 11o 12o]}}
      10: {position: {melds: [6o 7o 10o 11o 12o]}}
    expect: meld 2c 2e 2b discard 11c

  - id: check-stay
    check: yes
    ask: best
    goal: closest
    position: {hand: 10o 11o 11c 12c 7b, melds: [1e 2e 3e 4e], middle: 11b, source: discarded, dead: 11e 10b}
    by_deal:
      8: {position: {melds: [1e 2e 3e]}}
      10: {position: {melds: [1e 2e 3e 4e 5e]}}
    expect: pass
