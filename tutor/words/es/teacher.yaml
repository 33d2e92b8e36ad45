unnamed: Clase de conquián
poster: Mostrar el código en el proyector
not-encrypted: "Esta clase no va cifrada: otras personas en su red podrían leer nombres, NIP y respuestas."
rules: "<given: Reglas: <rules>.|Cada quien escoge sus reglas.>"
present: "<count> <count: presente|presentes>"
here: presente
results: Resultados y hojas
report: Imprimir el informe
rename: Nombre de la clase
by:
  name: Nombre
  progress: Terminó
  last: Última respuesta
lock:
  label: Cerrada
  help: Mientras esté cerrada, no entra nadie nuevo.
games:
  label: Partidas entre alumnos
  help: Pueden invitarse a jugar entre sí. Al apagarlo, sus partidas quedan en pausa.
address:
  label: Dirección
  help: Esta laptop está en varias redes. Si nadie logra entrar, prueba la siguiente.
pack:
  label: Paquete
  none: "<installed: Solo lo que está instalado en esta laptop|Solo las lecciones del tutor>"
  place: "<file><whole: |, línea <line>>:"
  forgotten: Una clase anterior tuvo un paquete. Escógelo aquí para usarlo de nuevo.
  left-out: "<count> <count: archivo tiene errores y queda|archivos tienen errores y quedan> fuera."
  refused: Eso no se puede usar como paquete. La clase sigue como estaba.
  other-kind: No es un .zip ni un .yaml.
  twice: "Este paquete ya está aquí como carpeta, y esa es la que cuenta. Para usar el zip, quítala. Los instalados están en: <folder>"
  in-use: en uso
  upload: Subir un paquete
  upload-detail: Su carpeta comprimida en .zip, o el archivo .yaml de una lección. Al cambiar el paquete, cada quien presiona Continuar.
worksheets:
  title: Imprimir ejercicios
  pack: Tu paquete
  theme: Retos por tema
  lesson: Las lecciones del tutor
learner:
  pin: Darle un NIP nuevo
  new-pin: Este es el NIP nuevo de <name>. Su página se lo va a pedir ahora.
  needs-pin: Para que pueda entrar, elige su nombre en la tabla y dale un NIP.
  rename: Cambiarle el nombre
  export: Exportar a un archivo
  delete: Quitar de la clase
end:
  label: Terminar la clase
  question: ¿Terminar la clase?
  warning: Los nombres, los NIP y el avance quedan guardados. La próxima vez habrá otro código.
