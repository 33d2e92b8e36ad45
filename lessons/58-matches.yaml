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
      7:
        position: {melds: [6c 7c 10c 11c 12c]}
      8:
        position: {melds: [5o 6o 7o, 10c 11c 12c]}
      10:
        position: {melds: [5o 6o 7o, 6c 7c 10c 11c 12c]}

  - id: try
    only: {stake: 0}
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
      7:
        position: {hand: 6b 10b 11b 12b, melds: [10e 11e 12e]}
        expect: meld 6b 7b 10b 11b 12b
      8:
        position: {melds: [10e 11e 12e]}
      10:
        position: {melds: [6e 7e 10e 11e 12e]}

  - id: level
    say:
      en: A drawn round counts for nobody.
      es: Una ronda en tablas no cuenta para nadie.
    question:
      en: Of five rounds, the first is a draw. You win two and Rosa two. Who wins the match?
      es: De cinco rondas, la primera es tablas. Ganas dos y Rosa dos. ¿Quién gana la partida?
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
    unless: {stake: 0}
    say:
      en: "Your table plays for a <b: stake>, here in chips. Each opponent pays it to the round's winner."
      es: "En tu mesa hay <b: apuesta>; aquí es con fichas. Quien gana la ronda se la cobra a cada rival."
    question:
      en: Say that the stake is 10, and you go out. How many chips do you collect?
      es: Digamos que la apuesta es de 10 y tú ganas la ronda. ¿Cuántas fichas cobras?
    ask: choice
    options:
      - text: "<four: 30|<three: 20|10>>"
        right: yes
        say:
          en: "Ten from <four: each of the other three|<three: Rosa and ten from Mateo|Rosa>>."
          es: "Diez de <four: cada uno de los otros tres|<three: Rosa y diez de Mateo|Rosa>>."
      - text: "<crowd: 10|5>"
        say:
          en: Each opponent pays the whole stake.
          es: Cada rival te paga la apuesta completa.
      - text: "<four: 40|<three: 30|20>>"
        say:
          en: You don't pay yourself.
          es: Tú no te pagas.

  - id: double
    only: {double_after_draw: yes}
    unless: {stake: 0}
    say:
      en: At your table each draw doubles the stake, until a win puts it back.
      es: |
        En tu mesa la apuesta se dobla cada vez que hay tablas, hasta que alguien gana y vuelve a lo
        normal.
    question:
      en: The stake is 10. Two draws come in a row. What is it now?
      es: La apuesta es de 10. Hay tablas dos veces seguidas. ¿En cuánto queda?
    ask: choice
    options:
      - text: 40
        right: yes
        say:
          en: 10, 20, 40. And a draw in the last round earns one more round.
          es: 10, 20, 40. Y si la última ronda queda en tablas, se juega otra.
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
    unless: {stake: 0}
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
      en: Of five rounds, the first two are draws. You win two and Rosa one. Who wins the match?
      es: De cinco rondas, las dos primeras son tablas. Ganas dos y Rosa una. ¿Quién gana la partida?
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
