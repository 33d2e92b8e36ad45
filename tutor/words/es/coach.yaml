# The placeholders are explained in the English file. <him> is te, me or le, and <self> te, me or se.
# <instead> is a whole condition, such as "si pagas el rey".
person:
  you: {he: tú, him: te, his: tu, self: te}
  i: {he: yo, him: me, his: mi, self: me}
  he: {he: él, him: le, his: su, self: se}
  she: {he: ella, him: le, his: su, self: se}
meld: {run: <meld meld>, three: la tercia de <ranks meld>, four: el cuarteto de <ranks meld>}
owned: {run: corrida <meld meld>, three: tercia de <ranks meld>, four: cuarteto de <ranks meld>}
both: <first> y <last>
speech: "“<giving: Saco la cuenta sin la carta que me dan. |><words>”"

move:
  to:
    force-discard: "pagar <the card> y obligar<me: te| a <other>>"
    pass: pasar
    force: "obligar<me: te| a <other>> con <the card>"
    give: dar <the card>
    discard: pagar <the card>
    discard-any: pagar <cards>
    give-any: dar <cards>
    unforced: pagar <the card> sin obligar
    meld: bajar <melds>
    also: bajar también <melds>
    only: bajar solo <melds>
    spread: tender <melds>
  if:
    force-discard: "pag<you: as|<i: o|a>> <the card> y <me: te |>oblig<you: as|<i: o|a>><me: | a <other>>"
    pass: "pas<you: as|<i: o|a>>"
    force: "<me: te |>oblig<you: as|<i: o|a>><me: | a <other>> con <the card>"
    give: "d<you: as|<i: oy|a>> <the card>"
    discard: "pag<you: as|<i: o|a>> <the card>"
    discard-any: "pag<you: as|<i: o|a>> <cards>"
    give-any: "d<you: as|<i: oy|a>> <cards>"
    unforced: "no oblig<you: as|<i: o|a>>"
    meld: "baj<you: as|<i: o|a>> <melds>"
    also: "baj<you: as|<i: o|a>> también <melds>"
    only: "baj<you: as|<i: o|a>> solo <melds>"
    spread: "tiend<you: es|<i: o|e>> <melds>"
    unnamed: "baj<you: as|<i: o|a>>"
    played: <his> jugada
  supposed: si <move>
  supposed-played: con <move>

