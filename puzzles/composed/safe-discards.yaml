format: 1
puzzles:
  - id: look-across
    title:
      en: Two to choose from
      es: Dos para escoger
    theme: safe-discards
    difficulty: 880
    ask: best
    goal: safest
    position:
      hand: 2o 3o 7c 12b
      melds: [1e 2e 3e 4e 5e]
      middle: 1o
      opponents: [{melds: [4c 5c 6c]}]
    move: meld 1o 2o 3o
    expect: meld 1o 2o 3o discard 12b
    by_deal:
      8: {position: {melds: [1e 2e 3e 4e]}}
      10: {position: {melds: [1e 2e 3e 4e 5e 6e]}}
    after:
      en: "Look across the table first: <the 7c> fits Rosa's run."
      es: "Antes de pagar, mira la mesa: <the 7c> embona en la corrida de Rosa."

  - id: no-partners-left
    title:
      en: What has gone by
      es: Lo que ya pasó
    theme: safe-discards
    difficulty: 1020
    ask: best
    goal: safest
    position:
      hand: 6c 7c 4b 12o
      melds: [1e 2e 3e 4e 5e]
      middle: 5c
      dead: 12c 12e 11o
    move: meld 5c 6c 7c
    expect: meld 5c 6c 7c discard 12o
    by_deal:
      8: {position: {melds: [1e 2e 3e 4e]}}
      10: {position: {melds: [1e 2e 3e 4e 5e 6e]}}
    after:
      en: Two <ranks 12> and <the 11o> are dead, so <the 12o> has no partners left.
      es: Ya murieron dos <ranks 12> y <the 11o>; <the 12o> se quedó sin compañía.

  - id: beware-four-sixes
    title:
      en: Rosa's sixes
      es: Los seises de Rosa
    theme: safe-discards
    difficulty: 1220
    rules: {players: 2}
    ask: best
    goal: safest
    position:
      hand: 10o 11o 5b 2c
      melds: [1e 2e 3e 4e 5e]
      middle: 12o
      opponents: [{melds: [6o 6c 6e 6b]}]
    move: meld 10o 11o 12o
    expect: meld 10o 11o 12o discard 2c
    by_deal:
      8: {position: {melds: [1e 2e 3e 4e]}}
      10: {position: {melds: [1e 2e 3e, 10e 11e 12e]}}
    after:
      en: Rosa can borrow a 6, so one hand card could be enough to meld <the 5b>.
      es: Rosa puede tomar prestado un 6; podría bastarle una carta de su mano para bajar <the 5b>.
