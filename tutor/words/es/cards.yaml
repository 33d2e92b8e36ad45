# Grammar for naming cards. Pairs are "singular plural" or "masculine feminine".
spanish:
  suits: oros copas espadas bastos
  1: as ases
  10: sota sotas
  11: caballo caballos
  12: rey reyes
french:
  suits: diamantes corazones picas tréboles
  1: as ases
  10: jota jotas
  11: reina reinas
  12: rey reyes
pips: doses treses cuatros cincos seises sietes
feminine: sota jota reina
the: el la
the-plural: los las
a: un una
a-ace: un
of: de
and: y
or: o
repeat-article: yes
# A word of the sentence and the first word of a placeholder that become one.
contractions:
  de el: del
  a el: al
# What `and` or `or` becomes before a word that starts so, accents aside. The longest start decides.
before:
  and: {i: e, hi: e, ia: y, ie: y, io: y, hia: y, hie: y, hio: y}
  or: {o: u, ho: u}
numbers: cero una dos tres cuatro cinco seis siete ocho nueve diez once doce
keys:
  space: espacio
  enter: enter
  escape: esc
  left: ←
  right: →
