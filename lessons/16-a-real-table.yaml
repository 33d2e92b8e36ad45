format: 1
id: a-real-table
title:
  en: At a real table
  es: En una mesa de verdad
track: basics
teaches: [real-table, draws, matches]
needs: [passing, going-out]
steps:
  - id: dealing
    say:
      en: |
        Anyone may deal first. Shuffle, deal <deal> cards each, and put the other <stock> face down as the
        stock. Play goes to the right, starting after the dealer.
      es: |
        Se sortea quién reparte. Esa persona baraja, da <deal> cartas a cada quien y deja las otras <stock>
        boca abajo: es el mazo. Se juega hacia la derecha, a partir de quien sigue.
    question:
      en: "You have dealt<cambio: , and the cambio is done|>. Who turns up the first card?"
      es: "Ya <cambio: repartiste y se hizo el cambio|repartiste>. ¿Quién voltea la primera carta?"
    ask: choice
    options:
      - text:
          en: The player on my right
          es: Quien está a mi derecha
        right: yes
        say:
          en: |
            The player after the dealer starts. Lay your melds face up in front of you, and dead cards face
            down in a pile.
          es: |
            Empieza quien sigue del que repartió. Pon tus juegos boca arriba frente a ti, y las cartas muertas
            boca abajo en un montón.
      - text:
          en: I do
          es: Yo
        say:
          en: The dealer never starts. The next player does.
          es: Quien reparte nunca empieza. Empieza quien sigue.

  - id: draw
    only: {stock_out: draw}
    say:
      en: The stock can run out. Its last card is offered like any other, and only going out wins.
      es: El mazo se puede acabar. Su última carta se ofrece como cualquier otra, y solo gana quien se va.
    question:
      en: "No card is left to turn. You have melded six, and <crowd: the others three each|Rosa three>. Who wins?"
      es: "Toca voltear y ya no hay cartas. Bajaste seis y <crowd: los demás tres cada quien|Rosa tres>. ¿Quién gana?"
    ask: choice
    options:
      - text:
          en: Nobody
          es: Nadie
        right: yes
        say:
          en: |
            It is a <b: draw>. <rounds: Your <b: match> is a single round.|A <b: match> is <rounds> rounds,
            <winner_deals: |with the deal moving to the right, >and whoever wins most takes it.>
          es: |
            Son <b: tablas>. <rounds: En tu mesa la <b: partida> es de una sola ronda.|La <b: partida> es de <rounds>
            rondas, <winner_deals: |cada vez reparte quien sigue, >y la gana quien se lleve más.>
      - text:
          en: I do
          es: Yo
        say:
          en: Melding more is not enough. Winning takes <goal>.
          es: No basta con bajar más. Se gana con <goal>.
      - text:
          en: We shuffle and go on
          es: Se baraja y seguimos
        say:
          en: Dead cards never come back. The round ends here.
          es: Las cartas muertas no regresan. La ronda se acaba aquí.

  - id: count
    only: {stock_out: most-melded}
    say:
      en: |
        The stock can run out. Its last card is offered like any other. If nobody goes out, the <b: most
        melded> cards win.
      es: |
        El mazo se puede acabar. Su última carta se ofrece como cualquier otra. Si nadie se va, gana quien <b:
        bajó más>.
    question:
      en: "You and Rosa have each melded six<crowd: , and the others three|>. Who wins?"
      es: "Rosa y tú bajaron seis cada quien<crowd: , y los demás tres|>. ¿Quién gana?"
    ask: choice
    options:
      - text:
          en: Nobody
          es: Nadie
        right: yes
        say:
          en: |
            A tie for the most is a <b: draw>. <rounds: Your <b: match> is a single round.|A <b: match> is <rounds>
            rounds, <winner_deals: |with the deal moving to the right, >and whoever wins most takes it.>
          es: |
            Si empatan arriba, son <b: tablas>. <rounds: En tu mesa la <b: partida> es de una sola ronda.|La
            <b: partida> es de <rounds> rondas, <winner_deals: |cada vez reparte quien sigue, >y la gana
            quien se lleve más.>
      - text:
          en: Whoever has a meld in hand
          es: Quien tenga un juego en la mano
        say:
          en: Only the cards on the table count.
          es: Solo cuentan las cartas bajadas.
      - text:
          en: We shuffle and go on
          es: Se baraja y seguimos
        say:
          en: Dead cards never come back. The round ends here.
          es: Las cartas muertas no regresan. La ronda se acaba aquí.

  - id: next-dealer
    only: {winner_deals: yes}
    unless: {rounds: 1}
    say:
      en: "At your table, a round's <b: winner deals> the next. After a draw, the deal moves to the right."
      es: "En tu mesa <b: reparte quien ganó> la ronda anterior. Si hubo tablas, reparte quien sigue."

  - id: stake
    unless: {stake: 0}
    say:
      en: |
        Your table plays for a <b: stake>: each opponent pays the round's winner <stake> <stake: chip|chips>.
        <double_after_draw: Each
        draw doubles it until someone wins, and a draw in the last round earns one more.|><add_after_draw: Each
        draw adds <stake> to it until someone wins, and a draw in the last round earns one more.|>
      es: |
        En tu mesa hay <b: apuesta>: cada rival le paga <stake> <stake: ficha|fichas> a quien gana la ronda.
        <double_after_draw: Con
        tablas se dobla hasta que alguien gane, y si la última ronda es tablas se juega otra.|><add_after_draw: Con
        tablas sube <stake> más hasta que alguien gane, y si la última ronda es tablas se juega otra.|>

  - id: check-draw
    only: {stock_out: most-melded}
    check: yes
    skill: draws
    question:
      en: No card is left to turn, and nobody went out. When is it a draw?
      es: Toca voltear, ya no hay cartas y nadie se fue. ¿Cuándo son tablas?
    ask: choice
    options:
      - text:
          en: If the lead in melded cards is tied
          es: Si empatan los que más bajaron
        right: yes
        say:
          en: Otherwise, whoever has melded most wins.
          es: Si no, gana quien bajó más.
      - text:
          en: Always
          es: Siempre
        say:
          en: At your table, the melded cards are counted.
          es: En tu mesa se cuentan las cartas bajadas.

  - id: check-deal
    check: yes
    skill: real-table
    question:
      en: You have shuffled. How do you deal?
      es: Ya barajaste. ¿Cómo repartes?
    ask: choice
    options:
      - text:
          en: I give <deal> each, and put the rest face down
          es: Doy <deal> a cada quien, y dejo el resto boca abajo
        right: yes
        say:
          en: Those <stock> cards are the stock.
          es: Esas <stock> cartas son el mazo.
      - text:
          en: I give <goal> each, and put the rest face down
          es: Doy <goal> a cada quien, y dejo el resto boca abajo
        say:
          en: <goal> melded cards win, and that is one more than you deal.
          es: Con <goal> bajadas se gana, y eso es una más de las que se reparten.
      - text:
          en: I give <deal> each, and put the rest face up
          es: Doy <deal> a cada quien, y dejo el resto boca arriba
        say:
          en: Nobody sees a card of the stock until it is turned up.
          es: Nadie ve una carta del mazo hasta que se voltea.
