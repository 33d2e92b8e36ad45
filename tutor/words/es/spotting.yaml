calm: ¿Hace juego?
calm-detail: Veinte cartas, una tras otra. Di si cada una hace juego.
timed: ¿Hace juego? Con reloj
timed-detail: Todas las cartas que puedas en <seconds> segundos. Cada fallo resta un punto.
hand: Mano <number>
count: CARTA <number> DE <count>
clock: QUEDAN <seconds> s · LLEVAS <score>
how: "No hay que escoger cartas: presiona <key meld> si hace juego, y <key pass> si no."
new-hand: Ahora tienes otras cartas.
question: ¿Hace juego <the card>?
right:
  melds: "Bien: <meld>."
  no-meld: "Bien: <card> no hacía juego."
wrong:
  melds: "<The card> sí hace juego: <meld><borrows: , si tomas <lent> de tu mesa|>."
  no-meld: <The card> no hace juego.
done: Fueron todas
time-up: ¡Tiempo!
result: Acertaste <right> de <count>.
score: Tu marca es <score>, y tu récord, <best>.
