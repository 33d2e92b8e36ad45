# The placeholders are explained in the English file. <after> is followed by a verb in the conditional.
pronouns:
  you: {he: tú, his: tu}
  he: {he: él, his: su}
  she: {he: ella, his: su}
meld:
  new: {run: <meld meld>, three: una tercia de <ranks meld>, four: un cuarteto de <ranks meld>}
  owned: {run: corrida <meld meld>, three: tercia de <ranks meld>, four: cuarteto de <ranks meld>}
both: <first> y <last>
that-card: esa carta
example: ", por ejemplo <cards>"
aside: ", sin contar <several: las de otras manos|<me: tus cartas|las cartas de <other>>>"

awaited:
  holds: "<several: tienen los demás|<me: tienes tú|tiene <other>>>"
  some: <free> (o <held>, que <holds>)
  all: "<held>, pero <cards: <first: lo|la>|<two: las dos cartas|todas esas cartas> las> <holds>"
  whose: "<rest: ; de esas cartas, <holds> <held>|, que <holds>>"
outs:
  none: no habría ninguna
  fewer: solo habría <number count>
  some-held: "habría <number count>, pero <number taken> <taken: la|las> <holds>"
  all-held: "habría <number count>, pero <count: la|las> <holds>"
team:
  noun:
    pair: el par de <ranks card>
    open-run: la corrida abierta <meld two>
    run: el equipo de <the two>
    four: el equipo de <the card> con <the partner>
    table: el equipo de <the card> con <the partner>
  verb:
    pair: hace par con <the partner>
    open-run: hace corrida abierta con <the partner>
    run: va para corrida con <the partner>
    four: puede usar una carta de <his> cuarteto de <ranks partner>
    table: va con <the partner> de <his> mesa

deed:
  spread: "<you: Tiende|<who> tiende> <melds>."
  pass: "<you: Deja|<who> deja> pasar <the middle>."
  declines: "<short: <you: Deja|<who> prefiere dejar>|<you: Podrías|<who> podría> bajar <meld>, pero <you: mejor deja|deja>> pasar <the middle>."
  force: "<you: Obliga|<who> <me: te obliga|obliga>><me: | a <other>> a bajar <the middle>."
  give: "<you: Dale|<who> <me: te|le> da> <the card><me: | a <other>>."
  hidden: "<who> le da una carta boca abajo a <other>."
  meld: >-
    Con <the middle><forced: , que no puede<you: s> rechazar>, <you: |<who> ><borrows: toma
    <the borrowed> de <his> mesa y >baja <melds><ending>.
  short: "<you: Baja|<who> baja> <melds><ending>."
  bare: "<who> <forced: tiene que bajar|baja> <the middle><ending>."
  extend: "<forced: <you: Tienes|<who> tiene> que agregar|<you: Agrega|<who> agrega>> <the middle> a <his> <joins><ending>."
  add: "<you: <forced: Tienes que bajar|Baja>|<who> <forced: tiene que bajar|baja>> <the middle><ending>."
  discard: "; luego paga <the card>"
  force-discard: "; luego <me: te obliga|obliga a <other>> a bajar <the card>"

brief:
  no-meld: "<you: Deja|<who> deja> pasar <the middle>: no hace juego."
  probably: "<who> deja pasar <the middle>: al parecer no le sirve."
  waits: "<you: Deja|<who> deja> pasar <the middle>; sigue<you: s> esperando <any-outs>."

move:
  then: <first> y <last>
  supposed: <move>
  to:
    pass: pasar
    force: "obligar<me: te| a <other>>"
    give: dar <the card>
    discard: pagar <the card>
    unforced: pagar <the card> sin obligar
    force-discard: "obligar<me: te| a <other>> a bajar <the card>"
    lay: bajar <melds>
    also: bajar también <melds>
    only: bajar solo <melds>
    spread: tender <melds>
  ing:
    played: "<you: tu jugada|la jugada de <who>>"
    pass: pasar
    force: obligar
    give: dar <the card>
    discard: pagar <the card>
    unforced: no obligar
    force-discard: obligar con <the card>
    meld: bajar
    lay: bajar <melds>
    also: bajar también <melds>
    only: bajar solo <melds>
    spread: tender <melds>
  if:
    played: "con <you: tu jugada|la jugada de <who>>"
    pass: pasando
    force: obligando
    give: dando <the card>
    discard: pagando <the card>
    unforced: sin obligar
    force-discard: obligando con <the card>
    meld: bajando
    lay: bajando <melds>
    also: bajando también <melds>
    only: bajando solo <melds>
    spread: tendiendo

