heading: EN LA MESA
right: ¡BUEN OJO!
wrong: ESA SE TE FUE
round: "<extra: Ronda extra|Ronda <number> de <count>>"
give: Escoge una carta para Rosa.
lay-out: |-
  Escoge todas las cartas de un juego, también las que ya están en la mesa.

  Si bajas otro, agrupa antes este con <keys: <key lay-out>|<b: Agrupar>>. Termina con <keys: <key next>|<b: Listo>>.
whole-meld: Escoge el juego entero, de tres cartas o más. Para agregar a uno tuyo, escoge también sus cartas.
type-whole-melds: Aquí el acomodo no se busca solo. Nombra todas las cartas de cada juego, con la del centro si la tomas, y pon una diagonal entre juegos.
help:
  spread: '"tender <example>" baja esas cartas sin la del centro. Nombra todas las de cada juego.'
beans: "<count> <count: frijol|frijoles>"
chips: "<count> <count: ficha|fichas>"
nothing: Nada
seen:
  name: "<you: Yo|<who>>"
  stake: De a <each> la ronda.
  dealt: "<you: Repartiste tú|Repartió <who>>."
  deals: "Así que <you: das tú|da <who>>."
  got: Recibes <card>.
  turns: "<you: Volteas|<who> voltea> <card>."
  discard: <card> va al centro.
  forced: "<card> va para <you: ti|<who>>."
  adds: "Pone <card> en <you: tu juego|el juego de <who>>."
  takes-back: <who> recoge su jugada.
  no-stock: Se acabó el mazo.
  most-melded: "Se acabó el mazo, y <you: tú bajaste|<who> bajó> más."
stake:
  ask: "<won: ¿Cuánto cobras en total?|¿Cuánto te toca pagar de apuesta?>"
  draw: Con tablas nadie paga.
  lost: "<raised: Después de tablas la apuesta sube. |>Le pagas <each> a quien ganó."
  won: "<raised: Después de tablas la apuesta sube. |><crowd: Cada rival te paga <each>: <all> en total|Rosa te paga <each>>."
dealer: "<last: Fue la última ronda. Si hubiera otra, ¿quién daría?|Sigue otra ronda. ¿Quién da?>"
miss:
  early: Te adelantaste
  late: Te tocaba a ti
  objection: Reclamo sin razón
  stake: La apuesta
  dealer: Quién da
# By kind of miss, or by skill. Each has three short lines on the last page.
rule:
  early: La carta se ofrece en orden, desde quien la volteó o después de quien la pagó.
  late: La carta va en orden. Si muere, voltea quien sigue del que la volteó o la pagó.
  objection: Fíjate bien. El 7 va con <the rank 10>, y se vale tomar de los juegos propios.
  stake: "Cada rival le paga a quien gana.<double_after_draw:  Con tablas se dobla la apuesta.|><add_after_draw:  Con tablas se suma una apuesta.|>"
  dealer: "<winner_deals: Reparte quien ganó o, si hubo tablas, quien sigue.|Cada ronda reparte quien sigue.>"
  sets: Un juego lleva al menos tres cartas.
  runs: La corrida es de un palo y sin huecos. La tercia, de un solo número.
  ace-low: El as va abajo, y nunca se une con <the rank 12>.
  adding: Nadie agrega a los juegos de otra persona ni toma de ellos.
  borrowing: El juego que presta debe seguir siendo juego.
  discarding: Quien baja paga una carta de su mano, a menos que se vaya.
  going-out: Para irte bajas toda tu mano. Si te quedan cartas, paga una.
  middle-card: Las cartas de la mano bajan con la del centro, que se baja de inmediato.
  longest-run: En tu mesa una corrida lleva hasta <longest_run> cartas.
  forcing: Solo se obliga con una carta que embona en su juego tal como está.
  being-forced: Si te obligan con una carta, tienes que bajarla.
  must-take: En tu mesa, la carta que embona se toma a fuerza.
  spreading: Al tender se baja por lo menos una carta de la mano.
over:
  stars-3: ¡Que venga la noche de verdad!
  stars-2: Una buena noche
  stars-1: Aguantaste toda la noche
  caught: "Cachaste <caught> de <count> <count: jugada que no se valía|jugadas que no se valían>."
  turn: Nunca perdiste el hilo del turno.
  legal: Todas tus jugadas se valían.
  paid: No fallaste con la apuesta.
  times: "<count> <count: vez|veces>"
  review: Revisar la ronda <number>
  review-detail: El tutor repasa tus decisiones.
  again: Otra noche
  again-detail: Con otras cartas.
