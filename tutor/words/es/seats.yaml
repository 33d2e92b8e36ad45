open: Jugar con más personas
open-detail: De dos a cuatro personas, con las reglas elegidas aquí. Nadie ve las cartas de los demás.
title: Jugar con más personas
deal-help: |-
  <names> juegan <rounds> <rounds: ronda|rondas>, en ese orden alrededor de la mesa.

  Entre turnos se tapan todas las cartas, y la pantalla dice a quién le toca.
too-few: Tiene que haber al menos dos personas. Para jugar nada más contra la computadora, regresa un paso.
same-name: Dos lugares tienen el mismo nombre. Cambia uno.
seat: Lugar <number>
name-1: Norte
name-2: Oeste
name-3: Sur
name-4: Este
smaller-deal: Entre cuatro se reparten <deal> cartas a cada quien, para que quede mazo.
computer: Robot
person: Una persona
machine: "Compu: <level>"
name: Nombre
name-help: Hasta doce letras. Los nombres cortos se ven mejor en la mesa.
pronoun: "<she: Ella|Él>"
level:
  label: Quién juega
  help: Una persona, o la computadora en uno de sus niveles.
feminine:
  label: Él o ella
  help: Cómo habla el tutor de esta persona.
coached:
  label: Tutor
  help: Pistas, un aviso antes de un error y lo que revelan las jugadas de los demás. Solo lo ve esta persona.
