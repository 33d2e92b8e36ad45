# <you: a|b> picks a when the learner is the mover; <me: a|b> when the learner is the opponent spoken of.
pronouns:
  you: {he: tú, his: tu}
  he: {he: él, his: su}
  she: {he: ella, his: su}
meld:
  new: {run: <meld meld>, three: una tercia de <ranks meld>, four: una cuarteta de <ranks meld>}
  owned: {run: corrida <meld meld>, three: tercia de <ranks meld>, four: cuarteta de <ranks meld>}
both: <first> y <last>

deed:
  pass: "<you: Deja|<who> deja> pasar <the middle>."
  declines: "<you: Podrías|<who> podría> bajar <meld>, pero <you: mejor deja|deja> pasar <the middle>."
  force: "<you: Obliga|<who> <me: te obliga|obliga>><me: | a <other>> con <the middle>."
  give: "<you: Dale|<who> <me: te|le> da> <the card><me: | a <other>>."
  hidden: "<who> le da una carta boca abajo a <other>."
  meld: >-
    Con <the middle><forced: , que no puede<you: s> rechazar>, <you: |<who> ><borrows: toma
    <the borrowed> de <his> mesa y >baja <melds><ending>.
  extend: "<forced: Como no puede<you: s> pasar, <you: agrega|<who> agrega>|<you: Agrega|<who> agrega>> <the middle> a <his> <joins><ending>."
  discard: "; luego paga <the card>"
  force-discard: "; luego <me: te obliga|obliga a <other>> con <the card>"

instead:
  give: dar <the card>
  discard: pagar <the card>
  pass: pasar
  force: obligar
  meld: bajar ahora
  lay: bajar <melds>
  lay-only: bajar solo <melds>
  lay-discard: bajar <melds> y pagar <the card>
  meld-discard: bajar y pagar <the card>
  force-discard: obligar con <the card>
  unforced: pagar sin obligar

lead:
  discard: "<you: Quédate|Se queda> con <the card>"
  pass: "Si pasa<you: s>, <the card> sigue en el centro"
  force: Obligar con <the card> saldría caro
  meld: Es arriesgado bajar y pagar <the card>
  other: "Al <instead> soltaría<you: s> <the card>"

