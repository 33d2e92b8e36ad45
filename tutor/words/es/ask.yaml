banner: "Aquí cambian las reglas: <settings>"
"yes": Sí
"no": "No"
look: Fíjate en <cards>.
melded: <Deeds>.
idle-spread: Se vale tender, pero aquí no hace falta; no cuenta como error. Falta decidir qué haces con <the card>.
answer:
  move: "Una respuesta correcta: <move>"
  option: "La respuesta: <option>"
  cards: "La respuesta: <cards>"
  no-cards: No hay ninguna. Responde sin escoger cartas.
  cannot: No se puede. Presiona <key cannot>.
exhibit:
  after: Queda
  left: Sobra
  outs: Ganan
  plan: Plan
  with: Con <card>
  could: <who> podría
  wins: <who> gana
choice:
  wrong: Esa no es. Fíjate otra vez.
is-meld:
  question: ¿Puedes bajar estas cartas?
  one: ¿Estas cartas son un solo juego?
  clue: ¿Son tres o más? ¿Todas del mismo número? ¿O del mismo palo, seguidas y sin huecos?
  clue-long: "¿Del mismo palo, seguidas y sin huecos? Cuéntalas: aquí una corrida lleva hasta <longest_run>."
is-legal:
  question: ¿Se vale esta jugada?
  legal: Sí se vale
  illegal: No, rompe una regla
  clue: Revisa cada grupo, luego dónde quedó la carta del centro y al final lo que sobra.
  clue-spread: Revisa cada grupo, que baje alguna carta de la mano, y que se pueda rechazar la del centro.
  clue-offer: Fíjate en cómo te llegó la carta del centro y en los juegos de la mesa.
is-go-out:
  question: ¿Te puedes ir así?
  wins: Sí, con eso ganas
  short: Se vale, pero no ganas
  illegal: No, rompe una regla
  clue: Revisa que cada grupo sea juego. Luego cuenta las cartas bajadas; se gana con <goal>.
  claim: No pagas nada. ¿Te puedes ir así?
why:
  lead: Así es, rompe una regla.
  question: ¿Cuál?
  wrong: Esa regla no se rompe aquí. Vuelve a ver <cards>.
  wrong-plain: Esa regla no se rompe aquí.
do:
  not-that: Se vale, pero no es lo que se pide. ¿De veras se puede?
  must-take: <The card> embona en un juego tuyo, así que se toma a fuerza.
  take:
    question: Baja <the card>, si puedes.
    impossible: Nada de tu mano ni de tu mesa hace juego con <the card>.
    possible: Sí puedes bajar <the card>. Fíjate en su número y luego en su palo.
    clue: "Busca <card: otros|otras> dos <ranks card>, o cartas vecinas de <suit card>. Tus juegos también cuentan."
  borrow:
    question: Si puedes, toma una carta prestada para bajar <the card>.
    impossible: Ningún juego tuyo puede prestar una carta que le sirva a <the card>.
    possible: Sí se puede. ¿A cuál de tus juegos le sobra una carta?
    short: Se vale, pero no tomas nada prestado. Mueve una carta de un juego tuyo a otro.
    clue: Un cuarteto puede prestar cualquier carta; una corrida de cuatro o más, una punta.
  most:
    question: Baja todas las cartas que puedas.
    impossible: Nada hace juego con <the card>, así que no puedes bajar.
    possible: Sí puedes bajar <the card>. Fíjate en su número y luego en su palo.
    short: "Así bajas <count> <count: carta|cartas>. Si las acomodas de otro modo, bajas más."
    done: "Bajas <count> <count: carta|cartas>. No se pueden bajar más."
    clue: Con la carta del centro puedes bajar otros juegos, y la corrida más larga no siempre conviene.
  go-out:
    question: Si puedes, baja todas tus cartas y gana.
    impossible: Las acomodes como las acomodes, alguna carta se queda sin juego.
    possible: Sí te puedes ir. Búscale lugar a cada carta de tu mano.
    short: "Se vale, pero <left: queda|quedan> <left> <left: carta|cartas> fuera de tus juegos. Para irte no debe sobrar ninguna."
    clue: Empieza por la carta de tu mano que entra en menos juegos.
  force:
    question: Obliga con una carta, si puedes.
    impossible: Aquí no hay carta con la que puedas obligar.
    possible: Sí puedes obligar. ¿Qué carta embona en un juego rival tal como está?
    short: Se vale, pero no obligas a nadie. ¿Qué carta embona en un juego rival tal como está?
    done: Pagas <the card>, que embona en ese juego tal como está, y tu rival tiene que bajar.
    clue: Puedes obligar con la carta del centro o con la que pagas. Debe embonar en un juego tal como está.
  pass:
    question: Pasa, si se vale.
    impossible: Te obligaron con <the card>, así que tienes que bajar.
    possible: "Puedes dejar pasar cualquier carta, salvo que <must_take: embone en un juego tuyo tal como está|te obliguen>."
    clue: "<must_take: ¿La carta del centro embona, ella sola, en un juego tuyo?|Fíjate en cómo te llegó la carta del centro.>"
  spread:
    question: Tiende, si se puede.
    impossible: Sin <the card>, ninguna carta de tu mano puede bajar.
    not-here: En esta mesa solo se baja con la carta del centro.
    possible: Aquí puedes tender. ¿Qué podría bajar sin <the card>?
    clue: Olvida la carta del centro. Busca un juego en tu mano, una carta que embone o una prestada.
