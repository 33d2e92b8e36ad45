format: 1
id: sets
title:
  en: Sets
  es: Tercias y cuartetos
track: basics
teaches: [sets]
needs: [pack]
steps:
  - id: try
    say:
      en: "The other kind of meld is a <b: set>, three or four cards of one rank. Suits don't matter."
      es: |
        El otro tipo de juego es la <b: tercia>: tres cartas del mismo número, sin importar el palo. Con
        cuatro es un <b: cuarteto>.
    ask: do
    goal: take
    position: {hand: 10c 10e ..., middle: 10o}
    expect: meld 10o 10c 10e discard any
    hints:
      - en: <The rank 10> is marked <index 10>. Look for two more in your hand.
        es: "<The rank 10> lleva <french: la letra|el número> <index 10>. Busca otras dos en tu mano."

  - id: check-pictures
    check: yes
    ask: is-meld
    cards: 11o 11c 12e
    expect: no
