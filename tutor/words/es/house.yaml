welcome:
  test: Ya sé jugar
  test-detail: Dile al tutor las reglas de tu mesa, haz el examen y sáltate lo básico.
  language: Aprende en español. Lo puedes cambiar en los ajustes.
  question: ¿Ya sabes con quién vas a jugar?
  why: Cada familia juega a su modo. Si vas a jugar con la tuya, el tutor te enseña sus reglas.
  none: No, solo enséñame
  none-detail: Directo a la primera lección, con las reglas mexicanas de siempre.
  some: Sí, pregúntame
  some-detail: <Number count> preguntas cortas. Basta con haberlos visto jugar.
  send: Sí, pero tengo que preguntar
  send-detail: Guarda las preguntas en un mensaje para mandarlo. Después anotas las respuestas en los ajustes.
questions:
  help: Imprime mejor las preguntas sobre las reglas de la casa, para mandárselas a tu familia.
  file: conquian-preguntas.txt
  lead: Estoy aprendiendo conquián, y cada familia lo juega a su modo. ¿Cómo lo juegan ustedes?
  rare: "Estas últimas son poco comunes; si alguna no les suena, sáltensela:"
ask:
  step: Pregunta <number> de <count>
  unsure: No sé
  assumed: Lo más común, por ahora. <meaning>
more:
  question: ¿Tienen alguna otra regla?
  clue: En algunas mesas se ponen cartas sin tomar una, hay cartas que se toman a fuerza, al final se cuentan las que pusiste o reparte quien gana.
  ask: Tal vez, pregúntame
  ask-detail: <Number count> preguntas más.
  done: No, eso es todo
  done-detail: También puedes activar esas reglas después, en los ajustes.
  step: Pregunta extra <number> de <count>
gave-way: "También cambió: <settings>"
lines:
  open: Notas de tu mesa
  open-detail: "Lo demás que se dice o se hace en tu mesa, con tus palabras. Salen en la hoja de `conquian rules` y no cambian cómo se juega aquí.<named: | Primero le pones nombre a tu mesa.>"
  count: "<name>: <count> de <most>"
  limit: Cada mesa guarda hasta <most> notas, de <longest> caracteres cada una.
  add: Agregar una nota
  add-detail: Por ejemplo, «Quien pierde lava los trastes».
  edit: Escógela para cambiarla o quitarla.
  prompt: Escribe la nota
  save: Guardar la nota
  save-detail: "Hasta <longest> caracteres; un emoji cuenta por dos.<is_new: | Lo que escribas se guarda cuando escoges esto.>"
  remove: Quitar la nota
  remove-detail: Las demás se quedan.
name:
  title: Ponle nombre a tu mesa
  prompt: Escribe un nombre, como Casa de la abuela
  usual: Mi mesa
  ready: Las lecciones, los retos y la práctica seguirán estas reglas. Las puedes cambiar en los ajustes.
  taken: Ya hay otras reglas con ese nombre. Escribe otro.
saved:
  forget-question: ¿Borrar «<name>»?
  add: Agregar una mesa
  add-detail: Contesta unas preguntas sobre cómo juegan, y guarda las respuestas con un nombre.
  name: Guardar con un nombre
  name-detail: Guarda estas reglas, para que puedas volver a ellas.
  rename: Cambiarle el nombre
  rename-detail: Sus reglas se quedan igual.
  forget: Borrar esta mesa
  forget-detail: "Quita el nombre de la lista<lines:  y borra sus notas>. Sigues jugando con estas reglas hasta que escojas otras."
sheet:
  help: Imprime una hoja de reglas para llevar a la mesa. Si no dices cuáles, las tuyas.
  title: "CONQUIÁN: <name>"
  heading:
    cards: Cartas y juegos
    round: Una ronda
    disputes: Por si hay discusión
    match: La partida
    family: En esta mesa
    others: En qué cambian las reglas más conocidas
  pack: "40 cartas: <suit o>, <suit c>, <suit e> y <suit b>, del as al 7 y luego <rank 10>, <rank 11> y <rank 12>.<french:  Quita los ochos, los nueves y los dieces.>"
  set: "Una tercia o un cuarteto son tres o cuatro del mismo número: <5o 5c 5b>."
  run: "Una corrida son de 3 a <longest_run> seguidas del mismo palo. El 7 va junto a <the rank 10>: <6e 7e 10e>. El as va antes del 2, nunca junto a <the rank 12>."
  own: "<spreading: |De la mano solo se baja junto con la carta del centro. >Puedes tomar cartas de tus juegos si lo que queda sigue siendo juego; de los ajenos, nunca."
  discard: La carta volteada le toca primero a quien la volteó. La pagada nunca regresa a quien la pagó. Si una carta muere, voltea quien va después del que la volteó o la pagó. Se juega hacia la derecha.
  short: Con <deal> bajadas y la mano vacía todavía no ganas. Sigues jugando hasta que una carta del centro entre en tus juegos.
  match: "<rounds: Se decide en una ronda|Son <rounds> rondas y gana quien se lleve más; <winner_deals: reparte quien ganó la anterior o, si hubo tablas, quien sigue|reparten por turnos>>.<staked:  Cada rival le paga <stake> <stake: ficha|fichas> a quien gana la ronda.><double_after_draw:  <staked: Cada vez que hay tablas se dobla la apuesta, hasta que alguien gane; la|La> última ronda no puede quedar en tablas.><add_after_draw:  <staked: Cada vez que hay tablas se suma una apuesta, hasta que alguien gane; la|La> última ronda no puede quedar en tablas.>"
  same: "<rare: en lo demás >son iguales."
  in-all: "En todas: <settings>"
