format: 1
id: matches
title:
  en: Matches and stakes
  es: Partidas y apuestas
track: rules
teaches: [matches]
needs: [going-out, draws]
steps:
  - id: watch
    say:
      en: |
        A <b: match> goes to whoever wins most rounds. Your table plays <rounds: just one round|<rounds>
        rounds>, and this card wins you a round.
      es: |
        La <b: partida> es de quien gane más rondas. En tu mesa se <rounds: juega una sola|juegan <rounds>>,
        y con esta carta te llevas una ronda.
    position: {hand: 2e 2b, melds: [5o 6o 7o, 7c 10c 11c 12c], middle: 2c}
    move: meld 2c 2e 2b
    after:
      en: |
        One round to you. Cards left in other hands score nothing. If the match goes on, <winner_deals: you
        deal, as the winner|the deal moves on one seat>.
      es: |
        Una ronda para ti. Las cartas que les quedan a los demás no cuentan. Si la partida sigue, ahora
        <winner_deals: repartes tú, que ganaste|reparte la siguiente persona>.
    by_deal:
      8:
        position: {melds: [5o 6o 7o, 10c 11c 12c]}
      10:
        position: {melds: [5o 6o 7o, 6c 7c 10c 11c 12c]}

  - id: try
    say:
      en: Picture a match of five rounds. You and Rosa have won two each, and this is the last.
      es: Imagina una partida de cinco rondas. Rosa y tú llevan dos cada quien, y esta es la última.
    ask: do
    goal: go-out
    position: {hand: 6b 10b 1o 1c 1e, melds: [7e 10e 11e 12e], middle: 7b}
    expect: meld 6b 7b 10b / 1o 1c 1e
    hints:
      - en: Start with the middle card, then see what is left.
        es: Empieza por la carta del centro y mira qué sobra.
    after:
      en: "Three to two: the match is yours!"
      es: "Tres a dos: ¡la partida es tuya!"
    by_deal:
      8:
        position: {melds: [10e 11e 12e]}
      10:
        position: {melds: [6e 7e 10e 11e 12e]}

  - id: level
    say:
      en: A drawn round counts for nobody.
      es: Una ronda en tablas no cuenta para nadie.
    question:
      en: You win two rounds, Rosa wins two, and one is a draw. Who wins the match?
      es: Ganas dos rondas, Rosa dos, y una queda en tablas. ¿Quién gana la partida?
    ask: choice
    options:
      - text:
          en: Nobody
          es: Nadie
        right: yes
        say:
          en: A tied score is a tied match.
          es: Con el marcador parejo, la partida queda empatada.
      - text:
          en: Whoever won last
          es: Quien ganó al último
        say:
          en: The order doesn't matter. Just count the rounds won.
          es: El orden no importa. Solo cuentan las rondas ganadas.

  - id: stake
    say:
      en: |
        Some tables play for a <b: stake>. Here it is only points, never money. Each opponent pays it to the
        round's winner.
      es: |
        En algunas mesas hay <b: apuesta>. Aquí son solo puntos, nunca dinero. Quien gana la ronda se la cobra
        a cada rival.
    question:
      en: Three play for a stake of 10, and you go out. How much do you collect?
      es: Juegan tres con apuesta de 10, y tú ganas la ronda. ¿Cuánto cobras?
    ask: choice
    options:
      - text: 20
        right: yes
        say:
          en: Ten from Rosa and ten from Mateo.
          es: Diez de Rosa y diez de Mateo.
      - text: 10
        say:
          en: Each opponent pays, and you have two.
          es: Le cobras a cada rival, y tienes dos.
      - text: 30
        say:
          en: You don't pay yourself.
          es: Solo les cobras a tus rivales.

  - id: double
    unless: {add_after_draw: yes}
    say:
      en: At some tables each draw doubles the stake, until a win puts it back.
      es: |
        En algunas mesas la apuesta se dobla cada vez que hay tablas, hasta que alguien gana y vuelve a lo
        normal.
    question:
      en: The stake is 10. Two draws come in a row. What is it now?
      es: La apuesta es de 10. Hay tablas dos veces seguidas. ¿En cuánto queda?
    ask: choice
    options:
      - text: 40
        right: yes
        say:
          en: 10, 20, 40. And at such a table, a draw in the last round earns one more round.
          es: 10, 20, 40. Y en esas mesas, si la última ronda queda en tablas, se juega otra.
      - text: 20
        say:
          en: That is after one draw. It doubles again.
          es: Eso es tras las primeras tablas. Se vuelve a doblar.
      - text: 30
        say:
          en: "It doubles each time: 10, 20, and then?"
          es: "Se dobla cada vez: 10, 20, ¿y luego?"

  - id: add
    only: {add_after_draw: yes}
    say:
      en: At your table each draw adds one stake, until a win puts it back.
      es: |
        En tu mesa se suma una apuesta cada vez que hay tablas, hasta que alguien gana y vuelve a lo normal.
    question:
      en: The stake is 10. Two draws come in a row. What is it now?
      es: La apuesta es de 10. Hay tablas dos veces seguidas. ¿En cuánto queda?
    ask: choice
    options:
      - text: 30
        right: yes
        say:
          en: 10, 20, 30. And a draw in the last round earns one more round.
          es: 10, 20, 30. Y si la última ronda queda en tablas, se juega otra.
      - text: 20
        say:
          en: That is after one draw. It grows again.
          es: Eso es tras las primeras tablas. Vuelve a subir.
      - text: 40
        say:
          en: It does not double. Each draw adds 10.
          es: No se dobla. Cada vez sube 10.

  - id: check-score
    check: yes
    question:
      en: In five rounds you win two, Rosa wins one, and two are draws. Who wins the match?
      es: De cinco rondas ganas dos, Rosa una, y dos quedan en tablas. ¿Quién gana la partida?
    ask: choice
    options:
      - text:
          en: I do
          es: Yo
        right: yes
        say:
          en: Two is more than one, and that is enough.
          es: Dos son más que una, y con eso basta.
      - text:
          en: Nobody
          es: Nadie
        say:
          en: You don't need three wins, only more than anyone else.
          es: No necesitas tres rondas, solo más que los demás.
      - text: Rosa
        say:
          en: Draws count for nobody, so she has just one.
          es: Las tablas no cuentan para nadie; ella solo lleva una.

  - id: check-reset
    unless: {add_after_draw: yes}
    check: yes
    question:
      en: The stake is 5, and draws double it. After a draw, Rosa wins a round. What is the next stake?
      es: La apuesta es de 5 y se dobla si hay tablas. Hay tablas y luego gana Rosa. ¿De cuánto es la que sigue?
    ask: choice
    options:
      - text: 5
        right: yes
        say:
          en: She won the doubled stake, and a win puts it back.
          es: Ella cobró el doble. Cuando alguien gana, la apuesta vuelve a lo normal.
      - text: 10
        say:
          en: That was the stake that she won. A win puts it back.
          es: Esa fue la que ella cobró. Cuando alguien gana, la apuesta vuelve a lo normal.
      - text: 20
        say:
          en: Only a draw doubles it.
          es: Solo se dobla cuando hay tablas.
