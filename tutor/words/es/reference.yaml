# An article's keywords are not shown. The search finds it by them too.
search: Escribe para buscar
nothing: No hay resultados. Prueba con una palabra, como «corrida» o «pagar».
section:
  game: El juego
  questions: Las dudas de siempre
  rules: Regla por regla
  glossary: Glosario
game:
  steps:
    title: El juego en diez pasos
    keywords: cómo se juega jugar instrucciones resumen objetivo empezar reglas básicas
    text: |-
      <b: 1.> De las 40, se dan <deal> cartas a cada quien.
      <b: 2.> <cambio: Dale una carta a quien sigue.|El resto, boca abajo, es el mazo.>
      <b: 3.> Quien va después del que reparte voltea la carta del centro.
      <b: 4.> Bájala ya en tercia o corrida, o pasa<must_take:  si no embona en tus juegos>. Nunca entra a la mano.
      <b: 5.> Con ella puedes bajar más juegos y reacomodar los tuyos.<spreading:  También antes, sin ella: eso es tender.>
      <b: 6.> <spreading: Si la bajas,|Luego> paga una: va al centro.
      <b: 7.> Si pasas, le toca a quien sigue.<forcing:  Si embona en un juego rival, puedes obligar.>
      <b: 8.> Si nadie la toma, se voltea otra.
      <b: 9.> Gana quien baje primero <goal> cartas.
      <b: 10.> Si se acaba el mazo, <most_melded: gana quien haya bajado más; si empatan, >son tablas.
  table:
    title: Las reglas de esta mesa
    text: |-
      <table><has_lines: 

      <b: Notas de tu mesa>
      <family>>

      Las reglas cambian de un libro a otro y de una familia a otra. Todas valen. Cambia las tuyas en los ajustes.
  others:
    title: Cómo se juega en otras mesas
    text: <others>
  unplayed:
    title: Variantes que aquí no hay
    keywords: parejas equipos
    text: |-
      El tutor no juega estas variantes conocidas: con baraja del as al 10, con las 52 cartas, con dos barajas (Navajo Tens), el Paco, ni contando las cartas que quedan en la mano.

      Jugar hacia la izquierda es el mismo juego, visto en un espejo. Lo demás lo puedes poner en tu hoja, con las notas de tu mesa, en los ajustes.
questions:
  take:
    title: ¿Puedo guardar la carta del centro en mi mano?
    keywords: robar agarrar comer jalar levantar recoger quedarme
    text: "No, nunca. O la bajas de inmediato en uno de tus juegos, o la dejas pasar<must_take:  (solo si no embona en ninguno)>. Esa es la gran diferencia con otros tipos de rummy: tu mano solo se achica."
  count:
    title: ¿Cuántas cartas tengo que bajar?
    text: |-
      Para ganar, <goal>: una más que las <deal> que te repartieron, así que la última siempre es una carta del centro.

      Cada juego lleva al menos tres cartas. Para tu primer juego necesitas dos de tu mano<spreading: , o tres si lo tiendes>.<most_melded:  Si antes se acaba el mazo, gana quien haya bajado más.>
  bridge:
    title: ¿6-7-<rank 10> es corrida?
    text: "Sí, si son del mismo palo: <6o 7o 10o>. La baraja no tiene <french: 8, 9 ni 10|8 ni 9>, así que el 7 va junto a <the rank 10>. <7c 10c 11c> también es corrida."
  lay-off:
    title: ¿Puedo poner cartas en un juego rival?
    keywords: pegar colgar acomodar añadir contrario oponente
    text: "No. Solo puedes agregar a tus propios juegos y tomar prestado de ellos.<forcing: \n\nSí puedes obligar con una carta que embone en un juego rival, pero cuenta para tu rival, no para ti.>"
  stock:
    title: ¿Y si se acaba el mazo?
    keywords: terminan acaban
    text: "La última carta del mazo se ofrece como cualquier otra, igual que todas las que se paguen después. Cuando hay que voltear una carta y ya no hay, <most_melded: gana quien haya bajado más cartas. Si empatan en primer lugar, >la ronda queda en tablas."
  length:
    title: ¿Cuánto dura una partida?
    keywords: tiempo duración tarda
    text: "En esta mesa la partida es de <rounds> <rounds: ronda|rondas>. Con cartas de verdad, cada ronda dura de seis a nueve minutos."
  hand-meld:
    title: ¿Puedo bajar un juego que ya traigo?
    text: "<spreading: En esta mesa sí. Tiéndelo cuando te toque la carta del centro<must_take: , si no tienes que tomarla|<forcing: , si no te obligaron>>, o bájalo junto con ella.|En esta mesa, solo en una jugada en la que bajes la carta del centro. Esa carta puede ir en ese juego o en otro. Hay mesas donde se vale sin ella: busca Tender.>"