rule:
  deal:
    label: Cartas repartidas
    help: "Para ganar una ronda hay que bajar una carta más de las que te repartieron.<four:  Entre cuatro se dan a lo más nueve, y casi siempre siete.>"
    stated: <deal> cartas, se gana con <goal>
    question: ¿Cuántas cartas le dan a cada quien?
    clue: "O fíjate en quien gana, que enseña una carta más.<four:  Entre cuatro casi siempre son siete: con nueve quedan solo cuatro por voltear, y con diez, ninguna.>"
    answer: <deal> cartas
    means: "<deal> cartas a cada quien, y gana quien pone <goal> en la mesa.<four:  Quedan <stock> por voltear.>"
    summary: <deal> cartas a cada quien
  players:
    label: Jugadores
    help: "Dos, tres o cuatro, contándote a ti.<four:  Con <deal> cartas cada quien, quedan <stock> en el mazo.>"
    stated: <players> jugadores
    question: ¿Cuántos juegan a la vez?
    clue: Cuéntate tú también.
    answer: <Number players> personas
    means: "Practicas contra <four: tres rivales|<three: dos rivales|un rival>>."
    summary: <players> jugadores
  cambio:
    label: Cambio
    help: Antes de empezar, cada quien le da una carta al que sigue.
    stated: "<cambio: con cambio|sin cambio>"
    question: ¿Cambian una carta al empezar?
    clue: Después de repartir, cada quien le da una carta boca abajo a quien sigue.
    answer: "<cambio: Sí, cambian una|No, empiezan así>"
    means: "<cambio: Siempre empiezan cambiando una carta: es el <b: cambio>.|Te quedas con las cartas que te tocaron.>"
    summary: "<cambio: Cambian una carta al empezar|No cambian cartas>"
  forcing:
    label: Obligar
    help: Si una carta embona en un juego rival, puedes obligar a bajarla.
    stated: "<forcing: se obliga|no se obliga>"
    question: ¿Te pueden hacer tomar una carta?
    clue: Alguien pone una carta junto a las que otra persona tiene en la mesa, y esa persona se la tiene que quedar.
    answer: "<forcing: Sí, a veces|No, nunca>"
    means: "<forcing: Eso se llama <b: obligar>, y lo vas a practicar.|Nadie te puede hacer tomar una carta.>"
    summary: "<forcing: Te pueden hacer tomar una carta|Nadie te hace tomar una carta>"
    sheet: Solo se obliga con una carta que embone en un juego tal como está, aunque sea la que pagas. Quien la recibe tiene que bajarla y pagar.
  longest_run:
    label: Corrida más larga
    help: Una corrida más larga se baja como dos.
    stated: corridas hasta de <longest_run>
  rounds:
    label: Rondas
    help: Gana la partida quien gane más rondas.
    stated: "<rounds> <rounds: ronda|rondas>"
    question: ¿Cuántas veces reparten en total?
    clue: "Cada vez es una <b: ronda>. Si juegan hasta la cena, escoge a tu gusto."
    answer: "<rounds> <rounds: ronda|rondas>"
    means: "<rounds: Todo se decide en una ronda.|Son <rounds> rondas, y gana quien se lleve más.>"
    summary: "Juegan <rounds> <rounds: ronda|rondas>"
  stake:
    label: Apuesta
    help: Fichas que cada rival le paga a quien gana la ronda. Sin dinero.
    stated: apuesta de <stake>
    question: ¿Apuestan algo?
    clue: Frijolitos, fichas o monedas. Aquí solo son fichas en la pantalla.
    answer: "<staked: Sí, de a <stake> por ronda|No, es por gusto>"
    means: "<staked: Cada rival le da <stake> <stake: ficha|fichas> a quien gana.|Solo se cuentan las rondas ganadas.>"
    summary: "<staked: De a <stake> <stake: ficha|fichas> por ronda|Juegan por gusto>"
  double_after_draw:
    label: Doblar si hay tablas
    help: Si hay tablas, la ronda siguiente vale el doble; y si la última queda en tablas se juega otra.
    stated: "<double_after_draw: se dobla si hay tablas|sin doblar>"
    question: ¿Y si nadie gana la ronda?
    clue: A veces las cartas se acaban antes de que alguien gane.
    answer: "<double_after_draw: La siguiente vale doble|Nada más reparten otra>"
    means: "<double_after_draw: Las fichas se doblan cada vez, hasta que alguien gane.|La siguiente ronda vale lo mismo.>"
    summary: "Si nadie gana, <double_after_draw: la que sigue vale doble|reparten otra>"
  deck:
    label: Sus cartas
    help: La baraja con que juegan en esta mesa.
    stated: "baraja <french: francesa|española>"
    value: "<french: Francesa|Española>"
    question: ¿Cómo son sus cartas?
    clue: Se juega igual con las dos barajas.
    answer: "<french: Corazones, picas…|Oros, copas, espadas…>"
    means: "Baraja <french: francesa|española>: <7o 10c 11e 12b>"
    summary: "Cartas de <french: corazones, picas…|oros, copas, espadas…>"
  spreading:
    label: Tender
    help: Cuando te toca la carta del centro, puedes bajar juegos de tu mano sin usarla.
    stated: "<spreading: se vale tender|no se tiende>"
    question: ¿Pueden poner cartas en la mesa sin tomar una?
    clue: A alguien le reparten tres iguales y las pone en la mesa así nada más, sin soltar otra.
    answer: "<spreading: Sí, cuando les toca|No, solo al tomar una>"
    means: "<spreading: Eso se llama <b: tender>. No cuesta nada, y con eso solo no ganas.|Solo pones cartas en la mesa cuando tomas una.>"
    summary: "Se ponen cartas <spreading: sin tomar una|solo al tomar una>"
    sheet: "Cuando te toca la carta del centro<must_take: , si no tienes que tomarla|<forcing: , si no te obligaron>>, puedes tender: bajar cartas de tu mano sin ella. No pagas y te sigue tocando. Para irte necesitas una del centro."
  must_take:
    label: Tomar a fuerza
    help: Si la carta del centro embona en uno de tus juegos tal como está, no la puedes dejar pasar.
    stated: "<must_take: la que embona se toma a fuerza|la que embona se puede pasar>"
    question: ¿Hay cartas que se toman a fuerza?
    clue: La carta que les toca va con otras que ya pusieron en la mesa, y no se vale dejarla.
    answer: "<must_take: Sí, a fuerza|No, la pueden dejar>"
    means: "<must_take: Si una carta va con las que tienes en la mesa, tienes que tomarla.|Puedes dejar esa carta<forcing: , si nadie te hace tomarla>.>"
    summary: "<must_take: Hay cartas que se toman a fuerza|Ninguna carta se toma a fuerza>"
    sheet: Si la carta que te toca embona en uno de tus juegos tal como está, la tomas a fuerza y pagas.
  stock_out:
    label: Al acabarse el mazo
    help: Cuando ya no hay carta que voltear, son tablas, o bien gana quien haya bajado más cartas.
    stated: "<most_melded: sin mazo gana quien bajó más|sin mazo son tablas>"
    value: "<most_melded: Quien bajó más|Tablas>"
    question: ¿Quién gana si se acaban las cartas?
    clue: Nadie ha ganado y ya no hay carta que voltear.
    answer: "<most_melded: Quien puso más cartas|Nadie>"
    means: "<most_melded: Gana la ronda quien haya puesto más cartas en la mesa. Si empatan en primer lugar, nadie.|Nadie gana esa ronda.>"
    summary: "Sin cartas, <most_melded: gana quien puso más|nadie gana>"
  # Su respuesta es una de las de la pregunta de `double_after_draw`.
  add_after_draw:
    label: Sumar si hay tablas
    help: Cada vez que hay tablas se suma una apuesta; y si la última ronda queda en tablas se juega otra.
    stated: "<add_after_draw: se suma una apuesta si hay tablas|sin sumar>"
    answer: Ponen otro tanto
    means: Cada vez se suman las fichas de una ronda, hasta que alguien gane.
    summary: Si nadie gana, se suman fichas
  winner_deals:
    label: Reparte quien gana
    help: Quien gana una ronda reparte la siguiente. Si no, reparten por turnos.
    stated: "<winner_deals: reparte quien gana|reparten por turnos>"
    question: ¿Quién reparte la siguiente?
    clue: Fíjate quién junta las cartas cuando alguien gana.
    answer: "<winner_deals: Quien ganó|Quien sigue>"
    means: "<winner_deals: Reparte quien ganó. Si nadie ganó, reparte quien sigue.|En cada ronda reparte quien sigue.>"
    summary: "<winner_deals: Reparte quien gana|Reparten por turnos>"
# Lo que se dice cuando a una regla le faltan sus palabras.
any-rule:
  label: <name>
  help: <name>
  stated: "<name>: <value>"
  question: <name>
  clue: <name>
  answer: <value>
  means: "<name>: <value>"
  summary: "<name>: <value>"
