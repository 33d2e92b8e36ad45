board:
  heading: LA POSICIÓN
  not-kept: No se pudo guardar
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
  spreads: "Antes puedes tender<count: |, de <count> formas>:"
count:
  standing: "Cartas bajadas: <counts>. Si <is_last: nadie bajara más|el mazo se acabara ahora>, <result>."
  yours: tú <count>
  theirs: <who> <count>
  you-win: ganarías tú
  they-win: ganaría <who>
  draw: serían tablas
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
    label: <who> dejó pasar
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
  label: Cartas en el mazo
  help: Si quedan menos de las que podrían quedar, las demás cuentan como muertas que no recuerdas.
trouble:
  twice: <The card> también está en «<other>», y una carta solo puede estar en un lugar.
  repeated: <The card> está aquí dos veces.
  too-many: Entre mano y juegos van <count> cartas, pero con estas reglas se dan <deal>.
  dead: Con estas reglas puede haber a lo más <count> cartas muertas.
  stock: "El mazo no puede ser tan grande: a lo más <count: queda|quedan> <count>."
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
  clear-detail: Quita todas las cartas. Las reglas se quedan.
  restore: Regresar las cartas
  restore-detail: Como estaban antes de limpiar la mesa.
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
    paso<spreading:
    tiendo <french: Ks Kd Kc|1c 1e 1b>><forcing:
    obligo a Rosa>
  verdict: Lo que dicen las reglas
save:
  title: Guardar la posición
  prompt: Si quieres, escribe un nombre para el archivo
  puzzles: Como reto
  kind:
    position: Como posición
    go-out: Irse
    borrow: Tomar prestado
    force: Obligar
    most: Bajar más cartas
    closest: Quedar más cerca
    outs: Con cuáles te vas
    take: Bajar la carta
  position-help: Un archivo con esta posición, para guardarla o compartirla. Nunca se sobrescribe ningún archivo.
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