best:
  chances:
    move: ¿Con qué jugada tienes más posibilidades?
    give: ¿Qué carta te conviene dar?
    right: Ninguna jugada es claramente mejor.
  wins: Te vas y ganas. No hay nada mejor.
  could-win: Se vale, pero te puedes ir ahora mismo.
  most-outs:
    move: ¿Qué jugada te deja más cartas para irte?
    discard: ¿Cuál pagas? Busca quedarte con más cartas para irte.
    right: "Así tienes <count: una carta|<count> cartas> para irte: <cards>. No puedes tener más."
    fewer: "Así tienes <count: una carta|<count> cartas> para irte: <cards>. Puedes tener <best>."
    none: Después de eso no te vas con ninguna carta.
    clue: Para cada opción, cuenta con qué cartas ganarías. Tacha las muertas y las bajadas.
  closest:
    move: ¿Con qué jugada te faltan menos cartas para irte?
    discard: ¿Cuál pagas para que te falten menos cartas?
    give: ¿Qué carta te hace menos falta? Quédate lo más cerca posible de irte.
    right: "Solo te <count: falta una|faltan <number count>>, por ejemplo <cards>. No puedes quedar más cerca."
    further: Te faltarían <count>, por ejemplo <cards>. Hay cómo quedar a solo <best> de irte.
    none: Después de eso ya no podrías irte con las cartas vivas.
    clue: Imagina tus <goal> cartas bajadas al final. ¿Qué plan aprovecha más lo que tienes?
  most-helps:
    move: ¿Con qué jugada te faltan menos y te sirven más?
    discard: ¿Cuál pagas para que te falten menos y te sirvan más?
    give: ¿Cuál das para que te falten menos y te sirvan más?
    right: "Así te <count: sirve una|sirven <count>>: <cards>. No puedes tener más."
    fewer: "No podrían faltarte menos, pero solo te <count: sirve|sirven> <cards>. Te pueden servir <best>."
    clue: Para cada opción, cuenta las cartas vivas que completan alguna de tus parejas.
  safest:
    discard: ¿Qué carta es la más segura para pagar?
    safe: "Puedes pagar <the card> sin miedo: no hay dos cartas con las que alguien pueda bajar<card: lo|la>."
    right: "<who> solo tiene <count> <count: forma|formas> de bajar <the card>, <count: con|por ejemplo con> <cards>. No hay carta más segura."
    risky: "<who> podría bajar <the card> con <cards><count: |, una de <count> formas>. Hay una carta más segura."
    certain: Es seguro que <who> puede bajar <the card>.
    clue: Una carta es segura si las que necesita están muertas, bajadas o en tu mano. Revisa su número y su palo.
count:
  spare: "En uno de los mejores planes <cards: solo sobra|sobran> <cards>."
  no-spare: No te sobra ninguna carta.
  need:
    question: ¿Cuántas cartas te faltan para irte?
    right: "Te <need: falta una|faltan <number need>>. Un plan es esperar <missing><need: |, y pagar lo que sobra>."
    wrong: "<more: Te faltan más. ¿Siguen vivas las que esperas? ¿Tu plan es de <goal> cartas justas?|Estás más cerca. Prueba otros grupos, y corridas con huecos.>"
    clue: Planea <goal> cartas en juegos, con vivas en los huecos. Cuenta las que te sobran y suma una.
  helps:
    question: ¿Cuántas cartas vivas te sirven para acercarte?
    right: "Te <need: falta una|faltan <number need>>, y te <count: sirve una|sirven <number count>>: <cards>."
    wrong: "<more: Son más. Revisa cada pareja y las puntas de tus juegos.|Son menos. Tacha las muertas, las bajadas, las que aún no podrías bajar y las que no te acercan.>"
    clue: ¿Qué cartas completan una pareja de tu mejor plan, o alargan un juego que tiene que crecer?
