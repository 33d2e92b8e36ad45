format: 1
id: the-pack
title:
  en: The deck
  es: La baraja
track: basics
teaches: [pack]
steps:
  - id: first-meld
    say:
      en: |
        Welcome! In Conquian you lay cards down in groups called <b: melds>. You just turned up <6o>, and it
        follows your <4o 5o>.
      es: |
        ¡Hola! En el conquián bajas tus cartas en grupos llamados <b: juegos>. Acabas de voltear <6o>, que
        sigue a tus <4o 5o>.
    question:
      en: Pick your 4 and 5, and meld.
      es: Escoge tu 4 y tu 5, y baja.
    ask: do
    goal: take
    guide: yes
    discard: no
    position: {hand: 4o 5o ..., middle: 6o}
    expect: meld 4o 5o 6o discard any
    after:
      en: That is your first meld. Whoever melds <goal> cards first wins the round.
      es: Ese es tu primer juego. Gana quien baje primero <goal> cartas.

  - id: which-suit
    say:
      en: |
        The deck has four <b: suits>: <suit o> <glyph o>, <suit c> <glyph c>, <suit e> <glyph e> and
        <suit b> <glyph b>. <french: Here is the 5 of each.|That is Spanish for coins, cups, swords and
        clubs.>
      es: |
        La baraja tiene cuatro <b: palos>: <suit o> <glyph o>, <suit c> <glyph c>, <suit e> <glyph e> y
        <suit b> <glyph b>. Aquí está el 5 de cada uno.
    question:
      en: Which of these is <the 5e>?
      es: ¿Cuál de estas es <the 5e>?
    ask: choice
    show: 5o 5c 5e 5b
    hints:
      - en: Each card carries the sign of its suit.
        es: Cada carta lleva el signo de su palo.
    options:
      - text: <5e>
        right: yes
        say:
          en: The sign of <suit e> is <glyph e>.
          es: El signo de <suit e> es <glyph e>.
      - text: <5c>
        say:
          en: That is <the 5c>.
          es: Ese es <the 5c>.
      - text: <5b>
        say:
          en: That is <the 5b>.
          es: Ese es <the 5b>.
      - text: <5o>
        say:
          en: That is <the 5o>.
          es: Ese es <the 5o>.

  - id: ranks
    say:
      en: |
        Here is a whole suit. Its <b: ranks> go from the ace to the 7. Then come three face cards:
        <rank 10> (<index 10>), <rank 11> (<index 11>) and <rank 12> (<index 12>).
      es: |
        Este es un palo completo. Va del as al 7, y luego vienen tres <b: figuras>: <rank 10> (<index 10>),
        <rank 11> (<index 11>) y <rank 12> (<index 12>).
    question:
      en: Four suits like this one make how many cards?
      es: ¿Cuántas cartas hay en cuatro palos como este?
    ask: choice
    show: 1c 2c 3c 4c 5c / 6c 7c 10c 11c 12c
    options:
      - text: 40
        right: yes
        say:
          en: "Ten in each suit. There is no <french: 8, 9 or 10|8 or 9> in this pack."
          es: "Diez por palo. En esta baraja no hay <french: 8, 9 ni 10|8 ni 9>."
      - text: 48
        say:
          en: Count the cards shown. There is no 8 or 9.
          es: Cuenta las que ves. No hay 8 ni 9.
      - text: 52
        say:
          en: That is a poker pack. Count the cards shown.
          es: Esa es la baraja de póquer. Cuenta las que ves.

  - id: watch
    say:
      en: |
        Cards of one rank make a meld too. The card in the middle is <a rank 12>, and you hold two more.
        Watch.
      es: |
        Las cartas del mismo número, o la misma figura, también hacen juego. En el centro hay <a rank 12>, y
        tú tienes otros dos. Mira.
    discard: no
    position: {hand: 12c 12e ..., middle: 12b}
    move: meld 12c 12e 12b discard any
    after:
      en: Three <ranks 12>, face up on your side of the table.
      es: Tres <ranks 12>, boca arriba en tu lado de la mesa.

  - id: meld-again
    say:
      en: Your turn, with no cards marked.
      es: Te toca, y ahora sin cartas marcadas.
    ask: do
    goal: take
    discard: no
    position: {hand: 11o 11b ..., middle: 11e}
    expect: meld 11o 11e 11b discard any
    hints:
      - en: <The rank 11> is marked <index 11>. Look for that in your hand.
        es: "<The rank 11> lleva <french: la letra|el número> <index 11>. Busca en tu mano."

  - id: check-missing
    check: yes
    question:
      en: Which card is not in the pack?
      es: ¿Qué carta no está en la baraja?
    ask: choice
    options:
      - text:
          en: The 8 of <suit o>
          es: El 8 de <suit o>
        right: yes
        say:
          en: No suit has an 8 or a 9.
          es: Ningún palo tiene 8 ni 9.
      - text: <The 7b>
        say:
          en: Every suit has a 7.
          es: Todos los palos tienen 7.
      - text: <The 11e>
        say:
          en: Every suit has <a rank 11>.
          es: Todos los palos tienen <rank 11>.

  - id: check-meld
    check: yes
    ask: do
    goal: take
    discard: no
    position: {hand: 2e 3e ..., middle: 4e}
    expect: meld 2e 3e 4e discard any
