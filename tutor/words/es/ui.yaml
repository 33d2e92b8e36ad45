"yes": Sí
"no": "No"
too-small: Agranda la terminal a por lo menos 80×24. Ahora mide <width>×<height>.
more: más
do:
  auto-pass: Pasar por mí
  stop-auto-pass: Pasar yo
  why-not: ¿Y la mía?
  learn: Aprender
  move: Mover
  choose: Elegir
  change: Cambiar
  meld: Bajar
  pass: Pasar
  force: Obligar
  spread: Tender
  arrange: Acomodar
  group: Agrupar
  done: Listo
  give: Darla
  discard: Pagar
  go-out: Sin pagar
  cannot: No se puede
  hint: Pista
  undo: Deshacer
  why: Por qué
  hide-why: Ocultar
  log: Jugadas
  skip: Ver respuesta
  rules: Reglas
  help: Ayuda
  back: Volver
  cancel: Cancelar
  quit: Salir
  next: Seguir
  again: Otra vez
  answer: Esas son todas
  watch: Ver la jugada
  next-round: Siguiente ronda
  finish: Terminar
  pick: Escoger
  uncover: Ver mis cartas
  board: Tablero
  edit: Armar
  best: Mejor jugada
  ruling: ¿Se vale?
  play-on: Jugar desde aquí
  keep: Guardar
  write: Escribir
  layout: Otro acomodo
  another: Otra jugada
  details: Detalles
  company: Decir algo o ver la mesa
  review: Analizar
  earlier: Antes
  later: Después
  next-choice: Otra decisión
  retry: Corregir
  notices: ¿Por qué?
  meld-more: Bajar más
  wait: Esperar
  turn-up: Voltear
  lay-out: Bajar
  object: Reclamar
  gloss: Explicar
  hide-gloss: No explicar
tip:
  pick: "<keys: <key pick> o un clic escoge|toca las cartas que escojas>"
  discard: "<keys: <key next> paga|toca una carta y luego Pagar>"
  give: "<keys: <key next> da|toca una carta y luego Darla>"
panel:
  coach: TUTOR
  check: PRUEBA · sin pistas
  puzzle: RETO
  refresher: REPASO
  retry: OTRA OPORTUNIDAD
  right: ¡MUY BIEN!
  wrong: TODAVÍA NO
  close: CASI
  hint: PISTA
  hint-step: PISTA <step> DE <steps>
  answer: LA RESPUESTA
  your-turn: TE TOCA
  illegal: NO SE VALE
  caution: ESPERA TANTITO
  log: Antes
felt:
  you: Tú
  hand: Mano
  in-hand: mano
  empty-hand: No te quedan cartas en la mano.
  no-melds: aún sin juegos
  melded: bajadas
  stock: Mazo
  left: "<count> <count: carta|cartas>"
  left-short: hay <count>
  dead: Muertas
  passed: pasó
  gave: diste
  got: llegó
  pack: Baraja
  picked: llevas <count>
  new: Nuevos
  look: Mira
  move: Tu jugada
  discard: pagas
  pass: Pasas
  give: Das
  force: Obligas a <who>
  cambio: El cambio
  cambio-to: Una carta para <who>.
  middle: Carta del centro
  card: <Name card>
  turned-you: La volteaste tú.
  turned-them: La volteó <who>.
  discarded-you: La pagaste tú.
  discarded-them: La pagó <who>.
  forced-you: Tú obligas con ella.
  forced-them: Obligó <who>.
  must-meld: Tienes que bajarla.
  must-take: Tienes que tomarla.
  spread: Tiendes
  gift: le diste <card>
  offered: Le toca a <who>.
  then: Si pasas, va <who>.
  then-dead: "Si pasas: muerta."
  you-passed: La dejaste pasar.
  passes: <who> la deja pasar.
