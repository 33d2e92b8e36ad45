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
    deal:
      you: 5c 6c 11c 2e 5o 6e 7e 11e 12e
      rosa: 3o 7o 12o 1c 4c 10c 12c 5b 10b
      stock: 7c 12b 2o 10e ...
    script:
      - you: meld 5c 6c 7c discard 2e
        say:
          en: Meet Rosa! All hands are open. You turned up <7c>. Meld it with <5c 6c>, then discard <2e>.
          es: |
            ¡Te presento a Rosa! Van a jugar con las cartas a la vista. Volteaste <7c>. Bájalo con <5c 6c>
            y paga <2e>.
      - rosa: pass
        say:
          en: |
            A card that nobody takes is <b: dead>: out of the round for good. You discarded it, so the
            player after you turns the next: Rosa.
          es: |
            La carta que nadie toma queda <b: muerta>: ya no vuelve a salir. La pagaste tú, así que voltea
            quien sigue de ti: Rosa.
      - rosa: meld 12o 12c 12b discard 10c
        say:
          en: Whoever turns a card has the first offer. Now her discard is offered to you.
          es: Quien voltea la carta decide primero. Ahora se te ofrece lo que pagó.
      - you: meld 5c 6c 7c 10c 11c discard 5o
        say:
          en: <10c> follows your 7. Add it to your run with your <11c>, then discard <5o>.
          es: <10c> sigue a tu 7. Agrégala a tu corrida con tu <11c> y paga <5o>.
      - rosa: pass
      - rosa: pass
      - you: pass
        say:
          en: |
            Your discard is dead. Rosa turned up <2o>, and now it is offered to you. It makes no meld, so
            pass.
          es: La que pagaste quedó muerta. Rosa volteó <2o>, y ahora te toca a ti. No te hace juego, así que pasa.
      - you: go out
        say:
          en: |
            Rosa turned that one, so you turn the next: <10e>. There it is! Meld it with every card in
            your hand, and go out.
          es: |
            Esa la volteó Rosa, así que ahora volteas tú: <10e>. ¡Ahí está! Bájala con todo lo que tienes
            en la mano y ganas.
    after:
      en: You have melded <goal> cards and won your first round of Conquian. Well played!
      es: Bajaste <goal> cartas y ganaste tu primera ronda de conquián. ¡Bien jugado!
    by_deal:
      7:
        deal:
          you: 5c 6c 11c 2e 5o 6e 7e
          rosa: 11o 12o 4c 10c 12c 5e 1b
          stock: 7c 12b 2o 10e ...
      8:
        deal:
          you: 5c 6c 11c 2e 5o 6e 7e 11e
          rosa: 3o 7o 12o 4c 10c 12c 1b 3b
          stock: 7c 12b 2o 10e ...
      10:
        deal:
          you: 5c 6c 11c 2e 5o 6e 7e 1o 1c 1b
          rosa: 6o 12o 10c 12c 1e 11e 2b 3b 6b 10b
          stock: 7c 12b 2o 10e ...
        script:
          - you: meld 5c 6c 7c / 1o 1c 1b discard 2e
            say:
              en: |
                Meet Rosa! All hands are open. You turned up <7c>. Meld it with <5c 6c>, lay your aces too,
                then discard <2e>.
              es: |
                ¡Te presento a Rosa! Van a jugar con las cartas a la vista. Volteaste <7c>. Bájalo con
                <5c 6c>, baja tus ases y paga <2e>.
          - rosa: pass
            say:
              en: |
                A card that nobody takes is <b: dead>: out of the round for good. You discarded it, so the
                player after you turns the next: Rosa.
              es: |
                La carta que nadie toma queda <b: muerta>: ya no vuelve a salir. La pagaste tú, así que voltea
                quien sigue de ti: Rosa.
          - rosa: meld 12o 12c 12b discard 10c
            say:
              en: Whoever turns a card has the first offer. Now her discard is offered to you.
              es: Quien voltea la carta decide primero. Ahora se te ofrece lo que pagó.
          - you: meld 5c 6c 7c 10c 11c discard 5o
            say:
              en: <10c> follows your 7. Add it to your run with your <11c>, then discard <5o>.
              es: <10c> sigue a tu 7. Agrégala a tu corrida con tu <11c> y paga <5o>.
          - rosa: pass
          - rosa: pass
          - you: pass
            say:
              en: |
                Your discard is dead. Rosa turned up <2o>, and now it is offered to you. It makes no meld, so
                pass.
              es: La que pagaste quedó muerta. Rosa volteó <2o>, y ahora te toca a ti. No te hace juego, así que pasa.
          - you: go out
            say:
              en: |
                Rosa turned that one, so you turn the next: <10e>. There it is! Meld it with every card in
                your hand, and go out.
              es: |
                Esa la volteó Rosa, así que ahora volteas tú: <10e>. ¡Ahí está! Bájala con todo lo que tienes
                en la mano y ganas.

  - id: three-together
    only: {players: 3}
    ask: play
    deal:
      you: 5c 6c 11c 2e 5o 6e 7e 11e 12e
      rosa: 4o 10o 12o 4c 10c 12c 3e 5e 7b
      mateo: 1o 6o 11o 2c 3c 1b 3b 4b 10b
      stock: 7c 12b 2o 10e ...
    script:
      - you: meld 5c 6c 7c discard 2e
        say:
          en: |
            Meet Rosa and Mateo! All hands are open. You turned up <7c>. Meld it with <5c 6c>, then
            discard <2e>.
          es: |
            ¡Te presento a Rosa y Mateo! Van a jugar con las cartas a la vista. Volteaste <7c>. Bájalo con
            <5c 6c> y paga <2e>.
      - rosa: pass
      - mateo: pass
        say:
          en: |
            A card that nobody takes is <b: dead>: out of the round for good. You discarded it, so the
            player after you turns the next: Rosa.
          es: |
            La carta que nadie toma queda <b: muerta>: ya no vuelve a salir. La pagaste tú, así que voltea
            quien sigue de ti: Rosa.
      - rosa: meld 12o 12c 12b discard 10c
        say:
          en: |
            Whoever turns a card has the first offer. Now her discard is offered to each of the others in
            turn.
          es: Quien voltea la carta decide primero. Ahora lo que pagó se ofrece a los demás, por turnos.
      - mateo: pass
      - you: meld 5c 6c 7c 10c 11c discard 5o
        say:
          en: That card follows your 7. Add it to your run with your <11c>, then discard <5o>.
          es: Esa carta sigue a tu 7. Agrégala a tu corrida con tu <11c> y paga <5o>.
      - rosa: pass
      - mateo: pass
      - rosa: pass
      - mateo: pass
      - you: pass
        say:
          en: |
            Your discard is dead. Rosa turned up <2o>, and you are offered it last. It makes no meld, so
            pass.
          es: |
            La que pagaste quedó muerta. Rosa volteó <2o>, y a ti te toca al último. No te hace juego, así que
            pasa.
      - mateo: pass
      - you: go out
        say:
          en: |
            Mateo turned it up, as the player after Rosa. It is your card! Meld it with every card in your
            hand, and go out.
          es: |
            La volteó Mateo, que sigue de Rosa. ¡Es la tuya! Bájala con todo lo que tienes en la mano y
            ganas.
    after:
      en: You have melded <goal> cards and won your first round of Conquian. Well played!
      es: Bajaste <goal> cartas y ganaste tu primera ronda de conquián. ¡Bien jugado!
    by_deal:
      7:
        deal:
          you: 5c 6c 11c 2e 5o 6e 7e
          rosa: 11o 12o 10c 12c 4e 5b 7b
          mateo: 1o 4o 2c 3e 5e 12e 10b
          stock: 7c 12b 2o 10e ...
      8:
        deal:
          you: 5c 6c 11c 2e 5o 6e 7e 11e
          rosa: 3o 6o 12o 1c 4c 10c 12c 5e
          mateo: 1o 4o 11o 12e 2b 3b 7b 10b
          stock: 7c 12b 2o 10e ...
      10:
        deal:
          you: 5c 6c 11c 2e 5o 6e 7e 1o 1c 1b
          rosa: 4o 10o 12o 4c 10c 12c 11e 2b 3b 5b
          mateo: 3o 6o 2c 3c 1e 4e 5e 4b 6b 7b
          stock: 7c 12b 2o 10e ...
        script:
          - you: meld 5c 6c 7c / 1o 1c 1b discard 2e
            say:
              en: |
                Meet Rosa and Mateo! All hands are open. You turned up <7c>. Meld it with <5c 6c>, lay your
                aces too, then discard <2e>.
              es: |
                ¡Te presento a Rosa y Mateo! Van a jugar con las cartas a la vista. Volteaste <7c>. Bájalo con
                <5c 6c>, baja tus ases y paga <2e>.
          - rosa: pass
          - mateo: pass
            say:
              en: |
                A card that nobody takes is <b: dead>: out of the round for good. You discarded it, so the
                player after you turns the next: Rosa.
              es: |
                La carta que nadie toma queda <b: muerta>: ya no vuelve a salir. La pagaste tú, así que voltea
                quien sigue de ti: Rosa.
          - rosa: meld 12o 12c 12b discard 10c
            say:
              en: |
                Whoever turns a card has the first offer. Now her discard is offered to each of the others in
                turn.
              es: Quien voltea la carta decide primero. Ahora lo que pagó se ofrece a los demás, por turnos.
          - mateo: pass
          - you: meld 5c 6c 7c 10c 11c discard 5o
            say:
              en: That card follows your 7. Add it to your run with your <11c>, then discard <5o>.
              es: Esa carta sigue a tu 7. Agrégala a tu corrida con tu <11c> y paga <5o>.
          - rosa: pass
          - mateo: pass
          - rosa: pass
          - mateo: pass
          - you: pass
            say:
              en: |
                Your discard is dead. Rosa turned up <2o>, and you are offered it last. It makes no meld, so
                pass.
              es: |
                La que pagaste quedó muerta. Rosa volteó <2o>, y a ti te toca al último. No te hace juego, así que
                pasa.
          - mateo: pass
          - you: go out
            say:
              en: |
                Mateo turned it up, as the player after Rosa. It is your card! Meld it with every card in your
                hand, and go out.
              es: |
                La volteó Mateo, que sigue de Rosa. ¡Es la tuya! Bájala con todo lo que tienes en la mano y
                ganas.

  - id: four-together
    only: {players: 4}
    ask: play
    deal:
      you: 5c 6c 11c 2e 5o 6e 7e 11e 12e
      rosa: 12o 2c 4c 10c 12c 1e 4e 5e 10b
      mateo: 3o 6o 11o 1c 3c 1b 2b 4b 7b
      lupe: 1o 4o 7o 10o 3e 3b 5b 6b 11b
      stock: 7c 12b 2o 10e ...
    script:
      - you: meld 5c 6c 7c discard 2e
        say:
          en: |
            Meet Rosa, Mateo and Lupe! All hands are open. You turned up <7c>. Meld it with <5c 6c>, then
            discard <2e>.
          es: |
            ¡Te presento a Rosa, Mateo y Lupe! Van a jugar con las cartas a la vista. Volteaste <7c>.
            Bájalo con <5c 6c> y paga <2e>.
      - rosa: pass
      - mateo: pass
      - lupe: pass
        say:
          en: |
            A card that nobody takes is <b: dead>: out of the round for good. You discarded it, so the
            player after you turns the next: Rosa.
          es: |
            La carta que nadie toma queda <b: muerta>: ya no vuelve a salir. La pagaste tú, así que voltea
            quien sigue de ti: Rosa.
      - rosa: meld 12o 12c 12b discard 10c
        say:
          en: |
            Whoever turns a card has the first offer. Now her discard is offered to each of the others in
            turn.
          es: Quien voltea la carta decide primero. Ahora lo que pagó se ofrece a los demás, por turnos.
      - mateo: pass
      - lupe: pass
      - you: meld 5c 6c 7c 10c 11c discard 5o
        say:
          en: That card follows your 7. Add it to your run with your <11c>, then discard <5o>.
          es: Esa carta sigue a tu 7. Agrégala a tu corrida con tu <11c> y paga <5o>.
      - rosa: pass
      - mateo: pass
      - lupe: pass
      - rosa: pass
      - mateo: pass
      - lupe: pass
      - you: pass
        say:
          en: |
            Your discard is dead. Rosa turned up <2o>, and you are offered it last. It makes no meld, so
            pass.
          es: |
            La que pagaste quedó muerta. Rosa volteó <2o>, y a ti te toca al último. No te hace juego, así que
            pasa.
      - mateo: pass
      - lupe: pass
      - you: go out
        say:
          en: |
            Mateo turned it up, as the player after Rosa. It is your card! Meld it with every card in your
            hand, and go out.
          es: |
            La volteó Mateo, que sigue de Rosa. ¡Es la tuya! Bájala con todo lo que tienes en la mano y
            ganas.
    after:
      en: You have melded <goal> cards and won your first round of Conquian. Well played!
      es: Bajaste <goal> cartas y ganaste tu primera ronda de conquián. ¡Bien jugado!
    by_deal:
      7:
        deal:
          you: 5c 6c 11c 2e 5o 6e 7e
          rosa: 6o 11o 12o 10c 12c 3e 7b
          mateo: 3o 7o 1c 4e 12e 1b 5b
          lupe: 1o 4c 1e 5e 3b 4b 6b
          stock: 7c 12b 2o 10e ...
      8:
        deal:
          you: 5c 6c 11c 2e 5o 6e 7e 11e
          rosa: 6o 12o 4c 10c 12c 3e 2b 5b
          mateo: 3o 7o 10o 2c 1b 4b 7b 11b
          lupe: 1o 4o 3c 1e 4e 5e 12e 6b
          stock: 7c 12b 2o 10e ...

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