grid:
  maybe-none: No escoger ninguna carta también es una respuesta.
  hand: <The card> está en tu mano.
  dead: <The card> es carta muerta. Ya no vuelve a salir.
  melded: <The card> ya está en un juego.
  middle: <The card> está ahora en el centro.
  some: Hay por lo menos una. Fíjate otra vez.
  count: "La respuesta tiene <count> <count: carta|cartas>."
outs:
  question: Escoge todas las cartas con las que te irías.
  no-win: Con <the card>, las acomodes como las acomodes, alguna carta se queda sin juego.
  missed: "Vas bien, pero <count: falta una carta|faltan <count> cartas> más. Prueba a reacomodar tus juegos."
  right: De las que aún pueden salir, solo te vas con <cards>.
  none: No te vas con ninguna de las que aún pueden salir.
  clue: Cada carta de tu mano necesita lugar. Prueba cada número y cada punta; luego tacha las muertas y las bajadas.
read:
  question: <who> dejó pasar <card>. Si baja siempre que puede, ¿qué cartas no tiene?
  no-meld: A <who> no le bastaba <the card> para bajar <the passed>; que haya pasado no dice nada de esa carta.
  missed: "Esas no las tiene, y <count: falta|faltan> <count> más. ¿Algún juego suyo puede prestar una carta?"
  right: "Con <cards: <cards>|cualquiera de estas (<cards>)>, <who> habría podido bajar la carta, y lo habría hecho."
  none: Ninguna carta, por sí sola, le habría bastado a <who> para bajar.
  clue: ¿Alguna carta uniría la que dejó pasar a los juegos de <who>, o haría juego con una prestada?
script:
  "off": Se vale, pero aquí seguimos un plan.
  do: "Ahora: <move>"
  meld: Baja <melds> y paga <the card>.
  spread: Tiende <melds>.
  any: Baja <melds> y paga la carta que quieras.
  out: Baja <melds> para irte.
play:
  win: Todo está a la vista. Gánale a <who>, que no falla.
  draw: Todo está a la vista. No dejes que gane <who>.
  good: Bien.
  won: Te vas y ganas la ronda.
  counted: Se acaba el mazo y ganas, con <mine> cartas bajadas contra <theirs>.
  outcounted: Luego se acaba el mazo y gana <who>, con <theirs> cartas bajadas contra <mine>.
  drawn: "Se acaba el mazo<most_melded:  con la cuenta pareja|> y la ronda queda en tablas."
  only-drawn: "Luego se acaba el mazo <most_melded: con la cuenta pareja|antes de que te vayas>. Así solo sacas tablas."
  lost: Luego <who> gana hagas lo que hagas; a lo mucho aguantas hasta <the card>.
  clue: Sigue el mazo carta por carta. ¿A quién le toca primero cada una, y qué necesita <who>?
# What a solved puzzle ends with. First the idea of its theme, as the lesson puts it.
idea:
  sets: "Para una tercia fíjate solo en el número: deben ser tres iguales, o cuatro, y el palo no importa."
  runs: Revisa el palo y luego lee los números como escalones. Una corrida lleva tres o más.
  seven-sota: Ve diciendo las cartas en voz alta. El orden es 6, 7, <rank 10>, <rank 11>, <rank 12>.
  ace-low: "El as es solo un 1: su único vecino es el 2."
  middle-card: "La carta del centro se baja en el acto, en un solo juego. <spreading: Con ella pueden bajar otros.|Solo así puedes bajar otros.>"
  discarding: "Bajar<spreading:  la del centro|> cuesta una carta de tu mano, la que quieras, a menos que te vayas."
  passing: "Piénsalo antes de pasar: una carta muerta ya no regresa."
  adding: "Tus juegos pueden crecer: la corrida por las puntas y la tercia hasta cuatro. A los ajenos no se les agrega."
  borrowing: Un juego solo presta una carta si lo que queda sigue siendo juego.
  rearranging: Puedes reacomodar toda tu mesa, siempre que cada carta quede en un juego.
  four-of-a-kind: El cuarteto ya no crece, pero puede prestar cualquiera de sus cartas.
  teams: Guarda las parejas a las que les sirven más cartas vivas, y suelta la carta que va sola.
  ways-out: Haz la jugada con la que te falten menos cartas.
  helps: Si con dos jugadas te faltan las mismas, escoge con la que te sirvan más.
  best-split: "Fíjate dónde sirve más cada carta. En una partida, baja solo lo necesario<most_melded: , mientras quede mazo|>."
  going-out: Para irte, cada carta debe quedar en un juego, también la del centro. Ya no pagas.
  empty-hand: Vaciar la mano no basta. La última carta debe llegar del centro y entrar en tus juegos.
  longest-run: En unas mesas vale el palo entero y en otras, hasta ocho. Pregunta antes de repartir.
  outs: Antes de decidir, cuenta las cartas vivas que te hacen ganar.
  dead-cards: "Las muertas no regresan: cuenta solo las vivas."
  last-card: "Planea con qué te vas a ir: escoge bien tu última carta."
  holding-back: Lo que bajas ya no regresa; a veces conviene bajar menos.
  declining: "Si bajas sin irte tienes que pagar; <must_take: si no embona, |>a veces conviene pasar."
  open-runs: "Guarda la corrida abierta: puede crecer por las dos puntas."
  safe-discards: "Antes de pagar, pregúntate: ¿puede hacer tercia? ¿Y corrida?"
  giving: Arma parejas en tu mano y da una carta que tu mejor plan no necesite.
  reading-passes: Lo que deja pasar es una pista, pero solo sobre las cartas que le habrían hecho juego.
  forcing: Solo se obliga con una carta que embone en un juego rival tal como está.
  being-forced: Si te obligan no puedes pasar, pero tú escoges cómo bajas y qué pagas.
  spreading: Para tender no se usa la del centro ni se paga, pero así nadie se va.
  must-take: La carta que embona en un juego tuyo tal como está se toma a fuerza. Las demás, no.
  most-melded: Cuando queda poco mazo, cuenta las cartas bajadas, tuyas y ajenas.
  rule-sets: En unas mesas se obliga y en otras no. En una mesa nueva, pregunta antes de repartir.
  three-players: "Si juegan <four: cuatro|tres>, revisa los juegos de tus <four: tres|dos> rivales."
