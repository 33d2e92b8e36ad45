# What may be typed. The first of each list is the one that the tutor suggests.
words:
  meld: meld, take, lay, lay down, play, add, pick
  out: go out, out
  discard: discard, discarding, throw
  give: give
  force: force, forcing
  pass: pass
  spread: spread, spreading, spread out, without the middle card, without the middle
  pick: pick
  filler: more, too, with, then, it, my, i, cards, card, middle
  onto: on, onto, to
  "yes": yes, y
  "no": no, n
  none: none, no cards, nothing
  next: next, ok, continue
  later: next
  earlier: previous
  cannot: cannot, can't, impossible
  skip: answer
  why: why
  back: back, cancel
  quit: quit, exit
  help: help
  table: table, look, repeat, list
  hand: hand, my hand
  about: about, read
  turn-up: turn, flip
  gloss: gloss
  wait: wait
  object: object, not allowed
# Cards in a sentence take their article, but not after these words,
no-article-after: your the a an lonely
# nor where several are one meld, and so the subject of these.
no-article-before: is has
press: Press
type: Type
welcome: Conquian Tutor, plain mode. Type help at any time, or quit.
goodbye: Goodbye. Your work is saved.
undone: Move taken back.
sign:
  spanish: a dot, a trident, a dagger, a pilcrow
  french: a diamond, a heart, a spade, a club
table:
  cards: "Cards: <cards>."
  melds: "<who>'s melds: <cards>."
  no-melds: <who> has no melds.
  holds: "<who> holds: <cards><hidden: ; and <count> unseen|>."
  holds-gift: "<who> holds <the card>, which you gave<hidden: , and <count> unseen|>."
  hidden: "<who> holds <count> <count: card|cards>."
  passed: "<who> has passed: <cards>."
  my-melds: "Your melds: <cards>."
  my-no-melds: You have no melds.
  count: <count> of <goal> melded.
  hand: "Your hand: <cards>."
  gave: You gave <the card>.
  got: You got <the card>.
  middle: "Middle card: <name card>."
  stock: "Stock: <count> <count: card|cards>."
  stock-cards: "Stock, from the top: <cards>."
  dead: "Dead: <cards>."
  discard: Then discard <the card>.
  picked: "Picked: <cards>."
  marked: "Marked: <cards>."
  earlier: Earlier moves.
  unknown: "<count> <count: card of your hand is|cards of your hand are> unknown."
  no-middle: The middle is empty.
page:
  line: "<name>: <value>."
  stars: <count> of 3 stars
  percent: <count> percent
  chart: From <first> to <last>; lowest <low>, highest <high>.
  mark: "Here: <value>."
  route: "<needs> The melds: <cards>."
  more: The list has <count> lines. Type list to hear them all.
  no-detail: There is no more to say about it.
options:
  figures: Answer <figures>.
  tried: (tried)
# Each is said once, the first time that it applies.
guide:
  move: Type meld and the cards, as in "meld <example>", or pass.
  take: Type meld and the cards, or just take.
  spread: To lay a meld without the middle card, type spread and its cards.
  discard: Type the card to discard, as in "<example>".
  give: Type the card to give, as in "<example>".
  grid: Type all the cards on one line, as in "<example>", or none.
  option: Type the number of your answer, or its first words.
  next: Press Enter to go on.
  word: Type a word of the prompt, or help for more.
  list: Type a number or a name. For more on one, type about and its number.
  cycles: Choosing a setting moves it to its next value.
  entry: Type what the prompt asks for, or a number to choose.
  reading: Type a number to read it, or words to search for.
  night: Type one of the words on offer. To meld, name every card of each meld, as in "meld <example>", with a slash between melds.
prompt:
  enter: "Enter: <label>"
  number: 1 to <count>
  answer: Answer
  cards: Cards
  discard: Discard
  give: Give
help:
  title: "You can type:"
  meld: '"meld <example>" melds those cards, and the layout is found for you. Put a slash between melds to lay them out yourself. Add "discard" and a card, or wait to be asked. In a game, "take" alone finds the melds.'
  spread: '"spread <example>" lays those cards without the middle card. There is no discard, and it is still your turn. In a game, "spread" alone finds the melds.'
  out: Melds your whole hand with the middle card.
  cannot: Says that what is asked cannot be done.
  table: Says everything again, in full.
  hand: Says your hand.
  about: With a number, says more about that line.
palette:
  search: Search commands and lessons
  nothing: No command matches.
  home: Home
  go: "Go to: <place>"
  lesson: "Lesson: <title>"