offer:
  discard: Es un riesgo pagar <the card>
  meld: "Al bajar hay que pagar, y hasta el mejor pago, <the card>, es un riesgo"
  played: "Y si se baja, es un riesgo pagar <the card>"
  pass: Es un riesgo dejar pasar <the card>
  force: Es un riesgo obligar con <the card>

price:
  meld: "Es una excepción: deshacer un juego casi nunca conviene."
  outs: "Aquí eso importa más que quedar ya a una carta de <you: irte|irse>."
  no-meld: Solo gana quien se va, así que bajar por bajar no sirve.
  helps: "Aquí vale la pena, aunque <rival> pueda<me: s> bajar <the card>."

why:
  counts:
    now: "Se acabó el mazo y gana quien más bajó: así son <count> cartas, contra <theirs> de <crowd: la mejor de las otras mesas|la otra mesa>. <After> son <fewer>."
    soon: "<stock: Queda una carta|Quedan <stock> cartas> en el mazo y, si nadie se va, gana quien más bajó: así son <count>, contra <crowd: a lo más |><theirs>. <After> son <fewer>."
  idle-spread:
    never: Se vale tender, pero no se gana nada. Esas cartas pueden bajar con otro juego, y mientras tanto nadie las ve y se pueden cambiar.
    later: Todavía no se gana nada con tender. Las cartas bajadas se cuentan hasta el final, y con la última carta también se puede tender.
    now: Esas cartas ya cuentan, y la del centro sigue disponible. Fíjate si pueden bajar más.
    ties-up: "Tender no acerca a irse, y deja sin salida <all-tied_up>: lo que está en la mesa ya no se puede pagar."
  spreads: "<counts: Se acabó el mazo, así que ahora cuenta cada carta bajada|Eso no acerca a irse, y te enseña sus cartas>."
  goes-out: "Así son <goal> cartas bajadas: ¡con eso se gana la ronda!"
  one-short:
    waiting: "Con <number deal> cartas bajadas todavía no gana<you: s>: <you: te|le> falta <any-outs>."
    stuck: "Con <number deal> cartas bajadas no gana<you: s>, y ya no queda ninguna carta viva que <you: te|le> sirva."
  lacks: "Con <his> <name partner> son solo dos cartas; para un juego falta <any-needs><gone: , que ya no <needs: puede|pueden> salir>."
  waits-for-out: "No puede<you: s> bajar<middle: lo|la>. Para <you: irte|irse> necesita<you: s> <any-outs>."
  cornered: "<me: Tú puedes irte|<Other> puede irse> con <the card>. <passes: No hay jugada que lo evite|Al bajar siempre hay que pagar, y con cualquier otra jugada pasaría lo mismo>."
  alike:
    lead: "Da casi lo mismo <instead>."
    outs: "De las dos formas <count: hay una carta con la que|hay <number count> cartas con las que> <you: te vas|se va><aside>, y eso es lo primero que se cuenta."
    loners: Las dos andan sueltas, sin par ni vecinas. Se puede soltar cualquiera sin deshacer un par ni una corrida de la mano.
    wanted: "<me: A ti te|A <other> le> sirve cualquiera de las dos, así que ambas son un riesgo: antes de soltar una carta hay que ver a quién le sirve."
    cards: Las cartas son las mismas, y lo que se guarda se puede bajar después.
    needs: "<some: Ninguna de las dos cartas tiene mejor equipo: para bajar cada una hay <number count> <count: carta viva|cartas vivas>|Se suelte la que se suelte, la otra queda sin equipo><aside>."
    no-way: "<apart: Solo con el mazo|Con tantas cartas que ya salieron,> no puede<you: s> <you: irte|irse> de ninguna de las dos formas<apart: ; haría falta que un rival pagara una carta que sirva|, así que toca buscar tablas y no regalar nada>."
    distance: "De las dos formas <you: te|le> <count: falta una carta|faltan <number count> cartas> para <you: irte|irse><aside>."
  unexplained:
    judged: "No hay una cuenta sencilla que lo muestre, pero el tutor calcula que <after> sería más difícil ganar."
    searched: "Quedan tan pocas cartas que se pueden contar todos los finales, y <after> saldrían peor."

  more-outs: "Así <outs: hay una carta con la que|hay <number outs> cartas con las que> <you: te vas|se va>: <any-outs>. <After> <fewer>."
  contested: "<After> esperaría<you: s> <any-cards>, que <rival> también puede<me: s> bajar. Así <count: queda una carta|quedan <number count> cartas> para <you: irte|irse> que no <me: te|le> <count: sirve|sirven>."
  wastes: "<passes: Al bajar hay que pagar, y|Los equipos no se separan:> <the card> ya hace juego, así que no conviene soltar<card: lo|la>."
  keeps-meld: "Es el mejor acomodo: conserva<you: s> en la mano <his> <meld>, y quedan <number count> cartas en juegos. <After> serían <number fewer>."
  loner: "<That> anda <loose: suelto|suelta>, sin par ni vecinas en la mano; en cambio, <the card> <team-verb>."
  dead-end:
    none: "No hay que esperar cartas muertas: <that> necesitaba <any-gone>, que ya <gone: salió|salieron>. Para <the card> hay <number count> <count: viva|vivas><aside>."
    some: "Como ya <gone: salió|salieron> <all-gone>, <fewer: queda una carta viva|quedan <number fewer> cartas vivas> para bajar <that>; para <the card> hay <number count><aside>."
  held-up: "<That> espera <any-needs>. <The card> tiene mejor equipo: hay <count: otra carta viva|otras <number count> cartas vivas> para bajar<card: lo|la>."
  keeps:
    teams: "Se guardan las cartas que mejor combinan: hay <number count> <count: carta viva|cartas vivas> para bajar <the card>, y <some: solo <number fewer>|ninguna> para <the spare><aside>."
    open-runs: "<The card> <team-verb>: hay <number count> <count: carta viva|cartas vivas> para bajar<card: lo|la>, y <some: solo <number fewer>|ninguna> para <the spare><aside>."
    four-of-a-kind: "El cuarteto presta <the partner>: hay <number count> <count: carta viva|cartas vivas> para bajar <the card>, y <some: solo <number fewer>|ninguna> para <the spare><aside>."
  false-friend: "Ojo con el acomodo: <that> solo hace equipo con cartas que ya forman un juego; en cambio, <the card> <team-verb>."
  breaks:
    declining: "A veces conviene dejar pasar: <culprit> deshace <team-noun><roomy: , que espera <completers>>."
    holding-back: "Conviene no bajarlo todo: <culprit> deshace <team-noun><roomy: , que espera <completers>>."
    open-runs: "Conviene dejar abiertas las corridas: <culprit> deshace <meld two><roomy: , que espera <completers>>."
    best-split: "Es el mejor acomodo: <culprit> deshace <team-noun><roomy: , que espera <completers>>."
  nearer:
    far: "Por el camino más corto, así <you: te|le> <needed: falta una carta|faltan <number needed> cartas> para <you: irte|irse><example><aside>. <After> faltarían <number more>."
    never: "Así queda un camino para <you: irte|irse> con <number needed> <needed: carta|cartas> más<example><aside>. <After> no habría ninguno."
    helped: "Todo camino para <you: irte|irse> pide una carta que trae alguien más. Así <needed: falta una carta|faltan <number needed> cartas>; <after> <some: faltarían <number more>|no habría camino>."
  more-ways:
    ways-out: "Así quedan <count> caminos para <you: irte|irse> con <number needed> cartas más<example><aside>. <After> solo habría <fewer>."
    holding-back: "Lo bajado, bajado se queda. Guardar <held-back> deja <count> caminos para <you: irte|irse> con <number needed> cartas más, en vez de <fewer><aside>."
  more-takers:
    teams: "Así quedan mejores equipos: hay <number count> <count: carta viva|cartas vivas> para bajar después<aside>. <After> <some: solo habría <number fewer>|no habría ninguna>."
    holding-back: "Lo bajado, bajado se queda. Guardando <held-back> hay <number count> <count: carta viva|cartas vivas> para bajar después, en vez de <some: <number fewer>|ninguna><aside>."
  leaves-discard: "Guardar <held-back> deja con qué pagar: si luego baja<you: s> <the comes>, <you: te podrá|se podrá><you: s> ir con <count: una carta|cualquiera de <number count> cartas>; sin guardar, <some: con solo <number fewer>|con ninguna><aside>."
  melds-more:
    declining: "Solo se deja pasar para salvar un equipo o una carta para irse. Aquí el tutor no ve nada que lo valga, así que se baja: ya son <count> de las <goal>."
    best-split: "Es el mejor acomodo: ya son <count> de las <goal> cartas que hay que bajar. <After> serían <fewer>."
  hidden-outs: "Hay que planear la última carta: así <count: queda oculta una carta|quedan ocultas <number count> cartas> para <you: irte|irse>. <After>, cualquiera vería en la mesa qué <you: te|le> falta."
  hides: "Guardar <held-back> esconde <his> plan. En la mesa, le avisaría al rival que no debe soltar <any-shown><whose>."

  withholds:
    wins: "<offer>: con esa carta <me: tú te irías|<other> se iría>."
    fits: "<offer>: <me: tus juegos|los juegos de <other>> bastan para bajar<card: lo|la>, sin cartas de la mano."
    melds: "<offer>: <rival> puede<me: s> bajar<card: lo|la> con <all-given><given: , usando también lo que ya <me: bajaste|bajó>|>."
    might: "<offer>: <given: con las cartas que ya se <me: te|le> conocen, <me: a ti te|a <other> le> basta tener <all-given> para bajar<card: lo|la>|<rival> podría<me: s> bajar<card: lo|la> con <all-given>>."
  blocks:
    wins: "Ya no puede<you: s> <you: irte|irse>: toca buscar tablas. <offer>: <me: tú te irías|<other> se iría>."
    sure: "Ya no puede<you: s> <you: irte|irse>: toca buscar tablas. <offer>: <rival> puede<me: s> bajar<card: lo|la>."
    might: "Ya no puede<you: s> <you: irte|irse>: toca buscar tablas. <offer>: <me: te|a <other> le> podría servir."
  gives-outs: "<offer>: si <rival> <card: lo|la> baja<me: s>, habrá en el mazo <count: una carta con la que|<number count> cartas con las que> <me: te vas|se va>. Sin <card: él|ella>, <some: tiene<me: s> cuando mucho <number fewer>|no tiene<me: s> ninguna>."
  safe-discard: "<That> se paga sin riesgo: nadie puede tener con qué hacerle juego. En cambio, <the risky> <me: te podría servir|le podría servir a <other>>."
  fewer-melds:
    at-end: "Hay menos riesgo con <that>: hacia las puntas del palo, <a rank card> entra en menos corridas que <a rank risky>, y es más difícil que <me: te|le> sirva<me: | a <other>>."
    gone: "Es imposible que <rival> tenga<me: s> <any-gone>, que <gone: combina|combinan> con <the card>. Por eso es menos arriesgado pagar<card: lo|la> que pagar <the risky>."
    counted: "Hay menos riesgo con <that>: <some: hay <count: una sola manera|<number count> maneras>|no hay manera fácil> de hacerle juego; con <the risky> hay <number more>."
  passed-before: "Fíjate en lo que se deja pasar: <rival> <me: dejaste|dejó> pasar <the passed>, así que difícilmente trae<me: s> par de <ranks card>. Hay más riesgo con <the risky>."
  fewer-runs: "Se da lo que menos ayuda: <a rank card> cabe en <count: una sola corrida|solo <number count> corridas> de tres; <a rank kept>, en <number more> distintas."
  bad-gift:
    meld: "Conviene guardar <the card>: <me: te haría juego|le haría juego a <other>> con <all-partners>."
    partners: "Se da lo que menos ayuda; <the card> encontraría más compañeras en <me: tu mano|la mano de <other>>: <all-partners>."
  fewer-takers: "Se da lo que menos ayuda: con <the card>, <me: a ti|a <other>> <some: <me: te|le> <count: serviría una carta|servirían <number count> cartas>|no <me: te|le> serviría ninguna carta> del mazo; con <the kept>, <number more>."
  in-return: "Fíjate en lo que puede llegar: <the comes> anda <comes: suelto|suelta> en <me: tu mano|la mano de <other>>, así que quizá <comes: lo|la> <me: des|dé>, y haría equipo con <the kept>."
  bait:
    spares: "Es un anzuelo: <rival> puede<me: s> bajar <the card>, pero luego tiene<me: s> que pagar, y entre <other-his>s cartas sueltas <spares: quedaría|quedarían> <all-spares>, que <you: tú puedes|<who> puede> bajar."
    breaks: "<Rival> puede<me: s> bajar <the card>, pero el riesgo es menor de lo que parece: no <me: te|le> quedaría carta suelta para pagar, y tendría<me: s> que deshacer un equipo."
  stranded:
    wins: "<me: Tú te irías|<Other> se iría> con <the card>. En la mesa ya no hay riesgo; <after> se quedaría en la mano, sin poder pagarse."
    melds: "<me: A ti te|A <other> le> sirve <the card>. En la mesa ya no hay riesgo; <after> se quedaría en la mano, y pagar<card: lo|la> sería un regalo."
  shelters: "<me: Tú te irías|<Other> se iría> con <the card>: no se puede pagar, hay que bajar<card: lo|la>. Así <count: hay una carta viva|hay <number count> cartas vivas> para eso; <after>, <some: solo <number fewer>|ninguna>."
  safe-spare: "Así queda <the card> para pagar después sin riesgo. <After> solo quedarían en la mano cartas <wins: con las que <me: tú te vas|<other> se va>|que <me: a ti te|a <other> le> sirven>."
  lures: "Es una trampa: si <rival> baja<me: s> todo lo que puede<me: s> con <the card>, lo natural es que pague<me: s> <any-outs>, y con eso <you: te vas|<who> se va>."
  squeezes: "Aquí sí conviene obligar: <rival> tiene<me: s> que bajar y pagar, y pierde<me: s> cartas con las que <me: te vas|se va>: en el mazo hay <count: una|<number count>>, y <some: <fewer: quedaría una|quedarían <number fewer>>|no quedaría ninguna>."
  forces:
    empty: "Embona en <other-his> <meld> y, sin cartas en la mano, <rival> gana<me: s>."
    last: "Así <rival> tiene<me: s> que bajar y pagar <other-his> última carta. Entonces cualquiera ve qué cartas <me: te|le> faltan, y puede guardarlas."
    wanted: "Así <rival> tiene<me: s> que bajar y pagar, y quizá deshaga<me: s> un equipo. Además, de esa mano <you: te|le> sirve<you: | a <who>> <any-wanted>."
    seen: "Así <rival> tiene<me: s> que agregar<card: lo|la> a <other-his> <meld> y soltar una carta que quizá quería<me: s> guardar."
    declined: "Si no <card: lo|la> <me: quisiste|quiso>, por algo será: al obligar<me: te|<other: lo|la>>, tiene<me: s> que bajar y pagar, y quizá deshaga<me: s> un equipo."
    costs: "Así <rival> ya no puede<me: s> pasar: tiene<me: s> que bajar y soltar una de <other-his>s <number left> cartas. Entre menos sean, más fácil es que deshaga<me: s> un equipo."
  feeds:
    gives: "Obligar también es regalar: <rival> tendría<me: s> <the card> en la mesa, una carta más para llegar a <goal>. Sin obligar, esa carta no <me: te|le> llega."
    anyway: "<Rival> puede<me: s> bajar esa carta de todos modos; obligar solo <me: te|le> quita la opción de pasar. Conviene cuando pagar duele, y aquí ninguna cuenta lo indica."
  forced-back: "De nada sirve dejar<middle: lo|la> pasar: <the middle> embona en <his> <meld>, y <rival> podría<me: s> obligar<you: te|<who: lo|la>>."
  comes-back: "<The card> embona en <his>s propios juegos: si <card: lo|la> paga<you: s>, pueden obligar<you: te|<who: lo|la>> a bajar<card: lo|la> y a pagar otra vez."
  less-exposed: "<Instead> <must_take: <you: te|<who: lo|la>> dejaría sin poder rechazar|permitiría que <you: te|<who: lo|la>> obligaran a bajar> <any-cards>. Habría que pagar y, sin cartas de sobra, se desharía un equipo."
  turns-next: "A los dos les sirve <any-cards>, así que importa quién voltea. Si pasa<you: s>, voltea<you: s> <he>; si baja<you: s>, voltea<me: s> <rival>."

  eager: "<He> acostumbra<you: s> bajarlo todo. <keeping: Guardar algo deja más opciones, porque lo bajado, bajado se queda|También se vale pasar, y así no hay que pagar>."
  fewest-partners:
    none: "<That> anda <loose: suelto|suelta>; en cambio, <the kept> va con <all-others>."
    fewer: "<That> solo hace equipo con <all-partners>; en cambio, <the kept> tiene <number more> compañeras en <his> mano."
    tied: "Sin cartas sueltas, no queda más que deshacer un equipo. Por eso conviene tener una de sobra."
    lone: "<That> anda <loose: suelto|suelta>, sin par ni vecinas, y <the kept> también; las sueltas son las primeras que se dejan ir."
  no-partner: "En la mano no trae<you: s> <ranks card> para una tercia, ni <either near> para una corrida."
  cannot-borrow: "Para bajar<middle: lo|la> con <the partner> necesita<you: s> <the card>, y rompería<you: s> <his> <meld>."
  gap: "No embona en <his> <meld>: en medio falta <the card>."
  no-fit: "Ya no tiene<you: s> cartas en la mano, y esta no embona en <his>s juegos."
  overlooks-borrow: "No <you: te diste|se dio> cuenta de que podía<you: s> tomar <the cards> de <his> propia mesa."
  overlooks-force: "No puede<you: s> bajar<middle: lo|la>, y no se <you: te|le> ocurre obligar, aunque embona en <me: tu <meld>|la <meld> de <other>>."
  forgets: "Guarda<you: s> <the cards> en espera de <any gone>, sin recordar que <gone: esa carta ya está muerta|esas cartas ya están muertas>."
  probably-lacks: "Con <any cards> podría bajar<middle: lo|la> junto a su <name beside>, así que probablemente no trae <cards: esa carta|ninguna de esas cartas>."
  probably-no-pair:
    set: "Con dos <ranks middle> haría una tercia, así que probablemente no trae ese par."
    run: "Con <the cards> haría una corrida, así que probablemente no trae las dos cartas."
  probably-saving: "Podía bajar<middle: lo|la>, así que probablemente no quiere tener que pagar."
  probably-no-use: "No embona en sus juegos, así que probablemente no le sirve."
  could-not-meld: "No puede bajar<middle: lo|la>: las cartas que necesita están muertas, bajadas o en otras manos."
  probably-loner:
    set: "Los pares se guardan, así que probablemente no trae <card: otro|otra> <rank card>."
    run: "Las cartas vecinas se guardan, así que probablemente no trae <any cards>."
  probably-spare:
    near: "Probablemente era la carta que menos le servía, y ya solo le <left: queda una|quedan <number left>>."
    far: "Probablemente era la carta que menos le servía."
  face-down: "Probablemente es la que menos le sirve."

