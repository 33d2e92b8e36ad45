format: 1
id: exceptions
formerly: [playing-for-a-draw, endgames]
title:
  en: When the counts are not enough
  es: Cuando no basta con contar
track: strategy
teaches: [playing-for-a-draw, endgames]
needs: [ways-out, helps, safe-discards]
steps:
  - id: order
    say:
      en: |
        That is the whole method: need, then helps, then safety<forcing: , and forcing|>. It is on the back
        of your rules sheet, which “conquian rules” prints. Its few exceptions come as the stock runs out.
      es: |
        Ese es todo el método: las que faltan, las que sirven y el riesgo<forcing: ; y cuándo obligar|>.
        Viene al reverso de tu hoja de reglas, que sale con «conquian rules». Sus pocas excepciones llegan
        cuando se acaba el mazo.

  - id: draw
    only: {stock_out: draw}
    say:
      en: The counts ignore the stock. Here one card is left in it, and you need several.
      es: Las cuentas no se fijan en el mazo. Aquí le queda una carta, y a ti te faltan varias.
    question:
      en: What do you play for?
      es: "¿A qué le juegas?"
    ask: choice
    position: {hand: ..., stock: 1, opponents: [{melds: [4c 5c 6c]}]}
    options:
      - text:
          en: A draw
          es: A las tablas
        right: yes
        say:
          en: |
            So safety comes first. Pass rather than make a risky discard, and meld a card that an opponent
            could use, if your discard is safer.
          es: |
            Entonces manda el riesgo. Pasa antes que pagar algo peligroso, y baja la carta que le sirva a un
            rival, si pagas una más segura.
      - text:
          en: The lowest need
          es: A que falten menos
        say:
          en: Those cards can hardly come in time, and each discard may help an opponent.
          es: Difícilmente llegan a tiempo, y cada carta que pagas le puede servir a un rival.

  - id: turn
    say:
      en: |
        Whoever turns a card is offered it first. With few cards left, and one to go, that can be worth more
        than a help.
      es: |
        Quien voltea una carta decide primero. Si quedan pocas y te falta una, eso puede valer más que otra
        carta que te sirva.
    question:
      en: The player before you turned a card, and it dies. Who turns next?
      es: Quien va antes de ti volteó una carta, y muere. ¿Quién voltea?
    ask: choice
    options:
      - text:
          en: I do
          es: Yo
        right: yes
        say:
          en: |
            But meld it, and after your discard the next player turns. So at the end, a pass can keep the
            turn for you.
          es: |
            Pero si la bajas y tu pago muere, voltea quien sigue de ti. Por eso, al final, pasar te puede
            guardar la volteada.
      - text:
          en: The player after me
          es: Quien sigue de mí
        say:
          en: It is the player after whoever turned or discarded the dead card.
          es: Voltea quien sigue del que volteó o pagó la carta muerta.

  - id: check-first
    check: yes
    question:
      en: The stock is full, and nobody is near going out. What decides your move?
      es: Hay mucho mazo y nadie está por irse. ¿Qué decide tu jugada?
    ask: choice
    options:
      - text:
          en: Need
          es: Cuántas faltan
        right: yes
        say:
          en: Then helps, and then safety. When the coach overrules the counts, it says so.
          es: Luego cuántas sirven, y luego el riesgo. Cuando el tutor hace una excepción, lo dice.
      - text:
          en: Safety
          es: El riesgo
        say:
          en: Safety only breaks ties, until the end is near.
          es: El riesgo solo desempata, hasta que se acerca el final.
      - text:
          en: Melding most
          es: Bajar más
        say:
          en: A meld that does not lower your need only costs a discard.
          es: Bajar sin acercarte solo te cuesta un pago.

  - id: check-turn
    check: yes
    skill: endgames
    question:
      en: You meld, and your discard dies. Who turns the next card?
      es: Bajas, y la carta que pagas muere. ¿Quién voltea?
    ask: choice
    options:
      - text:
          en: The player after me
          es: Quien sigue de mí
        right: yes
        say:
          en: So a needless meld can give away the next turn.
          es: Por eso bajar sin necesidad puede regalar la volteada.
      - text:
          en: I do
          es: Yo
        say:
          en: It is the player after whoever discarded.
          es: Voltea quien sigue del que pagó.
