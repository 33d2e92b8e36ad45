format: 1
id: passing
title:
  en: Passing and offers
  es: "Pasar: ¿a quién le toca?"
track: rules
teaches: [passing]
needs: [middle-card, discarding]
steps:
  - id: watch
    say:
      en: Whoever turns a card up gets the first offer. You turned <11e>, and it is no use to you.
      es: Quien voltea una carta tiene la primera oportunidad. Volteaste <11e>, y no te sirve.
    position: {hand: ..., middle: 11e}
    move: pass
    after:
      en: "Now it is offered to Rosa<three: , and then to Mateo|><four: , Mateo and Lupe|>. If nobody takes it, it is dead, and the player after you turns the next: Rosa."
      es: "Ahora se le ofrece a Rosa<three: , y luego a Mateo|><four: , Mateo y Lupe|>. Si nadie <11e: lo|la> toma, es carta muerta, y voltea quien sigue de ti: Rosa."

  - id: may-pass
    question:
      en: You turned up a 2 that you could meld. Must you?
      es: Volteaste un 2 que podrías bajar. ¿Tienes que hacerlo?
    ask: choice
    position: {hand: 2e 2b ..., middle: 2c}
    options:
      - text:
          en: No, I may pass
          es: No, puedo pasar
        right: yes
        say:
          en: It is your choice. Good players sometimes wait for a better meld.
          es: Tú decides. A veces conviene esperar un juego mejor.
      - text:
          en: Yes, I must
          es: Sí, a fuerza
        say:
          en: "It is only an offer. You may pass any card that you turn up<must_take: , unless it fits one of your melds|>."
          es: "Es solo una oportunidad. Puedes dejar pasar cualquier carta que voltees<must_take: , salvo que te embone|>."

  - id: second-offer
    say:
      en: "Rosa turned this card up and passed<three: , and so did Mateo|><four: , and so did Mateo and Lupe|>."
      es: "Rosa volteó esta carta y pasó<three: ; Mateo también|><four: ; Mateo y Lupe también|>."
    ask: do
    goal: take
    position: {hand: 7e 11e ..., middle: 10e, source: passed, by: 1}
    expect: meld 7e 10e 11e discard any
    after:
      en: Your discard goes around in the same way, but never back to you. If it dies, the player after you turns.
      es: Lo que pagas se ofrece igual, pero a ti ya no te toca. Si queda muerta, voltea quien sigue de ti.

  - id: check-first
    check: yes
    question:
      en: Rosa turns up a card that you both want. Who gets it?
      es: Rosa voltea una carta que quieren ella y tú. ¿Quién se la lleva?
    ask: choice
    options:
      - text: Rosa
        right: yes
        say:
          en: Whoever turns a card has the first offer.
          es: Quien voltea la carta decide primero.
      - text:
          en: I do
          es: Yo
        say:
          en: It reaches you only if she passes.
          es: Solo te llega si ella pasa.
      - text:
          en: Whoever is quicker
          es: Quien la agarre primero
        say:
          en: It is no race. The offer goes around in order.
          es: No son carreras. La carta se ofrece por turnos.

  - id: check-next
    check: yes
    question:
      en: You discard, and nobody takes it. What happens next?
      es: Pagas una carta y nadie la toma. ¿Qué sigue?
    ask: choice
    options:
      - text:
          en: Rosa turns a card
          es: Voltea Rosa
        right: yes
        say:
          en: The player after the one who discarded turns the next card.
          es: "Pagaste tú, así que voltea quien sigue: Rosa."
      - text:
          en: I turn a card
          es: Volteo yo
        say:
          en: You discarded, so the player after you turns.
          es: Pagaste tú, así que voltea quien sigue de ti.
      - text:
          en: I take it back
          es: La recojo
        say:
          en: Your discard is never offered back to you. It is dead.
          es: Lo que pagas ya no se te ofrece. Es carta muerta.
