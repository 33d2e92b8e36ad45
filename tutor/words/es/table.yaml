welcome:
  language: Aprende en español. Lo puedes cambiar en los ajustes.
  question: ¿Ya sabes con quién vas a jugar?
  why: Cada familia juega a su modo. Si vas a jugar con la tuya, el tutor te enseña sus reglas.
  none: No, solo enséñame
  none-help: Directo a la primera lección, con las reglas mexicanas de siempre.
  some: Sí, pregúntame
  some-help: Siete preguntas cortas. Basta con haber visto una partida.
ask:
  step: Pregunta <number> de <count>
  unsure: No sé
  assumed: Lo más común, por ahora. <meaning>
  deck:
    question: ¿Cómo son sus cartas?
    clue: El juego es el mismo con las dos barajas.
    answer: "<french: Corazones, picas…|Oros, copas, espadas…>"
    means: "Baraja <french: francesa|española>: <7o 10c 11e 12b>"
  players:
    question: ¿Cuántos juegan a la vez?
    clue: Cuéntate tú también.
    answer: "<three: Tres|Dos> personas"
    means: "Practicas contra <three: dos rivales|un rival>."
  deal:
    question: ¿Cuántas cartas le dan a cada quien?
    clue: O fíjate en quien gana, que enseña una carta más.
    answer: <deal> cartas
    means: <deal> cartas a cada quien, y se gana bajando <goal>.
  cambio:
    question: ¿Cambian una carta al empezar?
    clue: Después de repartir, cada quien le pasa una carta boca abajo a quien sigue.
    answer: "<cambio: Sí, cambian una|No, empiezan así>"
    means: "<cambio: Cada mano empieza con el cambio.|Te quedas con las cartas que te tocaron.>"
  forcing:
    question: ¿Te pueden hacer tomar una carta?
    clue: Alguien pone una carta en lo que otra persona ya bajó, y esa persona se la tiene que quedar.
    answer: "<forcing: Sí, eso pasa|No, nunca>"
    means: "<forcing: Eso se llama obligar, y lo vas a practicar.|Nadie tiene que tomar una carta a fuerza.>"
  rounds:
    question: ¿Cuántas manos dura la partida?
    clue: Cada vez que reparten es una mano. Si juegan hasta la cena, escoge a tu gusto.
    answer: "<rounds> <rounds: mano|manos>"
    means: "La partida es de <rounds> <rounds: mano|manos>."
  stake:
    question: ¿Apuestan algo?
    clue: Frijolitos, fichas o monedas. Aquí solo son puntos.
    answer: "<staked: Sí, de a <stake> por mano|No, es por gusto>"
    means: "<staked: Cada rival le paga <stake> <stake: punto|puntos> a quien gana.|Solo se cuentan las manos ganadas.>"
  double_after_draw:
    question: ¿Y si nadie gana la mano?
    clue: A veces se acaban antes las cartas.
    answer: "<double_after_draw: La otra vale doble|Nada más reparten otra>"
    means: "<double_after_draw: Las tablas doblan la apuesta hasta que alguien gane.|La apuesta sigue igual.>"
name:
  title: Ponle nombre a tu mesa
  prompt: Escribe un nombre, como Casa de la abuela
  usual: Mi mesa
  ready: Las lecciones, los retos y la práctica seguirán estas reglas. Las puedes cambiar en los ajustes.
  taken: Ya hay otras reglas con ese nombre. Escribe otro.
tables:
  add: Agregar una mesa
  add-help: Contesta unas preguntas sobre cómo juegan, y guarda las respuestas con un nombre.
  name: Guardar con un nombre
  name-help: Guarda estas reglas, para que puedas volver a ellas.
  rename: Cambiarle el nombre
  rename-help: Sus reglas se quedan igual.
  forget: Borrar esta mesa
  forget-help: Quita el nombre de la lista. Sigues jugando con estas reglas hasta que escojas otras.
  deck:
    label: Sus cartas
    help: La baraja con que juegan en esta mesa.
