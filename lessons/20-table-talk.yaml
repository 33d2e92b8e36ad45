format: 1
id: table-talk
title:
  en: Table talk
  es: Cómo se habla en la mesa
track: night
teaches: [table-talk]
needs: [passing, going-out, draws]
steps:
  - id: start
    say:
      en: |
        Before the first card:

        <b: ¿De a cómo?> (For what stake?)

        <b: ¿Quién da?> (Who deals?)

        <b: Yo doy.> (I deal)

        <b: Corta.> (Cut the deck)

        <cambio: <b: Va el cambio.> (Time for the cambio)|<b: Empezamos.> (Let's start)>
      es: |
        Antes de la primera carta:

        <b: ¿De a cómo?> (¿cuánto se apuesta?)

        <b: ¿Quién da?> (¿quién reparte?)

        <b: Yo doy.> (yo reparto)

        <b: Corta.> (parte la baraja)

        <cambio: <b: Va el cambio.> (todos dan una carta)|<b: Empezamos.> (arranca la ronda)>

  - id: start-question
    question:
      en: |
        You sit down, and Rosa holds out the shuffled deck: “Corta.” What do you do?
      es: |
        Te sientas, y Rosa te acerca la baraja: «Corta». ¿Qué haces?
    ask: choice
    options:
      - text:
          en: Lift part of the deck
          es: Levanto una parte
        right: yes
        say:
          en: You cut, and then she deals.
          es: Tú cortas y luego ella reparte.
      - text:
          en: Deal the cards
          es: Reparto
        say:
          en: |
            To deal is dar: “Yo doy.”
          es: |
            Repartir es dar: «Yo doy».
      - text:
          en: Name the stake
          es: Digo la apuesta
        say:
          en: That answers “¿De a cómo?”
          es: Eso se contesta a «¿De a cómo?».

  - id: turn
    say:
      en: |
        About whose turn it is:

        <b: Te toca.> (Your turn)

        <b: Voltea.> (Turn up a card)

        <b: ¿Te sirve?> (Can you use it?)

        <b: Espérate.> (Hold on)
      es: |
        Para llevar el turno:

        <b: Te toca.> (es tu turno)

        <b: Voltea.> (destapa una del mazo)

        <b: ¿Te sirve?> (¿la tomas?)

        <b: Espérate.> (todavía no)

  - id: turn-question
    question:
      en: You reach for the stock, and Rosa says “Espérate.” Why?
      es: |
        Vas a tomar del mazo, y Rosa te dice: «Espérate». ¿Por qué?
    ask: choice
    options:
      - text:
          en: It is not time yet
          es: Todavía no me toca voltear
        right: yes
        say:
          en: When it is, you may hear “Te toca” or “Voltea.”
          es: Cuando sí, te dirán «Te toca» o «Voltea».
      - text:
          en: She wants me to turn a card
          es: Quiere que voltee
        say:
          en: That would be “Voltea.”
          es: Para eso diría «Voltea».
      - text:
          en: She is offering me a card
          es: Me ofrece una carta
        say:
          en: That would be “¿Te sirve?”
          es: Para eso diría «¿Te sirve?».

  - id: card
    say:
      en: |
        With the middle card:

        <b: Paso.> (I pass)

        <b: No me sirve.> (No use to me)

        <b: Bajo.> (I meld)

        <b: Pago.> (I discard)

        <spreading: <b: Tiendo.> (I spread)|<b: Me sirve.> (I can use it)>
      es: |
        Con la carta del centro:

        <b: Paso.> (no la tomo)

        <b: No me sirve.> (la dejo pasar)

        <b: Bajo.> (pongo un juego)

        <b: Pago.> (suelto una carta)

        <spreading: <b: Tiendo.> (bajo sin la del centro)|<b: Me sirve.> (la tomo)>

  - id: card-question
    question:
      en: Rosa turns a card, and says “No me sirve. ¿Te sirve?” You do not want it. What do you say?
      es: |
        Rosa voltea y dice: «No me sirve. ¿Te sirve?». No la quieres. ¿Qué dices?
    ask: choice
    options:
      - text: Paso
        right: yes
        say:
          en: |
            “No me sirve” would do as well.
          es: También puedes decir «No me sirve».
      - text: Pago
        say:
          en: That is for your discard, after a meld.
          es: Eso se dice al soltar una carta, después de bajar.
      - text: Bajo
        say:
          en: That would mean that you meld it.
          es: Eso sería tomarla.

  - id: dispute
    say:
      en: |
        When someone speaks up:

        <forcing: <b: Te obligo.> (I force you)|<b: No embona.> (It does not fit)>

        <b: Eso no se vale.> (That is not allowed)

        <b: Sí se vale.> (It is allowed)

        <b: Te falta pagar.> (You still owe a discard)
      es: |
        Cuando alguien alza la voz:

        <forcing: <b: Te obligo.> (tienes que bajarla)|<b: No embona.> (no va en ese juego)>

        <b: Eso no se vale.> (va contra las reglas)

        <b: Sí se vale.> (la jugada es buena)

        <b: Te falta pagar.> (debes soltar una carta)

  - id: dispute-question
    question:
      en: |
        Rosa lays three <ranks 5> and sits back, with cards in her hand. The middle is empty. What do you
        say?
      es: |
        Rosa baja una tercia y se queda tan tranquila, con cartas en la mano y el centro vacío. ¿Qué le
        dices?
    ask: choice
    options:
      - text: Te falta pagar
        right: yes
        say:
          en: Whoever melds owes a discard, unless they go out.
          es: Quien baja tiene que pagar, a menos que se vaya.
      - text: Sí se vale
        say:
          en: The set is fine, but her turn is not over.
          es: La tercia está bien, pero su turno no ha terminado.
      - text: Voltea
        say:
          en: After a meld, the next card comes from her hand.
          es: Después de bajar, la siguiente carta sale de su mano.

  - id: end
    say:
      en: |
        At the end of a round:

        <b: ¡Me voy!> (I go out)

        <b: Tablas.> (A draw)
      es: |
        Al final de la ronda:

        <b: ¡Me voy!> (bajo todo y gano)

        <b: Tablas.> (nadie gana)

  - id: end-question
    check: yes
    question:
      en: You meld the middle card with all that was left in your hand. What do you say?
      es: Bajas la del centro con todo lo que te quedaba en la mano. ¿Qué dices?
    ask: choice
    options:
      - text: ¡Me voy!
        right: yes
        say:
          en: It means “I am leaving”, and it wins the round.
          es: Te vas, y la ronda es tuya.
      - text: Tablas
        say:
          en: That is when nobody wins.
          es: Eso es cuando nadie gana.
      - text: Pago
        say:
          en: You have no card left to discard.
          es: Ya no tienes con qué pagar.

  - id: check-your-turn
    check: yes
    question:
      en: A card has died, and everyone looks at you. “Te toca. Voltea.” What do you do?
      es: "Murió la carta y todos te miran: «Te toca. Voltea». ¿Qué haces?"
    ask: choice
    options:
      - text:
          en: Turn up the next card
          es: Destapo una del mazo
        right: yes
        say:
          en: You have the first offer of it.
          es: Y decides primero si la tomas.
      - text:
          en: Discard
          es: Suelto una de mi mano
        say:
          en: That is pagar, and it comes only after a meld.
          es: Eso es pagar, y solo se hace después de bajar.
      - text:
          en: Wait
          es: Espero
        say:
          en: Then they would say “Espérate.”
          es: Para eso dirían «Espérate».

  - id: check-object
    check: yes
    question:
      en: Rosa lays <11o 12o 1o> as a run. What do you say?
      es: Rosa baja <11o 12o 1o> como corrida. ¿Qué le dices?
    ask: choice
    options:
      - text: Eso no se vale
        right: yes
        say:
          en: The ace is low, so she takes it back.
          es: El as va abajo, así que recoge su jugada.
      - text: Sí se vale
        say:
          en: That would allow it, and the ace never follows <the rank 12>.
          es: Eso sería aceptarla, y el as nunca va después de <the rank 12>.
      - text: Tablas
        say:
          en: That is a round that nobody wins.
          es: Eso es una ronda que nadie gana.
