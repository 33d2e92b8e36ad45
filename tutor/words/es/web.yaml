menu: Menú
by-rank: Ordenar por número
by-suit: Ordenar por palo
whole: Ver todo lo que dice el tutor
marked: ", señalada"
face-down: "<count> <count: carta|cartas> boca abajo"
stars: <count> de 3 estrellas
previous: "<setting>: opción anterior"
chart: Una línea que va de <first> a <last>
choose-file: Escoge el archivo
game-file: Una partida guardada desde un análisis, en este aparato o en otro.
lost: Se perdió la conexión. Intentando de nuevo… Tu avance está guardado.
no-script: El tutor necesita JavaScript.