sheet:
  help: Imprime una hoja de reglas para llevar a la mesa. Si no dices cuáles, las tuyas.
  title: "CONQUIÁN: <name>"
  heading:
    cards: Cartas y juegos
    round: Una mano
    disputes: Por si hay discusión
    match: La partida
    others: En qué cambian las reglas más conocidas
  pack: "40 cartas: <suit o>, <suit c>, <suit e> y <suit b>, del as al 7 y luego <rank 10>, <rank 11> y <rank 12>.<french:  Quita los ochos, los nueves y los dieces.>"
  set: "Una tercia o cuarteta son tres o cuatro del mismo número: <5o 5c 5b>."
  run: "Una corrida son de 3 a <longest_run> seguidas del mismo palo. El 7 va junto a <the rank 10>: <6e 7e 10e>. El as va antes del 2, nunca junto a <the rank 12>."
  own: De la mano solo se baja junto con la carta del centro. Puedes tomar cartas de tus juegos si lo que queda sigue siendo juego; de los ajenos, nunca.
  discard: La carta volteada le toca primero a quien la volteó. La pagada nunca regresa a quien la pagó. Se juega hacia la derecha.
  forced: Solo se obliga con una carta que embone en un juego tal como está, aunque sea la que pagas. Quien la recibe tiene que bajarla y pagar.
  short: Con <deal> bajadas y la mano vacía todavía no ganas. Sigues jugando hasta que una carta del centro entre en tus juegos.
  match: "<rounds: Se decide en una mano|Son <rounds> manos y gana quien se lleve más; cada mano reparte quien sigue>.<staked:  Cada rival le paga <stake> <stake: punto|puntos> a quien gana la mano.><double_after_draw:  Las tablas doblan la apuesta hasta que alguien gane, y la última mano no puede quedar en tablas.>"
  same: son iguales.
board:
  heading: LA POSICIÓN
  impossible: ASÍ NO PUEDE SER
  empty: |-
    Arma una posición de tu mesa para ver qué se puede bajar, buscar la mejor jugada o resolver una discusión.

    Las cartas que no recuerdes se pueden quedar sin poner.
  cambio: "Es el cambio: das una carta de tu mano."
  takes: "Con las cartas que pusiste, puedes bajar <the card><count: |, de <count> formas>:"
  no-takes: Con las cartas que pusiste, no puedes bajar <the card>.
  unknown: "Sin <cards: la carta que falta|las <count cards> cartas que faltan> no se sabe con cuáles te irías. Para la mejor jugada se <cards: supone|suponen> <cards>"
  assumed: "Se supone que traes: <cards>"
  assuming: "Se supone: <cards>"
place:
  hand:
    label: Tu mano
    help: Las cartas que traes. No pongas las que no recuerdes.
  melds:
    label: Tus juegos
    help: Todas las cartas que ya bajaste. Se acomodan solas en juegos.
  middle:
    label: Carta del centro
    help: La carta que te toca ahora, si hay alguna.
  their-melds:
    label: Juegos de <who>
    help: Todas las cartas que ya bajó <who>. Se acomodan solas en juegos.
  holds:
    label: Mano de <who>
    help: Solo las cartas que sabes que trae <who>, como la que le diste en el cambio.
  passed:
    label: Lo que pasó <who>
    help: Las cartas que <who> dejó pasar. La que no esté en otro lado cuenta como muerta.
  dead:
    label: Cartas muertas
    help: Las cartas que todos dejaron pasar, hasta donde te acuerdes.
came:
  label: Cómo llegó
  help: Cómo te llegó la carta del centro. Si todavía no se voltea ninguna, escoge el cambio.
  is:
    turned: La volteaste tú
    passed: La volteó <who>
    discarded: La pagó <who>
    forced: Te obliga <who>
    cambio: El cambio
stock:
  label: Cartas en la baceta
  help: Si quedan menos de las que podrían quedar, las demás cuentan como muertas que no recuerdas.
trouble:
  twice: <The card> también está en «<other>», y una carta solo puede estar en un lugar.
  repeated: <The card> está aquí dos veces.
  too-many: Entre mano y juegos van <count> cartas, pero con estas reglas se dan <deal>.
  dead: Con estas reglas puede haber a lo más <count> cartas muertas.
  stock: "La baceta no puede ser tan grande: a lo más <count: queda|quedan> <count>."
  no-cambio: Con estas reglas no hay cambio.
  cambio-in-play: En el cambio todavía no se voltea, se baja ni se pasa nada.
  no-forcing: Con estas reglas no se obliga.
  no-fit: <The card> no embona en ninguno de tus juegos tal como están, así que no te pudieron obligar.