picker:
  one-card: Primero escoge una carta, y solo una.
  no-more: Para bajar más, escoge cartas de tu mano que hagan juego o entren en uno. Si no, paga.
  loan: "Aquí tú escoges cada carta que se mueve. Escoge también las de tus juegos, y solo esas<keys: : haz clic, o sube con las flechas|>."
  nudge: "Primero escoge las cartas que bajas con <the card>: <keys: haz clic, o usa las flechas y <key pick>|tócalas>."
  arrange: Escoge las cartas de cada juego y agrúpalas; al final, elige Listo. También puedes escoger la del centro y las bajadas.
  layout: ¿Cómo las acomodas?
  spread: "Primero escoge las cartas que tiendes: un juego de tu mano, o cartas que entren en uno tuyo. La del centro se queda donde está."
  no-spread: En tu mano no hay ningún juego, ni cartas que entren en uno tuyo.
  which-spread: ¿Qué juegos tiendes?
  discard: Ahora escoge una carta para pagar.
  force: <The card> embona en un juego rival.
  force-on: Obligar a <who>
  just-discard: Solo pagar
game:
  passed-for-you: "Pasé por ti<keys:  (<key auto-pass> lo quita)|>: <cards>"
  thinking: El tutor lo está pensando…
  looking-over: El tutor está probando tu jugada…
  round: Ronda <number> de <rounds>
  extra-round: Ronda extra
  stake: apuesta de <points>
  fair: "<four: Los demás no ven|<three: Rosa y Mateo no ven|Rosa no ve>> tus cartas."
  cambio: La ronda empieza con el cambio. Dale a <who> la carta que menos te sirva; tú también recibes una.
  offer: ¿Hace juego <the card>? Si no, pasa.
  gives-unseen: <who> da una carta boca abajo.
  passes: "Se dejaron pasar: <cards>"
  think: Pensarlo otra vez
  show: Enséñame
  anyway: Jugarla de todos modos
  went-out: Te vas con <goal> cartas bajadas.
  stock-out: Se acabó el mazo y nadie bajó <goal> cartas.
  must-take: <The card> embona en un juego tuyo, y en esta mesa tienes que tomar la carta que embona.
  most-melded: Sin mazo, gana quien haya bajado más.
  last-card: Ya no hay mazo. Si esta carta muere, gana quien haya bajado más.
  count: "Se acabó el mazo. Cartas bajadas: <counts>.<tied:  Con empate en primer lugar, son tablas.|>"
  stake-grows: La apuesta sube a <points> para la siguiente ronda.
  one-more: La partida no puede acabar en tablas, así que va otra ronda.
  counted:
    you: ¡GANAS POR CONTEO!
    they: <who> gana por conteo
  deals:
    you: Como ganaste, te toca repartir.
    they: Como ganó, a <who> le toca repartir.
  result:
    you: ¡GANAS LA RONDA!
    they: <who> gana la ronda
    nobody: TABLAS
  match:
    you: ¡Ganas la partida!
    they: <who> gana la partida.
    nobody: La partida termina en empate.
  log: Las jugadas de esta ronda
  no-moves: Todavía no hay jugadas.
  cover: "Pásale el <keys: teclado|aparato> a <who>. Los demás, no se asomen."
home:
  today: Hoy
  today-detail: Unos cinco minutos a tu medida, con el reto del día.
  tagline: Conoce al abuelo mexicano del rummy
  start: Empieza aquí
  continue: Continuar
  continue-detail: Tu siguiente paso.
  course: Tu curso
  lessons: Lecciones
  lessons-detail: De lo más básico al nivel de club, en ratitos.
  puzzles: Retos
  puzzles-detail: Decisiones reales, por tema, en racha o de agilidad.
  practice: Práctica
  practice-detail: Juega una partida; el tutor te explica cada jugada de tu rival.
  progress: Avance
  progress-detail: Cómo juegas, lo que dominas y qué sigue.
  board: Mesa de análisis
  board-detail: Arma cualquier posición, o resuelve una discusión.
  rules: Reglas
  rules-detail: El juego en diez pasos, las dudas de siempre y un glosario.
  settings: Ajustes · English
  settings-detail: Idioma, baraja, las reglas de tu mesa y quién aprende.
  resume-game: Vuelve a tu partida.
  resume-puzzles: Más retos.
  resume-lesson: "Lección: <title>"
  due: <count> por repasar
lesson:
  step: Paso <number> de <count>
  done: ¡Lección terminada!
  skipped: Se saltó parte de la prueba, por un error en su archivo.
  perfect: Contestaste toda la prueba bien al primer intento.
  missed: "<count> <count: pregunta no salió|preguntas no salieron> al primer intento. El tema volverá en un repaso."
  next: Siguiente lección
  theme: Retos de este tema
  theme-detail: Practica lo que acabas de aprender.
  decision: Decisiones reales
  decision-detail: Úsalo en posiciones de partidas con las reglas de tu mesa.
  close-up: Verlo de cerca
  again: Repetirla
  again-detail: La prueba viene con otras cartas.
