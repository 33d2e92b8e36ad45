format: 1
id: the-pack
title:
  en: A run, and the deck
  es: Una corrida y la baraja
track: basics
teaches: [pack, runs, discarding]
steps:
  - id: first-meld
    say:
      en: |
        Welcome! In Conquian you lay cards down in <b: melds>. One kind is a <b: run>: three or more of one
        <b: suit>, in order.

        From the <b: stock> pile you turned up the <b: middle card>, <6o>.
      es: |
        ¡Hola! En el conquián <b: bajas> tus cartas en <b: juegos>. Uno es la <b: corrida>: tres o más
        seguidas del mismo <b: palo>.

        Del montón, el <b: mazo>, volteaste la <b: carta del centro>: <6o>.
    question:
      en: Pick your 4 and 5, and meld.
      es: Escoge tu 4 y tu 5, y baja.
    ask: do
    goal: take
    guide: yes
    position: {hand: 4o 5o ..., middle: 6o}
    expect: meld 4o 5o 6o discard any
    hints:
      - en: "Pick the two marked cards, and meld. Then you <b: discard>: you let one card of your hand go."
        es: "Escoge las dos cartas marcadas y baja. Luego <b: pagas>: sueltas una carta de tu mano."
    after:
      en: "That is your first meld. <spreading: Taking a card|Each one> costs a <b: discard> from your hand. Whoever melds <goal> cards first wins the <b: round>."
      es: "Ese es tu primer juego. Cada vez que <spreading: tomas una carta|bajas>, <b: pagas> con una carta de tu mano. Gana la <b: ronda> quien baje primero <goal> cartas."

  - id: which-suit
    only: {deck: spanish}
    say:
      en: |
        On a real deck the four suits are coins, cups, swords and clubs, and a 5 shows five of
        them<keys: . Under each ace is the sign that stands for its suit on this screen|>.
      es: |
        Así se ven los cuatro palos en una baraja de verdad; un 5 trae cinco dibujos<keys: . Debajo de cada as
        está el signo con que lo verás en esta pantalla|>.
    question:
      en: A real card shows five swords. Which is it?
      es: Una carta trae cinco espadas. ¿Cuál es?
    ask: choice
    picture: suits
    options:
      - text: <5e>
        right: yes
        say:
          en: "The 5 of <suit e>. A real card's frame tells it too: swords break it twice."
          es: "El 5 de <suit e>. En la baraja, el marco también lo dice: el de espadas trae dos cortes."
      - text: <5c>
        say:
          en: That sign is for cups, <suit c>.
          es: Ese es el signo de <suit c>.
      - text: <5b>
        say:
          en: That sign is for clubs, <suit b>.
          es: Ese es el signo de <suit b>.

  - id: ranks
    only: {deck: spanish}
    say:
      en: |
        Each suit goes from the ace, marked 1, to the 7. There is no 8 or 9. Then come these three
        <b: face cards>, for 40 cards in all.
      es: |
        Cada palo va del as, que lleva el 1, al 7. No hay 8 ni 9. Luego vienen estas tres <b: figuras>: son 40
        cartas en total.
    question:
      en: Rosa lays down a rider on a horse. Which card is that?
      es: Rosa baja un jinete. ¿Qué carta es?
    ask: choice
    picture: faces
    options:
      - text: <The rank 11>
        right: yes
        say:
          en: He is marked 11. <The rank 10> stands on foot, and <the rank 12> wears a crown.
          es: Lleva el 11. <The rank 10> va a pie, y <the rank 12> lleva corona.
      - text: <The rank 10>
        say:
          en: <The rank 10> stands on foot.
          es: <The rank 10> va a pie.
      - text: <The rank 12>
        say:
          en: <The rank 12> wears a crown, and has no horse.
          es: <The rank 12> lleva corona y no va montado.

  - id: french-deck
    only: {deck: french}
    say:
      en: |
        Take a poker deck, and remove the jokers, 8s, 9s and 10s. That leaves 40 cards: these ten, in each of
        four suits.
      es: |
        A una baraja de póquer quítale los comodines, ochos, nueves y dieces. Quedan 40 cartas: estas diez, en
        cada uno de los cuatro palos.
    show: 1c 2c 3c 4c 5c / 6c 7c 10c 11c 12c

  - id: check-meld
    check: yes
    skill: runs
    say:
      en: |
        Now on your own. To <b: pass> a card is to leave it. And whenever what is asked can't be done, say so
        with <key cannot>.
      es: |
        Ahora sin ayuda. <b: Pasar> es no tomar la carta. Y cuando no se pueda hacer lo que se pide, dilo con
        <key cannot>.
    ask: do
    goal: take
    position: {hand: 2e 3e 5o ..., middle: 4e}
    expect: meld 2e 3e 4e discard any

  - id: check-deck
    check: yes
    skill: pack
    question:
      en: How many cards does each suit have in Conquian?
      es: ¿Cuántas cartas tiene cada palo en el conquián?
    ask: choice
    options:
      - text:
          en: Ten
          es: Diez
        right: yes
        say:
          en: The ace to the 7, and three face cards. Four suits make 40 cards.
          es: Del as al 7, y tres figuras. Con cuatro palos son 40 cartas.
      - text:
          en: Twelve
          es: Doce
        say:
          en: "The deck has no <french: 8, 9 or 10|8 or 9>."
          es: "La baraja no tiene <french: 8, 9 ni 10|8 ni 9>."
      - text:
          en: Thirteen
          es: Trece
        say:
          en: That is a whole poker deck. This one is smaller.
          es: Esa es la baraja de póquer completa. Esta es más chica.
