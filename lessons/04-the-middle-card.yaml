format: 1
id: the-middle-card
title:
  en: The middle card
  es: La carta del centro
track: basics
teaches: [middle-card, spotting]
needs: [sets, runs, seven-sota]
steps:
  - id: pass
    say:
      en: |
        Cards are turned up from the stock one at a time. The middle card <b: never enters your hand>: meld it
        at once, or pass.
      es: |
        Las cartas del mazo se voltean de una en una. La del centro <b: nunca entra a tu mano>: o la bajas en
        el acto, o pasas.
    question:
      en: It makes only two with your 6. Pass.
      es: Con tu 6 solo junta dos. Pasa.
    ask: do
    goal: pass
    guide: yes
    position: {hand: 6b ..., middle: 7b}
    expect: pass
    hints:
      - en: Two cards are no meld. Press <key pass>.
        es: Dos cartas no hacen juego. Presiona <key pass>.
    after:
      en: A pass costs no discard.
      es: Si pasas, no pagas.

  - id: along
    say:
      en: |
        You were dealt three <ranks 12>. <spreading: When you meld the middle card, other melds can come
        along.|Cards leave your hand only when you meld the middle card, so they have had to wait. Now they
        can come along.>
      es: |
        Te tocaron tres <ranks 12>. <spreading: Cuando bajas la carta del centro, otros juegos pueden bajar
        con ella.|Solo puedes bajar cuando usas la carta del centro, así que han tenido que esperar. Ahora
        pueden bajar con ella.>
    position: {hand: 4b 5b 12o 12c 12e ..., middle: 6b}
    move: meld 4b 5b 6b / 12o 12c 12e discard any
    after:
      en: Two melds, and still just one discard.
      es: Dos juegos, y pagas una sola carta.

  - id: check-wait
    check: yes
    question:
      en: Meld if you can. If not, pass.
      es: Baja si puedes. Si no, pasa.
    ask: do
    goal: take
    position: {hand: 2o 3o 4o 12b ..., middle: 12e}
    expect: pass
