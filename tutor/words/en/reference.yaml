# An article's keywords are not shown. The search finds it by them too.
search: Type to search
nothing: Nothing matches. Try one word, such as “run” or “discard”.
section:
  game: The game
  questions: The usual questions
  rules: Rule by rule
  glossary: Glossary
game:
  steps:
    title: The game in ten steps
    keywords: how to play instructions summary object goal start basic rules
    text: |-
      <b: 1.> Deal <deal> cards each from the 40.
      <b: 2.> <cambio: Give one card to the next player.|The rest is the face-down stock.>
      <b: 3.> The player after the dealer turns up a stock card: the middle card.
      <b: 4.> Meld it at once in a set or run, or pass<must_take:  if it fits none of your melds>. It never enters a hand.
      <b: 5.> With it, lay other melds and rearrange your own.<spreading:  You may also do so first, without it: a spread.>
      <b: 6.> <spreading: After melding it, discard|Then discard>: the new middle card.
      <b: 7.> A passed card goes to the next player.<forcing:  If it fits an opponent's meld, you may force it.>
      <b: 8.> If all pass, it is dead, and another is turned.
      <b: 9.> The first to meld <goal> cards wins.
      <b: 10.> If the stock runs out, <most_melded: whoever has melded most cards wins. If several have as many, it|it> is a draw.
  table:
    title: The rules at this table
    text: |-
      <table><has_lines: 

      <b: Your own lines>
      <family>>

      Published rules differ, and so do families. None is wrong. Change yours in the settings.
  others:
    title: How other tables differ
    text: <others>
  unplayed:
    title: Variants not played here
    keywords: partners partnerships teams
    text: |-
      The tutor cannot be set to these known variations: a deck of ace to 10, all 52 cards, two decks (Navajo Tens), Paco, and scoring the cards left in hand.

      Play to the left, or clockwise, is the same game in a mirror. Anything else can go on your sheet, as your own lines in the settings.
questions:
  take:
    title: May I take the middle card into my hand?
    keywords: pick up keep hold draw grab
    text: "No, never. Either it goes into one of your melds at once, or you pass it<must_take:  (which you may only if it fits none of them)>. That is the great difference from other rummy games: your hand only ever shrinks."
  count:
    title: How many cards must I meld?
    text: |-
      To win, <goal>: one more than the <deal> that you were dealt, so the last is always a middle card.

      Each meld has at least three cards. Your first meld needs two from your hand<spreading: , or three if you spread it>.<most_melded:  If the stock runs out first, the most melded cards win.>
  bridge:
    title: Is 6-7-<rank 10> a run?
    text: "Yes, in one suit: <6o 7o 10o>. The deck has no <french: 8, 9 or 10|8 or 9>, so the 7 is next to <the rank 10>. <7c 10c 11c> is a run too."
  lay-off:
    title: May I lay off on an opponent?
    keywords: layoff hit hitting opponents
    text: "No. You add to and borrow from your own melds only.<forcing: \n\nYou may force a card that fits an opponent's meld, but then it counts for them, not for you.>"
  stock:
    title: What if the stock runs out?
    keywords: empty ends
    text: "The last stock card is offered like any other, and so is every discard after it. When a card must be turned and there is none, <most_melded: whoever has melded most cards wins the round. If several have as many, it|the round> is a draw."
  length:
    title: How long is a game?
    keywords: time duration
    text: "At this table a match is <rounds> <rounds: round|rounds>. A round takes six to nine minutes with real cards."
  hand-meld:
    title: May I lay down a meld that I was dealt?
    text: "<spreading: Yes, at this table. Spread it when the middle card is offered to you<must_take: , unless you must take that card|<forcing: , unless that card is forced on you>>, or lay it when you meld the middle card.|At this table, only in a move in which you meld the middle card. The middle card may go into that meld or into another. Some tables allow it without: see Spreading.>"