why:
  danger:
    no-loss: "Al bajar <him> falta menos para ir<self>. Además, <the card> embona en <his>s juegos, y de todos modos <third: podrían obligar a <who>|<him> podrían obligar>."
    no-escape: "Pasar no sirve de nada: <the card> embona en <his>s juegos, y <third: pueden obligar a <who>|<him> pueden obligar> a bajar<card: lo|la>."
    goes-out: "Así <self> v<you: as|<i: oy|a>> y se acaba la ronda."
    loses: "<Instead>, <me: te vas|<other> se va> con <the card>."
    loses-unless: "<Instead>, <me: te vas|<other> se va> con <the card>, a menos que alguien se adelante."
    forced-back: "<The card> embona en <his>s juegos: si se paga, <third: pueden obligar a <who>|<him> pueden obligar> a bajar<card: lo|la>."
  need:
    theirs: "Con las cartas que no se han visto no alcanza. Contando <crowd: las de los demás|<me: las tuyas|las de <other>>>, así <him> <need: falta|faltan> <number need>; <instead>, <some: <number against>|ya no hay manera>."
    only-theirs: "Así <him> <need: falta una carta|faltan <number need> cartas> para ir<self>; <instead>, todo depende de lo que <crowd: suelten los demás|<me: sueltes tú|suelte <other>>>."
    fewer: "Así <him> <need: falta una carta|faltan <number need> cartas> para ir<self><aside>; <instead>, <him> faltan <number against>."
    no-way: "Así <him> <need: falta una carta|faltan <number need> cartas> para ir<self>; <instead>, ya no hay manera."
    no-way-yet: "Así <him> faltan <number need> cartas para ir<self>; <instead>, todo depende de la carta que <him> den."
  race:
    nearer: "Así a <me: ti te|<other> le> <need: falta una carta|faltan <number need> cartas> del mazo para ir<me: te|se>; <instead>, solo <number against>."
    no-way: "Así, con lo que queda en el mazo, <me: ya no te vas|<other> ya no se va>; <instead>, <me: te|le> <against: falta solo una carta|faltan solo <number against> cartas>."
  helps:
    outs: "Así <self> pued<you: es|<i: o|e>> ir con <helps: una carta|cualquiera de <number helps> cartas><aside>; <instead>, <some: solo con <number against>|con ninguna>."
    more: "Así <him> <helps: sirve una carta|sirven <number helps> cartas> para avanzar<aside>; <instead>, <some: solo <number against>|ninguna>. De todos modos <him> faltan <number need> para ir<self>."
    aside: ", sin contar <crowd: las que traen los demás|<me: las tuyas|las de <other>>>"
  holding-back:
    no-way: "Con las cartas que no se han visto ya no <self> pued<you: es|<i: o|e>> ir, así que de nada sirve bajar más."
    exposed: "Así qued<you: as|<i: o|a>> igual de cerca de ir<self>. <Instead>, <must_take: podría<you: s> tener que tomar|<third: pueden obligar a <who>|<him> pueden obligar> con> <any-cards>, que no <him> <cards: sirve|sirven>, y tendría<you: s> que pagar."
    fewer: "<played: Con esas cartas de más|<Instead>> no adelant<you: as|<i: o|a>> nada. Lo que se queda en la mano se puede bajar después, o servir para pagar."
    pass: "Con ese juego no qued<you: as|<i: o|a>> más cerca de ir<self>, y además tendría<you: s> que pagar."
  most-melded:
    more: "Si se acaba el mazo, gana quien más bajó. Así son <melded> cartas; <instead>, <some: solo <against>|ninguna>."
    habit: "<Him> gusta bajar todo lo que pued<you: es|<i: o|e>>."
  forcing:
    short-hand: "A <me: ti te|<other> le> quedan solo dos cartas, y lo más probable es que <me: te|le> duela pagar una."
    last-card: "Así <me: tienes|<other> tiene> que pagar <other-his> última carta, y queda a la vista qué <me: te|le> falta."
    long-hand: "Con <number size> cartas en la mano, es fácil que a <me: ti te|<other> le> sobre una: obligar sería hacer<me: te|le> un favor."
    opens: "Obligar <me: te dejaría|dejaría a <other>> sin cartas en la mano y a punto de ir<me: te|se> con <any-cards>."
    open-hand: "Al obligar no <me: te|le> regal<you: as|<i: o|a>> nada<me: | a <other>>, y <me: tienes|tiene> que soltar una carta."
  teams:
    whole: "Así <him> queda un juego hecho en la mano; <instead>, no."
    loner: "<The card> no va con nada. De lo que falta por salir, así <him> <meldable: sirve una carta|sirven <number meldable> cartas> para bajar; <instead>, <some: solo <number against>|ninguna>."
    more: "De lo que falta por salir, así <him> <meldable: sirve una carta|sirven <number meldable> cartas> para bajar; <instead>, <some: solo <number against>|ninguna>."
  safety:
    their-helps: "Así a <me: ti|<other>> <any: <me: te|le> <helps: sirve una carta|sirven <number helps> cartas>|no <me: te|le> sirve ninguna carta> para avanzar; <instead>, <number against>."
    melds: "Así <me: no te|a <other> no le> llega <the card>, que <me: te|le> sirve para bajar."
    no-ways: "Es menos riesgoso: <the card> <crowd: les podría servir a los demás|<me: te podría servir|le podría servir a <other>>>."
    ways: "Es menos riesgoso: <the safer> solo entra en <ways: un juego|<number ways> juegos>, y <the card>, en <number against>."
  tie:
    uneven: "<lead>. <Instead>, <merit>, pero aquí a la larga da lo mismo."
    lead: "<i: Me daba igual|Da casi lo mismo> <alternative>"
    equal: "<lead>."
    loners: "<lead>: son cartas sueltas."
    need: "<lead>: de todos modos <him> <need: falta una carta|faltan <number need> cartas>."
    lost: "No hay jugada que salve la ronda: <crowd: alguien se puede ir|<me: te puedes ir|<other> se puede ir>>, en este caso con <the card>."
  look-ahead:
    against: "Es una excepción, porque las cuentas dicen otra cosa: <instead><played: |,> <theirs>."
    level: "Las cuentas salen iguales <instead>."
    wins: "A la larga, así gan<you: as|<i: o|a>> <often> de cada 100 rondas, en vez de <against><merit: , y <mine>>."
    loses: "A la larga, así pierd<you: es|<i: o|e>> <often> de cada 100 rondas, en vez de <against><merit: , y <mine>>."
  no-choice:
    goes-out: "Son <goal> cartas bajadas: ¡con eso se gana la ronda!"
    one-short: "Con <number deal> cartas bajadas todavía no se gana: <him> falta <any-cards>."
    stuck: "Con <number deal> cartas bajadas no se gana, y ya no queda ninguna carta viva que <him> sirva."
    gap: "No embona en <his> <owned>: en medio falta <the card>."
    cannot-borrow: "Para bajar<middle: lo|la> con <the partner> hace falta <the card>, y se rompería <his> <owned>."
    locked: Las cartas que van con esa ya están en <his>s juegos, y no se pueden sacar.
    one-partner: Con <his> <name partner> son solo dos cartas, y un juego lleva tres.
    no-meld: "No tra<you: es|<i: igo|e>> dos cartas que hagan tercia o corrida con esa."
    no-fit: "Ya no <him> quedan cartas en la mano, y esa no embona en <his>s juegos."
  spread:
    never: Se vale tender, pero no se gana nada. Esas cartas pueden bajar con otro juego, y mientras tanto nadie las ve y se pueden cambiar.
    later: Todavía no se gana nada con tender. Las cartas bajadas se cuentan hasta el final, y con la última carta también se puede tender.
    now: Esas cartas ya cuentan, y la del centro sigue disponible. Fíjate si pueden bajar más.
    ties-up: "Tender no acerca a irse, y amarra <all-cards>: lo que está en la mesa ya no se puede pagar."

