help:
  new: "Crea una lección (lesson), un archivo de retos (puzzle) o un paquete (pack) para empezar.\n\nEjemplo: conquian new pack mi-grupo"
  preview: Abre una lección o un archivo de retos en el tutor, y lo recarga cada vez que guardas. No registra avance.
  preview-step: Empieza en este paso o reto.
  solve: Muestra todas las respuestas que acepta una lección o un archivo de retos.
  solve-step: Solo este paso o reto.
  solve-rules: Unas reglas incluidas o guardadas. Si no se indican, las del paquete o las de la última persona que entró.
  schema: Imprime el JSON Schema de lecciones y retos, para tu editor.
  progress: Muestra los resultados de cada aprendiz por habilidad.
  csv: Escribe CSV, para una hoja de cálculo.
  content: Carga también esta carpeta o zip de lecciones y retos. Se puede repetir.
no-id: "Nota: el avance de este paquete se guarda con su nombre, `<name>`, y si se lo cambias empieza de cero. Para evitarlo, pon `id: <id>` y `formerly: <formerly>` en su pack.yaml."
fix:
  some-deals: Pon `...` al final de la mano, da las cartas de cada reparto en `by_deal`, o agrega `rules:` para jugar con unas solas reglas, como `<works>`.
  some-deals-whole: Da las cartas de cada reparto en `by_deal`, o agrega `rules:` para jugar con unas solas reglas, como `<works>`.
  wrong-count-whole: Agrega o quita cartas.
  not-your-card: Pon esa carta en la mano. Para pagar una de las que agrega `...`, escribe `discard any`.
  some-rules: "Funciona con `rules: <works>`. Agrega ese renglón, o da las cartas de cada reparto en `by_deal`."
  wrong-count: Agrega o quita cartas. Una mano incompleta puede terminar en `...`.
  two-places: La baraja solo tiene una de cada carta, así que cambia alguna.
  no-solution: "Cambia las cartas o la meta, o escribe la opción correcta como `{text: …, right: sí}`."
  expect-differs: Cambia las cartas o `expect`; `conquian solve` muestra las respuestas.
  no-wrong-answer: Cambia las cartas o la meta.
  feedback-unused: Revisa que nombre una respuesta incorrecta y que no se le adelante un comentario de más arriba.
  missing-translation: Agrégala.
  duplicate-key: Si aquí empieza otro paso, ponle `- ` al principio.
  needs-value: El texto que empieza con `#` lleva comillas.
  needs-keys: Deja un espacio después de los dos puntos.
  duplicate-id: Cambia uno de los dos.
  skill-not-taught: Pon antes la lección que lo enseña, o corrige el nombre.
  not-a-string: "Si lleva `: ` o empieza con corchete o llave, ponlo entre comillas."
  cannot-go-out: Escribe los juegos y la carta que paga, o cambia las cartas.
  not-their-turn: Cada jugador al que se le ofrece una carta necesita su renglón, aunque sea `pass`.
solve:
  answers: "<count> <count: respuesta aceptada|respuestas aceptadas>"
  script: un guion, que no se califica
  nothing: nada que responder
  fillers: Las cartas de `...` cambian. Si en `expect` se paga una de ellas, escribe `discard any`.
progress:
  none: Todavía nadie ha contestado pruebas ni retos.
  learner: Aprendiz
  skill: Habilidad
  right: Aciertos
  mastery: Dominio
preview:
  errors: "<count> <count: error|errores>"
  warnings: "<count> <count: aviso|avisos>"
  sound: Sin fallas
  line: "Renglón <number>:"
  mend: Corrígelo en tu editor y guarda. Esta pantalla se actualiza sola.
  steps: Pasos
  faults: Fallas
  seen-with: Ver con
  rules: Reglas
  language: Idioma
  faces: Baraja
  spanish: Española
  french: Francesa
  setting: Solo cambia esta vista previa.
  open: <key next> lo abre tal como se verá al estudiar.
