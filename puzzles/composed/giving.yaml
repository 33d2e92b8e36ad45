format: 1
puzzles:
  - id: odd-one-out
    title:
      en: Before the first card
      es: Antes de la primera carta
    theme: giving
    difficulty: 900
    rules: {cambio: yes}
    ask: best
    goal: closest
    position:
      hand: 7o 10o 11o 12o 5c 6c 1e 1b 4e
      source: cambio
    expect: give 4e
    by_deal:
      8: {position: {hand: 10o 11o 12o 5c 6c 1e 1b 4e}}
      10: {position: {hand: 6o 7o 10o 11o 12o 5c 6c 1e 1b 4e}}
    after:
      en: Give the card that is not part of a meld or a promising pair.
      es: Da la carta que no forma parte de un juego ni de una buena pareja.

  - id: false-neighbor
    title:
      en: A tidy hand
      es: Una mano ordenada
    theme: giving
    difficulty: 1020
    rules: {cambio: yes}
    ask: best
    goal: closest
    position:
      hand: 1e 11e 12e 2c 3c 4c 5c 7o 7b
      source: cambio
    expect: give 1e
    by_deal:
      8: {position: {hand: 1e 11e 12e 3c 4c 5c 7o 7b}}
      10: {position: {hand: 1e 11e 12e 2c 3c 4c 5c 6c 7o 7b}}
    after:
      en: The ace shares a suit with your face cards, but it is no neighbor of theirs.
      es: El as es del palo de tus figuras, pero no va junto a ellas.
