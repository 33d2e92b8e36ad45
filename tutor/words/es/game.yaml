title: Tu juego
title-detail: Qué tan seguido aciertas cada cuenta en tus partidas, y tus rondas ganadas y perdidas.
grading: "Calificando <count> <count: decisión|decisiones>…"
no-rounds: Habrá gráfica cuando las cuentas hayan pesado en más jugadas tuyas.
chart: Aciertos de cada 100
counts: Las cuentas en tus partidas
right: <right> de <count>
latest: "<count: La única vez que importó, <right: acertaste|fallaste>|Acertaste <right> de las últimas <count> veces que importó>."
earlier: Antes fueron <right> de <count>.
trend:
  up: sube
  down: baja
  level: igual
not-yet: Todavía no se ha puesto a prueba en tus partidas.
opens: Elígela para practicar.
how: "Aquí cuenta todo lo que decides sin ayuda. Si un aviso detiene una jugada, cuenta esa."
against: Rondas ganadas y perdidas
tally: ganas <won>, pierdes <lost>
results: Contra este nivel has ganado <won> y perdido <lost>; en tablas, <drawn>.
rate: Puntos perdidos
span: <low> a <high>
like: "Juegas como el nivel <best>."
between: "Juegas entre los niveles <worst> y <best>."
basis: "En <count> rondas con cartas <open: a la vista|tapadas>, perdiste de <low> a <high> puntos por ronda. Tus posibilidades van de 0 a 100 puntos."
