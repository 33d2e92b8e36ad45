format: 1
puzzles:
  - id: last-of-the-stock
    title:
      en: The stock runs out
      es: Se acaba el mazo
    theme: draws
    difficulty: 600
    ask: choice
    question:
      en: You turn the last card of the stock and pass it. What happens next?
      es: Volteas la última carta del mazo y la dejas pasar. ¿Qué sigue?
    options:
      - text:
          en: It is offered on, like any other card
          es: Se ofrece como cualquier otra carta
        right: yes
      - text:
          en: The round is a draw at once
          es: La ronda queda en tablas de inmediato
      - text:
          en: The dead cards become a new stock
          es: Las cartas muertas forman otro mazo
    after:
      en: "The <most_melded: melded cards are counted|round is drawn> only when a card must be turned and none is left."
      es: "Solo <most_melded: se cuenta lo bajado|hay tablas> cuando toca voltear una carta y ya no queda ninguna."
