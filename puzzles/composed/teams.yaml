format: 1
puzzles:
  - id: no-team
    title:
      en: No team
      es: Sin pareja
    theme: teams
    difficulty: 800
    ask: best
    goal: closest
    position: {hand: 5b 6b 2c 2e 11c, melds: [7o 10o 11o 12o], middle: 4b}
    move: meld 4b 5b 6b
    expect: meld 4b 5b 6b discard 11c
    by_deal:
      8: {position: {melds: [10o 11o 12o]}}
      10: {position: {melds: [6o 7o 10o 11o 12o]}}
    after:
      en: Discard the loner, and the pair is one card from winning.
      es: Pagas la carta suelta, y al par le falta una sola carta para ganar.

  - id: team-with-a-gap
    title:
      en: A team with a gap
      es: Una pareja con hueco
    theme: teams
    difficulty: 950
    ask: best
    goal: closest
    position: {hand: 12o 12c 6b 10b 7c, melds: [1e 2e 3e 4e], middle: 12b}
    move: meld 12o 12c 12b
    expect: meld 12o 12c 12b discard 7c
    by_deal:
      8: {position: {melds: [1e 2e 3e]}}
      10: {position: {melds: [1e 2e 3e 4e 5e]}}
    after:
      en: <6b 10b> is a team too, since <7b> fills its gap.
      es: <6b 10b> también es pareja, porque <7b> llena el hueco.

  - id: one-card-two-teams
    title:
      en: One card, two teams
      es: Una carta, dos parejas
    theme: teams
    difficulty: 1080
    ask: best
    goal: most-outs
    position: {hand: 4e 5e 1c 2c 2b, melds: [7o 10o 11o 12o], middle: 6e}
    move: meld 4e 5e 6e
    expect: meld 4e 5e 6e discard 1c
    by_deal:
      8: {position: {melds: [10o 11o 12o]}}
      10: {position: {melds: [6o 7o 10o 11o 12o]}}
    after:
      en: Two live cards meld the pair. The run starts at the ace, so only one melds it.
      es: Al par le sirven dos cartas vivas. A la corrida, que empieza en el as, solo una.
