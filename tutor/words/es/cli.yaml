no-terminal: Las pantallas de Conquian Tutor necesitan una terminal que pueda dibujarlas. Para jugar con renglones de texto, agrega `--plain`.
help:
  main: Aprende conquián, el antepasado mexicano del rummy. Sin comando, abre el tutor.
  version: Muestra la versión y termina.
  lang: El idioma. Si no lo indicas, el de tu perfil o tu sistema.
  plain: Renglones de texto en vez de pantallas, para lectores de pantalla y terminales simples.
  ascii: Dibuja las cartas y las pantallas solo con caracteres ASCII.
  check: "Dice si unas cartas forman juego, y por qué.\n\nEjemplo: conquian check 6-7-sota"
  rules: "Las reglas: mexican, american o mexican-8."
  json: Responde en JSON.
  analyze: "Explica la posición de un archivo YAML o JSON.\n\nCon --json y - como FILE, responde una posición JSON por renglón."
  json-lines: Responde en JSON, un renglón por posición.
  level: El nivel del tutor.
  seed: La misma semilla da las mismas respuestas.
  rules-only: Omite la jugada del tutor; es más rápido.
  validate: "Revisa archivos de lecciones y retos.\n\nSin ruta, revisa los incluidos."
check:
  plain: "<legal: Sí|No>."
  one-suit: "<legal: Sí, si todas son del mismo palo|No, ni aunque todas sean del mismo palo>."
  different-suits: "<legal: Sí, si son de palos distintos|No, ni aunque sean de palos distintos>."
analyze:
  rules: "Reglas: <settings>"
  hand: "Tu mano: <cards>"
  no-hand: No te quedan cartas en la mano.
  your-melds: "Tus juegos: <melds>"
  their-melds: "Juegos de <who>: <melds>"
  goes-out: "Te puedes ir con la carta del centro, <the card>:"
  takes: "Puedes bajar la carta del centro, <the card><count: |, de <count> formas>:"
  no-takes: No puedes bajar la carta del centro, <the card>.
  more: y <count> más
  force: Puedes obligar a <who> con <the card>.
  outs: Con tu mano como está, te irías con <any cards>.
  no-outs: Con tu mano como está, no te irías con ninguna de las cartas que faltan por salir.
  verdict: "Tu jugada, `<move>`: <why>"
  best: "El tutor juega `<move>`."
  nothing: No te toca ninguna carta, así que no hay nada que decidir.
