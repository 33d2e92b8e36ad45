unnamed: Clase de conquián
poster: Mostrar el código en el proyector
not-encrypted: "Esta clase no va cifrada: otras personas en su red podrían leer nombres, NIP y respuestas."
rules: "<given: Reglas: <rules>.|Cada quien escoge sus reglas.>"
present: "<count> <count: presente|presentes>"
here: presente
results: Resultados y hojas
report: Imprimir el informe
rename: Ponerle nombre a la clase
by:
  name: Nombre
  progress: Terminó
  last: Última respuesta
lock:
  label: Cerrada
  help: Mientras esté cerrada, no entra nadie nuevo.
address:
  label: Dirección
  help: Esta laptop está en varias redes. Si nadie logra entrar, prueba la siguiente.
pack:
  label: Paquete
  none: Solo las lecciones del tutor
  forgotten: Una clase anterior tuvo un paquete. Escógelo aquí para usarlo de nuevo.
  left-out: "<count> <count: archivo tiene errores y queda|archivos tienen errores y quedan> fuera."
  refused: Ese paquete no se puede usar. La clase sigue como estaba.
  in-use: en uso
  upload: Subir un paquete
  upload-detail: Un zip de su carpeta, o el archivo de una lección. Al cambiar el paquete, cada quien presiona Continuar.
worksheets:
  title: Imprimir una hoja de ejercicios
  pack: Tu paquete
  theme: Retos por tema
  lesson: Las lecciones del tutor
learner:
  pin: Darle un NIP nuevo
  new-pin: Este es el NIP nuevo de <name>. Su página se lo va a pedir ahora.
  rename: Cambiarle el nombre
  export: Exportar a un archivo
  delete: Quitar de la clase
end:
  label: Terminar la clase
  question: ¿Terminar la clase?
  warning: Todo quedó guardado. La próxima vez solo cambia el código.
