format: 1
puzzles:
  - id: one-step-nearer
    title:
      en: One step nearer
      es: Un paso más cerca
    theme: ways-out
    difficulty: 880
    ask: best
    goal: closest
    position: {hand: 6o 7o 12c 12b 2c, melds: [1e 2e 3e 4e], middle: 10o}
    expect: meld 6o 7o 10o discard 2c
    by_deal:
      8: {position: {melds: [1e 2e 3e]}}
      10: {position: {melds: [1e 2e 3e 4e 5e]}}
    after:
      en: You were two cards from going out. Melding and discarding the loner makes it one.
      es: Te faltaban dos cartas para irte. Si bajas y pagas la carta suelta, te falta una.

  - id: a-step-back
    title:
      en: A step back
      es: Un paso atrás
    theme: ways-out
    difficulty: 1100
    ask: best
    goal: closest
    position: {hand: 10o 10c 10b 12o 12c, melds: [2e 3e 4e 5e], middle: 6e, source: discarded}
    expect: pass
    by_deal:
      8: {position: {melds: [3e 4e 5e]}}
      10: {position: {melds: [1e 2e 3e 4e 5e]}}
    after:
      en: You are one card from going out. After a meld and a discard, it would take two.
      es: Te falta una carta para irte. Si bajas y pagas, te faltarían dos.

  - id: the-shorter-road
    title:
      en: The shorter road
      es: La forma más corta de irse
    theme: ways-out
    difficulty: 1200
    ask: best
    goal: closest
    position: {hand: 2c 3c 3e 4e 11b, melds: [7o 10o 11o 12o], middle: 3b, source: discarded, dead: 3o 6b}
    expect: pass
    by_deal:
      8: {position: {melds: [10o 11o 12o]}}
      10: {position: {melds: [6o 7o 10o 11o 12o]}}
    after:
      en: Your two open runs put you two cards from going out. The set would break both.
      es: Con tus dos corridas abiertas te faltan dos cartas para irte. La tercia desharía las dos.