ask:
  spread: La ronda puede acabar con esta carta. ¿Qué se va a contar?
  go-out: Ya te puedes ir. Busca cómo bajar la carta del centro junto con todas las tuyas.
  nothing: Un juego lleva tres cartas. Revisa si dos de las tuyas van con la del centro.
  forced: Esta carta no se puede rechazar. Mira dónde embona la carta.
  lost: Mira los otros juegos. Hagas lo que hagas, un rival se puede ir. ¿Ves cómo?
  give: ¿Qué carta te sobra?
  discard: Baja esta carta. Lo que falta decidir es con qué pagas.
  borrow: Puedes bajar si usas cartas de tu mesa. Luego hay que ver con qué pagas.
  take: Puedes bajar esta carta, pero tendrías que pagar. ¿Vale la pena?
  hold: Puedes bajar. ¿Cuánto conviene poner en la mesa?
  split: Hay más de una forma de bajar.
  force: Puedes obligar. ¿Te conviene?
think:
  most-melded: Si se acaba el mazo, ¿quién ha bajado más?
  spreading: ¿Qué ganas con bajar esas cartas ahora?
  going-out: ¿No te puedes ir ya?
  outs: Fíjate con cuántas cartas te podrías ir después de cada jugada.
  teams: Arma equipos en tu mano. ¿Cuántas cartas vivas le sirven a cada uno?
  dead-cards: Mira las cartas muertas y las bajadas. De las que esperas, ¿cuáles pueden salir todavía?
  open-runs: Busca corridas abiertas por las dos puntas.
  four-of-a-kind: El cuarteto puede prestar una carta. ¿A cuál de tu mano le serviría?
  ways-out: Después de cada jugada, ¿cuántas cartas te faltarían para irte, y por cuántos caminos?
  declining: Imagina cómo queda tu mano si bajas y pagas, y cómo queda si pasas.
  holding-back: Lo bajado, bajado se queda. ¿Alguna carta te sirve más en la mano?
  best-split: ¿Qué equipos te quedan en la mano con cada acomodo?
  safe-discards: ¿Qué cartas podría bajar un rival, ahora o más adelante?
  reading-passes: ¿Qué te dicen las cartas que tu rival dejó pasar?
  giving: Arma equipos en tu mano. Conviene dar una carta que te sirva poco, y poco a quien la recibe.
  when-to-force: Si obligas, ¿le haces un favor o le quitas una carta que necesita?
  being-forced: "¿<must_take: Qué cartas tendrías que tomar|Con qué cartas te podrían obligar> después de cada jugada?"
  playing-for-a-draw: ¿Todavía te puedes ir? Si no, busca las tablas y no regales nada.
  last-card: Planea tu última carta. ¿Se vería en tu mesa qué estás esperando?
  endgames: ¿Quién voltea la siguiente carta, y a quién le hace falta?
  lures: Mira quién tiene tus cartas para irte. ¿Cómo harías que pagara una?
  bait: Si tu rival bajara tu carta, ¿con qué tendría que pagar?
  in-return: Busca las cartas sueltas de tu rival. ¿Cuál es fácil que te den?
  contested: Cuenta tus cartas para irte. ¿Te podrían ganar alguna?
  forced-back: Si pasas, ¿te pueden obligar con esa misma carta?

