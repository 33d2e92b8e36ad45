format: 1
id: teams-and-loners
title:
  en: Teams and loners
  es: Parejas y cartas sueltas
track: strategy
teaches: [teams]
needs: [dead-cards, outs, borrowing]
steps:
  - id: idea
    say:
      en: |
        Two cards that one more would meld are a <b: team>, like <6c 7c> or <11o 11b>. A card with no pair or
        neighbor is a <b: loner>, like <2b> here.
      es: |
        Dos cartas que hacen juego con una más son una <b: pareja>, como <6c 7c> o <11o 11b>. La que no tiene
        par ni vecinas es una <b: carta suelta>, como <2b>.
    position: {hand: 6c 7c 11o 11b 2b, melds: [1e 2e 3e 4e]}
    by_deal:
      8: {position: {melds: [1e 2e 3e]}}
      10: {position: {melds: [1e 2e 3e 4e 5e]}}

  - id: watch
    say:
      en: Watch. You will meld three <ranks 12>, and then you owe a discard. Which card has no team?
      es: Observa. Vas a bajar tres <ranks 12> y luego hay que pagar. ¿Qué carta no tiene pareja?
    position: {hand: 12o 12b 6c 7c 2b, melds: [1e 2e 3e 4e], middle: 12c}
    move: meld 12o 12c 12b discard 2b
    by_deal:
      8: {position: {melds: [1e 2e 3e]}}
      10: {position: {melds: [1e 2e 3e 4e 5e]}}
    after:
      en: The loner goes, and the team stays together.
      es: Pagas la carta suelta, y la pareja sigue junta.

  - id: loner
    say:
      en: Your turn. Your new run is down. Find the team, and discard the loner.
      es: Te toca. Ya bajaste tu corrida nueva. Encuentra la pareja y paga la carta suelta.
    ask: best
    goal: closest
    position: {hand: 1c 2c 4b 4e 12e, melds: [7o 10o 11o 12o], middle: 3c}
    move: meld 1c 2c 3c
    by_deal:
      8: {position: {melds: [10o 11o 12o]}}
      10: {position: {melds: [6o 7o 10o 11o 12o]}}
    expect: meld 1c 2c 3c discard 12e
    hints:
      - en: Which two cards would one more card meld?
        es: ¿Qué dos cartas harían juego con una más?

  - id: better-team
    say:
      en: Not all teams are equal. Count the live cards that would meld each one.
      es: No todas las parejas valen lo mismo. Cuenta las cartas vivas que le sirven a cada una.
    question:
      en: Which is the better team?
      es: ¿Cuál es mejor pareja?
    ask: choice
    position: {hand: 6c 7c 2b 4b ...}
    options:
      - text: <6c 7c>
        right: yes
        say:
          en: Yes. It is open at both ends, so <5c> or <10c> melds it.
          es: Sí. Está abierto por las dos puntas, y le sirven <5c> y <10c>.
      - text: <2b 4b>
        say:
          en: Only <3b> fills that gap. How many cards meld the other team?
          es: Ese hueco solo lo llena <3b>. ¿Cuántas le sirven a la otra pareja?

  - id: choose
    say:
      en: No loner this time! Your <ranks 1> are down, and one team must break. Keep the better one.
      es: ¡Ahora no hay carta suelta! Ya bajaste tus <ranks 1> y hay que deshacer una pareja. Guarda la mejor.
    ask: best
    goal: most-outs
    position: {hand: 1c 1e 3b 5b 5c, melds: [7o 10o 11o 12o], middle: 1b}
    move: meld 1c 1e 1b
    by_deal:
      8: {position: {melds: [10o 11o 12o]}}
      10: {position: {melds: [6o 7o 10o 11o 12o]}}
    expect: meld 1c 1e 1b discard 3b
    hints:
      - en: Count the cards that meld the pair, and those that fill the gap.
        es: Cuenta las cartas que le sirven al par y las que llenan el hueco.

  - id: false-loner
    say:
      en: |
        You have melded the fourth 3, and <5c> looks like a loner. But a card can team up with your table too.
      es: |
        Ya bajaste el cuarto 3, y <5c> parece carta suelta. Pero también hace pareja con lo que ya bajaste.
    ask: best
    goal: most-outs
    position:
      hand: 5c 11c 7e 10e 11e 12e
      melds: [3c 3e 3b]
      middle: 3o
      opponents: [{melds: [1o 1c 1e 1b]}]
      dead: 10c 6c
    move: meld 3o 3c 3e 3b
    by_deal:
      8: {position: {hand: 5c 11c 7e 10e 11e}}
      10: {position: {hand: 5c 11c 6e 7e 10e 11e 12e}}
    expect: meld 3o 3c 3e 3b discard 11c
    hints:
      - en: Your four <ranks 3> can lend one. What would <3c 5c> need?
        es: Tus cuatro <ranks 3> pueden prestar uno. ¿Qué le faltaría a <3c 5c>?
    after:
      en: A card that fits your melds, or can borrow from them, is no loner. Keep it, and discard another.
      es: La carta que embona en tus juegos, o a la que le pueden prestar, no está suelta. Guárdala y paga otra.

  - id: check-loner
    check: yes
    ask: best
    goal: closest
    position: {hand: 6o 6b 7c 11c 12b, melds: [1e 2e 3e 4e], middle: 6c}
    move: meld 6o 6c 6b
    by_deal:
      8: {position: {melds: [1e 2e 3e]}}
      10: {position: {melds: [1e 2e 3e 4e 5e]}}
    expect: meld 6o 6c 6b discard 12b

  - id: check-team
    check: yes
    ask: best
    goal: most-outs
    position: {hand: 1b 2b 4c 5c 5e, melds: [7o 10o 11o 12o], middle: 3b, dead: 5b 12e}
    move: meld 1b 2b 3b
    by_deal:
      8: {position: {melds: [10o 11o 12o]}}
      10: {position: {melds: [6o 7o 10o 11o 12o]}}
    expect: meld 1b 2b 3b discard 5e
