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
      en: "Now it is offered to Rosa<three: , and then to Mateo|><four: , Mateo and Lupe|>. If nobody takes it, it is dead."
      es: "Ahora se le ofrece a Rosa<three: , y luego a Mateo|><four: , Mateo y Lupe|>. Si nadie <11e: lo|la> toma, es carta muerta."

  - id: follow
    ask: play
    deal: {you: 5o 6o 1b 2c 6c 2e 7e 7b 10e, rosa: 3c 3e 11b 1o 7c 4e 5b 10c 6e, stock: 12c 4o 3b ...}
    script:
      - you: pass
        say:
          en: Follow the offers in a round for two. You turned up <12c>, and can't meld it. Pass.
          es: Sigue los turnos en una ronda entre dos. Volteaste <12c> y no lo puedes bajar. Pasa.
      - rosa: pass
        say:
          en: It is dead. You turned that one, so Rosa turns the next.
          es: Es carta muerta. Como la volteaste tú, ahora voltea Rosa.
      - rosa: pass
        say:
          en: She turned it, so she had the first offer. Now it is yours.
          es: Ella lo volteó, así que decidió primero. Ahora vas tú.
      - you: meld 4o 5o 6o discard 1b
        say:
          en: A passed card is as good as any. Meld it with <5o 6o>, and discard <1b>.
          es: Una carta que alguien dejó pasar vale igual. Bájala con <5o 6o> y paga <1b>.
      - rosa: pass
        say:
          en: A discard is never offered back, so it is dead. You discarded it, so Rosa turns the next card.
          es: Lo que pagas ya no se te ofrece, así que es carta muerta. Como pagaste tú, ahora voltea Rosa.
      - rosa: meld 3c 3e 3b discard 11b
        say:
          en: "First offer, first served: you never had a chance at that 3."
          es: "Ella iba primero y lo aprovechó: ese 3 nunca te llegó."
      - you: pass
        say:
          en: Her discard makes no meld for you. Pass.
          es: Con lo que pagó no haces juego. Pasa.
    after:
      en: It is dead. Rosa discarded it, so you turn the next card.
      es: Es carta muerta. Como pagó Rosa, ahora volteas tú.
    by_deal:
      8:
        deal: {you: 5o 6o 1b 2c 6c 2e 7e 7b, rosa: 3c 3e 11b 1o 7c 4e 5b 10c, stock: 12c 4o 3b ...}
      10:
        deal:
          you: 5o 6o 1b 2c 6c 2e 7e 7b 10e 10o
          rosa: 3c 3e 11b 1o 7c 4e 5b 10c 6e 12e
          stock: 12c 4o 3b ...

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
          en: "It is only an offer. You may pass any card that <must_take: fits none of your melds|you turn up>."
          es: "Es solo una oportunidad. Puedes dejar pasar cualquier carta que <must_take: no te embone|voltees>."

  - id: second-offer
    say:
      en: Rosa turned this card up and passed.
      es: Rosa volteó esta carta y pasó.
    ask: do
    goal: take
    position: {hand: 7e 11e ..., middle: 10e, source: passed, by: 1}
    expect: meld 7e 10e 11e discard any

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

  - id: check-offer
    check: yes
    say:
      en: Rosa has discarded <6b>.
      es: Rosa pagó <6b>.
    ask: do
    goal: take
    position: {hand: 4b 5b 7o ..., middle: 6b, source: discarded, by: 1, opponents: [{melds: [12o 12c 12e]}]}
    expect: meld 4b 5b 6b discard any
