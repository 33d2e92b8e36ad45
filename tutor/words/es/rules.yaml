fault:
  no-spreading: En esta mesa, las cartas de la mano solo bajan con la del centro. Bajarlas sin ella es tender; si en tu mesa se vale, actívalo en tus reglas.
  nothing-spread: Al tender hay que bajar por lo menos una carta de la mano.
  must-take: <The card> embona en uno de tus juegos, y en esta mesa la carta que embona se toma a fuerza.
  not-yours-to-spread: "<The cards> no <cards: está|están> en tu mano ni en tus juegos. Al tender, la carta del centro se queda donde está."
  wrong-phase: No te toca ninguna carta del centro, así que no hay nada que bajar, pasar ni obligar.
  wrong-phase-cambio: Primero va el cambio. Da una carta de tu mano; después se voltea la primera.
  wrong-phase-give: Solo se da una carta en el cambio, antes de voltear la primera. Ahora no puedes dar <the card>.
  must-meld: "Te obligaron con <the card>. Tienes que bajar<card: lo|la>; no puedes pasar ni obligar con esa carta."
  card-twice: Usas dos veces <the cards>. Cada carta va en un solo lugar.
  opponents-meld: "<The cards> <cards: está|están> en los juegos de alguien más. Solo puedes agregar a los tuyos y tomar de ellos."
  not-your-card: No tienes <the cards>. Usa tu mano, tus propios juegos y la carta del centro.
  too-few: "Un juego lleva al menos tres cartas, y <the cards> <cards: es solo una|son solo dos>."
  too-few-none: Un juego lleva al menos tres cartas.
  mixed: <cards> no es juego. No son todas del mismo número, ni todas del mismo palo.
  ace-low: <cards> no es corrida. El as va abajo, antes del 2, y nunca se une con <the rank 12>.
  gap: "<cards> tiene un hueco. Una corrida no se salta nada, y a esta le <missing: falta|faltan> <the missing>."
  gap-wide: <cards> tiene huecos. Las cartas de una corrida van seguidas, sin saltarse ninguna.
  too-long: En esta mesa una corrida lleva hasta <longest_run> cartas, y esta tiene <count cards>. Bájala como dos corridas.
  middle-unused: "La carta del centro, <the card>, se baja de inmediato en un juego. Nunca entra a tu mano<spreading: . Para bajar cartas sin ella, tiéndelas|, y sin ella no puedes bajar nada>."
  breaks-meld: "Así <cards: queda|quedan> sin juego <the cards>. El juego que presta debe seguir siendo juego, de tres o más."
  stays-on-table: <The card> ya está en la mesa, y lo que se baja ahí se queda. Paga con una carta de tu mano.
  must-discard: Todavía tienes <the cards>, así que no te has ido. Después de bajar, paga una carta de tu mano.
  must-discard-many: Todavía tienes <count cards> cartas, así que no te has ido. Después de bajar, paga una carta de tu mano.
  no-forcing: En esta mesa no se obliga, así que nadie tiene que tomar <the card>.
  does-not-fit: <The card> no embona en ningún juego de esa persona tal como está, así que no puedes obligar con esa carta.
brief:
  no-spreading: En esta mesa no se tiende
  nothing-spread: Se tiende sin bajar nada de la mano
  wrong-phase: No es momento para esa jugada
  must-meld: Si te obligan, tienes que bajar
  card-twice: Una carta se usa dos veces
  opponents-meld: Usa un juego de alguien más
  not-your-card: Usa una carta que no tienes
  too-few: A un juego le faltan cartas
  mixed: Un juego mezcla números y palos
  ace-low: El as se une con <the rank 12>
  gap: Una corrida tiene un hueco
  too-long: Una corrida es demasiado larga
  middle-unused: Faltó bajar la del centro
  breaks-meld: El juego que presta se deshace
  stays-on-table: Se paga una carta ya bajada
  must-discard: Faltó pagar
  no-forcing: En esta mesa no se obliga
  does-not-fit: La carta no embona
meld:
  set: "<cards> es <three_cards: una tercia|un cuarteto>: <number count> cartas del mismo número."
  run: "<cards> es una corrida: cartas seguidas del mismo palo."
  bridge: "<cards> es una corrida. La baraja no tiene <french: 8, 9 ni 10|8 ni 9>, así que el 7 va junto a <the rank 10>."
suitless:
  whatever: No, sean del palo que sean.
  example: Por ejemplo,
  mixed: Una tercia es de un solo número, y en una corrida no se repite ninguno.
  card-twice: La baraja solo tiene cuatro cartas de cada número.
legal:
  pass: "Puedes dejar pasar <the card>. <must_take: Esa carta sola no entra en ningún juego tuyo|<forcing: Nadie te hizo tomar esa carta|Bajar siempre es opcional>>."
  spread: Puedes tender esas cartas. No pagas, y todavía puedes tomar <the card>.
  force: <The card> embona en ese juego rival tal como está, así que puedes obligar.
  give: En el cambio puedes dar cualquier carta, también <the card>.
  meld: Bajas <the card>, y todo lo que hay en tu mesa forma juegos.
  borrow: Mueves <the cards> a otro juego, y todo lo que hay en tu mesa sigue formando juegos.
  wins: Bajas la carta del centro y toda tu mano. Son <goal> cartas bajadas, y con eso ganas.
  one-short: Se vale, pero te falta una. Quedas con <count> cartas bajadas y sin nada en la mano; se gana con <goal>.
held:
  you:
    all: "Tú tienes <cards: esa carta|esas cartas>."
    some: Tú tienes <the cards>.
  they:
    all: "<who> tiene <cards: esa carta|esas cartas>."
    some: <who> tiene <the cards>.
# The clauses that make up the `deeds` of a move.
deed:
  you:
    borrow: "tomas <cards: <rank cards: prestado|prestada> <the cards>|<the cards> de tus juegos>"
    meld: bajas <melds>
    add: "agregas <the cards> a tu <is_set: tercia|corrida>"
  they:
    borrow: "toma <cards: <rank cards: prestado|prestada> <the cards>|<the cards> de sus juegos>"
    meld: baja <melds>
    add: "agrega <the cards> a su <is_set: tercia|corrida>"
move:
  you:
    pass: Dejas pasar <the card>.
    give: Das <the card>.
    spread: Sin la carta del centro, <deeds>.
    force: Obligas a <target> con <the card>.
    force-nobody: Obligas con <the card>.
    out: <Deeds> y te vas.
    meld: <Deeds>, y pagas <the discard>.
    meld-force: <Deeds>, y obligas a <target> con <the discard>.
    meld-force-nobody: <Deeds>, y obligas con <the discard>.
  they:
    pass: <who> deja pasar <the card>.
    give: <who> da <the card>.
    spread: Sin la carta del centro, <who> <deeds>.
    force: <who> obliga a <target> con <the card>.
    force-you: <who> te obliga con <the card>.
    out: <who> <deeds> y se va.
    meld: <who> <deeds>, y paga <the discard>.
    meld-force: <who> <deeds>, y obliga a <target> con <the discard>.
    meld-force-you: <who> <deeds>, y te obliga con <the discard>.
price: "Por tomar la carta del centro <b: pagas>: sueltas una carta de tu mano."
passes:
  by-1: <first> deja pasar <the cards>.
  by-2: <first> y <second> dejan pasar <the cards>.
  by-3: <first>, <second> y <third> dejan pasar <the cards>.
preset:
  mexican: Mexicanas
  american: Estadounidenses
  mexican-8: Mexicanas, 8 cartas
  house: Reglas de la casa
