format: 1
id: the-middle-card
title:
  en: The middle card
  es: La carta del centro
track: basics
teaches: [middle-card, discarding]
needs: [sets, runs, seven-sota]
steps:
  - id: watch
    say:
      en: |
        Cards are turned up one at a time from a face-down pile, the <b: stock>. This <b: middle card> never
        enters your hand: meld it at once, or pass.
      es: |
        Las cartas se voltean una por una del <b: mazo>. La <b: carta del centro> nunca entra a tu
        mano: o la bajas en el acto, o pasas.
    position: {hand: 5e 6e 12o ..., middle: 7e}
    move: meld 5e 6e 7e discard 12o
    after:
      en: |
        One more thing, left out until now: after a meld you <b: discard> one card from your hand. Here it is <the 12o>, which becomes the new
        middle card.
      es: |
        Faltaba un detalle: después de bajar, <b: pagas>: sueltas una carta de tu mano. Aquí pagas <the 12o>, que pasa a ser la
        carta del centro.

  - id: try
    say:
      en: Now make a whole move. Meld the 4s, then discard any card you can spare.
      es: Ahora haz la jugada completa. Baja los cuatros y luego paga una carta que no te haga falta.
    ask: do
    goal: take
    guide: yes
    position: {hand: 4c 4b ..., middle: 4o}
    expect: meld 4o 4c 4b discard any

  - id: pass
    ask: play
    deal: {you: 6b ..., rosa: ..., stock: 7b ...}
    script:
      - you: pass
        say:
          en: |
            You would love to save this 7 for later, beside your <6b>. But you may never keep it. With no
            meld, <b: pass>: press <key pass>.
          es: |
            Qué ganas de guardar este 7 junto a tu <6b>. Pero nunca te lo puedes quedar. Si no hay juego,
            <b: pasa> con <key pass>.
    after:
      en: A pass costs no discard. Your hand stays as it was, and the card is offered to the next player.
      es: Si pasas, no pagas. Tu mano se queda igual, y la carta se le ofrece a quien sigue.

  - id: ready-made
    say:
      en: You were dealt three <ranks 11>, and can't wait to show them.
      es: "Te tocaron tres <ranks 11> y ya <11c: los|las> quieres lucir."
    ask: is-legal
    position: {hand: 11o 11c 11b 5e ..., middle: 2c}
    move: meld 11o 11c 11b discard 5e
    expect: middle-unused
    hints:
      - en: Where does the middle card end up?
        es: ¿Dónde queda la carta del centro?
    after:
      en: Your <ranks 11> must wait.
      es: Tus <ranks 11> tendrán que esperar.

  - id: check-meld
    check: yes
    question:
      en: Meld if you can. If not, pass.
      es: Baja si puedes. Si no, pasa.
    ask: do
    goal: take
    position: {hand: 7c 11c 3b ..., middle: 10c}
    expect: meld 7c 10c 11c discard any

  - id: check-wait
    check: yes
    ask: do
    goal: take
    position: {hand: 2o 3o 4o 12b ..., middle: 12e}
    expect: pass

  - id: check-fine
    check: yes
    ask: is-legal
    position: {hand: 6o 6e 3c ..., middle: 6b}
    move: meld 6o 6e 6b discard 3c
    expect: legal
