format: 1
puzzles:
  - id: which-to-keep
    title:
      en: One card stays
      es: Solo se queda una
    theme: last-card
    difficulty: 920
    ask: best
    goal: most-outs
    position:
      hand: 1o 1c 2b 12e
      melds: [4b 5b 6b 7b 10b]
      middle: 1e
    move: meld 1o 1c 1e
    expect: meld 1o 1c 1e discard 12e
    by_deal:
      8: {position: {melds: [4b 5b 6b 7b]}}
      10: {position: {melds: [4b 5b 6b 7b 10b 11b]}}
    after:
      en: Keep a last card that one more card can link to your table.
      es: Quédate con la carta que pueda unirse a tu mesa con una sola más.
