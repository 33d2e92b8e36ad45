format: 1
puzzles:
  - id: out-of-order
    title:
      en: Out of order
      es: En desorden
    theme: runs
    difficulty: 360
    ask: is-meld
    cards: 4e 2e 3e
    expect: yes
    after:
      en: It does not matter how you hold the cards. Sort them and look again.
      es: No importa cómo tengas las cartas. Ordénalas y vuelve a mirar.

  - id: three-four-five
    title:
      en: Three, four, five
      es: Tres, cuatro, cinco
    theme: runs
    difficulty: 370
    ask: is-meld
    cards: 3c 4c 5b
    expect: no
    after:
      en: Numbers in order are only half of a run. Check the suits too.
      es: No basta con que vayan seguidas. Revisa también el palo.

  - id: four-of-one-suit
    title:
      en: Four of one suit
      es: Cuatro del mismo palo
    theme: runs
    difficulty: 420
    ask: is-meld
    cards: 2b 3b 5b 6b
    expect: no
    after:
      en: "Keep such cards: <the 4b> would meld all four at once."
      es: "Vale la pena guardarlas: con <the 4b> bajarías las cuatro de golpe."

  - id: run-and-set-crossed
    title:
      en: Five that go together
      es: Cinco que se parecen
    theme: runs
    difficulty: 520
    ask: is-meld
    cards: 1c 2c 3c 3o 3e
    expect: no
    after:
      en: There is a run here, or a set. <The 3c> cannot be in both.
      es: Aquí hay una corrida o una tercia. <The 3c> no puede estar en las dos.

  - id: inside-card
    title:
      en: A 4 in the middle
      es: Un 4 en el centro
    theme: runs
    difficulty: 480
    ask: do
    goal: take
    position:
      hand: 3o 5o 4e ...
      middle: 4o
    expect: meld 3o 4o 5o discard any
    after:
      en: The middle card may fill a gap as well as an end.
      es: La carta del centro puede ir en una punta o tapar un hueco.