why:
  goes-out: "Con eso suma<you: s> <goal> cartas bajadas: ¡<you: te vas y ganas|se va y gana> la mano!"
  one-short:
    waiting: "Con <number deal> cartas bajadas todavía no gana<you: s>: <you: te|le> falta <any outs>."
    fewer: "Aún no gana<you: s>, pero <you: puedes irte|puede irse> con <any outs>; al <instead> solo <you: te|le> <fewer: serviría una carta|servirían <number fewer> cartas>."
    none: "Aún no gana<you: s>, pero <you: puedes irte|puede irse> con <any outs>; al <instead> ninguna carta <you: te|le> bastaría."
    close: "Aún no gana<you: s>: <you: te|le> falta <any outs>, y daría casi lo mismo <instead>."
    stuck: "Con <number deal> cartas bajadas no gana<you: s>, y ya no queda ninguna carta viva que <you: te|le> sirva."
  waits: "Así <you: puedes irte|puede irse> con <any outs>, aunque daría casi lo mismo <instead>."
  more-outs:
    fewer: "Así <you: puedes irte|puede irse> con <any outs>; al <instead> solo <you: te|le> <fewer: serviría una carta|servirían <number fewer> cartas>."
    none: "Así <you: puedes irte|puede irse> con <any outs>; al <instead> ninguna carta <you: te|le> bastaría."
  no-partner: "En la mano no trae<you: s> <ranks card> para una tercia, ni <either near> para una corrida."
  lacks: "Con <his> <name partner> son solo dos cartas; para un juego falta <any needs><gone: , que ya no <needs: puede|pueden> salir>."
  cannot-borrow: "Para bajar<middle: lo|la> con <the partner> necesita<you: s> <the card>, y rompería<you: s> <his> <meld>."
  gap: "No embona en <his> <meld>: en medio falta <the card>."
  waits-for-out: "No puede<you: s> bajar<middle: lo|la>; para <you: irte|irse> necesita<you: s> <any outs>."
  no-fit: "Ya no tiene<you: s> cartas en la mano, y esta no embona en <his>s juegos."
  loner:
    clear: "No trae<you: s> <card: otro|otra> <rank card> ni <either near>, así que <you: te|le> hace menos falta que <the rival>."
    close: "No trae<you: s> <card: otro|otra> <rank card> ni <either near>; daría casi lo mismo <instead>."
  dead-end:
    clear: "Con <his> <name partner> necesitaba <any gone>, que ya <gone: salió|salieron>; <you: te|le> sirve más <the rival>."
    close: "Con <his> <name partner> necesitaba <any gone>, que ya <gone: salió|salieron>; daría casi lo mismo <instead>."
  keeps:
    kept: "Sería peor <instead>: todavía puede<you: s> bajar <the cards> con <any needs>."
    table: "Sería peor <instead>: si sale <any needs>, puede<you: s> bajar <the cards> con ayuda de <his> mesa."
    likelier: "Sería peor <instead>: hay <count needs> cartas vivas para bajar <the cards>, y solo <spare> para <the spared>."
    elsewhere: "<you: Te conviene|Prefiere> guardar <the cards> para un juego con <any needs>."
    or-discard: "Al bajar hay que pagar, y <you: te conviene|prefiere> guardar <the cards> por si sale <any needs>."
  keeps-meld:
    kept: "Al <instead> desperdiciaría<you: s> <the cards>, que ya puede<you: s> bajar junto con otro juego."
    or-discard: "Al bajar hay que pagar, y <you: te conviene|prefiere> guardar <the cards>, que podrá<you: s> bajar después."
  holds-back:
    paired: "Podría<you: s> bajar también <the cards>, pero <cards: esa carta|una de esas cartas> puede servir más con <the partners>."
    free: "Podría<you: s> bajar también <the cards>, pero no hay prisa: en la mano aún <cards: sirve|sirven> para bajar o para pagar."
  more-takers: "Así puede<you: s> bajar con <count> de las cartas vivas; al <instead>, con <fewer>."
  on-balance:
    close: "Está muy parejo: <instead> sería casi igual de bueno."
    clear: "En conjunto, al <instead> sería más difícil llegar primero a <goal> cartas."
    searched: "Quedan tan pocas cartas que se pueden contar todos los finales, y <instead> sale peor."
  nearer:
    far: "Así <you: te|le> <needed: falta una carta|faltan <number needed> cartas> para <you: irte|irse>; al <instead> <you: te|le> faltarían <number more>."
    never: "Así <you: te|le> <needed: falta una carta|faltan <number needed> cartas> para <you: irte|irse>; al <instead> ya no tendría<you: s> salida."
  more-ways: "Así tiene<you: s> <count> formas de <you: irte|irse> con <needed: una carta|<number needed> cartas> más; al <instead>, solo <fewer>."
  melds-more:
    some: "Así lleva<you: s> <number count> cartas bajadas; al <instead> serían <number fewer>."
    none: "Así ya lleva<you: s> <number count> cartas bajadas; al <instead> seguiría<you: s> sin ningún juego en la mesa."
  less-exposed: "Al <instead> podrían obligar<you: te|<who: lo|la>> con <any cards>, y tendría<you: s> que pagar."
  blocks:
    sure: "Ya no <you: puedes irte|puede irse> y busca<you: s> las tablas; por eso no suelta<you: s> <the card>, que <me: te sirve|le sirve a <other>>."
    might: "Ya no <you: puedes irte|puede irse> y busca<you: s> las tablas; por eso no suelta<you: s> <the card>, que <me: podría servirte|podría servirle a <other>>."
  feeds: "<Instead> solo <me: te acercaría a irte|le daría a <other> una carta más para irse>."
  overlooks-borrow: "No <you: te diste|se dio> cuenta de que podía<you: s> tomar <the cards> de <his> propia mesa."
  overlooks-force: "No puede<you: s> bajar<middle: lo|la>, y no se <you: te|le> ocurre obligar, aunque embona en <me: tu <meld>|la <meld> de <other>>."
  eager: "<you: Te|Le> gusta bajar cuanto antes, y no <you: te detienes|se detiene> a pensar en <instead>."
  forgets: "Guarda<you: s> <the cards> en espera de <any gone>, sin recordar que <gone: esa carta ya está muerta|esas cartas ya están muertas>."
  fewest-partners:
    none: "No combina con ninguna otra de <his> mano; en cambio, <the rival> va con <the others>."
    fewer: "Solo combina con <the partners>; en cambio, <the rival> tiene <number more> compañeras en <his> mano."
    tied: "Ninguna carta tiene menos compañeras en <his> mano; <you: te|le> daba igual soltar <the rival>."
    lone: "No combina con ninguna otra de <his> mano, y <the rival> tampoco, así que daba igual cuál soltar."
  withholds:
    wins: "<lead>: con esa carta <me: tú te irías|<other> se iría>."
    fits: "<lead>: <me: te|le> sirve <me: para tus|a <other> para sus> juegos."
    melds: "<lead>: sabe<you: s> que <me: tú puedes|<other> puede> bajar<card: lo|la>."
    might: "<lead>: <me: tú podrías|<other> podría> bajar<card: lo|la> con <the given>, y ese riesgo es mayor."
  safe-discard: "Nadie más puede bajar esa carta; en cambio, <the risky> sí podría servirle a un rival."
  passed-before: "Es más seguro que pagar <the risky>: <me: tú ya dejaste|<other> ya dejó> pasar <a rank card>, y difícilmente trae<me: s> un par."
  forced-back: "De nada sirve pasar: como <the middle> embona, <me: tú puedes|<other> puede> obligar<you: te|<who: lo|la>>."
  comes-back: "<Instead> puede salir caro: podrían obligar<you: te|<who: lo|la>> con <the card>, que embonaría en <his>s juegos."
  forces:
    empty: "Embona en <me: tu|su> <meld> y, sin cartas en la mano, <me: tú ganas|<other> gana>."
    last: "Embona en <me: tu|su> <meld> e igual podía<me: s> bajar<card: lo|la>; así ya no puede<me: s> pasar para guardar <me: tu|su> última carta."
    declined: "No <card: lo|la> <me: quisiste|quiso>, pero embona en <me: tu|su> <meld>: ahora tiene<me: s> que bajar<card: lo|la> y soltar una carta."
    discard: "Embona en <me: tu|su> <meld>: tiene<me: s> que bajar<card: lo|la> aunque no <me: te|le> convenga."
    costs: "Embona en <me: tu|su> <meld> e igual podía<me: s> bajar<card: lo|la>; ahora tiene<me: s> que hacerlo y pagar, aunque se <me: te|le> deshaga un par."
  cornered: "<me: Tú puedes irte|<Other> puede irse> con <the card>, pero no había ninguna jugada segura."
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