course:
  basics: Para sentarte a jugar
  rules: Las reglas de cerca
  others: Reglas de otras mesas
  more: Más lecciones
  more-detail: Cada regla de cerca, y las reglas de otras mesas.
  strategy: Estrategia
  night: Una noche de cartas
  status: "<done> de <count> · <stars> <stars: estrella|estrellas>"
  new: "<count> <count: paso|pasos>."
  next: "Es la que sigue: <count> <count: paso|pasos>."
  started: Llevas <done> de <count> pasos.
  done: Terminada. Repítela con otras cartas.
  up-next: sigue
puzzles:
  decision: Decisiones reales
  decision-detail: Posiciones recién repartidas para tu mesa, en las que una cuenta distingue la jugada buena de la que se antoja. Vale cualquiera casi igual de buena.
  daily: El reto del día
  daily-detail: Una decisión real, la misma hoy para todos los que juegan con tus reglas.
  tomorrow: Mañana hay otro.
  dealing: Repartiendo…
  dealing-words: El tutor busca una buena pregunta en partidas con las reglas de tu mesa.
  streak-ended: Terminó en <count> · récord <best>
  streak-missed: Con ese fallo termina la racha. Todavía puedes resolver este reto.
  rated: Retos con puntaje
  rated-detail: |-
    Retos de tu nivel. Tu puntaje cambia con cada primer intento; un reto resuelto con pista no cuenta.

    La dificultad de cada reto se estima según sus cartas, no según otros jugadores.
  streak: Racha
  streak-detail: Cada reto es un poco más difícil que el anterior. No hay pistas, y un error termina la racha.
  best: récord <count>
  refresher: Repaso
  refresher-detail: Lo que fallaste regresa con otras cartas, cada vez menos seguido si aciertas.
  theme: Por tema
  themes: Por tema
  theme-detail: "<count> <count: reto|retos>; llevas <solved> al primer intento."
  status: <solved> de <count> resueltos
  estimate: Aprox. <difficulty>
  rating: Tú <rating>
  streak-status: Racha <count> · récord <best>
  streak-over: Se acabó la racha
  streak-result: <count> al hilo. Tu récord es <best>.
  all-done: Todo listo
  nothing-due: Por ahora no hay nada que repasar.
  none: Aquí no hay retos.
  more-rated: Retos con puntaje
  more-decision: Decisiones reales
  more-streak: Otra racha
practice:
  at-round: ronda <number>
  deal: Repartir una partida nueva
  deal-detail: |-
    Juegas <rounds> <rounds: ronda|rondas> contra <four: Rosa, Mateo y Lupe|<three: Rosa y Mateo|Rosa>>. Gana la ronda quien baje primero <goal> cartas<most_melded: , o quien haya bajado más cuando se acabe el mazo|>.

    El tutor explica cada jugada rival. Las pistas comparan dos jugadas: cuántas cartas te faltan, cuáles te sirven y qué riesgo tiene la que sueltas.
  resume: Seguir con tu partida
  resume-detail: Se guardó después de la última jugada.
  options: Para una partida nueva
progress:
  counting: "Contando <count> <count: partida anterior|partidas anteriores>…"
  next: Qué sigue
  refresher: "Repasar <count> <count: tema|temas>"
  weakest: Practicar lo que más te cuesta
  play: Jugar una partida
  skills: Dominio
  new: Aún sin probar.
  learning: "En camino: <right> de <count> al primer intento."
  solid: "Firme: <right> de <count> al primer intento."
  mastered: "Dominado: <right> de <count> al primer intento."
  due: Ya toca repasar.
  due-soon: Pronto toca repasar.
  due-in: "Próximo repaso en <count> <count: día|días>."
  rating: "Puntaje en retos: <rating>"
  unrated: Resuelve un reto con puntaje y aquí verás tu gráfica.
settings:
  table: Tu mesa
