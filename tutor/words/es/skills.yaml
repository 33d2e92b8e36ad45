pack: La baraja
sets: Tercias
runs: Corridas
seven-sota: El 7 y <the rank 10>
middle-card: La carta del centro
spotting: Ver los juegos
going-out: Irse
ace-low: El as va abajo
discarding: Pagar
passing: Pasar y los turnos
adding: Agregar a tus juegos
borrowing: Tomar prestado
rearranging: Reacomodar
cambio: El cambio
forcing: Obligar
being-forced: Cuando te obligan
empty-hand: La mano vacía
longest-run: La corrida más larga
draws: Tablas
matches: Partidas y apuestas
three-players: Tres jugadores
real-table: En una mesa de verdad
table-talk: Cómo se habla en la mesa
rule-sets: Las variantes
history: Historia
best-split: El mejor acomodo
open-runs: Corridas abiertas
holding-back: Guardar cartas
four-of-a-kind: El cuarteto
dead-cards: Cartas muertas
outs: Cartas para irte
teams: Parejas y cartas sueltas
ways-out: Cuántas faltan
helps: Cuántas sirven
last-card: La última carta
declining: Dejar pasar
safe-discards: El riesgo
giving: Qué dar en el cambio
reading-passes: Lo que deja pasar tu rival
when-to-force: Cuándo obligar
playing-for-a-draw: Buscar tablas
endgames: Finales
spreading: Tender
must-take: Tomar a fuerza
most-melded: Gana quien más bajó
four-players: Cuatro jugadores