hidden:
  danger:
    no-loss: "Me sirve, y de todos modos me podían obligar."
    no-escape: "Si paso, me pueden obligar con esa misma."
    any: Con otra jugada podía perder la ronda.
    forced-back: "Si pago otra, me pueden obligar con ella."
  need: {any: Con ninguna otra jugada quedo más cerca de irme.}
  race: {any: "Así a <me: ti te|<other> le> falta más para ir<me: te|se>."}
  helps: {any: Así me sirven más cartas.}
  holding-back:
    no-way: "De nada me sirve bajar más."
    any: "Yo solo bajo lo que me hace avanzar."
    exposed: "Así <must_take: tengo que tomar menos cartas que no me sirven|es más difícil que me obliguen>."
    pass: Con ese juego no avanzo.
  most-melded:
    any: Si se acaba el mazo, gana quien más bajó.
    habit: A mí me gusta bajar todo lo que puedo.
  forcing:
    any: "Obligar sería hacer<me: te|le> un favor<me: | a <other>>."
    short-hand: "A <me: ti te|<other> le> quedan dos cartas, y hay que pagar una."
    last-card: "Ahora <me: tienes|<other> tiene> que pagar <other-his> última carta."
    open-hand: "Ahora <me: tienes|<other> tiene> que soltar una carta."
  teams:
    any: "Me quedo con lo que mejor se arma."
    loner: Esa carta no iba con nada.
  safety: {any: "Era lo más seguro sin desarmar mi juego."}
  tie:
    any: "Había otra jugada igual de buena."
    loners: Esa carta no iba con nada.
    lost: Haga lo que haga, alguien se va.
  look-ahead: {any: "No es lo que dicen las cuentas, pero así me va mejor a la larga."}
  no-choice:
    any: No me sirve.
    goes-out: Con esta son <goal>. ¡Me voy!
    one-short: Es mi última carta. Todavía me falta una para irme.
    stuck: Es mi última carta. Todavía me falta una para irme.

merit:
  danger:
    no-loss: "<him> falta menos para ir<self>"
    any: "<me: no te vas|<other> no se va> con esa carta"
    forced-back: "no hay riesgo de que <third: obliguen a <who>|<him> obliguen>"
    no-escape: "no hay riesgo de que <third: obliguen a <who>|<him> obliguen> con la carta del centro"
  need:
    any: "<him> falta menos para ir<self>"
    theirs: queda más esperanza de que otro suelte una carta
  race: {any: "a <me: ti te|<other> le> falta más para ir<me: te|se>"}
  helps: {any: <him> sirven más cartas}
  holding-back:
    any: <him> quedan más cartas en la mano
    exposed: "es más difícil que <must_take: teng<you: as|a> que tomar una carta|<third: obliguen a <who>|<him> obliguen>>"
  most-melded: {any: quedan más cartas bajadas}
  forcing:
    any: "<me: tú tienes|<other> tiene> que soltar una carta"
    long-hand: "no <me: te|le> regal<you: as|<i: o|a>> una carta<me: | a <other>>"
    opens: "no <me: te|le> regal<you: as|<i: o|a>> una carta<me: | a <other>>"
  teams: {any: <him> quedan mejores parejas}
  safety:
    any: hay menos riesgo
    their-helps: "a <me: ti te|<other> le> sirven menos cartas"

