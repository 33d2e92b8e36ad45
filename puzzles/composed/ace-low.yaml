format: 1
puzzles:
  - id: caballo-rey-ace
    title:
      en: At the top of the suit
      es: En lo más alto del palo
    theme: ace-low
    difficulty: 440
    ask: is-meld
    cards: 11e 12e 1e
    expect: no
    after:
      en: Other card games let the ace go high. In Conquian a suit ends at <the rank 12>.
      es: En otros juegos de baraja el as va arriba. En el conquián, el palo termina en <the rank 12>.

  - id: round-the-corner
    title:
      en: Round the corner
      es: Darle la vuelta
    theme: ace-low
    difficulty: 470
    ask: is-meld
    cards: 12b 1b 2b
    expect: no
    after:
      en: A suit is a line with two ends, not a ring.
      es: El palo es una fila con dos puntas, no una rueda.

  - id: ace-two-three
    title:
      en: An ace leads
      es: El as por delante
    theme: ace-low
    difficulty: 330
    ask: is-meld
    cards: 1o 2o 3o
    expect: yes
    after:
      en: Every run with an ace starts this way.
      es: Toda corrida con as empieza así.

  - id: ace-after-the-courts
    title:
      en: An ace of your suit
      es: Un as de tu palo
    theme: ace-low
    difficulty: 640
    ask: is-legal
    position:
      hand: 2c 5o ...
      melds: [10c 11c 12c]
      middle: 1c
    move: meld 10c 11c 12c 1c discard 5o
    expect: ace-low
    after:
      en: Your run ends at <the rank 12>. The ace would need both the 2 and the 3.
      es: Tu corrida termina en <the rank 12>. El as necesitaría el 2 y también el 3.

  - id: two-homes-for-an-ace
    title:
      en: A home for the ace
      es: Un lugar para el as
    theme: ace-low
    difficulty: 580
    ask: do
    goal: take
    position:
      hand: 11o 12o 1e 1b ...
      middle: 1o
    expect: meld 1o 1e 1b discard any
    after:
      en: The ace cannot follow <the rank 12>, but it makes a set like any other card.
      es: El as no va después de <the rank 12>, pero hace tercia como cualquier carta.