profiles:
  no-name: sin nombre
  title: Quién aprende
  help: Cada persona que usa esta computadora tiene sus propios ajustes, avance y partidas.
  unnamed: Aprendiz <number>
  present: en uso
  add: Agregar a alguien
  add-detail: Empieza en la primera lección.
  rename: Cambiar mi nombre
  rename-detail: Tu avance se queda igual.
  name: Escribe un nombre
  save: Guardar
  empty: Primero escribe un nombre.
  taken: Alguien más ya tiene ese nombre.
  ready: "<keys: Presiona <key next> para guardar.|>"
option:
  language:
    label: Idioma · Language
    help: |-
      Español o inglés, para todo.

      Spanish or English, for everything.
  faces:
    label: Baraja
    help: |-
      Las mismas 40 cartas, con palos españoles o franceses.

      <7o 10c 11e 12b>
    is:
      auto: Según las reglas
      spanish: Española
      french: Francesa
  ascii:
    label: Palos con letras
    help: |-
      Para una terminal que no muestre bien los signos de los palos o los bordes.

      <7o 10c 11e 12b>
  reduced_motion:
    label: Menos movimiento
    help: Nada se mueve ni parpadea solo. Las jugadas de la computadora aparecen juntas, y todas quedan en la lista de jugadas.
  open_hands:
    label: Cartas rivales
    help: |-
      Abiertas: ves las cartas de la computadora y todas sus razones. Ella nunca ve las tuyas.

      Tapadas: como en una mesa de verdad. El tutor dice lo que tú podrías deducir.
    is:
      "true": Abiertas
      "false": Tapadas
  auto_pass:
    label: Pasar por mí
    help: "Juega por ti los turnos en que no hay nada que decidir, y solo espera antes de borrar razones que quizá no has leído. En la mesa se cambia <keys: con <key auto-pass>|en el menú>."
  other_tables:
    label: Retos de otras mesas
    help: Los retos siguen las reglas de tu mesa. Activa esto para ver también los de otras reglas, con un aviso de lo que cambia.
  cautions:
    label: Avisarme
    help: El tutor te avisa antes de que dejes pasar la carta para irte, regales la ronda o cometas otro error claro.
  level:
    label: Nivel
    help: Qué tan bien juega la computadora.
    is:
      club: Avanzado
      beginner: Principiante
      casual: De domingo
      master: Maestro
  rules:
    label: Reglas
    help: Cada mesa tiene sus reglas, y todas valen. Escoge con cuáles vas a jugar.
  threshold:
    label: Cuándo avisarme
    help: Tus posibilidades se miden de 0 a 100. Un error grave las baja 18 puntos; un error, 8, y una jugada dudosa, 4. El tutor solo juzga con lo que tú puedes saber.
    is:
      certain: Solo lo seguro
      blunder: Errores graves
      mistake: Errores
      doubtful: Jugadas dudosas
  tracker:
    label: Conteo de cartas
    help: Muestra las cartas muertas en la mesa y, en los detalles, las que no se han visto. Apágalo para practicar el conteo.