# Then that idea in these cards.
example:
  fits: Aquí <card> embona con <cards>, de <who>.
  borrows: "Aquí tomas <cards> de tu mesa para <is_one: formar <meld>|otros juegos>."
  discards: Hasta puedes pagar <card>, que embona en un juego tuyo.
  adds: Aquí agregas <cards> a <meld>.
  along: Aquí bajan también <cards>.
  out-borrows: Para irte con <card>, cambias de juego <cards>.
  dead-outs: "Ganarías con <cards>, pero ya <cards: es carta muerta|son cartas muertas>."
  melded-outs: "Ganarías con <cards>, pero ya <cards: está|están> en la mesa de <who>."
  split: Si juntas <cards> en un juego, solo bajas <count>.
  unsplit: Si no separas <cards>, no puedes bajar <card>.
  fewer-outs: "Al <move>, <has_any: solo <count: tendrías una|tendrías <count>>|no tendrías ninguna><lost: , porque ya <dead: murió|murieron> <dead>>."
  further: Al <move>, te faltarían <count>.
  no-way: Al <move>, ya no podrías irte.
  more-ways: "Con <card> arriesgas más: hay <count> formas de bajar<card: lo|la>."
  easier: "Con <card> arriesgas más: a <who> le <cards: basta|bastan> <cards>."
  certain: Es seguro que <who> puede bajar <card>.
attempt:
  meld: bajar <cards> y pagar <card>
  meld-force: bajar <cards> y obligar con <card>
  force: obligar con <card>
  pass: dejar pasar <card>
  discard: pagar <card>
  give: dar <card>
  spread: tender <cards>
# For an ending, the idea that decides it.
ending:
  win: "Piensa en lo que viene: sigue el mazo carta por carta."
  draw: Si no puedes ganar, frena a <who>. Más valen tablas que perder.
  force: "Obliga cuando a <who> no le convenga pagar: aquí le cuesta <card>."
  no-force: No obligues si a <who> le sobra una carta, porque la ayudas.
  her-card: Guarda las cartas que <who> necesita.
  no-discard: Si pasas no pagas, y guardas lo que <who> necesita.
  take-hers: Baja la carta que <who> necesita, y ya nunca será suya.
  turns: Cuenta los turnos, para que <card> te toque primero.
  keep-own: "Planea con qué te vas a ir: para ganar con <card> necesitas <kept>."
  decline: Si bajas sin irte tienes que pagar, y necesitas <kept>.
  count: Si nadie se puede ir, juega a bajar más.
  spread: Con la última carta, tiende todo lo que puedas, que ya viene la cuenta.
  spare: Fíjate con qué te puede obligar <who>, y qué pagarías.
# And the line in which the tempting move fails.
line:
  trap: "La trampa era <move>: <events>."
  later: más tarde <event>
  you:
    melds: bajas <card> y pagas <discard>
    forced: <who> te obliga con <card> y pagas <discard>
  they:
    melds: <who> baja <card> y paga <discard>
    forced: obligas con <card> y <who> paga <discard>
    answers: <who> paga <discard>
  lost: <who> se va con <card>
  outcounted: <who> gana la cuenta, <theirs> a <mine>
  kept: <who> se guarda <card>, que necesitas, y son tablas
  no-out: ya no te vas con <card>, así que son tablas
  drawn: son tablas