rules:
  pack:
    title: The deck
    keywords: spanish french poker wild wildcard oros coins gold copas cups espadas swords bastos clubs batons diamonds hearts spades eight nine value
    text: |-
      A deck, or pack, of 40 cards, with no jokers, in four suits: <suit o> <glyph o>, <suit c> <glyph c>, <suit e> <glyph e> and <suit b> <glyph b>. Each suit runs:

      <1o 2o 3o 4o 5o 6o 7o 10o 11o 12o>

      The last three are <the rank 10>, <the rank 11> and <the rank 12>.<french:  From a 52-card deck, take out the 8s, 9s and 10s.>
  melds:
    title: Sets and runs
    keywords: series combinations groups
    text: |-
      A set is three or four cards of one rank: <5o 5c 5b>.

      A run is 3 to <longest_run> neighbors in one suit: <3e 4e 5e>.

      The ace is low: <1c 2c 3c> is a run, and <11c 12c 1c> is not. A card lies in one meld only.
  deal:
    title: Shuffling and the deal
    keywords: dealing who goes first direction counterclockwise anticlockwise
    text: |-
      The dealer shuffles all 40 cards, and deals them face down. Each of the <players> players gets <deal> cards, which leaves <stock> in the stock. The first dealer is chosen at random, and <winner_deals: then the winner of a round deals the next; after a draw, the deal moves one seat on|the deal moves one seat on each round>. Play goes to the right, and the player after the dealer starts.
  cambio:
    title: The cambio
    text: "<cambio: This table plays the cambio.|This table has no cambio. Where it is played:> Before the first card is turned, everyone gives one card to the next player, face down and at the same time. You choose before you see what you get."
  offers:
    title: The order of offers
    keywords: turns passing flip
    text: |-
      A turned card goes first to whoever turned it, then to the others in order. A discard goes to the others in order, and is never offered back to whoever discarded it.

      When all have passed, the card is dead. The player after the one who turned or discarded it turns up the next.
  borrowing:
    title: Borrowing and rearranging
    keywords: rearrange move split break steal
    text: |-
      When you meld the middle card<spreading:  or spread>, you may rearrange your own melds freely, as long as every card on your table ends up in a meld.

      With <7o 7c 7e 7b> down and <5c> in hand, you can meld <6c> by borrowing <7c>. A set of three has nothing to spare.
  discard:
    title: Discarding
    text: "After melding<spreading:  the middle card>, discard one card from your hand, unless you go out. It is the new middle card. Melded cards stay on the table, and there is no discard after a pass<spreading:  or a spread>."
  forcing:
    title: Forcing
    keywords: forced
    text: |-
      <forcing: This table plays with forcing.|This table has no forcing. Where it is played:> A card fits when it can join an opponent's meld as it lies. You may force such a card on them, be it the middle card or your own discard. They must meld it and discard.

      Forcing is always a choice. Forcing a card on an empty hand wins the round for that player.
  spreading:
    title: Spreading
    text: |-
      <spreading: This table plays with spreading.|This table has no spreading. Where it is played:> When the middle card is offered to you<must_take: , unless you must take it|<forcing: , and not forced on you>>, you may first lay down hand cards without it, in new melds or on your own. You do not discard, and the middle card is still yours to meld or pass.

      Spreading your whole hand does not win. It shows your cards, and gains nothing <most_melded: until the last card, when it adds to your count|unless melded cards are counted at the end>.
  must-take:
    title: Having to take a card
    text: "<must_take: At this table you must take a card that fits.|At this table you may pass a card that fits<forcing: , unless it is forced on you>. Where taking it is compulsory:> If the card offered to you can join one of your melds as it lies, you cannot refuse it. Meld it in any legal way, and discard."
  count:
    title: Most melded wins
    text: "<most_melded: This table counts melded cards.|At this table, running out of stock is a draw. Where melded cards are counted:> If the stock runs out and nobody has gone out, whoever has most cards on the table wins the round. Cards in hand do not count. If several have as many, it is a draw."
  winner-deals:
    title: The winner deals
    text: "<winner_deals: At this table the winner deals.|At this table the deal moves one seat on each round. Where the winner deals:> Whoever wins a round is the next dealer, so the player after them starts. After a draw, the next player deals."
  after-draw:
    title: Stakes after a draw
    text: "<double_after_draw: <staked: At this table each draw doubles the stake.|This table has no stake to double.>|<add_after_draw: <staked: At this table each draw adds one stake.|This table has no stake to add.>|At this table a draw changes no stake.>> Some tables double the pot after each draw, and some add one stake, or ante, each time. Either way a win brings it back down, and a match cannot end on a draw."
  out:
    title: Going out
    keywords: winning winner finish knock
    text: "Meld the middle card and every card left in your hand. That makes <goal> melded cards and wins the round, with no discard. The middle card may be turned, passed<forcing: , discarded or forced| or discarded>."
  empty:
    title: The empty hand
    text: "If you meld <deal> cards and discard your last one<spreading: , or spread your whole hand>, you have not won: you are one short. Play on with an empty hand until a middle card joins your table."
  match:
    title: Matches and stakes
    keywords: score scoring bet betting wager money chips
    text: |-
      A match is <rounds> <rounds: round|rounds>, and goes to whoever wins most; with equal scores, nobody wins it.

      <staked: Each opponent pays <stake> <stake: chip|chips> to a round's winner.|This table plays for no stake.><double_after_draw:  <staked: A draw doubles the next stake until someone wins. >A draw in the last round is followed by another round.><add_after_draw:  <staked: Each draw adds one stake until someone wins. >A draw in the last round is followed by another round.>
  history:
    title: History
    keywords: origin
    text: |-
      The game is first known from Mexico City in 1857, and reached Texas in the 1860s. It is held to be the ancestor of the Western rummy family, gin rummy included.

      The name is popularly traced to “¿con quién?”, though the Philippine game Kongkian is thought the likelier source.
