help:
  command: "Crea una hoja para imprimir, con las respuestas aparte.\n\nNAME es la carpeta, el zip o el id de un paquete (pack), el archivo o el id de una lección (lesson), o un tema (theme).\n\nEjemplo: conquian worksheet theme runs --count 6"
  count: Cuántos retos del tema. Si no se indica, 8.
count-needs-theme: --count es para un tema. Un paquete o una lección se imprimen completos.
nothing: Aquí no hay nada que se pueda pasar al papel.
fewer: "El tema solo tiene <count> <count: reto|retos> para imprimir."
file: <name>-ejercicios
next: Ábrelo en un navegador e imprímelo desde ahí.
how-to-print: Imprime con Ctrl+P, o ⌘P en una Mac, en tamaño carta o A4. Las respuestas empiezan en otra página; imprime por un solo lado para que queden aparte. Esta nota no se imprime.
how-to-answer: "En una jugada, escribe qué cartas bajas y con cuál pagas, o que pasas, o que no se puede."
laid: Ya bajaste <card> y te toca pagar.
circle: Encierra las cartas en un círculo.
none: No hay ninguna.
cannot: No se puede.
answers: "Respuestas: <title>"
also: "O bien: <answer>"
more-answers: "<count: otra manera|otras <count> maneras>."
write:
  name: "Nombre:"
  date: "Fecha:"
  why: "¿Por qué?"
  rule: "Si rompe una regla, ¿cuál?"
  move: "Tu jugada:"
  first-move: "Tu primera jugada y tu plan:"
  discard: "Pagas con:"
  give: "Das:"
table:
  hand: Tu mano
  melds: Tus juegos
  their-melds: Juegos de <name>
  their-hand: Mano de <name>
  holds: <name> tiene
  passed: <name> pasó
  stock: "Mazo: <count> <count: carta|cartas>."
  open-stock: El mazo, desde arriba
  dead: "Muertas: <cards>"
  received: Recibiste <card> en el cambio.
key:
  meld: Baja <melds>.
  out: Con eso ganas.
  any: Paga con cualquiera.
  discard: Paga con <cards>.
  force: Obliga a <who> a tomarla.
left-out:
  title: Lo que no se incluyó
  line: "No se incluyó: <why>"
  played: <name> es una ronda que se juega en pantalla.
  picture: <name> trata de un dibujo en pantalla.
  faulty: <name> tiene un error; `conquian validate` dice cuál.
  file: El archivo <name> tiene un error; `conquian validate` dice cuál.
