format: 1
puzzles:
  - id: a-tempting-card
    title:
      en: Your run could grow
      es: Tu corrida puede crecer
    theme: declining
    difficulty: 1200
    ask: best
    goal: most-outs
    position:
      hand: 6c 7c
      melds: [2e 3e 4e, 12o 12c 12b 12e]
      middle: 5e
      source: discarded
    expect: pass
    by_deal:
      8: {position: {melds: [2e 3e 4e, 12o 12c 12b]}}
      10: {position: {melds: [1e 2e 3e 4e, 12o 12c 12b 12e]}}
    after:
      en: A meld that does not win costs a discard. Here it would break up your 6 and 7.
      es: Si bajas sin irte, tienes que pagar. Aquí tendrías que separar el 6 y el 7.
