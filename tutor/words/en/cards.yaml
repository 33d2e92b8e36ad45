# Grammar for naming cards. Pairs are "singular plural" or "masculine feminine".
# A language may add `contractions` and `before`, as Spanish does.
spanish:
  suits: oros copas espadas bastos
  1: ace aces
  10: sota sotas
  11: caballo caballos
  12: rey reyes
french:
  suits: diamonds hearts spades clubs
  1: ace aces
  10: jack jacks
  11: queen queens
  12: king kings
pips: 2s 3s 4s 5s 6s 7s
feminine: none
the: the the
the-plural: the the
a: a a
a-ace: an
of: of
and: and
or: or
repeat-article: no
numbers: zero one two three four five six seven eight nine ten eleven twelve
keys:
  space: space
  enter: enter
  escape: esc
  left: ←
  right: →
