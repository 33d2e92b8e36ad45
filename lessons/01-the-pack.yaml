format: 1
id: the-pack
title:
  en: The pack
  es: La baraja
track: basics
teaches: [pack]
steps:
  - id: first-meld
    say:
      en: |
        Welcome! In Conquian you lay cards down in groups called <b: melds>.
        You just turned up <6o>, and it follows your <4o 5o>.
      es: |
        ¡Hola! En el conquián bajas tus cartas en grupos llamados <b: juegos>.
        Acabas de voltear <6o>, que sigue a tus <4o 5o>.
    question:
      en: Pick your 4 and 5, and meld.
      es: Escoge tu 4 y tu 5, y baja.
    ask: do
    goal: take
    guide: yes
    discard: no
    position: {hand: 4o 5o ..., middle: 6o}
    after:
      en: That is your first meld. Whoever melds <goal> cards first wins the round.
      es: Ese es tu primer juego. Gana quien baje primero <goal> cartas.

  - id: suits
    say:
      en: |
        The pack has four <b: suits>: <suit o> <glyph o>, <suit c> <glyph c>, <suit e> <glyph e> and <suit b> <glyph b>.
        <french: Here is the 3 of each.|That is Spanish for coins, cups, swords and clubs.>
      es: |
        La baraja tiene cuatro <b: palos>: <suit o> <glyph o>, <suit c> <glyph c>, <suit e> <glyph e> y <suit b> <glyph b>.
        Aquí está el 3 de cada uno.
    show: 3o 3c 3e 3b

  - id: which-suit
    ask: choice
    question:
      en: Which of these is <the 5e>?
      es: ¿Cuál de estas es <the 5e>?
    show: 5o 5c 5e 5b
    hints:
      - en: The legend below the cards names each sign.
        es: Debajo de las cartas está el nombre de cada signo.
    options:
      - text: <5e>
        right: yes
        say: {en: The sign of <suit e> is <glyph e>., es: El signo de <suit e> es <glyph e>.}
      - text: <5c>
        say: {en: That is <the 5c>., es: Ese es <the 5c>.}
      - text: <5b>
        say: {en: That is <the 5b>., es: Ese es <the 5b>.}

  - id: ranks
    say:
      en: |
        Each suit has ten <b: ranks>: ace to 7, then <the rank 10>, <the rank 11> and <the rank 12>.
        There is no <french: 8, 9 or 10|8 or 9>, so the pack has 40 cards.
      es: |
        Cada palo tiene diez cartas: del as al 7, y luego <the rank 10>, <the rank 11> y <the rank 12>.
        No hay <french: 8, 9 ni 10|8 ni 9>, así que son 40 cartas.
    show: 1c 2c 3c 4c 5c 6c 7c / 10c 11c 12c

  - id: meld-again
    say:
      en: A meld may also be three cards of one rank, whatever their suits.
      es: Un juego también puede ser de tres cartas del mismo número, sin importar el palo.
    ask: do
    goal: take
    discard: no
    position: {hand: 12c 12e ..., middle: 12b}
    hints:
      - en: The middle card is <a rank 12>. Find the others in your hand.
        es: La carta del centro es <a rank 12>. Busca los otros en tu mano.

  - id: check-missing
    check: yes
    ask: choice
    question:
      en: Which card is not in the pack?
      es: ¿Qué carta no está en la baraja?
    options:
      - text: {en: The 8 of <suit o>, es: El 8 de <suit o>}
        right: yes
        say: {en: No suit has an 8 or a 9., es: Ningún palo tiene 8 ni 9.}
      - text: <The 7b>
        say: {en: Every suit runs from the ace to the 7., es: Todos los palos van del as al 7.}
      - text: <The 11e>
        say: {en: Every suit has <a rank 11>., es: Todos los palos tienen <rank 11>.}

  - id: check-meld
    check: yes
    ask: do
    goal: take
    discard: no
    position: {hand: 2e 3e ..., middle: 4e}
