format: 1
id: dead-cards
title:
  en: Dead cards tell tales
  es: Las cartas muertas hablan
track: strategy
teaches: [dead-cards]
needs: [passing, discarding, going-out]
steps:
  - id: still-alive
    say:
      en: |
        A card that everyone passes is <b: dead>. It never comes back, so never wait for it. Look at the dead
        cards here.
      es: |
        La carta que todos dejan pasar queda <b: muerta>. Ya no vuelve, así que no la esperes. Mira cuáles ya
        murieron.
    question:
      en: Which two can still become a meld with one more card?
      es: ¿Qué dos cartas todavía pueden hacer juego con una más?
    ask: choice
    position: {hand: 4o 6o 11c 11e ..., dead: 5o 2b}
    options:
      - text: <11c 11e>
        right: yes
        say:
          en: |
            Yes: <11o> and <11b> are <b: live>, so either may still come.
          es: |
            Sí: <11o> y <11b> son cartas <b: vivas>, y cualquiera puede llegar.
      - text: <4o 6o>
        say:
          en: Only <the 5o> joins them, and it is dead.
          es: Solo las une <the 5o>, y es carta muerta.

  - id: watch
    say:
      en: |
        Watch. You will meld three <ranks 12>, and then keep either <5c 6c> or <6c 6b>. The run looks lovely,
        but <4c> and <7c> are dead.
      es: |
        Observa. Vas a bajar tres <ranks 12> y a quedarte con <5c 6c> o con <6c 6b>. La corrida se antoja,
        pero <4c> y <7c> ya murieron.
    position: {hand: 12o 12b 5c 6c 6b, melds: [1e 2e 3e 4e], middle: 12c, dead: 4c 7c}
    move: meld 12o 12c 12b discard 5c
    by_deal:
      8: {position: {melds: [1e 2e 3e]}}
      10: {position: {melds: [1e 2e 3e 4e 5e]}}
    after:
      en: So <the 5c> goes. Two <ranks 6> are still live, and either one wins the round.
      es: Por eso pagas <the 5c>. Quedan dos <ranks 6> vivos, y con cualquiera ganas la ronda.

  - id: melded-too
    say:
      en: |
        Cards that Rosa has melded are gone for good too. Your new run is down. Now keep <2o 3o>, or keep
        <3o 3c>?
      es: |
        Las cartas que Rosa ya bajó tampoco vuelven. Tu corrida nueva ya está en la mesa. ¿Te quedas con
        <2o 3o> o con <3o 3c>?
    ask: best
    goal: closest
    position:
      hand: 5e 6e 2o 3o 3c
      melds: [7b 10b 11b 12b]
      middle: 7e
      opponents: [{melds: [1e 2e 3e]}]
      dead: 3b 12o
    move: meld 5e 6e 7e
    by_deal:
      8: {position: {melds: [10b 11b 12b]}}
      10: {position: {melds: [6b 7b 10b 11b 12b]}}
    expect: meld 5e 6e 7e discard 3c
    hints:
      - en: Find the other two <ranks 3>. Look at the dead cards and at Rosa's run.
        es: Busca los otros dos <ranks 3>. Mira las cartas muertas y la corrida de Rosa.
    wrong:
      - move: meld 5e 6e 7e discard 2o
        say:
          en: |
            No third 3 can come: <3b> is dead, and Rosa has melded <3e>.
          es: |
            Ya no puede llegar otro 3: <3b> murió y Rosa bajó <3e>.

  - id: alone
    say:
      en: Your turn to be the detective. Your three <ranks 6> are down.
      es: Ahora te toca investigar. Ya bajaste tus tres <ranks 6>.
    ask: best
    goal: closest
    position:
      hand: 6c 6e 10b 11b 11e
      melds: [1o 2o 3o 4o]
      middle: 6b
      opponents: [{melds: [12o 12c 12b]}]
      dead: 7b 2c
    move: meld 6c 6e 6b
    by_deal:
      8: {position: {melds: [1o 2o 3o]}}
      10: {position: {melds: [1o 2o 3o 4o 5o]}}
    expect: meld 6c 6e 6b discard 10b
    wrong:
      - move: meld 6c 6e 6b discard 11e
        say:
          en: |
            <10b 11b> is shut at both ends: <7b> is dead, and Rosa has melded <12b>.
          es: |
            <10b 11b> ya no crece por ninguna punta: <7b> murió y Rosa bajó <12b>.
    after:
      en: At a real table dead cards lie face down, so take a good look as each one goes by.
      es: En una mesa de verdad las cartas muertas quedan boca abajo, así que míralas bien cuando pasen.

  - id: check-count
    check: yes
    question:
      en: How many live cards make a run of three with <2e 3e>?
      es: ¿Cuántas cartas vivas hacen corrida de tres con <2e 3e>?
    ask: choice
    position: {hand: 2e 3e ..., opponents: [{melds: [4o 4c 4e]}], dead: 1e 7c}
    options:
      - text:
          en: None
          es: Ninguna
        right: yes
        say:
          en: <1e> is dead, and Rosa has melded <4e>.
          es: <1e> murió y Rosa bajó <4e>.
      - text:
          en: One
          es: Una
        say:
          en: |
            Check both ends: the dead cards, and Rosa's meld too.
          es: |
            Revisa las dos puntas: mira las muertas y también el juego de Rosa.
      - text:
          en: Two
          es: Dos
        say:
          en: <1e> and <4e> would fit. But where are they?
          es: Servirían <1e> y <4e>. Pero ¿dónde están?

  - id: check-gap
    check: yes
    ask: best
    goal: closest
    position: {hand: 1o 1c 2b 4b 4o, melds: [7e 10e 11e 12e], middle: 1b, dead: 3b 6c}
    move: meld 1o 1c 1b
    by_deal:
      8: {position: {melds: [10e 11e 12e]}}
      10: {position: {melds: [6e 7e 10e 11e 12e]}}
    expect: meld 1o 1c 1b discard 2b

  - id: check-pair
    check: yes
    ask: best
    goal: closest
    position:
      hand: 10e 11e 6o 7o 7b
      melds: [1c 2c 3c 4c]
      middle: 12e
      opponents: [{melds: [5e 6e 7e]}]
      dead: 7c 2b
    move: meld 10e 11e 12e
    by_deal:
      8: {position: {melds: [1c 2c 3c]}}
      10: {position: {melds: [1c 2c 3c 4c 5c]}}
    expect: meld 10e 11e 12e discard 7b
