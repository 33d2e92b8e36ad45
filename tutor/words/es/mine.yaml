help:
  decisions: Busca decisiones reales y las confirma jugándolas. Cada una tarda unos diez segundos.
  command: "Busca retos nuevos en partidas de la computadora.\n\nEscribe en OUT_DIR un archivo por cada variante."
  seed: La misma semilla da los mismos retos.
  count: Cuántos retos en total.
  rules: "Solo esta variante: mexican, american, mexican-8, o seven para siete cartas. Se puede repetir."
wrote: "<path>: <count> <count: reto|retos>"
fewer: Pediste <count> y solo hubo <found>. Con otra semilla saldrán otros.
in-the-way: Este comando no creó <path>, así que no lo toca. Escoge otra carpeta.