keys:
  habit: No se usa.
  only: Solo para las mesas con estas reglas.
  unless: Se omite en las mesas con estas reglas.
  test: Termina con un veredicto, y su ronda libre es a mano cerrada y sin ayuda.
  rehearsal: Tras el último paso viene una noche en la mesa, sin cuentas ni avisos.
  picture: Un dibujo de la baraja española de verdad.
  losses: Los puntos que pierde cada jugada válida, medidos de antemano.
  format: La versión de este formato de archivo.
  id: Letras, números y guiones. El avance depende de él, así que consérvalo al editar.
  title: El nombre que se ve en el tutor.
  language: "El idioma de los textos que van sin `en:` ni `es:`."
  track: La parte del curso incluido.
  order: Las lecciones y los retos del paquete, por id o por archivo, en el orden en que se toman.
  formerly: Los nombres con los que se guardaba antes el avance, como el nombre anterior de la carpeta, o los ids de las lecciones que esta reemplaza.
  teaches: Las habilidades que enseña esta lección.
  needs: Las habilidades que hay que tener antes.
  steps: Los pasos de la lección, en orden.
  puzzles: Los retos.
  theme: La habilidad que practica este reto.
  difficulty: 400 es una primera lección; 1800, un final difícil.
  say: Lo que dice el tutor.
  ask: El tipo de pregunta.
  goal: Lo que debe lograr la jugada.
  question: Sustituye a la pregunta de siempre.
  after: Se dice al resolver el paso.
  cards: Las cartas que hay que juzgar.
  show: Cartas para mirar. Una diagonal empieza otro grupo.
  position: La mesa, como la ve quien aprende.
  move: pass, meld 4o 5o 6o discard 2e, force 1 o give 3b.
  expect: Una respuesta que se debe aceptar.
  hints: Se dan de una en una, empezando por la más vaga.
  wrong: Qué decir ante una jugada o respuesta incorrecta, o una regla rota.
  rule: La regla que se rompió.
  answer: La respuesta incorrecta.
  options: De dos a cinco respuestas para elegir.
  shuffle: Con no, las opciones conservan su orden.
  text: La respuesta, tal como se lee.
  right: Si esta respuesta es correcta.
  deal: Las cartas de cada quien, y el mazo.
  script: Las jugadas de la ronda, en orden.
  then: El nivel que juega el resto de la ronda.
  you: Las cartas o la jugada de quien aprende.
  rosa: Las cartas o la jugada de Rosa.
  mateo: Las cartas o la jugada de Mateo.
  lupe: Las cartas o la jugada de Lupe.
  first: A quién le toca primero.
  by_deal: Lo que cambia al repartir 7, 8, 9 o 10 cartas.
  guide: Marca las cartas que hay que jugar.
  check: Quita las pistas y cuenta para las estrellas.
  discard: Con no, la jugada termina al bajar.
  skill: La habilidad que evalúa esta prueba.
  hand: La mano de quien aprende. Si termina en tres puntos, se completa con cartas que no hacen juego.
  melds: Los juegos de la mesa.
  middle: La carta del centro.
  source: Cómo llegó la carta del centro.
  by: El rival que volteó la carta del centro, la pagó u obligó con ella.
  received: La carta recibida en el cambio.
  passed: Las cartas que se dejaron pasar.
  discarded: Las cartas que se pagaron.
  opponents: Los rivales, en orden de turno.
  dead: Las cartas muertas.
  stock: En un reparto, las cartas del mazo en orden. En una posición, cuántas quedan.
  rules: El nombre de unas reglas, o solo algunos ajustes.
  preset: Las reglas de las que se parte.
  dealt: Las cartas que recibe cada quien.
  players: Dos, tres o cuatro.
  cambio: Si la ronda empieza con el cambio.
  forcing: Si se puede obligar.
  longest_run: El máximo de cartas de una corrida.
  rounds: Las rondas de una partida.
  stake: Las fichas que se pagan a quien gana una ronda.
  double_after_draw: Si la apuesta se dobla cuando hay tablas.
  deck: La baraja que se muestra.
text-in:
  en: El texto en inglés.
  es: El texto en español.
  other: El texto en <language>.
