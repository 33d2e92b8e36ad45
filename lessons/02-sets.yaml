format: 1
id: sets
title:
  en: Sets
  es: Tercias y cuartetos
track: basics
teaches: [sets]
needs: [pack]
steps:
  - id: watch
    say:
      en: |
        A <b: set> is three or four cards of one rank. Suits don't matter. You hold two 3s, and here comes a
        third.
      es: |
        Una <b: tercia> son tres cartas del mismo número, sin importar el palo. Tienes dos treses, y aquí
        llega el tercero.
    discard: no
    position: {hand: 3o 3b ..., middle: 3c}
    move: meld 3o 3c 3b discard any
    after:
      en: "Two from your hand and one from the middle: a set."
      es: "Dos de tu mano y una del centro: ya es tercia."

  - id: try
    say:
      en: Face cards make sets too. Your two <ranks 10> have been waiting for this one.
      es: Con las figuras es igual. Tus dos <ranks 10> estaban esperando a esta.
    ask: do
    goal: take
    guide: yes
    discard: no
    position: {hand: 10c 10e ..., middle: 10o}
    expect: meld 10o 10c 10e discard any

  - id: pair
    say:
      en: Two of a kind is a good start.
      es: Un par es un buen comienzo.
    ask: is-meld
    cards: 7o 7e
    expect: no
    after:
      en: Keep a pair in your hand, and hope for a third.
      es: Guarda el par en tu mano y espera la tercera.

  - id: four
    say:
      en: A set can have all four suits, and every card that you meld counts toward winning.
      es: "Con los cuatro palos se llama <b: cuarteto>. Cada carta que bajas cuenta para ganar."
    ask: do
    goal: most
    discard: no
    position: {hand: 6o 6c 6b ..., middle: 6e}
    expect: meld 6o 6c 6e 6b discard any
    wrong:
      - move: meld 6o 6c 6e discard any
        say:
          en: That is a set, but you still hold a 6. Meld all four.
          es: Es tercia, pero te queda un 6 en la mano. Baja los cuatro.
      - move: meld 6o 6b 6e discard any
        say:
          en: That is a set, but you still hold a 6. Meld all four.
          es: Es tercia, pero te queda un 6 en la mano. Baja los cuatro.
      - move: meld 6c 6b 6e discard any
        say:
          en: That is a set, but you still hold a 6. Meld all four.
          es: Es tercia, pero te queda un 6 en la mano. Baja los cuatro.

  - id: no-luck
    say:
      en: Not every card helps.
      es: No todas las cartas sirven.
    question:
      en: Can you meld <the 2e>?
      es: ¿Puedes bajar <the 2e>?
    ask: choice
    position: {hand: 2c 12o 12b ..., middle: 2e}
    options:
      - text: No
        right: yes
        say:
          en: With your one 2, it makes only a pair.
          es: Con tu único 2 solo hace un par.
      - text:
          en: Yes
          es: Sí
        say:
          en: You hold just one 2, and a set needs three.
          es: Solo tienes un 2, y la tercia lleva tres.

  - id: check-pictures
    check: yes
    ask: is-meld
    cards: 11o 11c 12e
    expect: no

  - id: check-meld
    check: yes
    ask: do
    goal: take
    discard: no
    position: {hand: 1o 1e 5c 5b ..., middle: 5o}
    expect: meld 5o 5c 5b discard any