help:
  auto-pass: "Juega por ti los turnos en que no hay nada que decidir, o deja de hacerlo. Todas las jugadas quedan anotadas.<spreading:  Solo se detiene para tender cuando eso sirve de algo; quítalo para tender en cualquier turno.|>"
  why-not: Compara tu última decisión, o la jugada que se pone en duda, con la mejor.
  learn: Abre la lección de la idea que se acaba de nombrar, o sus retos si ya la tomaste. Al volver, regresas aquí.
  title: "<keys: Teclas|Ayuda>"
  moving: "<keys: Mover|Las cartas>"
  arrows: "<keys: flechas|>"
  suit: <glyph suit>  <suit suit>
  table: "<keys: Las flechas te mueven entre cartas y respuestas; hacia arriba llegas a tus juegos. <key pick> escoge una carta, y un número elige una respuesta. También puedes hacer clic en todo, y ctrl+p busca cualquier comando.|Toca una carta de tu mano o de tus juegos para escogerla, y otra vez para soltarla. En el menú puedes ordenar tu mano.>"
  page: "<keys: Las flechas te mueven y cambian valores, y <key next> elige. También puedes hacer clic en todo, y ctrl+p busca cualquier comando.|Estos son los cuatro palos.>"
  meld: Baja la carta del centro con las que escogiste. Los juegos se acomodan solos, aunque haya que tomar cartas prestadas.
  pass: Deja pasar la carta del centro.
  force: Obliga a un rival con la carta del centro, si embona en su juego.
  spread: Baja las cartas que escogiste sin la del centro. No pagas, y sigue siendo tu turno.
  arrange: Acomoda tus juegos tú, carta por carta. Puedes probar lo que sea; si no se vale, verás la regla y nada cambia.
  cannot: Dice que lo que se pide no se puede. Si acomodaste tú los juegos, sirve para irte.
  hint: Primero la idea, luego las cartas y al final la jugada.
  undo: Deshace tu última jugada y lo que se jugó después.
  why: Muestra las razones. En una partida son las de la computadora, y pueden nombrar cartas de su mano.
  log: Todas las jugadas de la ronda, cada una con su explicación.
  board: Abre esta posición en la mesa de análisis, donde la puedes cambiar, seguir jugando o guardar.
  edit: Cambia las cartas, cómo llegó la del centro, el mazo o las reglas.
  ruling: Haz o escribe cualquier jugada, y verás si las reglas la permiten.
  play-on: Juega una ronda desde aquí contra la computadora. Las cartas que no se saben se reparten al azar.
  keep: Guarda la posición como archivo, o como reto.
  write: Escribe en vez de escoger cartas.
  layout: "Las mismas cartas, en otros juegos.<forcing:  Según cómo las acomodes, te pueden obligar con unas cartas o con otras.|<must_take:  Según cómo las acomodes, tendrás que tomar unas cartas u otras.|>>"
  skip: Muestra una respuesta correcta, y por qué lo es.
  next: Confirma o sigue adelante.
  rules: Las reglas que valen aquí, con buscador.
  back: Regresa un paso. Lo que llevas ya está guardado.
  quit: Cierra el tutor. Lo que llevas ya está guardado.
  details: Las mejores formas de irse, las cartas que ganan, el conteo de cartas y todas las jugadas comparadas.
  company: Las frases que puedes decir, quién está en la mesa y sus reglas.
  review: Recorre la ronda con todas las cartas a la vista y cada decisión calificada.
  earlier: La jugada anterior.
  later: La jugada siguiente.
  next-choice: Salta a tu siguiente decisión de verdad.
  retry: Vuelve a jugar esta posición sin ver la respuesta.
  wait: Deja que sigan los demás. Solo va cuando no te toca.
  turn-up: Voltea la carta de arriba del mazo. Solo va cuando el centro está vacío y te toca.
  lay-out: Tú armas cada juego con todas sus cartas, también las prestadas. El acomodo no se busca solo.
  object: Dice que la jugada que acaban de hacer no se vale.
  gloss: Muestra u oculta lo que quiere decir cada frase.
notices:
  unreadable: "<count: No se pudo leer un dato guardado|No se pudieron leer <count> datos guardados>"
  unreadable-detail: "<count: Una respuesta, partida o ajuste está dañado, o es|<count> respuestas, partidas o ajustes están dañados, o son> de una versión más nueva. No se borró nada, y todo lo demás está aquí."
  title: Aviso
  store: Tu avance guardado
  skipped: "No se <count: cargó|cargaron>: <name>"
test:
  ready: ¡Ya puedes sentarte a jugar!
  flawless: Acertaste todos los casos y jugaste una ronda entera sin ayuda.
  one-miss: Un solo tropiezo, y una ronda entera sin ayuda.
  not-yet: Ya casi
  not-yet-words: "Repasa <count: este tema|estos temas> y vuelve a hacer el examen."
  go-over: Repasa este tema y luego regresa aquí.
  play: Jugar una partida
  play-detail: Otra vez con el tutor a tu lado.
picture:
  suits: "Un dibujo de los cuatro ases: una moneda para oros, una copa roja para copas, una espada azul para espadas y un garrote verde para bastos. El marco no tiene cortes en oros; tiene uno en copas, dos en espadas y tres en bastos."
  faces: "Un dibujo de las tres figuras: la sota, con el 10, es un paje de pie; el caballo, con el 11, es un jinete; el rey, con el 12, lleva corona y manto largo."
cut-short: Solo caben los primeros <most> caracteres.
keep-it: No, dejarlo así
loading: Cargando…
loading-words: Se está revisando un paquete nuevo. Solo pasa una vez.