look:
  spread: Puedes <first>, o bien <last>.
  go-out: "<alone: <The middle> no necesita cartas de tu mano. Busca su lugar en tu mesa.|Empieza por bajar <the middle> con <all-cards>.>"
  forced: "<alone: <The middle> no necesita cartas de tu mano. Busca su lugar en tu mesa.|Prueba <the middle> junto con <all-cards>.>"
  nothing: Prueba <the middle> en una tercia y luego en una corrida. Con tus cartas no sale ninguna.
  lost: Cuenta las cartas que ha bajado cada rival, y mira dónde entraría la que le dejes.
  give: "Da <any-cards>. ¿Cuál te hace menos falta, y cuál ayuda menos?"
  discard: "Baja <melds>. Luego paga <any-cards>: ¿cuál?"
  borrow: "Reacomoda tu mesa para bajar <melds>. Luego paga <any-cards>: ¿cuál?"
  take: "Compara dos jugadas: <first>, o bien <last>."
  hold: "Compara dos jugadas: <first>, o bien <last>."
  split: "Compara dos jugadas: <first>, o bien <last>."
  force: "<melds: Baja <melds> y paga <all-cards>, obligando a <other> o no|Deja pasar <the middle> u obliga a <other>>. ¿Con qué tendría que pagar <other-he>?"

