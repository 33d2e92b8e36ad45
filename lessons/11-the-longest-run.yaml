format: 1
id: the-longest-run
title:
  en: The longest run
  es: La corrida más larga
track: basics
unless: {longest_run: 10}
teaches: [longest-run]
needs: [rearranging]
steps:
  - id: watch
    unless: {longest_run: 10}
    say:
      en: At your table a run has at most <longest_run> cards. A longer one is laid as two, and every card still counts.
      es: En tu mesa una corrida lleva <longest_run> cartas como mucho. Si es más larga se baja como dos, y todas cuentan.
    show: 1o 2o 3o 4o 5o / 6o 7o 10o 11o 12o

  - id: elsewhere
    only: {longest_run: 10}
    rules: {longest_run: 8}
    say:
      en: At some tables a run has at most <longest_run> cards. A longer one is laid as two, and every card still counts.
      es: En algunas mesas una corrida lleva <longest_run> cartas como mucho. Si es más larga se baja como dos, y todas cuentan.
    show: 1o 2o 3o 4o 5o / 6o 7o 10o 11o 12o

  - id: check-whole
    check: yes
    unless: {longest_run: 10}
    ask: is-meld
    cards: 1e 2e 3e 4e 5e 6e 7e 10e 11e 12e
    expect: no

  - id: check-nine
    check: yes
    only: {longest_run: 10}
    rules: {longest_run: 8}
    say:
      en: Runs stop at <longest_run> here.
      es: Aquí el tope es de <longest_run>.
    ask: is-meld
    cards: 2o 3o 4o 5o 6o 7o 10o 11o 12o
    expect: no