glossary:
  borrow:
    title: Borrow
    keywords: loan lend
    text: To move a card from one of your melds into another. In Spanish, tomar prestado.
  cambio:
    title: Cambio
    keywords: swap trade
    text: "Spanish for “exchange”: at some tables, each player gives one card to the next before play."
  court:
    title: Face cards
    keywords: sota caballo rey jack queen king knight horse picture
    text: "<The rank 10>, <the rank 11> and <the rank 12>: <10b 11b 12b>. Also called court cards. In Spanish, las figuras."
  dead:
    title: Dead card
    keywords: burn burned waste
    text: A card that everyone passed. It is out of the round for good. In Spanish, carta muerta.
  discard:
    title: Discard
    keywords: throw toss pay
    text: The hand card that you put in the middle after melding. In Spanish, to discard is pagar.
  draw:
    title: Draw
    keywords: tied stalemate tableau
    text: "A tie, a round that nobody wins because the stock ran out<most_melded:  and no one had melded most>. In Spanish, tablas."
  deal:
    title: Deal, shuffle
    keywords: mix
    text: To hand out the cards, and to mix them first. In Spanish, repartir or dar, and barajar.
  fit:
    title: Fit
    keywords: join extend
    text: A card fits a meld if it can join it with nothing else moved. In Spanish, embonar.
  force:
    title: Force
    keywords: forced compel
    text: At some tables, to make an opponent meld a card that fits. In Spanish, obligar or forzar.
  go-out:
    title: Go out
    keywords: win finish
    text: To win the round by melding <goal> cards. In Spanish, irse or salir.
  live:
    title: Live card
    text: "A card that may still come to you: it is not dead, melded or yours. In Spanish, carta viva."
  meld:
    title: Meld
    keywords: melding lay down combination
    text: A set or a run laid face up; also, to lay one. In Spanish, un juego, and bajar.
  middle:
    title: Middle card
    keywords: center centre upcard
    text: The one face-up card on offer, turned or discarded. In Spanish, la carta del centro.
  out:
    title: Out
    text: A live card that would let you go out with the cards that you have now.
  round:
    title: Round, match
    text: A round is one deal, played to a win or a draw; a match is one or more rounds. In Spanish, una ronda (or mano) and una partida.
  run:
    title: Run
    keywords: ladder consecutive
    text: "Three or more neighbors in one suit: <2b 3b 4b>. Also called a straight or a sequence. In Spanish, corrida or escalera."
  set:
    title: Set
    keywords: trips triplet triple trio quads book group
    text: "Three or four cards of one rank: <12o 12c 12e>. Also called three or four of a kind. In Spanish, tercia, and cuarteto or cuarteta."
  three:
    title: Three players
    text: "A game of three is played the same way, and every offer goes around in order. In Spanish, tercerilla."
  four:
    title: Four players
    text: Four people play as three do, each for themselves. They get nine cards at most, and usually seven.
  spread:
    title: Spread
    keywords: expose
    text: At some tables, to lay down melds from your hand without the middle card. In Spanish, tender.
  must-take:
    title: Must take
    text: At some tables, a card that fits one of your melds is mandatory, and cannot be passed. In Spanish, tomar a fuerza.
  stock:
    title: Stock
    keywords: stockpile talon
    text: The face-down cards left after the deal. Also called the draw pile. In Spanish, el mazo, baceta, monte or montón.
small-words: a an the is are i do does what my of to in on can when mean