caution:
  pass: dejar pasar <the middle>
  force: obligar a <other> a bajar <the middle>
  misses: "¡Espera! Al <move> dejas ir la victoria: ya te puedes ir con <the card>."
  hands-over: "Cuidado: al <move> dejas que <other> se vaya<unless: , a menos que <first> tome antes <the card>>. Tienes una jugada más segura."
  costly: "Cuidado: al <move> tus posibilidades caen <points: un punto|unos <points> puntos> de 100."

compare:
  better: "Es mejor <deed>."
  nearly: "Buena jugada, casi la mejor. El tutor prefiere <deed>."
  close: "Buena jugada. El tutor prefiere <deed>, pero da casi lo mismo."
  slight: "Buena jugada, aunque el tutor prefiere por poco <deed>."
  good: Buena jugada, más o menos tan buena como la del tutor.
  other-way: "En <his> lugar, el tutor preferiría <deed>."
  same: "Justo lo que haría el tutor."
  only: "Es la única jugada."
  lost: "No hay nada mejor."
  slip: "<who> se equivocó: era mejor <deed>."

takeaway:
  nothing: Sin errores. Muchas veces mandan las cartas, así que fíjate en tus decisiones y no en el resultado.
  ordinals: primera segunda tercera cuarta quinta sexta séptima octava novena décima
  lead: "Tu <nth: <nth> decisión|decisión número <n>> te costó caro: <fault>."
  no-rule: No hay una regla sencilla para eso; repite la jugada y compara.
  fault:
    counts: "<if> habrías tenido <count> cartas bajadas, y no <fewer>"
    idle-spread: al tender perdiste un acomodo mejor
    other: era mejor <to>
    goes-out: ya te podías ir
    more-outs: "<if> habrías quedado a la espera de <outs: una carta|cualquiera de <number outs> cartas> para irte"
    contested: esperaste <any-cards>, que <other> también quería
    wastes: soltaste <the card>, que ya hacía juego
    loner: soltaste <the card> y guardaste una carta suelta, <the spare>
    dead-end: "guardaste <the spare> cuando ya <gone: había|habían> salido <all-gone>"
    held-up: guardaste <the spare>, que esperaba <any-needs>
    keeps: soltaste <the card>, que tenía mejor equipo que <the spare>
    breaks: deshiciste <team-noun>
    keeps-meld: deshiciste tu <meld>
    nearer: "<if> habrías quedado a <number needed> <needed: carta|cartas> de irte"
    more-ways: "<if> habrías tenido <count> caminos para irte, y no <fewer>"
    withholds: le dejaste <the card> a <other>
    blocks: le dejaste <the card> a <other>
    gives-outs: le dejaste a <other> <the card>, que le servía
    stranded: te quedaste con <the card>, que le servía a <other>
    bad-gift: le diste a <other> <the card>, que iba con sus cartas
    fewer-takers: le diste a <other> <the kept>, que iba con sus cartas
    in-return: diste <the kept>, aunque era fácil que te llegara <the comes>
    squeezes: podías obligar a <other> a bajar <the card>
    feeds: obligaste a <other> a bajar <the card>
