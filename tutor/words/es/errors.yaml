warning: aviso
error: Error
did-you-mean: ¿Quisiste decir `<near>`?
known: "Puedes usar: <known>."
illegal-move: Jugada no permitida (<rule>). <why>
not-a-mapping: "Aquí van claves con sus valores. Las claves: <known>."
needs-keys: "Aquí van renglones de la forma `clave: valor`."
unknown-key: No existe la clave `<word>`.
unknown-word: Aquí no se reconoce `<word>`.
duplicate-key: La clave `<word>` aparece dos veces. Deja solo una.
missing-key: Falta `<word>`.
not-in-range: '`<word>` no es un número entero de <low> a <high>.'
not-yes-or-no: '`<word>` no es sí ni no.'
not-a-string: Aquí va un texto.
not-cards: Aquí van cartas, como `6o 7o 10o`.
not-a-card: '`<word>` no es una carta. Escribe número y palo, como `7o` o `rey de bastos`.'
not-one-card: Aquí va una sola carta, y `<word>` son <count>.
no-such-card: "La baraja no tiene la carta `<word>`. No hay 8 ni 9: va del 1 al 7, y luego sota (10), caballo (11) y rey (12)."
no-french-ten: "La baraja no tiene la carta `<word>`. Con palos franceses no hay 8, 9 ni 10: al 7 le sigue la jota (J)."
rank-without-suit: A `<word>` le falta el palo. Agrega una letra o su nombre, como `7o` o `7 de oros`.
suit-without-rank: Falta el número antes de `<word>`.
mixed-letters: '`<spanish>` lleva letra de palo español y `<french>`, de palo francés. Usa o c e b o bien d h s c, sin mezclar.'
unknown-lesson: Ninguna lección tiene el id o el número `<word>`.
not-understood: Aquí no se entiende `<word>`.
not-an-option: '`<word>` no es ninguna de las opciones.'
no-such-number: No hay número <word>. La lista va del 1 al <count>.
several-match: '`<word>` puede ser más de una. Escribe el número.'
give-first: Primero va el cambio. Di qué carta de tu mano das.
discard-first: Después de bajar hay que pagar. Di qué carta de tu mano pagas.
meld-first: "Solo se paga después de bajar la carta del centro. Bájala<must_take: |, o pasa>."
only-the-middle: Solo está en juego la carta del centro, <the card>.
which-cards: ¿Con qué cartas bajas <the card>? Escríbelas.
which-to-spread: ¿Qué cartas tiendes? Nómbralas.
spread-without-middle: Al tender, la carta del centro se queda donde está. Para usar <the card>, escribe bajar.
nothing-to-meld: Ni tu mano ni tus juegos hacen juego con <the card>.
not-a-move: '`<word>` no es una jugada. Escribe `pass`, `meld 4o 5o 6o discard 2e`, `force 1` o `give 3b`.'
force-needs-discard: Después de bajar solo se obliga con la carta que pagas. Escribe `meld … discard 2e force 1`.
too-many-opponents: "Hay <count> rivales, pero las reglas son para <seats> jugadores. Para más, pon `players: 3` o `4` en `rules`."
two-places: "<The cards> <cards: está|están> en dos lugares a la vez."
bad-meld: Un juego de la mesa no es válido. <why>
wrong-count: La mano y los juegos suman <count> cartas, pero con estas reglas se reparten <dealt>.
shows-too-many: Un rival muestra <count> cartas, pero con estas reglas se reparten <dealt>.
too-many-dead: Con estas reglas puede haber hasta <most> cartas muertas.
stock-too-big: "El mazo no puede tener <count> cartas: quedan <most> como máximo."
no-cambio: '`source` dice `cambio`, pero estas reglas no llevan cambio.'
cambio-in-play: Durante el cambio todavía no hay carta del centro, juegos ni cartas muertas.
forced-without-forcing: '`source` dice `forced`, pero con estas reglas no se obliga.'
forced-without-fit: '`source` dice `forced`, pero no hay carta del centro que embone en un juego tuyo tal como está.'
by-nobody: '`by` dice quién dejó pasar la carta, la pagó u obligó con ella, así que no concuerda con este `source`.'
wrong-seats: Las manos, los juegos y el turno no corresponden a <count> jugadores.
no-next-round: "No puede seguir otra ronda: la anterior no ha terminado, o la partida ya acabó."
newer-format: Este es el formato <found>, y esta versión lee hasta el <known>. Actualiza Conquian Tutor.
not-json: "Este renglón no es JSON: <cause>."
empty-line: Este renglón está vacío. Manda una posición JSON por renglón.
no-such-file: Ese archivo no existe.
not-a-file: Esto no es un archivo común.
cannot-open: "No se puede abrir el archivo: <cause>."
file-too-big: El archivo pesa más de <most> MB. Divídelo.
line-too-long: El renglón tiene más de <most> caracteres.
too-deep: Esto tiene más de <most> niveles anidados.
not-text: Este no es un archivo de texto. Guárdalo como UTF-8.
control-character: No se permite el carácter de control <code>. Bórralo.
tab-indent: La sangría de este renglón lleva un tabulador, y aquí no queda claro cuánto mide. Usa espacios.
stray-colon: "Aquí no pueden ir dos puntos. Pon el texto con `: ` entre comillas o debajo de `|`, y revisa la sangría."
not-yaml: "Esto no es YAML válido: <cause>. Revisa la sangría, las comillas y los corchetes."
two-documents: Cada archivo lleva un solo documento. Quita este `---`.
alias: No se permiten anclas ni alias (`&`, `*`). Escribe el valor completo, entre comillas si empieza con uno de esos signos.
tag: No se permiten etiquetas (`!`). Pon entre comillas el texto que empiece con `!`.
key-not-a-word: La clave debe ser una palabra. Pon entre comillas el texto que empiece con corchete o llave.
cut-short: '` #` inicia un comentario y corta el texto después de `<word>`. Pon el texto entre comillas o debajo de `|`.'
not-content: Esto no es una lección (con `steps`) ni un archivo de retos (con `puzzles`).
bad-id: '`<word>` no sirve como id. Usa hasta 64 letras, números y guiones, sin espacios.'
duplicate-id: El id `<word>` ya se usa en <place>.
bad-placeholder: '`<<<word>>` no es un marcador conocido. Para un signo normal, escribe `<<<<`.'
open-placeholder: El marcador `<word>` no se cierra con `>`.
cue-needs-one-move: "Cada renglón del guion lleva solo una de estas claves: `you`, `rosa`, `mateo` o `lupe`."
option-count: Un `choice` lleva de dos a cinco opciones.
equal-options: "Esta opción dice lo mismo que la opción <first>. Cámbiala o quítala."
key-unused: "`<word>` no se usa con `ask: <ask>`. Quítalo."
key-needs-ask: '`<word>` es parte de una pregunta. Agrega `ask`.'
cannot-fill: No hay <count> cartas que dejen igual los juegos de esta mano. Escribe más cartas de la mano.
dots-count: "Con `ask: <ask>` cada carta cuenta, así que la mano no puede terminar en `...`. Escríbelas todas, con `by_deal` o `rules`."
cambio-goal: En el cambio la meta debe ser `closest` o `chances`.
best-move: "Con `ask: best`, `move` dice qué juegos se bajan antes de pagar."
read-needs-pass: "`ask: read` necesita una carta en `passed` del primer rival."
read-contradiction: Es seguro que el rival podía bajar <the card>, así que no cuadra que haya pasado.
cannot-go-out: En este punto del guion ese jugador no se puede ir.
not-their-turn: En este punto del guion no es el turno de ese jugador.
goal-or-script: Un paso `play` lleva `goal`, o bien `script` y `then`, pero no ambos.
endgame-seats: Un `play` con `goal` es para dos jugadores y empieza con una carta que te toca a ti.
endgame-too-long: Este final es demasiado largo para resolverlo con exactitud. Deja menos cartas en el mazo y en las manos.
no-solution: Aquí no se acepta ninguna respuesta.
expect-differs: '`expect` dice `<word>`, pero la respuesta del motor es `<answer>`.'
under: (Con <settings>.)
no-wrong-answer: Se aceptan todas las respuestas, así que este paso no comprueba nada.
not-clear: La mejor jugada no le saca clara ventaja a la siguiente. Cambia las cartas.
feedback-unused: "Este comentario nunca aparece: ninguna respuesta incorrecta coincide con él."
missing-translation: A este texto le falta la versión `<word>`.
too-long: En `<word>` esto ocupa <count> renglones, y en 80×24 caben <most>. Acórtalo.
title-too-long: "El título tiene <count> caracteres, y caben <most>. Acórtalo."
too-wordy: "Hay que leer <count> palabras antes de hacer algo. Procura no pasar de <most>, o divide el paso."
skill-not-taught: Ninguna lección anterior enseña `<word>`.
too-many-values: "El archivo tiene más de <most> valores. Divídelo."
too-many-lines: "El archivo tiene más de <most> renglones. Divídelo."
too-many-items: "Aquí caben <most> como máximo."
too-many-files: "El paquete tiene más de <most> archivos. Indica la carpeta del paquete, o divídelo."
text-too-long: "Este texto tiene más de <most> caracteres. Acórtalo."
no-space: "Falta un espacio después de `<word>:`."
never-closed: "Las comillas, el corchete o la llave que abren aquí no cierran bien. Corrígelo, o pon todo el texto debajo de `|`."
no-key: "A este renglón le falta `clave:`. Agrega los dos puntos, o dale más sangría si continúa el texto de arriba."
misaligned: "Este renglón no queda alineado con los de arriba. Las claves que van juntas empiezan en la misma columna. Haz la sangría con espacios, no con tabuladores."
needs-quotes: "Esto no se puede leer. Si es un texto que empieza con comillas o con un signo, o que lleva `\\`, ponlo debajo de `|`."
comma-cut: "Dentro de `{ }` la coma termina un valor, y deja `<word>` a medias. Pon el valor entre comillas."
not-a-language: "`<word>` no es <others> ni <last>. Si es parte del texto, pon el texto entre comillas."
needs-value: "A esto le falta el valor. Escríbelo, o quita el renglón."
no-format: "Falta `format`. Empieza el archivo con `format: 1`."
outside-pack: "Este enlace sale de la carpeta del paquete. Pon ahí el archivo original."
empty-file: El archivo está vacío.
empty-pack: "Esta carpeta no tiene archivos `.yaml` ni `.yml`."
pack-name-taken: "Ya hay un paquete llamado `<word>`. Ponle otro nombre a este."
manifest-misplaced: "Un paquete lleva un solo `pack.yaml`, en su carpeta principal. Este no se usa."
manifest-alone: "El paquete tiene `pack.yaml`, pero ningún archivo de lección ni de retos."
order-unknown: "El paquete no tiene ninguna lección, reto ni archivo con el nombre `<word>`."
unknown-puzzle: "Ningún reto tiene el id `<word>`."
unknown-pack: "No hay ninguna carpeta, zip ni paquete instalado con el nombre `<word>`."
unknown-lesson-file: "Ninguna lección tiene el id o el archivo `<word>`."
unknown-theme: "Ningún reto es del tema `<word>`."
zip-damaged: "El zip está dañado o incompleto. Cópialo o descárgalo otra vez."
zip-locked: "Este archivo tiene contraseña o una compresión poco común. Vuelve a hacer el zip con la opción Comprimir de tu sistema."
zip-stray: "`<word>` no se lee: es un enlace, está repetido o sale del zip."
pack-too-big: "El paquete pesa más de <most> MB. Deja solo las lecciones y los retos, o divídelo."
cannot-build: "No se puede preparar este paso: <cause>."
script-breaks: "El guion no puede seguir desde aquí si antes se jugó `<move>`. Indica qué carta se paga, o termina antes el guion."
script-too-open: "El guion deja demasiadas opciones para revisarlas todas. Usa menos veces `discard any`."
one-language: "Este texto está en un idioma, y los demás en dos. Ponle renglones `en` y `es`."
card-spelt-out: "`<word>` no se ajusta a la baraja de quien aprende ni al cambio de palos. Escribe `<<the <written>>`."
goal-out-of-reach: "Ninguna jugada logra esta meta. Cambia las cartas, o agrega `expect: cannot` si esa es la idea."
check-not-graded: "Este paso no tiene una pregunta que se califique, así que no comprueba nada. Quita `check`."
hints-unused: "Estas pistas nunca aparecen: no las hay en una prueba ni en un paso sin pregunta. Quítalas."
hint-gives-away: "Esta pista revela la respuesta. Empieza con una más vaga; la última pista del tutor ya da la respuesta."
deal-unused: "Con las reglas de este paso nunca se reparten <count> cartas, así que esto no aparece. Quítalo, o quita `rules`."
skill-too-early: "Toda respuesta correcta requiere `<word>`, que todavía no se enseña. Enséñalo antes, o agrégalo a `needs`."
theme-unknown: "`<word>` no es una habilidad del curso."
unknown-step: "Ningún paso ni reto tiene el id `<word>`."
bad-name: "<word> no sirve como nombre de archivo. Usa letras, números y guiones."
file-exists: "<path> ya existe y queda intacto. Elige otro nombre."
cannot-write: "No se puede escribir <path>: <cause>."
cannot-listen: "El tutor no puede escuchar en <host>, puerto <port>: <cause>. --host lleva una dirección de esta computadora."
certificate-missing: No se puede abrir el certificado <path> o su llave <other>.
certificate-unusable: <path> y <other> no son un certificado y su llave. Los dos deben estar en PEM, y la llave no debe tener contraseña.
certificate-expired: El certificado <path> ya venció.
port-in-use: El puerto <port> está ocupado, quizá por otro `conquian serve`. Detenlo, o elige otro con --port.
missing-entry: Falta la frase `<key>` en <path>.
crashed: "Conquian Tutor tuvo un error inesperado y se detuvo. Tu avance está guardado. Los detalles están en <path>"
crashed-unlogged: "Conquian Tutor tuvo un error inesperado y se detuvo: <cause>"
loss-missing: "`losses` necesita una cifra para cada jugada válida, y falta `<word>`. Agrégala, o quita `losses` y el tutor juzgará."
key-not-for-goal: "`<word>` no se usa con `goal: <aim>`. Quítalo."
picture-alone: "Un `picture` ocupa toda la mesa, así que el paso no puede llevar `show` ni `position`."
name-the-loan: Para eso también necesitas cartas de tus juegos. Escribe todas las que se mueven.
not-plain-text: "Es un documento de un procesador de textos o un zip, así que no se lee. Guárdalo como texto sin formato, con un nombre que termine en `.yaml`."
not-read: "Este archivo no se lee, porque su nombre no termina en `.yaml`. Si trae lecciones o retos, descomprímelos o guárdalos como texto sin formato con un nombre así."
step-too-slow: "Comprobar este paso toma más de <most> jugadas. Déjale menos formas de bajar."
expect-filler: "`<word>` no está en la mano, y `...` nunca agrega una carta que el paso mencione. Escribe `<answer>`, o pon esa carta en la mano."
stock-too-small: "Entre <seats> se reparten a lo más <most> cartas a cada uno, para que queden <least> en el mazo. Pon `deal: <most>` o menos."
doubles-and-adds: Después de unas tablas, la apuesta se duplica o sube una vez más, pero no las dos cosas. Quita `double_after_draw` o `add_after_draw`.
