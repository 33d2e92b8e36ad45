# What may be typed. The first of each list is the one that the tutor suggests.
words:
  meld: bajar, baja, bajo, bajarla, bájala, la bajo, tomar, toma, tomo, tomarla, la tomo, agarrar, agarro, escoger, escojo
  out: irme, me voy, irse
  discard: pagar, paga, pago, pagando, descartar, descarto, tirar, tiro
  give: dar, da, doy, darla, le doy, darle
  force: obligar, obliga, obligo, obligando, forzar, fuerzo
  pass: pasar, paso, pasa
  spread: tender, tiendo, tiende, tenderme, me tiendo, tendiendo, sin la del centro, sin la carta del centro
  pick: escoger, escojo
  filler: más, también, con, luego, mi, mis, los, las, cartas, carta, del centro
  onto: a, para
  "yes": sí, s
  "no": no, n
  none: ninguna, ninguno, nada
  next: seguir, sigue, siguiente, continuar
  later: siguiente
  earlier: anterior
  cannot: no se puede, no puedo, imposible
  skip: respuesta
  why: por qué, porque
  back: volver, cancelar, atrás, regresar
  quit: salir, adiós
  help: ayuda
  table: mesa, mirar, repetir, lista
  hand: mano, mi mano
  about: sobre, leer
  turn-up: volteo, voltea
  gloss: explica, qué dijo
  wait: espero
  object: reclamo, eso no se vale, no se vale, te falta pagar
# Cards in a sentence take their article, but not after these words,
no-article-after: tu tus su sus el la un una
# nor where several are one meld, and so the subject of these.
no-article-before: es tiene no también
press: Presiona
type: Escribe
welcome: Conquian Tutor, modo de texto. Escribe ayuda cuando quieras, o salir.
goodbye: Hasta luego. Tu avance está guardado.
undone: Jugada deshecha.
sign:
  spanish: un punto, un tridente, una daga, un calderón
  french: un diamante, un corazón, una pica, un trébol
table:
  cards: "Cartas: <cards>."
  melds: "Juegos de <who>: <cards>."
  no-melds: <who> no tiene juegos.
  holds: "<who> tiene: <cards><hidden: ; y <count> sin ver|>."
  holds-gift: "<who> tiene <the card>, que le diste<hidden: , y <count> sin ver|>."
  hidden: "<who> tiene <count> <count: carta|cartas> en la mano."
  passed: "<who> ha dejado pasar: <cards>."
  my-melds: "Tus juegos: <cards>."
  my-no-melds: No tienes juegos.
  count: Van <count> de <goal>.
  hand: "Tu mano: <cards>."
  gave: Diste <the card>.
  got: Recibiste <the card>.
  middle: "Carta del centro: <name card>."
  stock: "Mazo: <count> <count: carta|cartas>."
  stock-cards: "Mazo, desde arriba: <cards>."
  dead: "Muertas: <cards>."
  discard: Luego pagas <the card>.
  picked: "Escogiste: <cards>."
  marked: "Marcadas: <cards>."
  earlier: Jugadas anteriores.
  unknown: "De tu mano no se <count: conoce|conocen> <count> <count: carta|cartas>."
  no-middle: El centro está vacío.
page:
  line: "<name>: <value>."
  stars: <count> de 3 estrellas
  percent: <count> por ciento
  chart: De <first> a <last>; mínimo <low>, máximo <high>.
  mark: "Aquí: <value>."
  route: "<needs> Los juegos: <cards>."
  more: La lista tiene <count> renglones. Escribe lista para oírlos todos.
  no-detail: No hay más que decir de eso.
options:
  figures: Responde <figures>.
  tried: (ya la intentaste)
# Each is said once, the first time that it applies.
guide:
  move: Escribe bajar y las cartas, como "bajar <example>", o paso.
  take: Escribe bajar y las cartas, o nada más tomar.
  spread: Para bajar un juego sin la carta del centro, escribe tender y sus cartas.
  discard: Escribe la carta que pagas, como "<example>".
  give: Escribe la carta que das, como "<example>".
  grid: Escribe todas las cartas en un renglón, como "<example>", o ninguna.
  option: Escribe el número de tu respuesta, o sus primeras palabras.
  next: Presiona Enter para seguir.
  word: Escribe una de las palabras que se ofrecen, o ayuda para ver más.
  list: Escribe un número o un nombre. Para saber más de uno, escribe sobre y su número.
  cycles: Al elegir un ajuste, pasa a su siguiente valor.
  entry: Escribe lo que se pide, o un número para elegir.
  reading: Escribe un número para leerlo, o palabras para buscar.
  night: Escribe una de las palabras que se ofrecen. Para bajar, nombra todas las cartas de cada juego, como "bajar <example>", con una diagonal entre juegos.
prompt:
  enter: "Enter: <label>"
  number: 1 a <count>
  answer: Respuesta
  cards: Cartas
  discard: Pagas
  give: Das
help:
  title: "Puedes escribir:"
  meld: '"bajar <example>" baja esas cartas, y el acomodo se busca solo. Pon una diagonal entre juegos para acomodarlos tú. Agrega "pagar" y una carta, o espera la pregunta. En una partida, "tomar" a secas encuentra los juegos.'
  spread: '"tender <example>" baja esas cartas sin la del centro. No pagas, y sigue siendo tu turno. En una partida, "tender" a secas encuentra los juegos.'
  out: Baja toda tu mano con la carta del centro.
  cannot: Dice que lo que se pide no se puede.
  table: Repite todo, completo.
  hand: Dice tu mano.
  about: Con un número, dice más de ese renglón.
palette:
  search: Busca comandos y lecciones
  nothing: Ningún comando coincide.
  home: Inicio
  go: "Ir a: <place>"
  lesson: "Lección: <title>"