praise:
  lead: "¡Ni un error! Al <move> <merit>."
  merit:
    counts: te dejó <count> cartas bajadas para el conteo
    other: escogiste bien
    goes-out: ganaste la ronda
    more-outs: "podías irte con <outs: una carta|cualquiera de <number outs> cartas>"
    wastes: conservaste un juego entero
    loner: te deshiciste de una carta suelta
    dead-end: dejaste de esperar cartas que ya habían salido
    keeps: guardaste el mejor equipo
    breaks: conservaste <team-noun>
    keeps-meld: conservaste tu <meld>
    nearer: "quedaste a <number needed> <needed: carta|cartas> de irte"
    more-ways: te quedaron más caminos para irte
    withholds: evitaste darle <the card> a <other>
    blocks: evitaste darle <the card> a <other>
    gives-outs: evitaste darle <the card> a <other>
    safe-discard: no regalaste nada
    fewer-melds: corriste menos riesgo
    passed-before: corriste menos riesgo
    fewer-runs: soltaste la carta que cabe en menos corridas
    bad-gift: evitaste darle <the card> a <other>
    cornered: hiciste lo que se podía
    squeezes: le quitaste a <other> cartas para irse
rule:
  most-melded: Cuando quede poco mazo, cuenta las cartas bajadas.
  spreading: Tiende solo cuando estén por contarse las cartas.
  going-out: Con cada carta, revisa primero si ya te puedes ir.
  empty-hand: Con la mano vacía todavía te falta una carta.
  outs: Antes de jugar, fíjate con cuántas cartas podrías irte.
  teams: Guarda los equipos a los que les sirven más cartas vivas.
  dead-cards: Cuenta solo las cartas que todavía pueden salir.
  open-runs: Deja tus corridas abiertas por las dos puntas.
  four-of-a-kind: Guarda las cartas a las que tu cuarteto les puede prestar.
  ways-out: Busca el camino más corto para irte y, si hay empate, el que dé más opciones.
  declining: Antes de bajar, compara lo que ganas con lo que vas a pagar.
  holding-back: No bajes las cartas con las que sigues armando.
  best-split: Escoge el acomodo que te deje la mejor mano.
  safe-discards: Antes de soltar una carta, piensa a quién le sirve.
  reading-passes: Si ya dejaron pasar un número, pagarlo es menos arriesgado.
  giving: Da una carta que te sobre y que ayude poco.
  when-to-force: Obliga cuando pagar le duela a tu rival.
  being-forced: "Fíjate <must_take: qué cartas vas a tener que tomar|con qué te pueden obligar>."
  playing-for-a-draw: Si ya no te puedes ir, no regales nada.
  last-card: Si nadie ve qué carta esperas, es más fácil que te la paguen.
  endgames: Calcula quién voltea la siguiente carta.
