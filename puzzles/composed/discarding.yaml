format: 1
puzzles:
  - id: meld-and-stop
    title:
      en: Three <ranks 10> go down
      es: Bajan tres <ranks 10>
    theme: discarding
    difficulty: 560
    ask: is-legal
    position:
      hand: 10o 10e ...
      middle: 10c
    move: meld 10o 10c 10e
    expect: must-discard
    after:
      en: "One card came in, so one goes out<spreading: , unless you go out|. Only going out needs no discard>."
      es: "Entra una carta y sale otra<spreading: , a menos que te vayas|. Solo te libras de pagar cuando te vas>."

  - id: spare-six
    title:
      en: A 6 to spare
      es: Un 6 de sobra
    theme: discarding
    difficulty: 700
    ask: is-legal
    position:
      hand: 2e 3e ...
      melds: [6o 6c 6e 6b]
      middle: 1e
    move: meld 1e 2e 3e discard 6b
    expect: stays-on-table
    after:
      en: A fourth card may move to another meld of yours, but never off the table.
      es: La cuarta carta puede pasar a otro juego tuyo, pero nunca salir de la mesa.

  - id: discard-that-fits
    title:
      en: An odd discard
      es: Un pago curioso
    theme: discarding
    difficulty: 690
    ask: is-legal
    position:
      hand: 5b 6b 7b ...
      middle: 4b
    move: meld 4b 5b 6b discard 7b
    expect: legal
    after:
      en: You may discard any hand card, even one that fits your own meld.
      es: Puedes pagar cualquier carta de tu mano, aunque embone en tu propio juego.
