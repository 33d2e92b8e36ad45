format: 1
puzzles:
  - id: give-then-look
    title:
      en: Give and take
      es: Dar y recibir
    theme: cambio
    difficulty: 500
    rules: {cambio: yes}
    ask: choice
    question:
      en: In the cambio, when do you see the card that you get?
      es: En el cambio, ¿cuándo ves la carta que recibes?
    options:
      - text:
          en: After you choose the one to give
          es: Después de escoger la que das
        right: yes
      - text:
          en: Before you choose the one to give
          es: Antes de escoger la que das
      - text:
          en: At the end of the round
          es: Al final de la ronda
    after:
      en: "Remember what you gave: it is one card that you know in that hand."
      es: "Acuérdate de la que diste: así ya le conoces una carta a tu rival."