idea:
  go-out: Puedes ganar ahora mismo. Busca cómo bajar la carta del centro y todas las tuyas.
  set: Fíjate en el valor de la carta del centro. ¿Traes otras iguales?
  run: Fíjate en el palo de la carta del centro. ¿Cuáles de tus cartas son sus vecinas?
  extend: Mira tu mesa. Uno de tus juegos puede crecer.
  borrow: Puedes reacomodar tus juegos. ¿Alguno te puede prestar una carta?
  forced: Si te obligan, no puedes pasar. Mira dónde embona y busca la carta que menos te sirve.
  force: Mira los juegos de los demás. ¿Embona ahí la carta del centro?
  nothing: Un juego lleva tres cartas. Revisa si dos de las tuyas van con la del centro.
  wait: Puedes bajar esta carta, pero no tienes que hacerlo. ¿Qué perderías al bajarla?
  defend: Piensa en defenderte. ¿Qué carta dejarías en el centro, y a quién le sirve?
  give: Da la carta que menos combina con las demás. Busca una con pocas compañeras de valor o de palo.

look:
  meld: Prueba <the middle> junto con <the cards>.
  table: <The middle> no necesita cartas de tu mano. Busca su lugar en tu mesa.
  force: Mira en qué juego ajeno embona <the cards>.
  nothing: Prueba <the cards> en una tercia y luego en una corrida. Con tus cartas no sale ninguna.
  wait: Fíjate en <the cards>, y en lo que perderías si bajas ahora.
  middle: Imagina tus cartas después de bajar <the middle> y pagar. ¿Quedan mejor?
  defend: Fíjate en <the cards>, y en lo que un rival podría hacer con esa carta.
  give: Fíjate en <the cards>. ¿Cuánta falta te haría?

caution:
  misses: ¡Espera, ya puedes ganar! Con <the card> puedes bajar todas tus cartas.
  hands-over: "Cuidado: <other> se iría con <the card><unless: , a menos que <first> <card: lo|la> tome antes>. Tienes una jugada más segura."
  costly: "Cuidado: con esta jugada tus posibilidades bajan <points: un punto|unos <points> puntos> de 100. Hay una mejor."

# «¿Por qué no esta?» The deed is the coach's move, as it follows «Es mejor».
compare:
  better: "Es mejor <deed>."
  same: "Esa es justo la jugada que recomienda el tutor."
  close: "Está muy parejo. El tutor prefiere <deed>, pero da casi lo mismo <instead>."
  deed:
    pass: dejar pasar <the middle>
    force: "obligar<me: te| a <other>> con <the middle>"
    give: dar <the card>
    meld: bajar <melds>
    discard: ", y luego pagar <the card>"
    force-discard: ", y luego obligar<me: te| a <other>> con <the card>"
