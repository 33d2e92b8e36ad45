title: El método
first: "Vete si puedes, y no le des a nadie la carta con que se va. Si no, compara tus jugadas con estas cuentas, en orden: cada una solo desempata la anterior."
spotting:
  what: Di de un vistazo si la carta del centro hace juego.
ways-out:
  what: «Faltan» son las cartas que todavía necesitas para irte. Esa cuenta decide casi todo.
  card: "FALTAN: planea <goal> cartas justas en juegos, con las más que puedas de las tuyas y, en los huecos, cartas vivas que puedas bajar de una en una. Te faltan tantas como te sobren, más una. Haz la jugada con que falten menos. Si bajar te aleja, pasa; si da igual, cuenta las que sirven."
helps:
  what: «Sirven» son las cartas vivas que podrías bajar ya, y con las que te faltaría una menos.
  card: "SIRVEN: quédate de modo que te sirvan más cartas vivas. <most_melded: Si también da igual, baja todo lo que puedas.|Si también da igual, baja lo menos que puedas.>"
safe-discards:
  what: «Riesgo» es quién podría bajar la carta que sueltas.
  card: "RIESGO: de las que te sobran, suelta una que no embone en ningún juego rival, y de esas, la que haga juego con menos parejas sin ver."
when-to-force:
  what: Obligar sirve cuando al rival no le sobra ninguna carta para pagar.
  card: "OBLIGAR: obliga a quien tenga dos cartas, o una si luego se va cuando mucho con una; nunca a quien no tenga. La que embona en tus juegos te la pueden regresar: no la pagues, y bájala si al pasar te la regresarían."
last: "<most_melded: Con la última carta, cuenta primero las bajadas.|Si quedan menos cartas en el mazo de las que te faltan, olvídate de irte y no regales nada.>"
