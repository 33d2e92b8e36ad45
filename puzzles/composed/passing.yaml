format: 1
puzzles:
  - id: pass-a-set
    title:
      en: Letting a 2 go by
      es: Dejar ir un 2
    theme: passing
    difficulty: 520
    ask: is-legal
    position:
      hand: 2c 2b ...
      middle: 2o
    move: pass
    expect: legal
    after:
      en: Being able to meld a card does not mean that you have to.
      es: Que puedas bajar una carta no quiere decir que tengas que hacerlo.

  - id: nobody-takes-it
    title:
      en: Nobody wants it
      es: Nadie la quiere
    theme: passing
    difficulty: 480
    ask: choice
    show: 5e
    question:
      en: You discard <the 5e> and nobody takes it. What happens to the card?
      es: "Pagas <the 5e> y nadie <5e: lo|la> toma. ¿Qué pasa con la carta?"
    options:
      - text:
          en: It is dead for the rest of the round
          es: Queda muerta el resto de la ronda
        right: yes
      - text:
          en: It is offered back to you
          es: Te la vuelven a ofrecer
      - text:
          en: It goes under the stock
          es: Se pone debajo del mazo
    after:
      en: Remember the dead cards, so that you never wait for one.
      es: Acuérdate de las cartas muertas, para no quedarte esperándolas.
