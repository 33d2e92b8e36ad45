done-mark: listo
status: "Hoy: <number> de <count>"
part:
  due: Toca repasar
  mistake: De tus partidas
  topic: La cuenta que más fallas
  daily: El reto del día
  puzzle: A tu nivel
done: Listo por hoy
right: Resolviste <right> de <count> sin fallar.
worked: Trabajaste <count> posiciones, y la próxima vez serán más fáciles.
days: "<count: Es tu primer día de práctica|Llevas <count> días de práctica><longer: , <week> en la última semana|>."
play: Jugar una partida
play-detail: Las decisiones que más te cuesten volverán aquí.
early: Empieza con una lección
early-words: Lo de hoy se arma con lo que has aprendido y jugado. La primera lección dura dos minutos.
