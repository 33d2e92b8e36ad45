welcome:
  test: I play already
  test-detail: Tell the tutor your table's rules, then take the test and skip the basics.
  language: Learn in English. You can change this in the settings.
  question: Do you have a table in mind?
  why: Each family plays a little differently. If you will play with yours, the tutor can teach their rules.
  none: No, just teach me
  none-detail: Straight to the first lesson, with the usual Mexican rules.
  some: Yes, ask me about it
  some-detail: <Number count> short questions. Having watched a game is enough.
  send: Yes, but I must ask them
  send-detail: Saves the questions as a message to send. Enter their answers later, in the settings.
questions:
  help: Print the questions about house rules instead, to send to your family.
  file: conquian-questions.txt
  lead: I am learning Conquian, and every family plays it a little differently. How do the players at your table do these things?
  rare: "These last ones are rare, so skip any that sound strange:"
ask:
  step: Question <number> of <count>
  unsure: I'm not sure
  assumed: The usual, for now. <meaning>
more:
  question: Anything else unusual?
  clue: At a few tables you lay cards down without taking one, must take some cards, count the cards laid down at the end, or deal when you win.
  ask: Maybe, ask me
  ask-detail: <Number count> more questions.
  done: No, that's all
  done-detail: You can also turn these rules on later, in the settings.
  step: Extra question <number> of <count>
gave-way: "Also changed: <settings>"
lines:
  open: Your own lines
  open-detail: "Whatever else your table says or does, in your words. They print on the sheet of `conquian rules`, and do not change the play here.<named: | You name your table first.>"
  count: "<name>: <count> of <most>"
  limit: A table keeps up to <most> lines, of <longest> characters each.
  add: Add a line
  add-detail: Such as “The loser washes the dishes.”
  edit: Choose it to change or remove it.
  prompt: Type the line
  save: Save the line
  save-detail: "Up to <longest> characters; an emoji counts as two.<is_new: | A change is kept once you choose this.>"
  remove: Remove the line
  remove-detail: The other lines stay.
name:
  title: Name your table
  prompt: Type a name, such as Grandma's
  usual: My table
  ready: Lessons, puzzles and practice will follow these rules. You can change them in the settings.
  taken: Other rules have that name. Type another.
saved:
  forget-question: Delete “<name>”?
  add: Add a table
  add-detail: Answer a few questions about how they play, and keep the answers by name.
  name: Save under a name
  name-detail: Keeps these rules, so that you can come back to them.
  rename: Rename this table
  rename-detail: Its rules stay as they are.
  forget: Delete this table
  forget-detail: "Takes the name off the list<lines: , and deletes your own lines>. You go on playing by these rules until you choose others."
sheet:
  help: Print a page of rules to take to the table. By default, your own.
  title: "CONQUIAN: <name>"
  heading:
    cards: Cards and melds
    round: A round
    disputes: If there is an argument
    match: The match
    family: At this table
    others: How the usual rule sets differ from this one
  pack: "40 cards: <suit o>, <suit c>, <suit e> and <suit b>, each from ace to 7, then <rank 10>, <rank 11> and <rank 12>.<french:  Take out the 8s, 9s and 10s.>"
  set: "A set is three or four cards of one rank: <5o 5c 5b>."
  run: "A run is 3 to <longest_run> neighbors in one suit. The 7 is next to <the rank 10>: <6e 7e 10e>. The ace is low, and never joins <the rank 12>."
  own: "<spreading: |Hand cards go down only with the middle card. >You may borrow from your own melds if what is left is still melds, but never use anyone else's."
  discard: A turned card goes first to whoever turned it. A discard never comes back to whoever discarded it. After a dead card, the next to turn is the player after whoever turned or discarded it. Play goes to the right.
  short: With <deal> melded and an empty hand you have not won. Play on until a middle card joins your melds.
  match: "<rounds: One round decides it|<rounds> rounds, and whoever wins most of them wins; <winner_deals: a round's winner deals the next, and after a draw the next player does|the deal moves on each round>>.<staked:  Each opponent pays a round's winner <stake> <stake: chip|chips>.><double_after_draw:  <staked: A draw doubles the stake until someone wins, and a|A> match never ends on a drawn round.><add_after_draw:  <staked: Each draw adds one stake until someone wins, and a|A> match never ends on a drawn round.>"
  same: "no <rare: other >difference."
  in-all: "In all of them: <settings>"
