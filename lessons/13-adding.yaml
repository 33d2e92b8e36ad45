format: 1
id: adding
title:
  en: Adding to your melds
  es: Agregar a tus juegos
track: rules
teaches: [adding]
needs: [going-out, ace-low, passing]
steps:
  - id: watch
    say:
      en: |
        A run grows at either end, and hand cards can help it reach. Your <10o> links the middle card to
        your run.
      es: |
        Una corrida crece por cualquier punta, y una carta de tu mano puede servir de puente. Tu <10o> une la
        carta del centro con tu corrida.
    position: {hand: 10o ..., melds: [5o 6o 7o], middle: 11o}
    move: meld 5o 6o 7o 10o 11o discard any
    after:
      en: Three cards have become five.
      es: De tres cartas pasaste a cinco.

  - id: try
    say:
      en: Now reach down from the low end.
      es: Ahora estírala por la punta de abajo.
    ask: do
    goal: take
    guide: yes
    position: {hand: 3e ..., melds: [4e 5e 6e], middle: 2e}
    expect: meld 2e 3e 4e 5e 6e discard any

  - id: theirs
    say:
      en: This 6 would look fine on Rosa's run.
      es: Este 6 se vería muy bien en la corrida de Rosa.
    ask: is-legal
    position: {hand: ..., melds: [12o 12c 12e], middle: 6b, opponents: [{melds: [3b 4b 5b]}]}
    move: meld 3b 4b 5b 6b discard any
    expect: opponents-meld
    hints:
      - en: Whose side of the table is that run on?
        es: ¿De quién es esa corrida?
    wrong:
      - answer: legal
        say:
          en: Some rummy games allow that, but not Conquian. You add to your own melds only.
          es: En otros tipos de rummy se vale, pero en el conquián no. Solo agregas a tus propios juegos.

  - id: ride
    say:
      en: |
        A hand card that fits your table must wait for a move that melds the middle card. Then it can ride
        along.
      es: |
        Si una carta de tu mano embona en un juego tuyo, tiene que esperar a que bajes la del centro. Entonces
        baja de aventón.
    ask: do
    goal: most
    position: {hand: 2b 5c 6c ..., melds: [2o 2c 2e], middle: 7c}
    expect: meld 5c 6c 7c / 2o 2c 2e 2b discard any
    hints:
      - en: After the run, look at your set.
        es: Después de la corrida, fíjate en tu tercia.

  - id: check-set
    check: yes
    ask: do
    goal: take
    position: {hand: ..., melds: [10o 10c 10e], middle: 10b, opponents: [{melds: [5b 6b 7b]}]}
    expect: meld 10o 10c 10e 10b discard any

  - id: check-theirs
    check: yes
    ask: is-legal
    position: {hand: 4c ..., melds: [1o 2o 3o], middle: 5c, opponents: [{melds: [6c 7c 10c]}]}
    move: meld 4c 5c 6c 7c 10c discard any
    expect: opponents-meld

  - id: check-most
    check: yes
    ask: do
    goal: most
    position: {hand: 4b 11b ..., melds: [5b 6b 7b], middle: 10b}
    expect: meld 4b 5b 6b 7b 10b 11b discard any
