help:
  learner: Quién aprende, por su nombre. Así el tutor no pregunta quién está aquí.
  classroom: "Muestra cómo va cada quien, y quién se atoró.\n\nEn pantalla sigue al grupo mientras trabaja. Con --output FILE escribe una página para imprimir, o una hoja de cálculo si FILE termina en .xlsx o .csv."
  html: Escribe una página para imprimir.
  csv: Escribe una hoja de cálculo, con un renglón por persona.
  questions: Escribe una hoja de cálculo con las preguntas falladas.
  learners: "Lista, exporta, importa o borra perfiles.\n\nSin comando, lista sus nombres."
  export: Guarda un perfil en un archivo, para llevarlo a otra computadora.
  export-to: El archivo por escribir, o - para mostrarlo. Si no lo indicas, NAME.conquian en esta carpeta.
  import: "Trae un perfil desde un archivo.\n\nQuien ya está aquí recibe lo que le falta, y no pierde nada."
  into: Lo junta con este perfil, que es de la misma persona.
  as: El nombre para alguien que aún no está aquí.
  delete: Borra un perfil, con sus respuestas y partidas. Pregunta antes.
  "yes": No pregunta.
one-format: Elige la página (`--html`) o una hoja de cálculo (`--csv`, `--questions`), no las dos.
no-screen: La vista del grupo necesita una terminal. Agrega `--plain` para líneas de texto, `--html` para una página o `--csv` para una hoja de cálculo.
name-guide: Escribe el nombre, o volver para regresar. Si el nombre es una palabra así, ponlo entre "comillas".
who:
  detail: Cada quien tiene su propio avance, sus partidas y sus reglas.
title: El grupo
open: Vista del grupo
open-detail: Las estrellas de cada quien, el paso en que se atoró y las preguntas más falladas.
count: "<count> <count: persona|personas> · <stuck> <stuck: atorada|atoradas>"
nobody: Todavía no ha entrado nadie.
learner: Nombre
hints: Pistas
misses: Errores
where: Dónde va
last: Última respuesta
legend: 1-3 estrellas  ! se atoró  ~ en curso  · sin empezar
built-in: Lecciones del tutor
legend-puzzles: + resuelto
puzzle: <title> (reto)
state:
  absent: sin empezar
  opened: abierta
  begun: en curso
  stuck: se atoró
  corrected: por repetir
  solved: resuelto
  done: "<count> <count: estrella|estrellas>"
place:
  absent: No ha empezado.
  opened: Abrió <title>, y no ha contestado nada.
  begun: Va en <title>, paso <number> de <count>.
  stuck: Se atoró en <title>, paso <number> de <count>.
  given-up: Se rindió en el paso <number> de <count> de <title>.
  begun-puzzle: Empezó <title>.
  corrected-puzzle: Resolvió <title> tras un error. Cuenta cuando le salga al primer intento.
  stuck-puzzle: Se atoró en <title>.
  clear: No tiene nada a medias.
tally: "<misses> <misses: error|errores>, <hints> <hints: pista|pistas>."
summary: "Lecciones y retos terminados: <done>. En total: <tally>"
given-up: "Se rindió en <count> <count: pregunta|preguntas>."
seen: "Última respuesta: <time>."
also-stuck: "También se atoró en: <titles>."
asked: "Pregunta: <question>"
answered: "Contestó: <answer>"
step: "<title>, paso <number>"
question:
  cards: "Cartas: <cards>."
  move: "Jugada: <move>."
  middle: "Carta del centro: <cards>."
  hand: "Mano: <cards>."
  melds: "Sus juegos: <cards>."
  theirs: "Juegos de <who>: <cards>."
  dead: "Muertas: <cards>."
given:
  none: Ninguna carta
  cards: <The cards>
  meld: Bajar <melds>
  discard: <meld>, y pagar <the card>
  force: <move>, obligando
  give: Dar <the card>
stuck:
  title: Quién se atoró
  none: Por ahora nadie se ha atorado.
missed:
  title: Más falladas
  detail: Las preguntas que más personas fallaron, cada una con el error más común.
  none: Nadie ha fallado una pregunta todavía.
  question: Pregunta
  by: La fallaron
  share: <missed> de <tried>
  commonest: Error más común
  given-by: Lo cometieron
  answer: "Error más común (<count> <count: persona|personas>): <answer>"
  names: "La fallaron: <names>."
lessons:
  title: Lecciones
  detail: Qué es cada columna, y quién ya la terminó.
  done: "La terminaron <done> de <count>."
  stuck: "<count: Se atoró|Se atoraron>: <names>."
  begun: "En curso: <names>."
save:
  page: Para imprimir
  page-detail: Guarda esta vista como una página, para abrirla en un navegador e imprimirla.
  sheet: Hoja de cálculo
  sheet-detail: Guarda el grupo y las preguntas falladas en un archivo de Excel.
  done: Se guardó como <path>
  sent: "Se envió a tu navegador: <path>"
sheet:
  learner: Nombre
  stuck: Se atoró
  place: Dónde
  question: Pregunta
  wrong_answer: Contestó
  hints: Pistas
  misses: Errores
  last_answered: Última respuesta
  missed_by: La fallaron
  tried_by: La intentaron
  commonest_wrong_answer: Error más común
  given_by: Lo cometieron
  learners: Quiénes la fallaron
printout:
  how: Imprime con Ctrl+P, o ⌘P en una Mac. Esta nota no se imprime.
  legend: ★ estrellas · ! se atoró · ~ en curso · + reto resuelto · en blanco, sin empezar. Se omiten las lecciones del tutor que nadie ha empezado.
stop: Cancelar
stop-detail: No se cambia nada hasta que termine.
export:
  busy: Exportando…
  busy-failed: No se exportó
  title: Exportar un perfil
  title-detail: Guarda sus respuestas, partidas y reglas en un archivo, para llevarlo a otra computadora.
import:
  reading: Leyendo el archivo…
  reading-failed: No se importó
  busy: Importando…
  busy-failed: No se importó
  title: Importar un perfil
  title-detail: Trae un perfil desde un archivo. Quien ya está aquí recibe lo que le falta.
  path: Escribe la ruta del archivo, o arrástralo aquí
  open: Importar este archivo
  added: "Se agregó a <name>, con <answers> <answers: respuesta|respuestas> y <games> <games: partida|partidas>."
  merged: "<name> recibió <answers> <answers: respuesta|respuestas> y <games> <games: partida|partidas>."
  same: <name> ya tiene todo lo de este archivo. No se cambió nada.
  both: Indica `--into` o `--as`, no los dos.
  which: Aquí ya hay alguien que se llama <name>. Si es la misma persona, agrega `--into "<name>"`. Si no, agrega `--as "<free>"`, u otro nombre. No se cambió nada.
  known: Este perfil es el de <name>, que ya está aquí. Quita `--as` para juntar el archivo con su trabajo. No se cambió nada.
  question: Aquí ya está <name>. ¿Es la misma persona?
  why: Se llaman igual, pero no tienen trabajo en común.
  apart: No, agregar como <name>
  together: Sí, juntar su trabajo
delete:
  title: Borrar un perfil
  title-detail: Quita de esta computadora sus respuestas, partidas y ajustes. Pregunta antes.
  question: ¿Borrar el perfil de <name>?
  warning: Sus respuestas, partidas y ajustes se pierden para siempre. Expórtalo antes si quieres una copia.
  "yes": Borrar para siempre
  prompt: "Escribe sí para borrarlo:"
  kept: No se borró nada.
  done: Se borró el perfil de <name>.
  now: "Perfil en uso: <name>."
