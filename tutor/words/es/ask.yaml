banner: "Aquí, distinto de tus reglas: <settings>"
"yes": Sí
"no": "No"
look: Fíjate en <cards>.
melded: Bajas <melds>.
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
  take:
    question: Baja <the card>, si puedes.
    impossible: Nada de tu mano ni de tu mesa hace juego con <the card>.
    possible: Sí puedes bajar <the card>. Fíjate en su número y luego en su palo.
    clue: "Busca <card: otros|otras> dos <ranks card>, o cartas vecinas de <suit card>. Tus juegos también cuentan."
  borrow:
    question: Baja <the card> con un préstamo, si puedes.
    impossible: Ningún juego tuyo puede prestar una carta que le sirva a <the card>.
    possible: Sí se puede. ¿A cuál de tus juegos le sobra una carta?
    short: Se vale, pero no tomas nada prestado. Mueve una carta de un juego tuyo a otro.
    clue: Una cuarteta puede prestar cualquier carta; una corrida de cuatro o más, una punta.
  most:
    question: Baja todas las cartas que puedas.
    impossible: Nada hace juego con <the card>, así que no puedes bajar.
    possible: Sí puedes bajar <the card>. Fíjate en su número y luego en su palo.
    short: "Así bajas <count> <count: carta|cartas>. Si las acomodas de otro modo, bajas más."
    done: "Bajas <count> <count: carta|cartas>. No se pueden bajar más."
    clue: Con la carta del centro puedes bajar otros juegos, y la corrida más larga no siempre conviene.
  go-out:
    question: Baja todo y vete, si puedes.
    impossible: Las acomodes como las acomodes, alguna carta se queda sin juego.
    possible: Sí te puedes ir. Búscale lugar a cada carta de tu mano.
    short: "Se vale, pero <left: queda|quedan> <left> <left: carta|cartas> fuera de tus juegos. Para irte no debe sobrar ninguna."
    clue: Empieza por la carta de tu mano que tiene menos lugares adonde ir.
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
    possible: Puedes dejar pasar cualquier carta, salvo que te obliguen.
    clue: Fíjate en cómo te llegó la carta del centro.
best:
  wins: Te vas. No hay nada mejor.
  could-win: Se vale, pero te puedes ir ahora mismo.
  most-outs:
    move: ¿Qué jugada te deja más cartas para irte?
    discard: ¿Qué pago te deja más cartas para irte?
    right: "Así tienes <count: una carta|<count> cartas> para irte: <cards>. No puedes tener más."
    fewer: "Así tienes <count: una carta|<count> cartas> para irte: <cards>. Puedes tener <best>."
    none: Después de eso no te vas con ninguna carta.
    clue: Para cada opción, cuenta con qué cartas ganarías. Tacha las muertas y las bajadas.
  closest:
    move: ¿Qué jugada te deja a menos cartas de irte?
    discard: ¿Qué pagas para quedar a menos cartas de irte?
    give: ¿Qué carta te sobra más? Quédate lo más cerca posible de irte.
    right: "Solo te <count: falta una|faltan <count>>, por ejemplo <cards>. No puedes quedar más cerca."
    further: Te faltarían <count>, por ejemplo <cards>. Puedes quedar a solo <best>.
    none: Después de eso ya no podrías irte con las cartas vivas.
    clue: Imagina tus <goal> cartas bajadas al final. ¿Qué plan aprovecha más lo que tienes?
  safest:
    discard: ¿Qué pago le deja a tu rival menos formas de bajar?
    safe: "Puedes pagar <the card> sin miedo: no hay dos cartas con las que alguien pueda bajar<card: lo|la>."
    right: "<who> solo tiene <count> <count: forma|formas> de bajar <the card>, <count: con|por ejemplo con> <cards>. No hay pago más seguro."
    risky: "<who> podría bajar <the card> con <cards><count: |, una de <count> formas>. Hay una carta más segura."
    certain: Es seguro que <who> puede bajar <the card>.
    clue: Una carta es segura si las que necesita están muertas, bajadas o en tu mano. Revisa su número y su palo.
grid:
  hand: <The card> está en tu mano.
  dead: <The card> es carta muerta. Ya no vuelve a salir.
  melded: <The card> ya está en un juego.
  middle: <The card> está ahora en el centro.
  some: Hay por lo menos una. Fíjate otra vez.
  count: "La respuesta tiene <count> <count: carta|cartas>."
outs:
  question: Escoge todas las cartas con las que te irías.
  no-win: Con <the card>, las acomodes como las acomodes, alguna carta se queda sin juego.
  missed: "Esas sí sirven, pero <count: falta una|faltan <count>> más. Prueba a reacomodar tus juegos."
  right: De las cartas vivas, solo te vas con <cards>.
  none: No te vas con ninguna carta viva.
  clue: Cada carta de tu mano necesita lugar. Prueba cada número y cada punta; luego tacha las muertas y las bajadas.
read:
  question: <who> dejó pasar <card>. Si baja siempre que puede, ¿qué cartas no tiene?
  no-meld: A <who> no le bastaba <the card> para bajar <the passed>; su pase no dice nada de esa carta.
  missed: "Esas no las tiene, y <count: falta|faltan> <count> más. ¿Algún juego suyo puede prestar una carta?"
  right: "Con <cards: <cards>|cualquiera de estas (<cards>)>, <who> habría podido bajar la carta, y lo habría hecho."
  none: Con una sola carta, <who> no habría podido bajarla.
  clue: ¿Qué carta uniría la que dejó pasar a los juegos de <who>, o haría juego con una prestada?
script:
  "off": Se vale, pero aquí seguimos un plan.
  do: "Ahora: <move>"
  meld: Baja <melds> y paga <the card>.
  any: Baja <melds> y paga la carta que quieras.
  out: Baja <melds> para irte.
play:
  win: Todo está a la vista. Gánale a <who>, que no falla.
  draw: Todo está a la vista. No dejes que gane <who>.
  good: Bien.
  won: Te vas y ganas la mano.
  drawn: Se acaba la baceta y la mano queda en tablas.
  only-drawn: Luego se acaba la baceta antes de que te vayas. Solo son tablas.
  lost: Luego <who> gana hagas lo que hagas; a lo mucho aguantas hasta <the card>.
  clue: Sigue la baceta carta por carta. ¿A quién le toca primero cada una, y qué necesita <who>?
