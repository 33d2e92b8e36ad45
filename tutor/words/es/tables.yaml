title: La mesa
invited-by: <name> te invita a jugar conquián
heading: EN LA MESA
with: Con <names>
state:
  invited: te invitan
  your-turn: te toca
  open: en curso
  over: terminó
guest: Un invitado, en su aparato
guest-name: Invitado <number>
guests-help: También puedes darle un lugar a un invitado, con un enlace. Esa partida se guarda, no tiene límite de tiempo y puede durar días.
classmates-help: También puedes invitar a alguien de la clase, en su propio aparato.
in-a-browser: Para jugar desde varios aparatos, usa `conquian serve`.
nobody-here: Quédate al menos con un lugar.
classmate: Invitar a alguien de la clase
alone: No hay nadie más.
paused: Tu docente pausó las partidas entre alumnos.
invite: Invitar
invite-help: Te van a ver como <names>; lo puedes cambiar abajo. Se reparte cuando ya estén todos.
teaching:
  label: Partida con ayuda
  help: Todos tienen pistas, avisos, deshacer y la mesa de análisis, y se les avisa. Si no, nadie tiene ayuda.
  stated: "<on: Partida con ayuda: se vale pedir pistas y deshacer.|Sin pistas y sin deshacer. Tras cada ronda, el tutor analiza tus decisiones.>"
  banner: "Con ayuda: hay pistas y deshacer"
rules: Las reglas de la casa
players: En la mesa
chair:
  computer: computadora
  free: aún no llega
  here: presente
  away: ausente
link-help: Mándale este enlace a una sola persona, o que lo escanee. Solo sirve para ese lugar.
unreachable: Este enlace solo sirve en esta computadora. Para tu wifi, inicia el tutor con --host 0.0.0.0; para jugar por internet, con --public-url.
share: Compartir el enlace
your-name: Tu nombre
feminine:
  label: Él o ella
  help: Cómo habla de ti el tutor.
sit: Sentarme
ready: Se reparte cuando ya estén todos.
no-name: Primero escribe tu nombre.
name-taken: Alguien en la mesa ya se llama así.
decline: No, gracias
not-yet: Esperando a que todos se sienten…
dealt: Ya se repartió la siguiente ronda.
play: Volver a las cartas
say: Decir
said: "<name>: <b: <phrase>>"
waiting: "<away: Esperando a <who>, que no está.|Le toca a <who>.>"
away: "<count: No está|No están>: <names>"
review: Analizar las rondas terminadas
review-detail: Tus decisiones, según lo que sabías. Ahí también puedes guardar la partida en un archivo.
gone: Este lugar ya no es tuyo, o la mesa se cerró.
link:
  label: Otro enlace para el lugar de <name>
  question: ¿Cancelar el enlace de <name>?
  warning: Quien abra el nuevo se queda con ese lugar y sus cartas. Se les avisa a todos.
computer:
  label: Darle el lugar de <name> a la computadora
  question: ¿Sustituir a <name>?
  warning: La computadora juega esa mano el resto de la partida. Se les avisa a todos.
close:
  label: Cerrar la mesa
  question: ¿Cerrar la mesa?
  warning: La partida termina y sus enlaces dejan de servir. Quien tiene perfil se queda con las rondas terminadas.
move:
  label: Pasar mi lugar a este aparato
  help: Este lugar es de <name>, en otro aparato. Si eres tú, sigue aquí. Se les avisa a todos.
news:
  move: El lugar de <name> pasó a otro aparato.
  link: Ahora hay otro enlace para el lugar de <name>.
  computer: Sale <name> y entra la computadora, como <successor>.
  declined: <name> dijo que no. En su lugar juega la computadora, como <successor>.
  undo: <name> deshizo su jugada, y todo lo que siguió.
too-many: Puedes tener <most> mesas en curso. Primero cierra una.
server-full: En este tutor caben <most> mesas, y todas están ocupadas.
