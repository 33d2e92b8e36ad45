format: 1
puzzles:
  - id: three-fours
    title:
      en: Three suits
      es: Tres palos
    theme: sets
    difficulty: 310
    ask: is-meld
    cards: 4o 4c 4b
    expect: yes
    after:
      en: In a set, only the rank has to match.
      es: En una tercia solo importa que el número sea el mismo.

  - id: three-courts
    title:
      en: Three face cards
      es: Tres figuras
    theme: sets
    difficulty: 380
    ask: is-meld
    cards: 11o 11e 12e
    expect: no
    after:
      en: Face cards look alike, but each is its own rank.
      es: Las figuras se parecen, pero cada una cuenta como un número distinto.

  - id: two-reyes
    title:
      en: Two <ranks 12>
      es: Dos <ranks 12>
    theme: sets
    difficulty: 320
    ask: is-meld
    cards: 12o 12b
    expect: no
    after:
      en: A pair is a good start. Keep it, and watch the middle for a third.
      es: Un par es un buen comienzo. Guárdalo y espera la tercera carta.

  - id: five-twice
    title:
      en: Look at the fives
      es: Mira bien los cincos
    theme: sets
    difficulty: 430
    ask: is-meld
    cards: 5o 5c 5o
    expect: no
    after:
      en: The deck has one of each card, so a set never repeats a suit.
      es: En la baraja no hay cartas repetidas; una tercia nunca repite palo.

  - id: third-three
    title:
      en: A 3 in the middle
      es: Un 3 en el centro
    theme: sets
    difficulty: 460
    ask: do
    goal: take
    position:
      hand: 3o 3e 4b ...
      middle: 3b
    expect: meld 3o 3e 3b discard any
    after:
      en: <The 4b> is a neighbor, but a run would need one more. The pair is ready now.
      es: <The 4b> queda al lado, pero no alcanza para una corrida. El par sí está listo.
