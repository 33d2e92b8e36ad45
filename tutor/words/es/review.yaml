takeaway: Para recordar
assisted: <mark>, con ayuda
title: Análisis
round: Análisis de la ronda <number>
grading: El tutor está revisando cada decisión.
unfinished: Sin terminar
step: Jugada <number> de <count>
chances: Tus posibilidades (tablas = ½)
chances-now: "Tus posibilidades: <points> de 100"
step-through: Ver la ronda paso a paso
skill: "<b: Habilidad:> con tus decisiones, tus posibilidades bajaron <points> <points: punto|puntos>."
flawless: "<b: Habilidad:> tus decisiones no te costaron nada."
luck:
  good: "<b: Suerte:> las cartas te dieron <points>."
  bad: "<b: Suerte:> las cartas te quitaron <points>."
  even: "<b: Suerte:> más o menos pareja."
lesson: "Lección: <title>"
lesson-detail: Enseña la idea que faltó en una de tus decisiones.
practice: "Practicar: <title>"
practice-detail: Más decisiones como la que te costó.
decisive: La jugada decisiva
choices: Tus decisiones
their-choices: Decisiones de <name>
other-seat: Analizar a <name>
swap-seats: "Jugarla desde el <crowd: siguiente|otro> lugar"
swap-seats-detail: "El mismo reparto y el mismo mazo, con las cartas de <crowd: quien sigue|tu rival>. Comprueba que fue parejo."
export: Guardar la partida en un archivo
export-detail: Un archivo de texto que cualquiera puede leer, o abrir con `conquian review`.
exported: Se guardó en <path>
saved: Partidas guardadas
saved-detail: Analiza cualquier ronda que hayas jugado, o abre el archivo de una partida.
older: Partidas anteriores
import: Abrir un archivo de partida
import-detail: Un archivo guardado desde un análisis, en esta computadora o en otra.
open-file: Abrirlo
path: Escribe la ruta del archivo
help: Analiza el archivo de una partida, con las cartas a la vista y cada decisión calificada.
mark:
  best: La mejor
  tie: Da igual
  good: Buena
  doubtful: Dudosa
  mistake: Error
  blunder: Error grave
retry:
  all: "Corregir <count: tu error|tus <count> errores>"
  own: Sin ver la respuesta. Cada uno vuelve después como repaso, con otros palos.
  other: Sin ver la respuesta.
  title: De tus propias partidas
  status: <number> de <count>
  question: Aquí hay una jugada mejor que la que se escogió primero. Encuéntrala.
move:
  give: Dar <card>
  spread: Tender <melds>
  force: obligar a <who>
  force-you: obligarte
  discard: pagar <card>
  out: e irse
why-not:
  doubted: ¿Por qué no la jugada que acabas de escoger?
  earlier: ¿Y la mía? Tu última decisión
  offer: "<count: Hace un momento|Hace <count> jugadas>, cuando te tocó <card>:"
  cambio: "En el cambio, al empezar la ronda:"
details:
  mine: Tus cartas
  theirs: La decisión de <who>
  failed: El tutor no pudo calcular esto.
  routes: Las mejores formas de irse
  needs: "<cards: Falta|Faltan> <the cards>."
  needs-after: "Después de bajar, <cards: falta|faltan> <the cards>."
  needs-nothing: Se gana ahora mismo, con <the card>.
  no-routes: Ya no hay forma de irse con las cartas vivas.
  outs: Se gana con <any cards>.
  no-outs: Todavía ninguna carta basta para irse.
  helps: "Para avanzar <cards: sirve|sirven>: <cards>"
  moves: Jugadas y sus posibilidades de 100
  ask: "¿Por qué no esta? <keys: Presiona <key next>|Tócala> para preguntar."
  compare: Comparar mis jugadas
  spoiler: Verás la jugada del tutor, y podrás preguntar por qué no cualquier otra.
  no-offer: No se ofrece ninguna carta, así que no hay jugadas que comparar.
tracked:
  unseen: Cartas que no se han visto
  held: "<they: <who> tiene|Tú tienes>"
  probably-held: "<they: <who> quizá tiene|Tú quizá tienes>"
  dead: Muertas
file:
  heading: Una partida de conquián. Ábrela con `conquian review ARCHIVO`.
  player: Lugar <number>
gifts: "<b: Errores ajenos:> te dieron <points>."
cost: "Esto costó <points: cerca de|unos> <points> <points: punto|puntos>. Ábrelo para ver por qué, o corrígelo primero."
