format: 1
id: draws
title:
  en: Draws
  es: Tablas
track: rules
teaches: [draws]
needs: [passing, going-out]
only: {stock_out: draw}
rules: {stock_out: draw}
steps:
  - id: watch
    say:
      en: |
        The stock starts with <stock> cards, and dead cards never go back in. You have just turned up the
        very last one.
      es: El mazo empieza con <stock> cartas, y las muertas nunca regresan. Acabas de voltear la última.
    position: {hand: 6c 7c, melds: [4o 4e 4b, 7b 10b 11b 12b], middle: 2e, stock: 0}
    move: pass
    after:
      en: "If nobody takes it, there is no card to turn. The round is a <b: draw>, and nobody wins it."
      es: "Si nadie la toma, ya no hay qué voltear. La ronda queda en <b: tablas>: nadie la gana."
    by_deal:
      7:
        position: {melds: [1b 2b 3b 4b 5b]}
      8:
        position: {melds: [4o 4e 4b, 10b 11b 12b]}
      10:
        position: {melds: [4o 4e 4b, 6b 7b 10b 11b 12b]}

  - id: last-gasp
    say:
      en: An empty stock does not end the round at once. Rosa melded its last card, and her discard has reached you.
      es: Sin mazo, la ronda no se acaba en el acto. Rosa bajó la última carta, y te llegó la que pagó.
    ask: do
    goal: go-out
    position:
      hand: 10e 11e
      melds: [3o 3c 3b, 7o 10o 11o 12o]
      middle: 7e
      stock: 0
      source: discarded
      by: 1
    expect: meld 7e 10e 11e
    hints:
      - en: A discard is offered as usual, stock or no stock.
        es: Lo que se paga se ofrece como siempre, haya mazo o no.
    after:
      en: A win at the last gasp!
      es: ¡Ganaste en el último suspiro!
    by_deal:
      7:
        position: {melds: [2o 3o 4o 5o 6o]}
      8:
        position: {melds: [3o 3c 3b, 10o 11o 12o]}
      10:
        position: {melds: [3o 3c 3b, 6o 7o 10o 11o 12o]}

  - id: check-more
    check: yes
    question:
      en: "No card is left to turn. You have melded six cards, and <crowd: the others three each|Rosa three>. Who wins?"
      es: "Toca voltear y ya no hay cartas. Bajaste seis y <crowd: los demás tres cada quien|Rosa tres>. ¿Quién gana?"
    ask: choice
    options:
      - text:
          en: Nobody
          es: Nadie
        right: yes
        say:
          en: It is a draw. Only going out wins a round.
          es: Son tablas. Solo gana quien se va.
      - text:
          en: I do
          es: Yo
        say:
          en: Melding more is not enough. Winning takes <goal>.
          es: No basta con bajar más. Se gana con <goal>.
      - text:
          en: We reshuffle and go on
          es: Se baraja y seguimos
        say:
          en: Dead cards never come back. The round ends here.
          es: Las cartas muertas no regresan. La ronda se acaba aquí.

  - id: check-last
    check: yes
    say:
      en: "Rosa turned up the last card of the stock, and <crowd: it has come around to you|passed>."
      es: "Rosa volteó la última carta del mazo y <crowd: llegó hasta ti|pasó>."
    ask: is-go-out
    position: {hand: 5b 5o, melds: [1c 2c 3c, 7e 10e 11e 12e], middle: 5e, stock: 0, source: passed, by: 1}
    move: meld 5o 5e 5b
    expect: wins
    by_deal:
      7:
        position: {melds: [1c 2c 3c 4c 5c]}
      8:
        position: {melds: [1c 2c 3c, 10e 11e 12e]}
      10:
        position: {melds: [1c 2c 3c, 6e 7e 10e 11e 12e]}
