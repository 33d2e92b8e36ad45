format: 1
puzzles:
  - id: across-the-table
    title:
      en: Two opponents
      es: Dos rivales
    theme: three-players
    difficulty: 820
    rules: {players: 3, forcing: yes}
    ask: do
    goal: force
    position:
      hand: ...
      middle: 3c
      opponents: [{melds: [4o 5o 6o]}, {melds: [3o 3e 3b]}]
    expect: force 2
    after:
      en: You may force either opponent, not only the next one to play.
      es: Puedes obligar a cualquier rival, no solo a quien sigue.

  - id: both-want-it
    title:
      en: Both want it
      es: Los dos la quieren
    theme: three-players
    difficulty: 560
    rules: {players: 3}
    ask: choice
    question:
      en: Rosa plays after you, then Mateo. Both want your discard. Who gets it?
      es: Después de ti va Rosa y luego Mateo. Los dos quieren la carta que pagas. ¿Quién se la lleva?
    options:
      - text:
          en: Rosa, who is offered it first
          es: Rosa, porque le toca primero
        right: yes
      - text:
          en: Whoever calls out first
          es: Quien la pida primero
      - text:
          en: Whoever can meld more cards
          es: Quien pueda bajar más cartas
    after:
      en: A card goes around in order, and the first player to meld it keeps it.
      es: La carta se ofrece por turnos, y se la queda quien la baje primero.
