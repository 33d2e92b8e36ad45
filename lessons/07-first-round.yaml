format: 1
id: first-round
title:
  en: Your first round
  es: Tu primera ronda
track: basics
teaches: [passing]
needs: [seven-sota, middle-card, discarding, going-out, adding]
steps:
  - id: together
    only: {players: 2}
    ask: play
    deal: {you: 5c 6c 2e 5o 3b 6e 7e 1o 1b, rosa: 12o 12e 10c 7o 4e 2b 5b 11o 3o, stock: 7c 12b 1e 2o 10e ...}
    script:
      - you: meld 5c 6c 7c discard 2e
        say:
          en: |
            Meet Rosa! You both play with open hands. You turned up <7c>. Meld it with <5c 6c>, then discard
            <2e>.
          es: |
            ¡Te presento a Rosa! Van a jugar con las cartas a la vista. Volteaste <7c>. Bájalo con <5c 6c> y
            paga <2e>.
      - rosa: pass
        say:
          en: "A card that nobody takes is <b: dead>: out of the round for good. Now Rosa turns one up."
          es: "La carta que nadie toma queda <b: muerta>: ya no vuelve a salir. Ahora voltea Rosa."
      - rosa: meld 12o 12e 12b discard 10c
        say:
          en: She turned up the third <rank 12>. But look at her discard!
          es: Volteó el tercer <rank 12>. ¡Pero mira lo que pagó!
      - you: meld 5c 6c 7c 10c discard 5o
        say:
          en: Her discard is yours to meld, and <10c> follows your 7. Add it to your run, then discard <5o>.
          es: Lo que ella paga lo puedes bajar tú, y <10c> sigue a tu 7. Agrégala a tu corrida y paga <5o>.
      - rosa: pass
        say:
          en: You have four melded and six to go.
          es: Llevas cuatro cartas bajadas y te faltan seis.
      - rosa: pass
        say:
          en: She turned it up and can't use it, so it is offered to you.
          es: Lo volteó ella y no le sirve, así que ahora te toca a ti.
      - you: meld 1o 1e 1b discard 3b
        say:
          en: Just what you wanted! Meld <1e> with <1o 1b>, then discard <3b>.
          es: ¡Justo lo que querías! Baja <1e> con <1o 1b> y paga <3b>.
      - rosa: pass
        say:
          en: Another dead card. One good card will now take you out.
          es: Otra carta muerta. Ya solo te falta una buena para irte.
      - rosa: pass
        say:
          en: She turned this one up, and has no use for it either.
          es: Volteó esta carta, y tampoco le sirve.
      - you: pass
        say:
          en: <2o> makes no meld for you. Pass, and it is your turn to turn one up.
          es: Con <2o> no haces juego. Pasa, y te toca voltear a ti.
      - you: meld 6e 7e 10e
        say:
          en: You turn up <10e>. There it is! Meld it with every card in your hand, and go out.
          es: Volteas <10e>. ¡Ahí está! Bájala con todo lo que tienes en la mano y ganas.
    after:
      en: You have melded <goal> cards and won your first round of Conquian. Well played!
      es: Bajaste <goal> cartas y ganaste tu primera ronda de conquián. ¡Bien jugado!
    by_deal:
      7:
        deal: {you: 5c 6c 2e 5o 3b 6e 7e, rosa: 12o 12e 10c 7o 4e 2b 5b, stock: 7c 12b 4c 2o 10e ...}
        script:
          - you: meld 5c 6c 7c discard 2e
            say:
              en: |
                Meet Rosa! You both play with open hands. You turned up <7c>. Meld it with <5c 6c>, then
                discard <2e>.
              es: |
                ¡Te presento a Rosa! Van a jugar con las cartas a la vista. Volteaste <7c>. Bájalo con
                <5c 6c> y paga <2e>.
          - rosa: pass
            say:
              en: "A card that nobody takes is <b: dead>: out of the round for good. Now Rosa turns one up."
              es: "La carta que nadie toma queda <b: muerta>: ya no vuelve a salir. Ahora voltea Rosa."
          - rosa: meld 12o 12e 12b discard 10c
            say:
              en: She turned up the third <rank 12>. But look at her discard!
              es: Volteó el tercer <rank 12>. ¡Pero mira lo que pagó!
          - you: meld 5c 6c 7c 10c discard 5o
            say:
              en: |
                Her discard is yours to meld, and <10c> follows your 7. Add it to your run, then discard
                <5o>.
              es: |
                Lo que ella paga lo puedes bajar tú, y <10c> sigue a tu 7. Agrégala a tu corrida y paga
                <5o>.
          - rosa: pass
            say:
              en: You have four melded and four to go.
              es: Llevas cuatro cartas bajadas y te faltan cuatro.
          - rosa: pass
            say:
              en: She turned it up and can't use it, so it is offered to you.
              es: Lo volteó ella y no le sirve, así que ahora te toca a ti.
          - you: meld 4c 5c 6c 7c 10c discard 3b
            say:
              en: Just what you wanted! Add <4c> to your run, then discard <3b>.
              es: ¡Justo lo que querías! Agrega <4c> a tu corrida y paga <3b>.
          - rosa: pass
            say:
              en: Another dead card. One good card will now take you out.
              es: Otra carta muerta. Ya solo te falta una buena para irte.
          - rosa: pass
            say:
              en: She turned this one up, and has no use for it either.
              es: Volteó esta carta, y tampoco le sirve.
          - you: pass
            say:
              en: <2o> makes no meld for you. Pass, and it is your turn to turn one up.
              es: Con <2o> no haces juego. Pasa, y te toca voltear a ti.
          - you: meld 6e 7e 10e
            say:
              en: You turn up <10e>. There it is! Meld it with every card in your hand, and go out.
              es: Volteas <10e>. ¡Ahí está! Bájala con todo lo que tienes en la mano y ganas.
      8:
        deal: {you: 5c 6c 2e 5o 3b 6e 7e 11e, rosa: 12o 12e 10c 7o 4e 2b 5b 11o, stock: 7c 12b 4c 2o 10e ...}
        script:
          - you: meld 5c 6c 7c discard 2e
            say:
              en: |
                Meet Rosa! You both play with open hands. You turned up <7c>. Meld it with <5c 6c>, then
                discard <2e>.
              es: |
                ¡Te presento a Rosa! Van a jugar con las cartas a la vista. Volteaste <7c>. Bájalo con
                <5c 6c> y paga <2e>.
          - rosa: pass
            say:
              en: "A card that nobody takes is <b: dead>: out of the round for good. Now Rosa turns one up."
              es: "La carta que nadie toma queda <b: muerta>: ya no vuelve a salir. Ahora voltea Rosa."
          - rosa: meld 12o 12e 12b discard 10c
            say:
              en: She turned up the third <rank 12>. But look at her discard!
              es: Volteó el tercer <rank 12>. ¡Pero mira lo que pagó!
          - you: meld 5c 6c 7c 10c discard 5o
            say:
              en: |
                Her discard is yours to meld, and <10c> follows your 7. Add it to your run, then discard
                <5o>.
              es: |
                Lo que ella paga lo puedes bajar tú, y <10c> sigue a tu 7. Agrégala a tu corrida y paga
                <5o>.
          - rosa: pass
            say:
              en: You have four melded and five to go.
              es: Llevas cuatro cartas bajadas y te faltan cinco.
          - rosa: pass
            say:
              en: She turned it up and can't use it, so it is offered to you.
              es: Lo volteó ella y no le sirve, así que ahora te toca a ti.
          - you: meld 4c 5c 6c 7c 10c discard 3b
            say:
              en: Just what you wanted! Add <4c> to your run, then discard <3b>.
              es: ¡Justo lo que querías! Agrega <4c> a tu corrida y paga <3b>.
          - rosa: pass
            say:
              en: Another dead card. One good card will now take you out.
              es: Otra carta muerta. Ya solo te falta una buena para irte.
          - rosa: pass
            say:
              en: She turned this one up, and has no use for it either.
              es: Volteó esta carta, y tampoco le sirve.
          - you: pass
            say:
              en: <2o> makes no meld for you. Pass, and it is your turn to turn one up.
              es: Con <2o> no haces juego. Pasa, y te toca voltear a ti.
          - you: meld 6e 7e 10e 11e
            say:
              en: You turn up <10e>. There it is! Meld it with every card in your hand, and go out.
              es: Volteas <10e>. ¡Ahí está! Bájala con todo lo que tienes en la mano y ganas.
      10:
        deal:
          you: 5c 6c 2e 5o 3b 6e 7e 11e 1o 1b
          rosa: 12o 12e 10c 7o 4e 2b 5b 11o 3o 10b
          stock: 7c 12b 1e 2o 10e ...
        script:
          - you: meld 5c 6c 7c discard 2e
            say:
              en: |
                Meet Rosa! You both play with open hands. You turned up <7c>. Meld it with <5c 6c>, then
                discard <2e>.
              es: |
                ¡Te presento a Rosa! Van a jugar con las cartas a la vista. Volteaste <7c>. Bájalo con
                <5c 6c> y paga <2e>.
          - rosa: pass
            say:
              en: "A card that nobody takes is <b: dead>: out of the round for good. Now Rosa turns one up."
              es: "La carta que nadie toma queda <b: muerta>: ya no vuelve a salir. Ahora voltea Rosa."
          - rosa: meld 12o 12e 12b discard 10c
            say:
              en: She turned up the third <rank 12>. But look at her discard!
              es: Volteó el tercer <rank 12>. ¡Pero mira lo que pagó!
          - you: meld 5c 6c 7c 10c discard 5o
            say:
              en: |
                Her discard is yours to meld, and <10c> follows your 7. Add it to your run, then discard
                <5o>.
              es: |
                Lo que ella paga lo puedes bajar tú, y <10c> sigue a tu 7. Agrégala a tu corrida y paga
                <5o>.
          - rosa: pass
            say:
              en: You have four melded and seven to go.
              es: Llevas cuatro cartas bajadas y te faltan siete.
          - rosa: pass
            say:
              en: She turned it up and can't use it, so it is offered to you.
              es: Lo volteó ella y no le sirve, así que ahora te toca a ti.
          - you: meld 1o 1e 1b discard 3b
            say:
              en: Just what you wanted! Meld <1e> with <1o 1b>, then discard <3b>.
              es: ¡Justo lo que querías! Baja <1e> con <1o 1b> y paga <3b>.
          - rosa: pass
            say:
              en: Another dead card. One good card will now take you out.
              es: Otra carta muerta. Ya solo te falta una buena para irte.
          - rosa: pass
            say:
              en: She turned this one up, and has no use for it either.
              es: Volteó esta carta, y tampoco le sirve.
          - you: pass
            say:
              en: <2o> makes no meld for you. Pass, and it is your turn to turn one up.
              es: Con <2o> no haces juego. Pasa, y te toca voltear a ti.
          - you: meld 6e 7e 10e 11e
            say:
              en: You turn up <10e>. There it is! Meld it with every card in your hand, and go out.
              es: Volteas <10e>. ¡Ahí está! Bájala con todo lo que tienes en la mano y ganas.

  - id: three-together
    only: {players: 3}
    ask: play
    deal:
      you: 5c 6c 2e 5o 6e 7e 1o 1c 1b
      rosa: 6o 10o 12o 3c 4c 10c 12c 1e 2b
      mateo: 2o 3o 11o 11c 4e 3b 6b 10b 11b
      stock: 7c 12b 10e ...
    script:
      - you: meld 5c 6c 7c discard 2e
        say:
          en: |
            Meet Rosa and Mateo! All hands are open. You turned up <7c>. Meld it with <5c 6c>, then discard <2e>.
          es: |
            ¡Te presento a Rosa y Mateo! Van a jugar con las cartas a la vista. Volteaste <7c>. Bájalo con <5c 6c>
            y paga <2e>.
      - rosa: pass
      - mateo: pass
        say:
          en: "A card that nobody takes is <b: dead>: out of the round for good. Now Rosa turns one up."
          es: "La carta que nadie toma queda <b: muerta>: ya no vuelve a salir. Ahora voltea Rosa."
      - rosa: meld 12o 12c 12b discard 10c
        say:
          en: She turned up the third <rank 12>. But look at her discard!
          es: Volteó el tercer <rank 12>. ¡Pero mira lo que pagó!
      - mateo: pass
      - you: meld 5c 6c 7c 10c discard 5o
        say:
          en: Her discard has reached you, and <10c> follows your 7. Add it to your run, then discard <5o>.
          es: Te llegó lo que ella pagó, y <10c> sigue a tu 7. Agrégala a tu corrida y paga <5o>.
      - rosa: pass
      - mateo: pass
        say:
          en: Another dead card. One good card will now take you out.
          es: Otra carta muerta. Ya solo te falta una buena para irte.
      - rosa: pass
        say:
          en: She turned it up and can't use it, so it goes around.
          es: La volteó ella y no le sirve, así que se ofrece a los demás.
      - mateo: pass
      - you: go out
        say:
          en: Nobody wanted <10e>. There it is! Meld it with every card in your hand, and go out.
          es: Nadie quiso <10e>. ¡Ahí está! Bájala con todo lo que tienes en la mano y ganas.
    after:
      en: You have melded <goal> cards and won your first round of Conquian. Well played!
      es: Bajaste <goal> cartas y ganaste tu primera ronda de conquián. ¡Bien jugado!
    by_deal:
      7:
        deal:
          you: 5c 6c 2e 5o 6e 7e 11e
          rosa: 4o 12o 3c 10c 11c 12c 1b
          mateo: 3o 4c 3e 5e 4b 6b 7b
          stock: 7c 12b 10e ...
      8:
        deal:
          you: 5c 6c 2e 5o 6e 7e 11e 12e
          rosa: 12o 1c 10c 12c 5e 3b 10b 11b
          mateo: 1o 10o 11o 4c 11c 1e 4e 2b
          stock: 7c 12b 10e ...
      10:
        deal:
          you: 5c 6c 2e 5o 6e 7e 11e 1o 1c 1b
          rosa: 2o 3o 12o 3c 4c 10c 11c 12c 12e 10b
          mateo: 4o 7o 10o 2c 1e 4e 5e 3b 6b 7b
          stock: 7c 12b 10e ...

  - id: four-together
    only: {players: 4}
    ask: play
    deal:
      you: 5c 6c 2e 5o 6e 7e 1o 1c 1b
      rosa: 6o 10o 11o 12o 10c 12c 4e 5b 6b
      mateo: 2o 3o 7o 3c 4c 1e 5e 12e 11b
      lupe: 4o 2c 11c 3e 11e 3b 4b 7b 10b
      stock: 7c 12b 10e ...
    script:
      - you: meld 5c 6c 7c discard 2e
        say:
          en: |
            Meet Rosa, Mateo and Lupe! All hands are open. You turned up <7c>. Meld it with <5c 6c>, then discard
            <2e>.
          es: |
            ¡Te presento a Rosa, Mateo y Lupe! Van a jugar con las cartas a la vista. Volteaste <7c>. Bájalo con
            <5c 6c> y paga <2e>.
      - rosa: pass
      - mateo: pass
      - lupe: pass
        say:
          en: "A card that nobody takes is <b: dead>: out of the round for good. Now Rosa turns one up."
          es: "La carta que nadie toma queda <b: muerta>: ya no vuelve a salir. Ahora voltea Rosa."
      - rosa: meld 12o 12c 12b discard 10c
        say:
          en: She turned up the third <rank 12>. But look at her discard!
          es: Volteó el tercer <rank 12>. ¡Pero mira lo que pagó!
      - mateo: pass
      - lupe: pass
      - you: meld 5c 6c 7c 10c discard 5o
        say:
          en: Her discard has reached you, and <10c> follows your 7. Add it to your run, then discard <5o>.
          es: Te llegó lo que ella pagó, y <10c> sigue a tu 7. Agrégala a tu corrida y paga <5o>.
      - rosa: pass
      - mateo: pass
      - lupe: pass
        say:
          en: Another dead card. One good card will now take you out.
          es: Otra carta muerta. Ya solo te falta una buena para irte.
      - rosa: pass
        say:
          en: She turned it up and can't use it, so it goes around.
          es: La volteó ella y no le sirve, así que se ofrece a los demás.
      - mateo: pass
      - lupe: pass
      - you: go out
        say:
          en: Nobody wanted <10e>. There it is! Meld it with every card in your hand, and go out.
          es: Nadie quiso <10e>. ¡Ahí está! Bájala con todo lo que tienes en la mano y ganas.
    after:
      en: You have melded <goal> cards and won your first round of Conquian. Well played!
      es: Bajaste <goal> cartas y ganaste tu primera ronda de conquián. ¡Bien jugado!
    by_deal:
      7:
        deal:
          you: 5c 6c 2e 5o 6e 7e 11e
          rosa: 1o 12o 2c 10c 12c 4e 4b
          mateo: 4o 7o 1c 1e 12e 1b 10b
          lupe: 3o 6o 3b 5b 6b 7b 11b
          stock: 7c 12b 10e ...
      8:
        deal:
          you: 5c 6c 2e 5o 6e 7e 11e 12e
          rosa: 2o 4o 10o 12o 1c 10c 12c 3e
          mateo: 7o 11o 4c 11c 1e 5e 3b 10b
          lupe: 1o 6o 2c 3c 1b 5b 6b 11b
          stock: 7c 12b 10e ...

  - id: check-order
    check: yes
    question:
      en: You discard, and nobody takes the card. What happens next?
      es: Pagas una carta y nadie la toma. ¿Qué sigue?
    ask: choice
    options:
      - text:
          en: It is dead, and Rosa turns a card
          es: Queda muerta, y voltea Rosa
        right: yes
        say:
          en: The player after the one who turned or discarded it turns the next, and has the first offer.
          es: Voltea quien sigue del que la volteó o la pagó, y decide primero.
      - text:
          en: It is dead, and I turn a card
          es: Queda muerta, y volteo yo
        say:
          en: You discarded it, so the player after you turns.
          es: La pagaste tú, así que voltea quien sigue de ti.
      - text:
          en: It goes under the stock
          es: Se pone debajo del mazo
        say:
          en: Nothing goes back in the stock. A card that nobody takes is dead.
          es: Al mazo no regresa nada. La carta que nadie toma queda muerta.
