# The twenty phrases of a night, as they are said. Each gloss explains the jargon.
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
  what-stake: ¿cuánto se apuesta?
  who-deals: ¿quién reparte?
  i-deal: yo reparto
  cut: parte la baraja
  begin: "<cambio: todos dan una carta|arranca la ronda>"
  your-turn: es tu turno
  turn-up: destapa una del mazo
  any-use: ¿la tomas?
  wait: todavía no
  pass: no la tomo
  no-use: la dejo pasar
  meld: pongo un juego
  discard: suelto una carta
  spread: "<spreading: bajo sin la del centro|la tomo>"
  force: "<forcing: tienes que bajarla|no va en ese juego>"
  not-allowed: va contra las reglas
  allowed: la jugada es buena
  no-discard: debes soltar una carta
  go-out: bajo todo y gano
  draw: nadie gana
sheet:
  title: "CONQUIÁN: en la mesa"
  heading: Lo que vas a oír, y cómo se dice en inglés