rules:
  pack:
    title: La baraja
    keywords: naipes mazo española inglesa francesa póquer póker joker comodín oros monedas copas espadas bastos garrotes diamantes rombos corazones picas tréboles ocho nueve valor
    text: |-
      40 cartas, sin comodines, en cuatro palos: <suit o> <glyph o>, <suit c> <glyph c>, <suit e> <glyph e> y <suit b> <glyph b>. Cada palo va así:

      <1o 2o 3o 4o 5o 6o 7o 10o 11o 12o>

      Las últimas tres son <the rank 10>, <the rank 11> y <the rank 12>.<french:  A una baraja de 52 quítale los ochos, nueves y dieces.>
  melds:
    title: Tercias y corridas
    keywords: series combinaciones grupos
    text: |-
      Una tercia son tres cartas del mismo número, y un cuarteto, cuatro: <5o 5c 5b>.

      Una corrida son de 3 a <longest_run> cartas seguidas del mismo palo: <3e 4e 5e>.

      El as va abajo: <1c 2c 3c> es corrida, y <11c 12c 1c> no. Cada carta va en un solo juego.
  deal:
    title: El reparto
    keywords: empieza empezar inicia sale sentido dirección repartidor tallador
    text: |-
      Quien reparte baraja las 40 cartas y las da boca abajo. Cada uno de los <players> jugadores recibe <deal> cartas, y quedan <stock> en el mazo. Se sortea quién reparte primero, y <winner_deals: luego reparte quien ganó la ronda; si hay tablas, quien sigue|en cada ronda reparte quien sigue>. Se juega hacia la derecha.
  cambio:
    title: El cambio
    text: "<cambio: En esta mesa hay cambio.|En esta mesa no hay cambio. Donde sí lo hay:> Antes de voltear la primera carta, cada quien le da una a quien sigue, boca abajo y al mismo tiempo. Escoges antes de ver la que recibes."
  offers:
    title: A quién le toca
    keywords: turnos pasar paso voltear destapar
    text: |-
      Una carta volteada le toca primero a quien la volteó, y luego a los demás por orden. Una carta pagada les toca a los demás por orden, y ya no se le ofrece a quien la pagó.

      Si todos pasan, queda como carta muerta. La siguiente la voltea el jugador que va después de quien la volteó o la pagó.
  borrowing:
    title: Tomar prestado y reacomodar
    keywords: mover desbaratar deshacer partir
    text: |-
      Cuando bajas la carta del centro<spreading:  o tiendes,> puedes reacomodar tus juegos como quieras, siempre que cada carta de tu mesa quede en un juego.

      Con <7o 7c 7e 7b> en la mesa y <5c> en la mano, puedes bajar <6c> tomando prestado <7c>. A una tercia no le sobra nada.
  discard:
    title: Pagar
    text: "Después de bajar<spreading:  la carta del centro>, paga una carta de tu mano, a menos que te vayas. Esa es la nueva carta del centro. Lo que se baja se queda en la mesa, y si pasas<spreading:  o tiendes> no pagas."
  forcing:
    title: Obligar
    keywords: forzar forzado forzada forzoso fuerzo obligado obligada obligo
    text: |-
      <forcing: En esta mesa se puede obligar.|En esta mesa no se obliga. Donde sí se obliga:> Una carta embona cuando entra en un juego rival tal como está. Puedes obligar con ella, sea la del centro o la que pagas. Tu rival tiene que bajarla y pagar.

      Obligar siempre es opcional. Si obligas a quien ya no tiene cartas, haces que gane.
  spreading:
    title: Tender
    text: |-
      <spreading: En esta mesa se vale tender.|En esta mesa no se tiende. Donde sí se tiende:> Cuando te toca la carta del centro<must_take: , si no tienes que tomarla|<forcing: , si no te obligaron>>, primero puedes bajar cartas de tu mano sin ella, en juegos nuevos o en los tuyos. No pagas, y todavía puedes tomarla o dejarla pasar.

      Con tender toda la mano no ganas. Al tender enseñas tus cartas, y no te sirve de nada <most_melded: hasta la última carta, cuando suma a tu cuenta|si al final no se cuenta lo bajado>.
  must-take:
    title: La carta que embona
    text: "<must_take: En esta mesa la carta que embona se toma a fuerza.|En esta mesa puedes dejar pasar una carta que embona<forcing: , si no te obligan>. Donde se toma a fuerza:> Si la carta que te toca entra en uno de tus juegos tal como está, no la puedes rechazar. Bájala como quieras, y paga."
  count:
    title: Gana quien bajó más
    text: "<most_melded: En esta mesa se cuenta lo bajado.|En esta mesa, si se acaba el mazo son tablas. Donde se cuenta lo bajado:> Si se acaba el mazo y nadie se ha ido, gana la ronda quien tenga más cartas en la mesa. Las de la mano no entran en el conteo, y si empatan en primer lugar son tablas."
  winner-deals:
    title: Reparte quien gana
    text: "<winner_deals: En esta mesa reparte el ganador.|En esta mesa reparten por turnos. Donde reparte el ganador:> Quien gana una ronda da las cartas en la siguiente, así que empieza quien va después. Si hay tablas, reparte quien sigue."
  after-draw:
    title: La apuesta si hay tablas
    text: "<double_after_draw: <staked: En esta mesa la apuesta se dobla cada vez que hay tablas.|En esta mesa no hay apuesta que doblar.>|<add_after_draw: <staked: En esta mesa se suma una apuesta cada vez que hay tablas.|En esta mesa no hay apuesta que sumar.>|En esta mesa las tablas no cambian ninguna apuesta.>> En unas mesas se acostumbra doblar el pozo, o la polla, y en otras sumar una apuesta cada vez. En los dos casos vuelve a lo normal cuando alguien gana, y la partida no puede acabar en tablas."
  out:
    title: Irse
    keywords: ganar ganador cerrar terminar
    text: "Baja la carta del centro y todas las que te queden en la mano. Así juntas <goal> cartas bajadas y ganas, sin pagar. Da igual si la carta la volteaste tú, si alguien la dejó pasar<forcing: , la pagó o te obligó con ella| o si la pagó>."
  empty:
    title: Quedarse sin cartas
    text: "Si bajas <deal> cartas y pagas la última<spreading: , o si tiendes toda tu mano>, todavía no ganas: te falta una. Sigue jugando sin cartas hasta que una del centro entre en tus juegos."
  match:
    title: Partidas y apuestas
    keywords: apostar dinero fichas puntuación puntaje marcador anotar
    text: |-
      La partida es de <rounds> <rounds: ronda|rondas>, y se la lleva quien gane más; si hay empate, nadie gana.

      <staked: Quien gana la ronda le cobra <stake> <stake: ficha|fichas> a cada rival.|En esta mesa no se apuesta.><double_after_draw:  <staked: Cada vez que hay tablas se dobla la apuesta, hasta que alguien gane. >Si la última ronda queda en tablas se juega otra.><add_after_draw:  <staked: Cada vez que hay tablas se suma una apuesta, hasta que alguien gane. >Si la última ronda queda en tablas se juega otra.>
  history:
    title: Historia
    keywords: origen
    text: |-
      La primera noticia del juego es de 1857, en la Ciudad de México; llegó a Texas en la década de 1860. Se le considera el antepasado de los juegos occidentales de rummy, incluido el gin rummy.

      Se suele decir que el nombre viene de «¿con quién?», aunque se cree más probable que venga del juego filipino Kongkian.
