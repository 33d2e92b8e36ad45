format: 1
puzzles:
  - id: dealt-a-run
    title:
      en: Dealt a run
      es: Corrida de mano
    theme: spreading
    difficulty: 480
    rules: {spreading: yes}
    ask: do
    goal: spread
    position: {hand: 6c 7c 10c ..., middle: 2o}
    expect: spread 6c 7c 10c
    after:
      en: A meld that you were dealt need not wait for a middle card.
      es: Un juego que te tocó de mano no tiene que esperar a la carta del centro.

  - id: one-card-spread
    title:
      en: Just one card
      es: Una sola carta
    theme: spreading
    difficulty: 560
    rules: {spreading: yes}
    ask: do
    goal: spread
    position: {hand: 2b ..., melds: [2o 2c 2e], middle: 11o}
    expect: spread 2o 2c 2e 2b
    after:
      en: One hand card is enough, if it fits a meld of yours.
      es: Basta una carta de tu mano, si embona en un juego tuyo.

  - id: needs-the-middle
    title:
      en: Not without it
      es: Sin ella, no
    theme: spreading
    difficulty: 620
    rules: {spreading: yes}
    ask: do
    goal: spread
    position: {hand: 2o 3o 11c 11e ..., middle: 4o}
    expect: cannot
    after:
      en: Your run needs the middle card. That is an ordinary meld, with a discard.
      es: Tu corrida necesita la carta del centro. Eso es bajar, y se paga.

  - id: spread-with-a-loan
    title:
      en: A pair and a loan
      es: Un par y una prestada
    theme: spreading
    difficulty: 820
    rules: {spreading: yes}
    ask: do
    goal: spread
    position: {hand: 6o 6b ..., melds: [3c 4c 5c 6c], middle: 12e}
    expect: spread 6o 6c 6b
    after:
      en: You may borrow in a spread, just as in any meld.
      es: Al tender puedes tomar prestado, igual que al bajar.

  - id: nothing-to-lend
    title:
      en: Nothing to lend
      es: Nada que prestar
    theme: spreading
    difficulty: 860
    rules: {spreading: yes}
    ask: do
    goal: spread
    position: {hand: 5o 5b ..., melds: [5e 6e 7e], middle: 12c}
    expect: cannot
    after:
      en: A run of three cannot spare its 5.
      es: Una corrida de tres no puede prestar su 5.

  - id: spread-into-a-gap
    title:
      en: A gap to fill
      es: Un hueco por tapar
    theme: spreading
    difficulty: 900
    rules: {spreading: yes}
    ask: do
    goal: spread
    position: {hand: 7e 11e ..., melds: [10o 10c 10e 10b], middle: 3c}
    expect: spread 7e 10e 11e
    after:
      en: Four of a kind can lend the card that joins two of yours.
      es: Un cuarteto puede prestar la carta que une dos de las tuyas.

  - id: spread-from-the-heart
    title:
      en: From the middle of a run
      es: Del centro de la corrida
    theme: spreading
    difficulty: 1080
    rules: {spreading: yes, deal: 9}
    ask: do
    goal: spread
    position: {hand: 5c 5b, melds: [2o 3o 4o 5o 6o 7o 10o], middle: 12e}
    expect: spread 5o 5c 5b
    after:
      en: A run of seven can lend its middle card, and leave two runs.
      es: Una corrida de siete puede prestar la de en medio, y quedan dos corridas.

  - id: all-spread
    title:
      en: Everything down
      es: Todo abajo
    theme: spreading
    difficulty: 760
    rules: {spreading: yes, deal: 9}
    ask: is-go-out
    position: {hand: 10e 11e 12e, melds: [1o 1c 1b, 4c 5c 6c], middle: 3b}
    move: spread 10e 11e 12e
    expect: short
    after:
      en: An empty hand is one short. The winning card comes from the middle.
      es: Con la mano vacía te falta una. La carta que gana llega del centro.

  - id: spread-when-forced
    title:
      en: First things first
      es: Primero lo primero
    theme: spreading
    difficulty: 880
    rules: {spreading: yes, forcing: yes}
    ask: is-legal
    position: {hand: 1o 1c 1e ..., melds: [5b 6b 7b], middle: 4b, source: forced}
    move: spread 1o 1c 1e
    expect: must-meld
    after:
      en: Once forced, you must meld the card. Your aces may go down with it.
      es: Si te obligan, tienes que bajar la carta. Tus ases pueden bajar con ella.

  - id: only-tidying
    title:
      en: Only tidying up
      es: Puro acomodo
    theme: spreading
    difficulty: 840
    rules: {spreading: yes}
    ask: is-legal
    position: {hand: ..., melds: [2c 3c 4c 5c 6c 7c], middle: 12o}
    move: spread 2c 3c 4c / 5c 6c 7c
    expect: nothing-spread
    after:
      en: You may rearrange in a spread, but a hand card has to go down.
      es: Al tender puedes reacomodar, pero tiene que bajar una carta de tu mano.

  - id: no-need-to-spread
    title:
      en: All at once
      es: Todo de una vez
    theme: spreading
    difficulty: 940
    rules: {spreading: yes, deal: 9}
    ask: do
    goal: go-out
    position: {hand: 3o 3c 3e 3b 4e, melds: [7c 10c 11c 12c], middle: 5e}
    expect: meld 3o 3c 3b / 3e 4e 5e
    after:
      en: There is no need to spread first. Everything can go down with the winning card.
      es: No hace falta tender antes. Todo puede bajar con la carta que gana.

  - id: glad-it-waited
    title:
      en: Better kept in hand
      es: Mejor en la mano
    theme: spreading
    difficulty: 1150
    rules: {spreading: yes, deal: 9}
    ask: best
    goal: most-outs
    position: {hand: 5o 6o 6c 7c 6b, melds: [1e 2e 3e 4e], middle: 4o}
    expect: meld 4o 5o 6o discard 6b
    after:
      en: Had you spread your three 6s, neither run could have used one.
      es: Si hubieras tendido tus tres seises, ninguna corrida podría usarlos.