table:
  need: Faltan
  helps: Sirven
  safety: Riesgo
  meaning: "Faltan: para irte. Sirven: te acercan. Riesgo: formas de que baje tu rival."
  no-way: sin salida
  no-way-yet: aún no arma
  out: gana
  held: "las trae otro"
  safe: ninguno
  ways: "<count> <count: forma|formas>"
  melds: la bajan
  forced: obliga
  comes-back: regresa
  loses: pierde
  their-need: "<count: falta|faltan> <count>"
  their-helps: "<count: sirve|sirven> <count>"
  their-no-way: no sale
  yours: (la tuya)
  played: (jugada)
  said:
    held: "Con las cartas que no se han visto no alcanza."
    need: "<need: Falta|Faltan> <need>. Sirven: <helps>."
    out: Con eso se gana.
    no-way: "Ya no hay manera de irse."
    no-way-yet: Todavía no hay manera de irse.
    safe: Sin riesgo.
    ways: "Con esa carta se <count: puede armar un juego|pueden armar <number count> juegos>."
    melds: Esa carta la pueden bajar.
    forced: "Esa carta la tienen que bajar."
    comes-back: Con esa misma carta pueden obligar.
    loses: Con esa carta se pierde la ronda.
    their-need: "<who>: <count: falta|faltan> <count>."
    their-helps: "<who>: <count: sirve|sirven> <count>."
    their-no-way: "<who>: ya no se puede ir."

ask:
  lost: "Hagas lo que hagas, alguien se puede ir. ¿Ves cómo?"
  spread: La ronda puede acabar con esta carta. ¿Qué se va a contar?
  go-out: Ya te puedes ir. Busca cómo bajar la carta del centro junto con todas las tuyas.
  nothing: Un juego lleva tres cartas. Revisa si dos de las tuyas van con la del centro.
  forced: Esta carta no se puede rechazar. Mira dónde embona.
  give: ¿Qué carta te sobra?
  discard: "Baja esta carta. Nomás falta ver con cuál pagas."
  take: Puedes bajar esta carta, pero tendrías que pagar. ¿Vale la pena?
  hold: "Puedes bajar. ¿Cuántas cartas te conviene bajar?"
  split: Hay más de una forma de bajar.
  force: Puedes obligar. ¿Te conviene?
think:
  comes-back: ¿Te pueden obligar con la carta que dejes en el centro?
  danger: ¿Qué puede hacer un rival con la carta que dejes en el centro?
  need: Con cada jugada, cuenta cuántas cartas te faltarían para irte.
  race: "Mira las cartas de tu rival: con cada jugada, ¿cuántas le faltarían?"
  helps: Con cada jugada, cuenta qué cartas te servirían para avanzar.
  holding-back: "Lo bajado, bajado se queda. ¿De veras te sirve bajarlo?"
  most-melded: Si se acaba el mazo, ¿quién ha bajado más?
  forcing: ¿A tu rival le sobra una carta para pagar?
  teams: Junta tus pares y tus cartas seguidas. ¿Cuál te hace menos falta?
  safety: ¿A quién le puede servir la carta que sueltes?
  tie: Aquí hay más de una jugada buena.
  look-ahead: "Esta es difícil: no basta con hacer las cuentas."
  spread: ¿Qué ganas con bajar esas cartas ahora?

look:
  lost: "Cuenta las cartas que ha bajado cada quien, y mira dónde entraría la que sueltes."
  go-out: "<alone: <The middle> no necesita cartas de tu mano. Busca su lugar en tu mesa.|Empieza por bajar <the middle> con <all-cards>.>"
  forced: "<alone: <The middle> no necesita cartas de tu mano. Busca su lugar en tu mesa.|Prueba <the middle> junto con <all-cards>.>"
  nothing: Prueba <the middle> en una tercia y luego en una corrida. Con tus cartas no sale ninguna.
  give: "¿Cuál das: <any-cards>?"
  discard: "Baja <melds>. Luego paga <any-cards>: ¿cuál?"
  moves: "Compara dos jugadas: <first>, o bien <last>."

answer:
  best: Lo mejor es <move>.
  tie: Puedes <move>.
  only: Tienes que <move>.

caution:
  misses: "¡Espera! <Instead>, dejas ir la ronda: ya te puedes ir con <the card>."
  hands-over: "Cuidado: <instead>, <other> se va<unless: , a menos que <first> tome antes <the card>>. Tienes una jugada más segura."
  costly: "Cuidado: <instead>, tus posibilidades caen <points: un punto|unos <points> puntos> de 100."

compare:
  best: Buena jugada.
  only: Es la única jugada.
  tie: Ya no cambia nada.
  equal: "Está bien, da casi lo mismo que <alternative>"
  good: Está bien, pero es un poco mejor <move>.
  marked: Es mejor <move>.
  slip: "<who> se equivocó: era mejor <move>."

takeaway:
  clean: Sin errores.
  turned: "Lo que más pesó fue <the card><last: , ya al final.|. <move>>"
  ordinals: primera segunda tercera cuarta quinta sexta séptima octava novena décima
  lead: "Tu <nth: <nth> decisión|decisión número <n>> te <costly: salió cara|costó un poco>: era mejor <move>."
  spread: Al tender perdiste un acomodo mejor.
  praise: ¡Ni un error! Hiciste bien en <move>.