edit:
  title: Arma la posición
  count: <count> cartas
  done: Ver el análisis
  done-help: Vuelve a la mesa, con lo que puedes bajar y las cartas con que te vas.
  clear: Limpiar la mesa
  clear-help: Quita todas las cartas. Las reglas se quedan.
  restore: Regresar las cartas
  restore-help: Como estaban antes de limpiar la mesa.
  moved: <The card> estaba en «<other>», y ahora está aquí.
  grid: Escoger de la baraja
  prompt: Escribe las cartas
  how: "Escribe `<french: 4h 5h Jh|4o 5o 10o>` o `<french: 6 7 jota de picas|6 7 sota de copas>`. Las letras son <french: d, h, s y c|o, c, e y b>, de <suit o>, <suit c>, <suit e> y <suit b>."
  how-melds: Para decidir cómo van los juegos, sepáralos con `/`.
ruling:
  title: ¿Se vale?
  heading: ¿QUÉ JUGADA?
  make: Haz la jugada en duda tal como la hicieron, o escríbela. La posición no cambia.
  legal: SÍ SE VALE
  melds-good: Los juegos están bien, pero falta terminar la jugada.
  middle: "Carta del centro: <card>"
  prompt: Escribe la jugada
  how: |-
    Escribe, por ejemplo:
    bajo <french: 4h 5h 6h / Ks Kd Kc pago 2s|4o 5o 6o / 1c 1e 1b pago 2e>
    paso<forcing:
    obligo a Rosa>
  verdict: Lo que dicen las reglas
save:
  title: Guardar la posición
  prompt: Si quieres, escribe un nombre para el archivo
  puzzles: Como reto
  kind:
    position: Como posición
    go-out: Irse
    borrow: Bajar con préstamo
    force: Obligar
    most: Bajar más cartas
    closest: Quedar más cerca
    outs: Con cuáles te vas
    take: Bajar la carta
  position-help: Un archivo que `conquian analyze` te explica. Nunca se sobrescribe ningún archivo.
  puzzle-help: Un archivo de reto con esta pregunta, para resolver o compartir. El tutor encuentra las respuestas.
  no-puzzle: De esta posición no sale un reto, porque no tiene una pregunta clara.
  done: listo
  failed: No se guardó
  position-name: posición
  puzzle-name: reto
  assumed: "Cartas de la mano que no se saben y solo se suponen: <written>"
  position-saved: |-
    <b: Se guardó en>
    <path>

    Dale esa ruta a `conquian analyze`.
  puzzle-saved: |-
    <b: Se guardó en>
    <path>

    Dale esa ruta a `conquian preview` para probarlo, o a `conquian --content` para tenerlo entre tus retos.
seats:
  open: Jugar con más personas
  open-help: Dos o tres personas en este teclado, con las reglas que escojas aquí. Las cartas se tapan entre turnos.
  title: Jugar con más personas
  deal-help: |-
    <names> juegan <rounds> <rounds: mano|manos>, en ese orden alrededor de la mesa.

    Entre turnos se tapan todas las cartas, y la pantalla dice a quién le toca el teclado.
  too-few: Tiene que haber al menos dos personas. Para jugar nada más contra la computadora, regresa un paso.
  same-name: Dos lugares tienen el mismo nombre. Cambia uno.
  seat: Lugar <number>
  name-1: Norte
  name-2: Oeste
  name-3: Sur
  computer: Robot
  person: Una persona
  machine: "Compu: <level>"
  name: Nombre
  name-help: Hasta doce letras. Los nombres cortos se ven mejor en la mesa.
  pronoun: "<she: Ella|Él>"
  level:
    label: Quién juega
    help: Una persona, o la computadora en uno de sus niveles.
  feminine:
    label: Él o ella
    help: Cómo habla el tutor de esta persona.
  coached:
    label: Tutor
    help: Pistas, un aviso antes de un error y lo que revelan las jugadas de los demás. Solo lo ve esta persona.
