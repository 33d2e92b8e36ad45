format: 1
puzzles:
  - id: run-in-hand
    title:
      en: A run in your hand
      es: Una corrida en la mano
    theme: middle-card
    difficulty: 600
    ask: is-legal
    position:
      hand: 4c 5c 6c 12e ...
      middle: 2b
    move: meld 4c 5c 6c discard 12e
    expect: middle-unused
    after:
      en: "Your run can <spreading: be spread, but then there is no discard|go down later, along with any middle card that you meld>."
      es: "Tu corrida <spreading: se puede tender, pero entonces no se paga|tiene que esperar a que bajes una carta del centro>."

  - id: two-melds-at-once
    title:
      en: Two melds at once
      es: Dos juegos de una vez
    theme: middle-card
    difficulty: 640
    ask: is-legal
    position:
      hand: 2o 3o 11c 11e 11b 6e ...
      middle: 4o
    move: meld 2o 3o 4o / 11c 11e 11b discard 6e
    expect: legal
    after:
      en: Once the middle card is melded, other melds may go down with it.
      es: Si bajas la carta del centro, puedes bajar otros juegos con ella.

  - id: three-sevens-waiting
    title:
      en: Three sevens in hand
      es: Tres sietes en la mano
    theme: middle-card
    difficulty: 660
    ask: is-legal
    position:
      hand: 7o 7c 7e 2b ...
      middle: 3b
    move: meld 7o 7c 7e discard 3b
    expect: middle-unused
    after:
      en: "Taking a card just to discard it is no way around the rule. The sevens <spreading: can be spread instead|must wait>."
      es: "No se vale tomar una carta solo para pagar con ella. Los sietes <spreading: se pueden tender|tienen que esperar>."
