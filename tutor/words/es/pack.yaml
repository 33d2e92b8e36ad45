courses: Tus cursos
status: Llevas <done> de <count>
next: "Sigue en tu curso: <title>"
finished: Ya terminaste. Abre cualquier parte para repetirla.
empty: Ningún curso trae algo para tu mesa.
faulty-step: Este paso tiene un error en su archivo, así que nos lo saltamos. Avísale a quien te da la clase, que puede encontrarlo con `conquian validate`.
untitled: Reto <number>
lesson: Es una lección.
lesson-done: "Es una lección. Ganaste <count> <count: estrella|estrellas> de 3."
puzzle: "Es un reto. Tema: <theme>."
mark:
  started: a medias
  missed: repítelo
  done: listo
state:
  new: Todavía no lo intentas.
  missed: Queda listo cuando lo aciertes a la primera.
  done: Resuelto.
take-rules: Usar siempre las reglas del curso
take-rules-detail: "El curso se juega con reglas distintas a las de tu mesa: <settings>. Elige esto para usarlas también en tus partidas. Las tuyas se quedan en Ajustes."
# Written out as it stands, with $id, $title, $rules and $order filled in.
new: |
  # Los datos de este paquete. Todas las claves son opcionales.
  format: 1
  id: $id    # de esto depende el avance, así que no lo cambies; la carpeta sí puede cambiar de nombre
  title: $title

  # Las reglas que tu grupo recibe sin que se le pregunte: mexican, mexican-8
  # o american, o una por una, como {deal: 8, cambio: no, forcing: sí}.
  rules: $rules

  # Lecciones y retos, por id o por archivo. Los que no nombres van después.
  # order: [$order]
