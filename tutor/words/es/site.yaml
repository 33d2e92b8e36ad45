help: "Genera un sitio estático con todo el tutor, que funciona en el navegador de cada quien.\n\nPara generarlo hacen falta Node.js e internet. Ejemplo: conquian site publico"
step:
  download: Descargando Pyodide y los paquetes de Python…
  compile: Compilando…
done: El sitio quedó en <path> (<size> MB). Sube esa carpeta a cualquier servicio de hospedaje web con HTTPS.
needs-node: Para generar el sitio hace falta Node.js, con su npm. Instálalo desde nodejs.org y abre otra ventana.
needs-uv: Para generar el sitio hace falta pip o uv, y no se encontró ninguno.
failed-download: "Falló una descarga. Revisa la conexión a internet. Detalle: <cause>"
failed-compile: "Pyodide no pudo compilar el tutor. Necesita Node.js 20 o posterior. Detalle: <cause>"
wrong-hash: <word> no es el archivo que se esperaba, así que no se usó.
not-ours: <path> no es una carpeta vacía ni un sitio generado con este comando. Indica una carpeta nueva o vacía.
starting: Abriendo el tutor…
downloading: Descargando el tutor. Después podrás usarlo hasta sin internet.
here: Seguir aquí
again: Reintentar
state:
  waiting: El tutor está abierto en otra pestaña. Ciérrala para seguir aquí.
  elsewhere: El tutor ahora está abierto en otra pestaña. Tu avance está guardado.
  failed: El tutor se detuvo. Lo que tienes guardado sigue intacto.
  no-coach: Falta descargar esta parte del tutor. Conéctate a internet y vuelve a intentarlo.
  newer: Tu avance se guardó con una versión más nueva de este sitio. Sigue intacto, y podrás abrirlo cuando el sitio se actualice.
  unstarted: No se pudo abrir el tutor. Revisa tu conexión y que tu navegador esté actualizado. Lo que tienes guardado sigue intacto.
  unsaved: No se está guardando nada. Exporta tu avance desde los ajustes.
  insecure: El tutor se abre desde un sitio web, con una dirección que empiece con https.
  too-old: Este navegador es muy viejo para el tutor. Actualízalo o prueba con otro.
export: Guardar una copia
export-detail: Un archivo con todo tu avance. Se importa en Ajustes → Quién aprende, aquí o en otro dispositivo.
waive: Seguir sin guardar
waive-detail: Lo que hagas desde ahora se pierde al cerrar esta pestaña, a menos que guardes una copia.
unsaved:
  title: No se puede guardar tu avance
  words: El almacenamiento de este navegador está lleno, o este sitio no tiene permiso de usarlo. Libera espacio o dale permiso, y vuelve a intentarlo.
  leave: Intentar de nuevo
advice:
  title: Conserva tu avance
  words: Se guarda en este navegador, que puede borrarlo si pasas una semana sin entrar. Para evitarlo, agrega el tutor a tu pantalla de inicio, desde Compartir o el menú del navegador. En iPhone, el ícono nuevo abre sin tu avance, así que primero guarda una copia y luego impórtala ahí.
  leave: Seguir
