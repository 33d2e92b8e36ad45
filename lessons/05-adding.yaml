format: 1
id: adding
title:
  en: Adding to your melds
  es: Agregar a tus juegos
track: basics
teaches: [adding]
needs: [middle-card]
steps:
  - id: try
    say:
      en: |
        Your own melds can grow. This 6 goes on the end of your run, so pick nothing: just meld, then discard.
      es: |
        Tus juegos pueden crecer. Este 6 va en la punta de tu corrida, así que no escojas nada: solo baja y
        paga.
    ask: do
    goal: take
    guide: yes
    position: {hand: ..., melds: [3c 4c 5c], middle: 6c}
    expect: meld 3c 4c 5c 6c discard any
    after:
      en: Only your own melds can grow. You never add to an opponent's.
      es: Solo agregas a tus propios juegos, nunca a los de un rival.

  - id: check-reach
    check: yes
    ask: do
    goal: take
    position: {hand: 3e ..., melds: [4e 5e 6e], middle: 2e, opponents: [{melds: [2o 2c 2b]}]}
    expect: meld 2e 3e 4e 5e 6e discard any
