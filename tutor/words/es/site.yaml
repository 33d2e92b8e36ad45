help: "Escribe todo el tutor como un sitio estático, que corre en el navegador de cada quien.\n\nNecesita Node.js, e internet mientras se construye. Ejemplo: conquian site publico"
step:
  download: Descargando Pyodide y los paquetes de Python…
  compile: Compilando…
done: El sitio está en <path> (<size> MB). Sube esa carpeta a cualquier alojamiento estático con HTTPS.
needs-node: Para construir el sitio hace falta Node.js, con su npm. Instálalo desde nodejs.org y abre otra ventana.
needs-uv: Para construir el sitio hace falta pip o uv, y no se encontró ninguno.
failed-download: "Falló una descarga. Revisa la conexión a internet. Dijo: <cause>"
failed-compile: "Pyodide no pudo compilar el tutor. Necesita Node.js 20 o posterior. Dijo: <cause>"
wrong-hash: <word> no es el archivo que se esperaba, así que no se usó.
not-ours: <path> tiene otras cosas, y no es un sitio construido aquí. Indica una carpeta nueva o vacía.
starting: Preparando el tutor. Después de esta primera vez, también funciona sin internet.
again: Seguir aquí
state:
  waiting: El tutor está abierto en otra pestaña. Ciérrala y empezará aquí.
  elsewhere: El tutor ahora está abierto en otra pestaña. Tu avance está guardado.
  failed: El tutor se detuvo. Lo que contestaste está guardado.
  unstarted: El tutor no pudo abrir. Revisa la conexión. Lo que tienes guardado sigue intacto.
  unsaved: No se está guardando nada. Exporta tu avance desde los ajustes.
  insecure: El tutor necesita una dirección que empiece con https.
  too-old: Este navegador es muy viejo para el tutor. Actualízalo o prueba con otro.
export: Guardar una copia
export-detail: Un archivo con todo tu avance. Se importa en Ajustes → Quién aprende, aquí o en otro aparato.
waive: Seguir sin guardar
waive-detail: Lo que hagas desde ahora se pierde al cerrar esta pestaña, a menos que guardes una copia.
unsaved:
  title: No se puede guardar tu avance
  words: El almacenamiento de este navegador está lleno, o este sitio no tiene permiso de usarlo. Libera espacio o dale permiso, y vuelve a intentarlo.
  leave: Intentar de nuevo
advice:
  title: Conserva tu avance
  words: Se guarda en este navegador, que puede borrarlo si pasas una semana sin entrar. Para evitarlo, elige «Agregar a inicio» en Compartir o en el menú del navegador. En un iPhone ahí se empieza de cero, así que antes guarda una copia e impórtala ahí.
  leave: Seguir
