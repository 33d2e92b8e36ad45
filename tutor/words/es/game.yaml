title: Tu juego
title-detail: Los puntos que pierdes por ronda, lo que más te cuesta y tus rondas ganadas y perdidas.
brief: <points> puntos por ronda
span: <low> a <high>
grading: "Calificando <count> <count: decisión|decisiones>…"
no-rounds: Termina una ronda de práctica, y aquí verás cómo juegas.
chart: Puntos perdidos por ronda
rate: Puntos perdidos
like: "Juegas como el nivel <best>."
between: "Por ahora juegas entre los niveles <worst> y <best>."
basis: "El cálculo sale de <count> <count: ronda|rondas> con cartas <open: a la vista|tapadas><unsure: ; hacen falta al menos <needed> para saberlo bien|>."
how: "Tus posibilidades van de 0 a 100 puntos; entre menos pierdas, mejor. Solo cuenta lo que decides sin ayuda: si un aviso detiene una jugada, cuenta esa."
habits: Lo que más te cuesta
habit:
  discard: "Al pagar pierdes <points> <points: punto|puntos> por ronda"
  haste: "Por bajar de prisa pierdes <points> <points: punto|puntos> por ronda"
  waiting: "Por pasar cartas buenas pierdes <points> <points: punto|puntos> por ronda"
  meld: "Por bajar otro juego pierdes <points> <points: punto|puntos> por ronda"
  force: "Por obligar, o no, pierdes <points> <points: punto|puntos> por ronda"
  cambio: "En el cambio pierdes <points> <points: punto|puntos> por ronda"
advice:
  discard: Bajaste bien, pero convenía pagar otra carta.
  haste: Bajaste cuando convenía dejar pasar la carta.
  waiting: Dejaste pasar una carta que convenía bajar.
  meld: Convenía bajar, pero otras cartas, o menos.
  force: Obligaste con una carta que le ayudó a tu rival, o no lo hiciste con una que le dolía.
  cambio: Convenía dar otra carta.
opens: Elige esta línea para practicarlo.
lesson: "Lección: <title>"
lesson-detail: La idea que explica la mayoría de esos puntos.
against: Rondas ganadas y perdidas
tally: ganas <won>, pierdes <lost>
results: Contra este nivel has ganado <won> y perdido <lost>; en tablas, <drawn>.
too-early: Todavía no se puede decir a qué nivel juegas.
