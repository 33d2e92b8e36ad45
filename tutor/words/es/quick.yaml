section: Agilidad
calm: Práctica rápida
calm-detail: <count> preguntas cortas, una tras otra.
timed: Con reloj
timed-detail: Todas las que puedas en <seconds> segundos. Cada fallo resta una.
clock-setting:
  label: Con reloj
  help: Así cada práctica dura un minuto y se guarda tu récord. Cada fallo resta una.
how:
  spotting: "No hay que escoger cartas: presiona <key meld> si hace juego, y <key pass> si no."
  ways-out: Planea tus <goal> mejores cartas, cuenta las que sobran y suma una.
  helps: Cuenta las cartas vivas que podrías bajar ya, y que te acercan.
  safe-discards: Mira los juegos de la mesa, y luego las muertas.
  when-to-force: Cuenta cuántas cartas tiene en la mano.
hand: Mano <number>
count: PREGUNTA <number> DE <count>
clock: QUEDAN <seconds> s · MARCADOR <score>
new-hand: Ahora tienes otras cartas.
right: ¡Bien! Llevas <count>.
spotting:
  question: ¿Hace juego <the card>?
  melds: "<The card> sí hace juego: <meld><borrows: , si tomas <lent> de tu mesa|>."
  no-meld: <The card> no hace juego.
safety:
  question: ¿Con cuál arriesgas menos al pagar?
  option: <card>
  sure: Arriesgas menos con <the safer>. <The card> entra en los juegos de un rival sin que ponga nada de su mano.
  safe: "Con <the safer> no arriesgas nada: en cada pareja que le sirve hay una carta muerta, bajada o tuya. Hay <number against> formas de bajar <the card>."
  fewer: "Arriesgas menos con <the safer>: <ways: solo hay una forma|hay <number ways> formas> de bajar esa carta, y <number against> de bajar <the card>."
forcing:
  question: Según la cuenta, ¿obligas a <who> con <the card>?
  empty: "Nunca: <who> ya no tiene cartas, y se iría."
  last: "Sí. <who> tiene que pagar su última carta, y luego se va cuando mucho con una."
  opens: "Mejor no. <who> pagaría su última carta, y luego podría irse con <any cards>."
  short: "Sí. <who> solo tiene dos cartas; lo más probable es que necesite las dos, y tiene que pagar una."
  long: "Mejor no. Con <number size> cartas en la mano, lo más probable es que a <who> le sobre una."
done: Fueron todas
time-up: ¡Tiempo!
result: Acertaste <right> de <count>.
score: Tu marca es <score>, y tu récord, <best>.
