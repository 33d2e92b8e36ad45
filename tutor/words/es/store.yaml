unknown-learner: Aquí nadie se llama `<word>`.
no-learners: Aquí nadie se llama `<word>`. Nadie ha usado todavía el tutor en esta computadora.
learner-gone: Ese perfil ya se borró.
learner-unnamed: El nombre no puede quedar vacío.
learner-name-taken: Aquí ya hay otra persona que se llama `<word>`. No se cambió nada.
learner-busy: "`<word>` tiene abierto el tutor, en una clase o en otra ventana. No se cambió nada. En una clase, un NIP nuevo con `conquian pin` cierra su sesión."
learner-file-unopened: "No se puede abrir <path>: <cause>. No se cambió nada."
learner-file-other: <path> no es un perfil exportado. No se cambió nada.
learner-file-damaged: <path> está dañado o incompleto. Vuelve a exportar el perfil. No se cambió nada.
learner-file-newer: <path> se exportó con una versión más nueva de Conquian Tutor. Actualiza esta. No se cambió nada.
pins-failed: "No se pueden leer ni guardar los NIP en <path>: <cause>. Si el archivo está dañado, bórralo y da otros con `conquian pin`."
failed: "No se puede leer ni guardar tu avance en <path>: <cause>. No se perdió nada de lo guardado."
newer: <path> se guardó con una versión más nueva de Conquian Tutor. Actualiza esta; el archivo queda intacto. Si aquí no se ha usado una más nueva, el archivo está dañado. Cámbiale el nombre y vuelve a abrir el tutor para que recupere el respaldo.
full: El disco está lleno y eso no se pudo guardar en <path>. Libera espacio y vuelve a intentarlo; lo anterior no se pierde.
read-only: No se puede escribir en <path>, así que tu avance no se puede guardar. Da permiso de escritura a su carpeta, o indica otra en CONQUIAN_HOME. Lo guardado no se pierde.
in-use: El tutor de esta persona ya está abierto en otra ventana. Usa esa, o ciérrala primero.
damaged: <path> está dañado o ya no está. Ejecuta `conquian` sin nada más; apartará lo dañado y recuperará el respaldo.
replaced: <path> se movió, o se recuperó de su respaldo, con esta ventana abierta, y eso no se pudo guardar. Cierra el tutor y vuelve a abrirlo.
restored: Tu avance guardado estaba dañado, así que se recuperó el respaldo del <since>. Lo que se guardó después en esta computadora se perdió. El archivo dañado quedó en <path>.
restored-missing: <path> no estaba o estaba vacío, así que se recuperó el respaldo del <since>. Lo que se guardó después en esta computadora se perdió.
set-aside: Tu avance guardado estaba dañado y no hay un respaldo que sirva, así que el tutor empieza de cero. El archivo dañado quedó en <path>.
lost: <path> no estaba o estaba vacío y no hay un respaldo que sirva, así que el tutor empieza de cero.
doubtful-learner: "`<word>` puede ser más de una persona: <names>. Escribe completo uno de esos nombres. No se cambió nada."
learner-too-large: Una partida o un ajuste de este perfil pasa de <most> MB, el límite para un perfil exportado. No se guardó nada.
learner-file-long-row: <path> tiene una partida o un ajuste de más de <most> MB, el límite para un perfil exportado. No se cambió nada.
