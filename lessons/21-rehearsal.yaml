format: 1
id: rehearsal
title:
  en: A night at the table
  es: Una noche en la mesa
track: night
rehearsal: yes
needs: [table-talk, passing, borrowing, going-out, matches]
steps:
  - id: on-your-own
    say:
      en: |
        <rounds: One round|Two rounds> by your rules, with no help. Nobody says whose turn it is.

        When play stops on yours, <b: turn up> a card, <b: pass> or <b: meld>. Otherwise <b: wait>.

        The others speak Spanish. For the English, use <key gloss>.
      es: |
        <rounds: Una ronda|Dos rondas> con tus reglas y sin ayuda. Nadie avisa a quién le toca.

        En cada pausa, si te toca, <b: voltea>, <b: pasa> o <b: baja>. Si no, <b: espera>.

        Si no entiendes lo que dicen, usa <key gloss>.

  - id: watch-for-beans
    only: {stake: 0}
    say:
      en: |
        Watch every meld. If one breaks a rule, <b: object> before you do anything else.

        Your table has no stake, so tonight each loser pays <b: one bean> a round.
        <double_after_draw: A draw doubles it. |><add_after_draw: A draw adds one. |>Remember who dealt.
      es: |
        Fíjate en cada juego. Si uno no se vale, <b: reclama> antes que nada.

        En tu mesa no se apuesta; hoy quien pierde paga <b: un frijol> por ronda.
        <double_after_draw: Con tablas se dobla. |><add_after_draw: Con tablas sube uno. |>Recuerda quién dio.

  - id: watch-for-chips
    unless: {stake: 0}
    say:
      en: |
        Watch every meld. If one breaks a rule, <b: object> before you do anything else.

        After each round you settle your table's stake, and say who deals next.
      es: |
        Fíjate en cada juego. Si uno no se vale, <b: reclama> antes que nada.

        Después de cada ronda haces las cuentas de la apuesta y dices quién da.
