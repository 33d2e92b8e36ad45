format: 1
id: history
title:
  en: Where Conquian comes from
  es: De dónde viene el conquián
track: rules
teaches: [history]
needs: [sets, runs, going-out]
steps:
  - id: watch
    say:
      en: |
        Conquian is first known from <b: Mexico City>, in <b: 1857>. People have been hoping for the right
        card for a very long time.
      es: |
        La primera noticia del conquián es de la <b: Ciudad de México>, en <b: 1857>. Desde entonces hay
        gente esperando que salga su carta.
    position: {hand: 6o 7o ..., middle: 10o}
    move: meld 6o 7o 10o discard any
    after:
      en: The game soon traveled north. It reached Texas in the 1860s.
      es: El juego pronto viajó al norte. Llegó a Texas en la década de 1860.

  - id: family
    say:
      en: |
        Conquian is held to be the ancestor of the Western <b: rummy> games, gin rummy included. See the
        family likeness: lay down a run and a set.
      es: |
        Al conquián se le considera el antepasado de los juegos occidentales de <b: rummy>, incluido el gin
        rummy. Se nota el parecido: baja una corrida y una tercia.
    ask: do
    goal: most
    guide: yes
    position: {hand: 4c 5c 11o 11e 11b ..., middle: 3c}
    expect: meld 3c 4c 5c / 11o 11e 11b discard any

  - id: name
    question:
      en: Say “Conquian” aloud. Which Spanish question does it sound like?
      es: Di «conquián» en voz alta. ¿A qué pregunta suena?
    ask: choice
    options:
      - text: ¿Con quién?
        right: yes
        say:
          en: |
            It means “with whom?”, and the name is popularly traced to it. But a Philippine game,
            <b: Kongkian>, is thought the likelier source.
          es: |
            De ahí dice la gente que viene el nombre. Pero se cree más probable que venga del <b: Kongkian>,
            un juego de Filipinas.
      - text: ¿Cuánto es?
        say:
          en: "That is “how much is it?” Listen again: con-qui-an."
          es: "Escúchalo otra vez: con-quián."
      - text: ¿Cómo estás?
        say:
          en: "That is “how are you?” Listen again: con-qui-an."
          es: "Muy bien, gracias. Pero escucha: con-quián."

  - id: live-on
    say:
      en: "Five rounds take 30 to 45 minutes: just right after a family meal. Finish this one."
      es: "Cinco rondas duran de 30 a 45 minutos: justo para la sobremesa. Termina esta."
    ask: do
    goal: go-out
    position: {hand: 2b 12c 12e, melds: [3b 4b 5b 6b 7b 10b], middle: 12o}
    expect: meld 12o 12c 12e / 2b 3b 4b 5b 6b 7b 10b
    after:
      en: Now the game is yours to pass on.
      es: Ahora te toca a ti enseñárselo a alguien.
    by_deal:
      7:
        position: {melds: [3b 4b 5b 6b]}
        expect: meld 12o 12c 12e / 2b 3b 4b 5b 6b
      8:
        position: {melds: [3b 4b 5b 6b 7b]}
        expect: meld 12o 12c 12e / 2b 3b 4b 5b 6b 7b
      10:
        position: {melds: [3b 4b 5b 6b 7b 10b 11b]}
        expect: meld 12o 12c 12e / 2b 3b 4b 5b 6b 7b 10b 11b

  - id: check-where
    check: yes
    question:
      en: Where is Conquian first known from?
      es: ¿De dónde es la primera noticia del conquián?
    ask: choice
    options:
      - text:
          en: Mexico City
          es: De la Ciudad de México
        right: yes
        say:
          en: In 1857.
          es: Es de 1857.
      - text:
          en: Texas
          es: De Texas
        say:
          en: It reached Texas a little later, in the 1860s.
          es: A Texas llegó poco después, en la década de 1860.
      - text:
          en: Madrid
          es: De Madrid
        say:
          en: It is first known from Mexico City, in 1857.
          es: Es de la Ciudad de México, en 1857.

  - id: check-name
    check: yes
    question:
      en: What is thought the likelier source of the name?
      es: ¿Cuál se cree que es el origen más probable del nombre?
    ask: choice
    options:
      - text:
          en: A Philippine game
          es: Un juego de Filipinas
        right: yes
        say:
          en: Kongkian, though nobody is sure.
          es: El Kongkian, aunque no es seguro.
      - text:
          en: The question “¿con quién?”
          es: La pregunta «¿con quién?»
        say:
          en: That is the popular story, but Kongkian is thought likelier.
          es: Eso dice la gente, pero se cree más probable el Kongkian.
      - text:
          en: A town in Texas
          es: Un pueblo de Texas
        say:
          en: The game was known in Mexico before it reached Texas.
          es: El juego ya se conocía en México antes de llegar a Texas.

  - id: check-family
    check: yes
    question:
      en: Which game is held to descend from Conquian?
      es: ¿Qué juego se considera descendiente del conquián?
    ask: choice
    options:
      - text:
          en: Gin rummy
          es: El gin rummy
        right: yes
        say:
          en: Like the rest of the Western rummy family.
          es: Igual que los demás juegos occidentales de rummy.
      - text:
          en: Poker
          es: El póquer
        say:
          en: Think of a game where you meld sets and runs.
          es: Piensa en uno donde se bajan tercias y corridas.
      - text:
          en: Dominoes
          es: El dominó
        say:
          en: Think of a card game with sets and runs.
          es: Piensa en uno de cartas, con tercias y corridas.