new:
  wrote: Se creó <path>
  next: "Edita el archivo y míralo con: conquian preview <path>"
  share: "Para instalar el paquete, copia su carpeta, o un zip de ella, en: <path>"
  lesson-file: 01-primera-leccion.yaml
  puzzle-file: retos.yaml
  # These two are written out as they stand, with $id and $title filled in.
  lesson: |
    # Una lección. Cambia lo que quieras y revísala con `conquian validate` y el nombre de este archivo.
    #
    # Una carta es un número (del 1 al 7, 10 sota, 11 caballo, 12 rey) y un palo
    # (o oros, c copas, e espadas, b bastos): 7o es el 7 de oros.
    # Haz la sangría con espacios. Pon entre comillas el texto que lleve ": " o " #".
    # Para dos idiomas, escribe renglones `en:` y `es:` debajo de la clave de cada texto.
    format: 1
    language: es    # el idioma de estos textos, para que las cartas también se nombren en él
    id: $id    # el avance depende de los id, así que consérvalos al editar
    title: $title
    teaches: [runs]    # habilidades: las del curso, como sets o borrowing, o las tuyas
    needs: [pack]      # lo que hay que saber antes
    steps:
      # 1. Muestra una idea. En el texto, <4c> dibuja una carta y <the 4c> la nombra.
      - id: idea
        say: Una corrida son tres o más cartas seguidas del mismo palo. Esta empieza en <the 4c>.
        show: 4c 5c 6c

      # 2. Un ejemplo resuelto: quien aprende ve la jugada.
      - id: mira
        say: La carta del centro, <the 3e>, completa una corrida con dos cartas de tu mano.
        position:
          hand: 1e 2e ...    # los puntos completan la mano con cartas que no hacen juego
          middle: 3e
        move: meld 1e 2e 3e discard any

      # 3. A practicar. Tú pones la meta y el motor encuentra todas las respuestas correctas.
      - id: intenta
        say: Te toca.
        ask: do
        goal: take    # o borrow, most, go-out, force, pass, spread
        position:
          hand: 5b 7b ...
          middle: 6b
        hints:
          - Busca cartas del mismo palo que la del centro.
        wrong:
          - move: pass
            say: Fíjate otra vez. La carta del centro cabe entre dos de las tuyas.
        after: Una corrida también se completa por dentro.

      # 4. Una prueba no tiene pistas y cuenta para las estrellas.
      - id: juzga
        check: sí
        ask: is-meld
        cards: 6o 7o 10o
        expect: sí    # opcional: la revisión falla si el motor no está de acuerdo
  puzzle: |
    # Retos. Cambia lo que quieras y revísalos con `conquian validate` y el nombre de este archivo.
    #
    # Una carta es un número (del 1 al 7, 10 sota, 11 caballo, 12 rey) y un palo
    # (o oros, c copas, e espadas, b bastos): 7o es el 7 de oros.
    # Tú pones las cartas y la meta; `conquian solve` muestra las respuestas que encuentra el motor.
    format: 1
    language: es    # el idioma de estos textos, para que las cartas también se nombren en él
    puzzles:
      - id: $id-1    # el avance depende de los id, así que consérvalos al editar
        title: Una carta de sobra
        theme: borrowing    # una habilidad del curso, o una tuya
        difficulty: 800     # 400 es una primera lección; 1800, un final difícil
        ask: do
        goal: take          # o borrow, most, go-out, force, pass, spread
        position:
          hand: 2b ...      # los puntos completan la mano con cartas que no hacen juego
          melds: [4o 4c 4e 4b]
          middle: 3b
        after: Un cuarteto puede prestar una carta y queda una tercia.

      - id: $id-2
        title: ¿Con cuáles ganas?
        theme: outs
        difficulty: 1000
        rules: mexican      # aquí cada carta cuenta, así que el reparto se fija en nueve
        ask: outs
        position:
          hand: 11c 11e
          melds: [1o 2o 3o 4o, 6c 6e 6b]
        expect: 11o 11b     # opcional: la revisión falla si el motor no está de acuerdo
