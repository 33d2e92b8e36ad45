format: 1
puzzles:
  - id: end-of-my-run
    title:
      en: On the end
      es: En la punta
    theme: must-take
    difficulty: 480
    rules: {must_take: yes}
    ask: do
    goal: pass
    position: {hand: ..., melds: [2c 3c 4c], middle: 1c}
    expect: cannot
    after:
      en: Either end of a run counts.
      es: Cuenta cualquiera de las dos puntas.

  - id: fits-only-my-hand
    title:
      en: Only in your hand
      es: Solo en tu mano
    theme: must-take
    difficulty: 560
    rules: {must_take: yes}
    ask: do
    goal: pass
    position: {hand: 7o 7c ..., melds: [1b 2b 3b], middle: 7e}
    expect: pass
    after:
      en: It would make a set, but it fits nothing on your table.
      es: Haría tercia, pero no embona en nada de tu mesa.

  - id: across-the-seam
    title:
      en: After the 7
      es: Después del 7
    theme: must-take
    difficulty: 640
    rules: {must_take: yes}
    ask: do
    goal: pass
    position: {hand: ..., melds: [10e 11e 12e], middle: 7e, source: discarded}
    expect: cannot
    after:
      en: The 7 is next to <the rank 10>, and a discard binds you like any other card.
      es: El 7 va junto a <the rank 10>, y la carta que alguien paga también se toma a fuerza.

  - id: ace-does-not-fit
    title:
      en: Around the corner
      es: A la vuelta
    theme: must-take
    difficulty: 660
    rules: {must_take: yes}
    ask: do
    goal: pass
    position: {hand: ..., melds: [10o 11o 12o], middle: 1o}
    expect: pass
    after:
      en: The ace never follows <the rank 12>, so it does not fit.
      es: El as nunca va después de <the rank 12>, así que no embona.

  - id: fits-by-a-loan
    title:
      en: Only with a loan
      es: Solo con una prestada
    theme: must-take
    difficulty: 800
    rules: {must_take: yes}
    ask: do
    goal: pass
    position: {hand: 5c ..., melds: [7o 7c 7e 7b], middle: 6c}
    expect: pass
    after:
      en: Nobody has to borrow. Only a meld as it lies can bind you.
      es: Nadie tiene que tomar prestado. Solo cuentan tus juegos tal como están.

  - id: fits-hers-not-mine
    title:
      en: Her run, not yours
      es: La corrida es de ella
    theme: must-take
    difficulty: 700
    rules: {must_take: yes}
    ask: do
    goal: pass
    position: {hand: ..., melds: [12o 12c 12b], middle: 6e, opponents: [{melds: [3e 4e 5e]}]}
    expect: pass
    after:
      en: Only your own melds bind you. Rosa will have to take it.
      es: Solo cuentan tus juegos. Rosa tendrá que tomarla.

  - id: taken-elsewhere
    title:
      en: Taken, but your way
      es: A fuerza, pero a tu modo
    theme: must-take
    difficulty: 860
    rules: {must_take: yes}
    ask: is-legal
    position: {hand: 3o 4o 12c ..., melds: [2c 2e 2b], middle: 2o}
    move: meld 2o 3o 4o discard 12c
    expect: legal
    after:
      en: You must take the card, but you choose its meld.
      es: La carta se toma a fuerza, pero tú escoges en qué juego va.

  - id: bound-to-win
    title:
      en: A welcome duty
      es: Con mucho gusto
    theme: must-take
    difficulty: 900
    rules: {must_take: yes, deal: 9}
    ask: do
    goal: go-out
    position: {hand: 6o 6b, melds: [3e 4e 5e, 7c 10c 11c 12c], middle: 6e}
    expect: meld 6o 6e 6b
    after:
      en: It fits your run, but it wins in a set.
      es: Embona en tu corrida, pero gana en una tercia.

  - id: make-the-best-of-it
    title:
      en: Make the best of it
      es: Al mal tiempo
    theme: must-take
    difficulty: 1120
    rules: {must_take: yes, deal: 9}
    ask: best
    goal: most-outs
    position: {hand: 7c 12b, melds: [1o 2o 3o 4o, 4b 5b 6b], middle: 7b, dead: 11b}
    expect: meld 4b 5b 6b 7b discard 12b
    after:
      en: When you must take a card, keep the hand card that it helps.
      es: Si tomas a fuerza, quédate con la carta a la que le sirve.

  - id: she-has-to-take-it
    title:
      en: A gift she cannot refuse
      es: Un regalo a fuerza
    theme: must-take
    difficulty: 1380
    rules: {must_take: yes, deal: 9}
    ask: play
    goal: win
    deal:
      you: 1o 1c 5b 6b 7e
      rosa: 12o 12c
      melds: {you: [2c 3c 4c 5c], rosa: [3o 4o 5o 6o, 4e 5e 6e]}
      middle: 1b
      stock: 12b 7b
    expect: meld 1o 1c 1b discard 7e
    after:
      en: Rosa had to take your discard, and it cost her the pair.
      es: Rosa tuvo que tomar lo que pagaste, y le costó su par.

  - id: pass-it-on
    title:
      en: Let her have it
      es: Que se la lleve
    theme: must-take
    difficulty: 1300
    rules: {must_take: yes, deal: 9}
    ask: play
    goal: draw
    deal:
      you: 6c 6b 7c 5b 12o
      rosa: 2o 2b
      melds: {you: [1o 1c 1e 1b], rosa: [7b 10b 11b 12b, 3e 4e 5e]}
      middle: 6e
      stock: 2c
    expect: pass
    after:
      en: Passing made her take the 6, and that broke her pair in time.
      es: Al pasar, ella tuvo que tomar el 6, y eso le rompió el par a tiempo.

  - id: leave-no-end-open
    title:
      en: Which three?
      es: ¿Cuáles tres?
    theme: must-take
    difficulty: 1500
    rules: {must_take: yes, deal: 9, forcing: no}
    ask: play
    goal: win
    deal:
      you: 4c 5c 7c 11o 11e
      rosa: 1c 12e
      melds: {you: [1b 2b 3b 4b], rosa: [2o 3o 4o 5o, 10o 10e 10b]}
      middle: 6c
      stock: 3c 11b
    expect: meld 5c 6c 7c discard 4c
    after:
      en: With the 4 down, you would have had to take the 3.
      es: Con el 4 abajo, tomabas el 3 a fuerza.
