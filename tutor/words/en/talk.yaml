# The twenty phrases of a night. A phrase is the same in every language: translate only its gloss.
# One that belongs to a rule gives its place to another at a table without that rule.
phrase:
  what-stake: ¿De a cómo?
  who-deals: ¿Quién da?
  i-deal: Yo doy.
  cut: Corta.
  begin: "<cambio: Va el cambio.|Empezamos.>"
  your-turn: Te toca.
  turn-up: Voltea.
  any-use: ¿Te sirve?
  wait: Espérate.
  pass: Paso.
  no-use: No me sirve.
  meld: Bajo.
  discard: Pago.
  spread: "<spreading: Tiendo.|Me sirve.>"
  force: "<forcing: Te obligo.|No embona.>"
  not-allowed: Eso no se vale.
  allowed: Sí se vale.
  no-discard: Te falta pagar.
  go-out: ¡Me voy!
  draw: Tablas.
gloss:
  what-stake: For what stake?
  who-deals: Who deals?
  i-deal: I deal
  cut: Cut the deck
  begin: "<cambio: Time for the cambio|Let's start>"
  your-turn: Your turn
  turn-up: Turn up a card
  any-use: Can you use it?
  wait: Hold on
  pass: I pass
  no-use: No use to me
  meld: I meld
  discard: I discard
  spread: "<spreading: I spread|I can use it>"
  force: "<forcing: I force you|It does not fit>"
  not-allowed: That is not allowed
  allowed: It is allowed
  no-discard: You still owe a discard
  go-out: I go out
  draw: A draw
sheet:
  title: "CONQUIAN: at the table"
  heading: What you will hear
