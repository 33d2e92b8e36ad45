no-terminal: Las pantallas de Conquian Tutor necesitan una terminal que pueda dibujarlas. Para jugar con renglones de texto, agrega `--plain`.
no-home: "`<path>` está en la carpeta personal de un usuario que no existe. Pon otra carpeta en CONQUIAN_HOME."
interrupted: Se interrumpió.
output:
  saved: Se guardó en <path>
  is-input: "<path> es un archivo que el tutor lee, así que queda intacto. Ponle otro nombre a --output."
  never-written: "No se escribió <path>: este comando no hace archivos <ending>. Usa .html para una página que vas a imprimir, .csv para una hoja de cálculo o .txt para texto. Si quieres un PDF, abre la página en el navegador e imprímela como PDF."
  other-format: "No se escribió <path>: este comando hace un archivo <ending>. Usa --output <better>"
  full: No se pudo escribir la salida porque el disco está lleno.
  lost: "No se pudo escribir la salida: <cause>."
second-window:
  title: ¿Quién juega aquí?
  busy: en otra ventana
  detail: El tutor ya está abierto en otra ventana. Cada persona puede usar una sola ventana a la vez.
help:
  output: Escribe en este archivo, en UTF-8, en vez de imprimir.
  deep: "Da la opinión meditada del tutor y califica la jugada. Tarda uno o dos segundos."
  main: Aprende conquián, el antepasado mexicano del rummy. Sin comando, abre el tutor.
  version: Muestra la versión y termina.
  lang: El idioma. Si no lo indicas, el de tu perfil o tu sistema.
  help: Muestra este mensaje y termina.
  lesson: "Abre una lección, por su id o su número.\n\nSin ID, abre la que te toca."
  puzzle: "Abre un reto de tu nivel.\n\nCon un ID, o PAQUETE/ID, abre ese reto."
  play: "Reparte una partida contra la computadora.\n\nLo que no digan las opciones sale de tus ajustes, que no cambian."
  table: "Las reglas: mexican, american, mexican-8 o el nombre de una mesa tuya."
  play-level: "Qué tan bien juega la computadora: beginner, casual, club o master."
  players: Cuántos juegan, contándote a ti.
  rounds: Las rondas de la partida.
  play-seed: La misma semilla reparte las mismas cartas.
  completion: "Imprime el script que completa los comandos en tu shell.\n\nPara bash, agrega a ~/.bashrc: eval \"$(conquian completion bash)\""
  plain: Renglones de texto en vez de pantallas, para lectores de pantalla y terminales simples.
  ascii: Usa letras para los palos y dibuja solo con caracteres ASCII.
  check: "Dice si unas cartas forman juego, y por qué.\n\nEjemplo: conquian check 6-7-sota"
  rules: "Las reglas: mexican, american, mexican-8 o el nombre de una mesa tuya."
  json: Responde en JSON.
  analyze: "Explica la posición de un archivo YAML o JSON.\n\nCon --json y - como FILE, responde una posición JSON por renglón."
  json-lines: Responde en JSON, un renglón por posición.
  level: El nivel del tutor.
  seed: La misma semilla da las mismas respuestas.
  rules-only: Omite la jugada del tutor; es más rápido.
  validate: "Revisa archivos de lecciones y retos.\n\nSin ruta, revisa los incluidos."
# Los mensajes de Click.
click:
  usage: "Uso:"
  options-piece: "[OPCIONES]"
  command-piece: "[COMANDO] [ARGUMENTOS]..."
  options: "Opciones"
  commands: "Comandos"
  error: "Error: {message}"
  try: "Usa '{command} {option}' para ver la ayuda."
  no-option: "No existe la opción {name!r}."
  no-command: "No existe el comando {name!r}."
  near: "¿Quisiste decir {possibility}?"
  several-near: "(Se parece a: {possibilities}.)"
  missing: "Falta el argumento"
  choose: "Escoge entre:\n\t{choices}"
  extra: "Sobra un argumento: {args}"
  extras: "Sobran argumentos: {args}"
  needs-value: "A {name!r} le falta su valor."
  takes-none: "{name!r} no lleva ningún valor."
  bad-value: "{param_hint} no acepta ese valor: {message}"
  choice: "{value!r} no está entre {choices}."
  number: "{value!r} no es un número entero."
  range: "{value} queda fuera de {range}."
check:
  plain: "<legal: Sí|No>."
  one-suit: "<legal: Sí, si todas son del mismo palo|No, ni aunque todas sean del mismo palo>."
  different-suits: "<legal: Sí, si son de palos distintos|No, ni aunque sean de palos distintos>."
analyze:
  grade: "<mark>: deja <points> posibilidades de cada 100. <why>"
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
