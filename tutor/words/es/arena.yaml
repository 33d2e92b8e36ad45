help:
  command: "Pone a jugar a dos niveles entre sí.\n\nLos niveles son beginner, casual, club y master. Cada reparto se juega una vez desde cada lugar, para que a nadie le toquen mejores cartas."
  deals: Cuántos repartos (200 si no se indica).
  rules: "Las reglas: mexican, american o mexican-8."
  players: Con 3 o 4, el segundo nivel ocupa todos los demás lugares.
  seed: La misma semilla da los mismos repartos.
heading: "«<one>» contra <rivals: |<many> de nivel >«<other>»: <deals> <deals: reparto|repartos> con las reglas <name>, desde cada lugar."
rounds: "Rondas ganadas: «<one>» <won>, «<other>» <lost>. Tablas: <drawn>."
share: "«<one>» ganó el <share> de las rondas decididas (error estándar de <error> puntos); lo parejo sería el <even>."
stronger: "«<level>» jugó mejor, por más de lo que explica la suerte."
unclear: Con estos repartos no se puede decir quién juega mejor.
