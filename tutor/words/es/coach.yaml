# <you: a|b> picks a when the learner is the mover; <me: a|b> when the learner is the opponent spoken of.
pronouns:
  you: {he: tú, his: tu}
  he: {he: él, his: su}
  she: {he: ella, his: su}
meld: <meld meld>
both: <first> y <last>

deed:
  pass: "<you: Deja|<who> deja> pasar <the middle>."
  declines: "<you: Podrías|<who> podría> bajar <meld meld>, pero <you: mejor deja|deja> pasar <the middle>."
  force: "<you: Obliga|<who> <me: te obliga|obliga>><me: | a <other>> con <the middle>."
  give: "<you: Dale|<who> <me: te|le> da> <the card><me: | a <other>>."
  hidden: "<who> le da una carta boca abajo a <other>."
  meld: >-
    Con <the middle><forced: , que no puede<you: s> rechazar><borrows:  y <the borrowed> de <his> mesa>,
    <you: baja|<who> baja> <melds><ending>.
  extend: "<forced: Como no puede<you: s> pasar, <you: agrega|<who> agrega>|<you: Agrega|<who> agrega>> <the middle> a <his> juego de <meld joins><ending>."
  discard: "; luego paga <the card>"
  force-discard: "; luego <me: te obliga|obliga a <other>> con <the card>"

instead:
  give: dar <the card>
  discard: pagar <the card>
  pass: pasar
  force: obligar
  meld: bajar ahora
  lay: bajar <melds>

why:
  goes-out: "Con eso suma<you: s> <goal> cartas bajadas: ¡<you: te vas y ganas|se va y gana> la mano!"
  one-short:
    waiting: "Con <number deal> cartas bajadas todavía no gana<you: s>: <you: te|le> falta <any outs>."
    stuck: "Con <number deal> cartas bajadas no gana<you: s>, y ya no queda ninguna carta viva que <you: te|le> sirva."
  waits: "Ahora <you: te vas|se va> con <any outs>."
  more-outs:
    fewer: "Así <you: te vas|se va> con <any outs>; al <instead> solo <you: te|le> <fewer: serviría una carta|servirían <number fewer> cartas>."
    none: "Así <you: te vas|se va> con <any outs>; al <instead> no <you: te|le> bastaría una carta."
  no-partner: "No trae<you: s> <ranks card> para una tercia, ni <either near> para una corrida."
  lacks: "<His> <name partner> no basta: un juego lleva tres cartas y <you: te|le> falta <any needs>."
  cannot-borrow: "Para bajar<middle: lo|la> con <the partner> necesita<you: s> <the card>, y rompería<you: s> <his> juego de <meld meld>."
  gap: "No embona en <his> <meld meld>: en medio falta <the card>."
  no-fit: "Ya no tiene<you: s> cartas en la mano, y esta no embona en <his>s juegos."
  loner: "No trae<you: s> <card: otro|otra> <rank card>, ni <either near>."
  dead-end: "Para ir con <his> <name partner> necesitaba <any gone>, que ya no <gone: puede|pueden> salir."
  keeps:
    kept: "Así guarda<you: s> <the cards>, que puede<you: s> bajar si sale <any needs>."
    elsewhere: "<you: Te conviene|Prefiere> guardar <the cards> para un juego con <any needs>."
    or-discard: "Al bajar hay que pagar, y <you: te conviene|prefiere> guardar <the cards> por si sale <any needs>."
  keeps-meld: "Así guarda<you: s> <the cards>, que puede<you: s> bajar después con otro juego."
  more-takers: "Así puede<you: s> bajar con <count> de las cartas vivas; al <instead>, con <fewer>."
  judgement:
    close: "Está muy parejo: <instead> sería casi igual de bueno."
    clear: "En conjunto, al <instead> sería más difícil llegar primero a <goal> cartas."
  withholds:
    wins: "Al <instead>, <me: tú te irías|<other> se iría> con <the card>."
    fits: "Al <instead>, <me: te|le> dejaría<you: s> <me: |a <other> ><the card>, que embona en <me: tus|sus> juegos."
    melds: "Al <instead> dejaría<you: s> <the card>, y sabe<you: s> que <me: tú puedes|<other> puede> bajar<card: lo|la>."
    might: "<Instead> es más arriesgado: <me: tú podrías|<other> podría> bajar <the card>."
  safe-discard: "Nadie más puede bajar esa carta; en cambio, <the risky> sí podría servirle a un rival."
  passed-before: "Parece lo más seguro, porque <me: tú ya dejaste|<other> ya dejó> pasar <the passed>."
  forced-back: "Embona en <his> juego de <meld meld>: si pasa<you: s>, <me: tú puedes|<other> puede> obligar<you: te|<who: lo|la>>."
  forces:
    empty: "Embona en <me: tu|su> juego de <meld meld> y, sin cartas en la mano, <me: tú ganas|<other> gana>."
    last: "Embona en <me: tu|su> juego de <meld meld>: tiene<me: s> que bajar<card: lo|la>, y bajar o pagar <me: tu|su> última carta."
    declined: "No <card: lo|la> <me: quisiste|quiso>, pero embona en <me: tu|su> juego de <meld meld>: ahora tiene<me: s> que bajar<card: lo|la> y soltar una carta."
    costs: "Embona en <me: tu|su> juego de <meld meld>: tiene<me: s> que bajar<card: lo|la> y pagar, y eso puede deshacer<me: te|le> un par."
  cornered: "<me: Tú puedes irte|<Other> puede irse> con <the card>, pero no había ninguna jugada segura."
  probably-lacks: "Con <any cards> podría bajar<middle: lo|la> junto a su <name beside>, así que probablemente no trae <cards: esa carta|ninguna de esas cartas>."
  probably-no-pair:
    set: "Con dos <ranks middle> haría una tercia, así que probablemente no trae ese par."
    run: "Con <the cards> haría una corrida, así que probablemente no trae las dos cartas."
  probably-saving: "Podía bajar<middle: lo|la>, así que probablemente no quiere tener que pagar."
  probably-no-use: "No embona en sus juegos, así que probablemente no le sirve."
  could-not-meld: "Traiga lo que traiga, no puede bajar<middle: lo|la> con las cartas que quedan."
  probably-loner:
    set: "Los pares se guardan, así que probablemente no trae <card: otro|otra> <rank card>."
    run: "Las cartas vecinas se guardan, así que probablemente no trae <any cards>."
  probably-spare:
    near: "Solo le <left: queda una carta|quedan <number left> cartas> en la mano: probablemente está cerca de irse."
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