glossary:
  borrow:
    title: Tomar prestado
    keywords: prestamo prestar
    text: Mover una carta de un juego tuyo a otro. En inglés, to borrow.
  cambio:
    title: Cambio
    keywords: cambiar intercambio intercambiar
    text: En algunas mesas, la carta que cada quien le da al que sigue antes de empezar.
  court:
    title: Figuras
    keywords: sota caballo rey jota joto reina cuina monos
    text: "<The rank 10>, <the rank 11> y <the rank 12>: <10b 11b 12b>. En inglés, face cards."
  dead:
    title: Carta muerta
    keywords: quemada quemar desecho basura
    text: La que todos dejaron pasar. Ya no vuelve a salir en esa ronda. En inglés, dead card.
  discard:
    title: Pagar
    keywords: pago pagada descarte desechar soltar botar aventar
    text: Poner en el centro una carta de tu mano después de bajar; también se dice descartar o tirar. En inglés, to discard.
  draw:
    title: Tablas
    keywords: empatar empatados
    text: "Un empate. Nadie gana la ronda porque se acabó el mazo<most_melded:  y nadie bajó más que los demás>. En inglés, a draw."
  deal:
    title: Repartir, barajar
    keywords: revolver mezclar
    text: Dar las cartas, y revolverlas antes; también se dice barajear. En inglés, to deal y to shuffle.
  fit:
    title: Embonar
    keywords: caber cabe encajar servir sirve ligar
    text: Una carta embona en un juego si entra en él sin mover nada más. En inglés, to fit.
  force:
    title: Obligar
    keywords: forzado forzada forzoso fuerzo obligado obligada obligo
    text: En algunas mesas, hacer que un rival baje una carta que le embona; también se dice forzar. En inglés, to force.
  go-out:
    title: Irse, salir
    keywords: irme voy ganar cerrar
    text: Ganar la ronda bajando <goal> cartas. En inglés, to go out.
  live:
    title: Carta viva
    text: "La que todavía te puede llegar: no está muerta, ni bajada, ni en tu mano. En inglés, live card."
  meld:
    title: Juego, bajar
    keywords: bajarse bajo bajada combinación
    text: Un juego es una tercia, un cuarteto o una corrida; bajarlo es ponerlo boca arriba en tu mesa. Hay quien le dice serie. En inglés, meld.
  middle:
    title: Carta del centro
    keywords: destapada descubierta medio
    text: La única carta que se ofrece, sea volteada o pagada. En inglés, the middle card.
  out:
    title: Carta para irte
    text: Una carta viva con la que te irías con lo que tienes ahora. En inglés, an out.
  round:
    title: Ronda, partida
    text: Una ronda va del reparto hasta que alguien gana o hay tablas; una partida es de una o más rondas. En muchas mesas a la ronda le dicen mano; aquí la mano son las cartas que sostienes. En inglés, round y match.
  run:
    title: Corrida
    keywords: secuencia seguidilla
    text: "Tres o más cartas seguidas del mismo palo: <2b 3b 4b>. También se le dice escalera. En inglés, run."
  set:
    title: Tercia, cuarteto
    keywords: trío terna pierna cuarta póquer póker iguales
    text: "Tres o cuatro cartas del mismo número: <12o 12c 12e>. Al cuarteto también se le dice cuarteta. En inglés, set."
  three:
    title: Tercerilla
    text: El juego entre tres. Se juega igual, y cada carta se ofrece por turnos. En inglés, three players.
  four:
    title: Cuatro jugadores
    text: Entre cuatro personas se juega como entre tres, cada quien por su cuenta. Se dan a lo más nueve cartas, y casi siempre siete. En inglés, four players.
  spread:
    title: Tender, tenderse
    keywords: tiendo tendido
    text: En algunas mesas, bajar juegos de tu mano sin la carta del centro. En inglés, to spread.
  must-take:
    title: Tomar a fuerza
    text: En algunas mesas es obligatorio tomar la carta que embona en uno de tus juegos. En inglés, must take.
  stock:
    title: Mazo
    keywords: montoncito pila talón robar
    text: Las cartas boca abajo que quedan después de repartir. También se le dice baceta, monte o montón. En inglés, stock.
small-words: el la los las un una es son que de del en se mi y o a al me lo le por para con como cuando puedo significa
