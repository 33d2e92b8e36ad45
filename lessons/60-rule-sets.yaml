format: 1
id: rule-sets
title:
  en: How the rule sets differ
  es: Cada mesa con sus reglas
track: rules
teaches: [rule-sets]
needs: [cambio, forcing, empty-hand, longest-run, matches]
steps:
  - id: watch
    rules: mexican
    say:
      en: |
        Every family has its own Conquian, and none is wrong. The <b: Mexican> rules here deal <deal> cards,
        with the cambio and no forcing.
      es: |
        Cada familia tiene su conquián, y todos valen. Aquí, con las reglas <b: mexicanas> se reparten <deal>
        cartas, hay cambio y no se obliga.
    position: {hand: 4e 5e, melds: [1o 1c 1b, 7c 10c 11c 12c], middle: 6e}
    move: meld 4e 5e 6e
    after:
      en: <goal> melded cards win. A match is <rounds> rounds, and a run may be a whole suit.
      es: |
        Se gana con <goal> cartas bajadas. La partida es de <rounds> rondas, y una corrida puede ser el palo
        completo.

  - id: american
    rules: american
    say:
      en: |
        The <b: American> rules deal <deal>, with forcing and no cambio. Runs stop at <longest_run>, and one
        round is a match.
      es: |
        Con las <b: estadounidenses> se reparten <deal>, se obliga y no hay cambio. Las corridas tienen tope
        de <longest_run>, y la partida es de una ronda.
    ask: do
    goal: go-out
    guide: yes
    position: {hand: 3c 3e 10b 11b 12b, melds: [4o 5o 6o 7o 10o], middle: 3o}
    expect: meld 3o 3c 3e / 10b 11b 12b
    after:
      en: "That rule set comes with French faces: the same 40 cards, dressed differently."
      es: "Esas reglas vienen con baraja francesa: las mismas 40 cartas, con otro traje."

  - id: eight
    rules: mexican-8
    say:
      en: "The third rule set is <b: Mexican with <deal> cards>. It has both the cambio and forcing."
      es: "Por último, las <b: mexicanas de <deal> cartas>. Ahí hay cambio y también se obliga."
    ask: is-go-out
    position: {hand: 6b 7b, melds: [2o 2c 2e, 4c 5c 6c], middle: 10b}
    move: meld 6b 7b 10b
    expect: wins
    hints:
      - en: Every table wins with one more card than it deals.
        es: En toda mesa se gana con una más de las que se reparten.

  - id: no-forcing
    rules: mexican
    say:
      en: Back to the Mexican rules with <deal> cards. This 7 fits Rosa's run.
      es: De vuelta a las reglas mexicanas de <deal> cartas. Este 7 embona en la corrida de Rosa.
    ask: is-legal
    position: {hand: ..., middle: 7o, opponents: [{melds: [4o 5o 6o]}]}
    move: force 1
    expect: no-forcing
    after:
      en: At a new table, ask before the deal.
      es: En una mesa nueva, pregunta antes de repartir.

  - id: check-american
    check: yes
    rules: american
    say:
      en: American rules.
      es: Reglas estadounidenses.
    ask: is-go-out
    position: {hand: 5c 5b 12o, melds: [1e 2e 3e, 6b 7b 10b 11b], middle: 5o}
    move: meld 5o 5c 5b discard 12o
    expect: short

  - id: check-same
    check: yes
    question:
      en: What is the same in all three rule sets?
      es: ¿Qué es igual en las tres variantes?
    ask: choice
    options:
      - text:
          en: The middle card never enters your hand
          es: La carta del centro nunca entra a tu mano
        right: yes
        say:
          en: That is the heart of Conquian.
          es: Ese es el corazón del conquián.
      - text:
          en: How many cards win
          es: Con cuántas cartas se gana
        say:
          en: It is one more than the deal, and the deal differs.
          es: Es una más de las que se reparten, y eso cambia.
      - text:
          en: The cambio
          es: El cambio
        say:
          en: The American rules have none.
          es: En las estadounidenses no hay.
      - text:
          en: Forcing
          es: Obligar
        say:
          en: The Mexican rules with nine cards have none.
          es: En las mexicanas de nueve cartas no se obliga.
