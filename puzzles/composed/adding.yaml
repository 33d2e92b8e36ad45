format: 1
puzzles:
  - id: one-step-away
    title:
      en: A 6 near your run
      es: Un 6 cerca de tu corrida
    theme: adding
    difficulty: 600
    ask: do
    goal: take
    position:
      hand: 5e ...
      melds: [2e 3e 4e]
      middle: 6e
    expect: meld 2e 3e 4e 5e 6e discard any
    after:
      en: A hand card can link the middle card to a run that is already down.
      es: Una carta de tu mano puede unir la del centro con una corrida que ya bajaste.

  - id: rosas-run
    title:
      en: Four, five, six, seven
      es: Cuatro, cinco, seis, siete
    theme: adding
    difficulty: 620
    ask: is-legal
    position:
      hand: 1c ...
      middle: 7b
      opponents: [{melds: [4b 5b 6b]}]
    move: meld 4b 5b 6b 7b discard 1c
    expect: opponents-meld
    after:
      en: Other rummy games let you add to anyone's melds. Conquian does not.
      es: En otros tipos de rummy puedes agregar a los juegos ajenos. En el conquián, no.

  - id: fourth-caballo
    title:
      en: One more court card
      es: Una figura más
    theme: adding
    difficulty: 470
    ask: do
    goal: take
    position:
      hand: 12b ...
      melds: [11o 11c 11e]
      middle: 11b
    expect: meld 11o 11c 11e 11b discard any
    after:
      en: Adding to your own meld needs no card from your hand, except the discard.
      es: Para agregar a un juego tuyo no necesitas cartas de tu mano, salvo la que pagas.
