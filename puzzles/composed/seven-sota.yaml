format: 1
puzzles:
  - id: six-seven-sota
    title:
      en: Can you meld 6-7-<rank 10>?
      es: ¿Se puede bajar 6-7-<rank 10>?
    theme: seven-sota
    difficulty: 250
    ask: is-meld
    cards: 6o 7o 10o
    expect: yes
    after:
      en: Many new players pass this run by. Now you will spot it.
      es: Al principio es fácil no ver esta corrida. Ahora ya la conoces.

  - id: seven-and-two-courts
    title:
      en: A 7 and two face cards
      es: Un 7 y dos figuras
    theme: seven-sota
    difficulty: 450
    ask: is-meld
    cards: 7c 11c 12c
    expect: no
    after:
      en: "The 7 touches only one court card: <the rank 10>."
      es: La única figura que va junto al 7 es <the rank 10>.

  - id: between-seven-and-caballo
    title:
      en: A court card turns up
      es: Sale una figura
    theme: seven-sota
    difficulty: 520
    ask: do
    goal: take
    position:
      hand: 7b 11b ...
      middle: 10b
    expect: meld 7b 10b 11b discard any
    after:
      en: A 7 and <a rank 11> look far apart, but only one card lies between them.
      es: El 7 y <the rank 11> se ven lejos, pero solo les falta una carta en medio.

  - id: six-sota-caballo
    title:
      en: Three of one suit
      es: Tres del mismo palo
    theme: seven-sota
    difficulty: 620
    ask: is-legal
    position:
      hand: 6c 10c 2o ...
      middle: 11c
    move: meld 6c 10c 11c discard 2o
    expect: gap
    after:
      en: The 6 reaches <the rank 10> only through the 7.
      es: Para unir el 6 con <the rank 10> hace falta el 7.
