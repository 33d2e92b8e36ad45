format: 1
id: when-to-force
title:
  en: When to force
  es: Cuándo obligar
track: strategy
only: {forcing: yes}
teaches: [when-to-force]
needs: [forcing, being-forced, safe-discards]
steps:
  - id: short
    say:
      en: |
        A forced player must discard. That hurts only if no card is spare, so count that hand. Rosa holds
        two.
      es: |
        Quien es obligado tiene que pagar. Eso solo duele si no le sobra nada, así que cuenta su mano. Rosa
        tiene dos.
    question:
      en: Do you force <7c>?
      es: "¿La obligas con <7c>?"
    ask: choice
    position: {hand: ..., middle: 7c, opponents: [{melds: [7b 10b 11b 12b, 4c 5c 6c]}]}
    options:
      - text:
          en: "Yes"
          es: Sí
        right: yes
        say:
          en: |
            Two cards are probably a team, and she has to break it. Force a last card too, if at most one
            card then wins for her.
          es: |
            Lo más probable es que sean pareja, y la tiene que deshacer. Obliga también a quien tenga una,
            si luego se va cuando mucho con una carta.
      - text:
          en: "No"
          es: "No"
        say:
          en: What is she probably waiting with, and what must she discard?
          es: "¿Con qué estará esperando, y qué tendría que pagar?"
    by_deal:
      7:
        position: {opponents: [{melds: [2c 3c 4c 5c 6c]}]}
      8:
        position: {opponents: [{melds: [10b 11b 12b, 4c 5c 6c]}]}
      10:
        position: {opponents: [{melds: [6b 7b 10b 11b 12b, 4c 5c 6c]}]}

  - id: long
    say:
      en: Now she holds four.
      es: Ahora tiene cuatro.
    question:
      en: Does a force pay?
      es: "¿Conviene obligarla?"
    ask: choice
    position: {hand: ..., middle: 7c, opponents: [{melds: [2c 3c 4c 5c 6c]}]}
    options:
      - text:
          en: "No"
          es: "No"
        right: yes
        say:
          en: |
            With three or more she probably has a spare, and you would only add to her melds. And never
            force an empty hand: it goes out.
          es: |
            Con tres o más, lo más probable es que le sobre una, y solo le alargarías el juego. Y nunca
            obligues a quien no tiene cartas: se va.
      - text:
          en: "Yes"
          es: Sí
        say:
          en: She would gladly discard a spare card.
          es: Pagaría con gusto una que le sobre.
    by_deal:
      7:
        position: {opponents: [{melds: [4c 5c 6c]}]}
      8:
        position: {opponents: [{melds: [3c 4c 5c 6c]}]}
      10:
        position: {opponents: [{melds: [10b 11b 12b, 4c 5c 6c]}]}

  - id: back
    say:
      en: They can force you too. You need neither <3o> nor <11e>.
      es: También te pueden obligar a ti. No necesitas ni <3o> ni <11e>.
    question:
      en: Which is the better discard?
      es: "¿Cuál conviene pagar?"
    ask: choice
    position: {hand: 3o 11e ..., melds: [4o 5o 6o]}
    options:
      - text: <11e>
        right: yes
        say:
          en: |
            The 3 fits your run, so it could be forced straight back, and cost you a second discard. Lay it
            down, or keep it.
          es: |
            El 3 embona en tu corrida: te lo podrían regresar, y pagarías otra vez. Bájalo o guárdalo.
      - text: <3o>
        say:
          en: It fits your own run. What can Rosa do with it?
          es: Embona en tu propia corrida. ¿Qué puede hacer Rosa con él?

  - id: no-escape
    unless: {must_take: yes}
    say:
      en: You turned <7o>, and it fits your run.
      es: Volteaste <7o>, que embona en tu corrida.
    question:
      en: Does a pass get rid of it?
      es: "¿Te libras si pasas?"
    ask: choice
    position: {hand: ..., melds: [4o 5o 6o], middle: 7o}
    options:
      - text:
          en: "No"
          es: "No"
        right: yes
        say:
          en: |
            Rosa can force it back, so meld it now. A pass is final only when nobody is offered the card
            after you.
          es: |
            Rosa te puede obligar, así que baja de una vez. Pasar solo te libra si después de ti ya no le
            toca a nadie.
      - text:
          en: "Yes"
          es: Sí
        say:
          en: Rosa has the offer next, and it fits your meld.
          es: Luego le toca a Rosa, y embona en tu juego.

  - id: check-empty
    check: yes
    question:
      en: What does forcing <7c> on Rosa do?
      es: "¿Qué pasa si obligas a Rosa con <7c>?"
    ask: choice
    position: {hand: ..., middle: 7c, opponents: [{melds: [5b 6b 7b 10b 11b 12b, 4c 5c 6c]}]}
    options:
      - text:
          en: She wins
          es: Gana ella
        right: yes
        say:
          en: With an empty hand, any card that fits takes her out.
          es: Sin cartas en la mano, se va con cualquiera que embone.
      - text:
          en: She must break a meld
          es: Deshace un juego
        say:
          en: Melded cards are never discarded. Count her hand.
          es: Las cartas bajadas nunca se pagan. Cuenta su mano.
    by_deal:
      7:
        position: {opponents: [{melds: [7b 10b 11b 12b, 4c 5c 6c]}]}
      8:
        position: {opponents: [{melds: [6b 7b 10b 11b 12b, 4c 5c 6c]}]}
      10:
        position: {opponents: [{melds: [4b 5b 6b 7b 10b 11b 12b, 4c 5c 6c]}]}

  - id: check-short
    check: yes
    question:
      en: On which hand does a force pay best?
      es: "¿A quién conviene más obligar?"
    ask: choice
    options:
      - text:
          en: Two cards
          es: A quien tiene dos
        right: yes
        say:
          en: Both are probably needed, and one must go.
          es: Ha de necesitar las dos, y tiene que soltar una.
      - text:
          en: Five cards
          es: A quien tiene cinco
        say:
          en: One of five is probably spare.
          es: De cinco, alguna le ha de sobrar.
      - text:
          en: No cards
          es: A quien no tiene
        say:
          en: That wins the round for them.
          es: Así le das la ronda.