rule:
  deal:
    label: Cards dealt
    help: "To win a round, you meld one card more than you were dealt.<four:  Four players get nine at most, and usually seven.>"
    stated: <deal> cards, <goal> to win
    question: How many cards does each get?
    clue: "Or think of the winner, who shows one card more than that.<four:  Four usually get seven: nine each would leave only four cards to turn up, and ten none.>"
    answer: <deal> cards
    means: "<deal> cards each, and the winner lays down <goal>.<four:  That leaves <stock> to turn up.>"
    summary: <deal> cards each
  players:
    label: Players
    help: "Two, three or four, counting you.<four:  With <deal> cards each, <stock> are left in the stock.>"
    stated: <players> players
    question: How many play at a time?
    clue: Count yourself too.
    answer: <Number players> people
    means: "You practice against <four: three opponents|<three: two opponents|one opponent>>."
    summary: <players> players
  cambio:
    label: Cambio
    help: Before play, everyone gives one card to the next player.
    stated: "<cambio: cambio|no cambio>"
    question: Do they swap a card first?
    clue: Right after the deal, each slides one card, face down, to the next player.
    answer: "<cambio: Yes, they swap one|No, they just start>"
    means: "<cambio: Each deal starts with that swap, called the <b: cambio>.|You keep the cards that you are dealt.>"
    summary: "<cambio: They swap a card first|No cards are swapped>"
  forcing:
    label: Forcing
    help: A card that fits an opponent's meld may be forced on them.
    stated: "<forcing: forcing|no forcing>"
    question: Can they make you take a card?
    clue: Someone puts a card on another's cards on the table, and that player has to keep it.
    answer: "<forcing: Yes, that happens|No, never>"
    means: "<forcing: That is called <b: forcing>, and you will practice it.|Nobody can make you take a card.>"
    summary: "<forcing: They can make you take a card|Nobody makes you take a card>"
    sheet: A card may be forced only if it joins a meld as it lies. Whoever is forced must meld it and discard. You may force your own discard.
  longest_run:
    label: Longest run
    help: A longer run is laid as two.
    stated: runs up to <longest_run>
  rounds:
    label: Rounds
    help: The match goes to whoever wins most rounds.
    stated: "<rounds> <rounds: round|rounds>"
    question: How many deals make a game?
    clue: If they just play until dinner, choose what suits you.
    answer: "<rounds> <rounds: deal|deals>"
    means: "<rounds: One deal decides the game.|Whoever wins most of the <rounds> deals wins the game.>"
    summary: "<rounds> <rounds: deal|deals> to a game"
  stake:
    label: Stake
    help: Chips that each opponent pays to the winner of a round. No money.
    stated: stake <stake>
    question: Do they play for something?
    clue: Beans, chips or coins. Here it is only chips on the screen.
    answer: "<staked: Yes, <stake> a deal|No, just for fun>"
    means: "<staked: Each opponent pays the winner <stake> <stake: chip|chips>.|Only the deals won are counted.>"
    summary: "<staked: <stake> <stake: chip|chips> a deal|Just for fun>"
  double_after_draw:
    label: A draw doubles it
    help: A draw doubles the next round's stake, and a match never ends on one.
    stated: "<double_after_draw: a draw doubles|no doubling>"
    question: And when nobody wins a deal?
    clue: Sometimes the cards are used up first.
    answer: "<double_after_draw: The next is worth double|They just deal again>"
    means: "<double_after_draw: The chips double each time, until someone wins.|The next deal is worth the same.>"
    summary: "With no winner, <double_after_draw: the chips double|they just deal again>"
  deck:
    label: Their cards
    help: The deck that this table plays with.
    stated: "<french: French|Spanish> faces"
    value: "<french: French|Spanish>"
    question: What do their cards look like?
    clue: The game is the same with either deck.
    answer: "<french: Hearts, spades, clubs…|Coins, cups, swords…>"
    means: "<french: French|Spanish> cards: <7o 10c 11e 12b>"
    summary: "Cards with <french: hearts, spades, clubs…|coins, cups, swords…>"
  spreading:
    label: Spreading
    help: When the middle card is offered to you, you may lay melds from your hand without it.
    stated: "<spreading: spreading|no spreading>"
    question: Can they lay down cards without taking one?
    clue: Someone who is dealt three of a kind puts them straight on the table, and gives nothing up.
    answer: "<spreading: Yes, on their turn|No, only when they take one>"
    means: "<spreading: That is called <b: spreading>. It costs nothing, and cannot win by itself.|Cards leave your hand only when you take one.>"
    summary: "Cards go down <spreading: without taking one|only on taking one>"
    sheet: "When the middle card is offered to you<must_take: , unless you must take it|<forcing: , and not forced on you>>, you may first spread: lay hand cards without it. There is no discard, and it is still your turn. Going out takes a middle card."
  must_take:
    label: Must take a fit
    help: If the middle card fits one of your melds as it lies, you cannot pass it.
    stated: "<must_take: must take a card that fits|may pass a card that fits>"
    question: Must they take a card that they can add?
    clue: The card on offer would join cards that they have laid down, and they are not allowed to leave it.
    answer: "<must_take: Yes, they must|No, they may leave it>"
    means: "<must_take: You must take a card that joins those that you have laid down.|You may leave such a card<forcing: , unless someone makes you take it>.>"
    summary: "A card you can add <must_take: must be taken|may be left>"
    sheet: If the card offered to you joins one of your melds as it lies, you must meld it and discard.
  stock_out:
    label: Stock runs out
    help: When no card is left to turn, the round is a draw, or else goes to whoever has melded most cards.
    stated: "<most_melded: most melded wins if the stock runs out|a draw if the stock runs out>"
    value: "<most_melded: Most melded|Draw>"
    question: Who wins if the cards are used up?
    clue: Nobody has won yet, and no card is left to turn.
    answer: "<most_melded: Whoever laid down most|Nobody>"
    means: "<most_melded: Whoever has laid down most cards wins the deal. With a tie for the most, nobody does.|Nobody wins that deal.>"
    summary: "With no cards left, <most_melded: most laid down wins|nobody wins>"
  # Its answer is one of those to the question of `double_after_draw`.
  add_after_draw:
    label: A draw adds one
    help: Each draw adds one stake to the next round, and a match never ends on one.
    stated: "<add_after_draw: a draw adds a stake|no added stake>"
    answer: They put in as much again
    means: Each time, the usual number of chips is added, until someone wins.
    summary: With no winner, chips are added
  winner_deals:
    label: Winner deals
    help: Whoever wins a round deals the next. Otherwise the deal moves one seat on.
    stated: "<winner_deals: the winner deals|the deal moves on>"
    question: Who deals next?
    clue: Watch who picks up the cards after someone wins.
    answer: "<winner_deals: The winner|The next player>"
    means: "<winner_deals: The winner deals. If nobody won, the next player does.|The deal moves one seat on each time.>"
    summary: "<winner_deals: The winner deals|They take turns to deal>"
# What stands in for the words that a house rule lacks.
any-rule:
  label: <name>
  help: <name>
  stated: "<name>: <value>"
  question: <name>
  clue: <name>
  answer: <value>
  means: "<name>: <value>"
  summary: "<name>: <value>"
