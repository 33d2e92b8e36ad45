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
ask:
  step: Question <number> of <count>
  unsure: I'm not sure
  assumed: The usual, for now. <meaning>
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
  forget-detail: Takes the name off the list. You go on playing by these rules until you choose others.
sheet:
  help: Print a page of rules to take to the table. By default, your own.
  title: "CONQUIAN: <name>"
  heading:
    cards: Cards and melds
    round: A round
    disputes: If there is an argument
    match: The match
    others: How the usual rule sets differ from this one
  pack: "40 cards: <suit o>, <suit c>, <suit e> and <suit b>, each from ace to 7, then <rank 10>, <rank 11> and <rank 12>.<french:  Take out the 8s, 9s and 10s.>"
  set: "A set is three or four cards of one rank: <5o 5c 5b>."
  run: "A run is 3 to <longest_run> neighbors in one suit. The 7 is next to <the rank 10>: <6e 7e 10e>. The ace is low, and never joins <the rank 12>."
  own: Hand cards go down only with the middle card. You may borrow from your own melds if what is left is still melds, but never use anyone else's.
  discard: A turned card goes first to whoever turned it. A discard never comes back to whoever discarded it. Play goes to the right.
  short: With <deal> melded and an empty hand you have not won. Play on until a middle card joins your melds.
  match: "<rounds: One round decides it|<rounds> rounds, and whoever wins most of them wins; the deal moves on each round>.<staked:  Each opponent pays a round's winner <stake> <stake: point|points>.><double_after_draw:  A draw doubles the stake until someone wins, and a match never ends on a drawn round.>"
  same: no difference.
rule:
  deal:
    label: Cards dealt
    help: To win a round, you meld one card more than you were dealt.
    stated: <deal> cards, <goal> to win
    question: How many cards does each get?
    clue: Or think of the winner, who shows one card more than that.
    answer: <deal> cards
    means: <deal> cards each, and the winner lays down <goal>.
  players:
    label: Players
    help: Two or three, counting you.
    stated: <players> players
    question: How many play at a time?
    clue: Count yourself too.
    answer: "<three: Three|Two> people"
    means: "You practice against <three: two opponents|one opponent>."
  cambio:
    label: Cambio
    help: Before play, everyone gives one card to the next player.
    stated: "<cambio: cambio|no cambio>"
    question: Do they swap a card first?
    clue: Right after the deal, each slides one card, face down, to the next player.
    answer: "<cambio: Yes, they swap one|No, they just start>"
    means: "<cambio: Each round starts with that swap, the cambio.|You keep the cards that you are dealt.>"
  forcing:
    label: Forcing
    help: A card that fits an opponent's meld may be forced on them.
    stated: "<forcing: forcing|no forcing>"
    question: Can they make you take a card?
    clue: Someone puts a card on another's cards on the table, and that player has to keep it.
    answer: "<forcing: Yes, that happens|No, never>"
    means: "<forcing: That is called forcing, and you will practice it.|Nobody ever has to take a card.>"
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
    means: "A match is <rounds> <rounds: round|rounds>."
  stake:
    label: Stake
    help: Points that each opponent pays to the winner of a round. No money.
    stated: stake <stake>
    question: Do they play for something?
    clue: Beans, chips or coins. Here it is only points.
    answer: "<staked: Yes, <stake> a deal|No, just for fun>"
    means: "<staked: Each opponent pays the winner <stake> <stake: point|points>.|Only the rounds won are counted.>"
  double_after_draw:
    label: A draw doubles it
    help: A draw doubles the next round's stake, and a match never ends on one.
    stated: "<double_after_draw: a draw doubles|no doubling>"
    question: And when nobody wins a deal?
    clue: Sometimes the cards run out first.
    answer: "<double_after_draw: The next is worth double|They just deal again>"
    means: "<double_after_draw: A draw doubles the stake until someone wins.|The stake stays the same.>"
  deck:
    label: Their cards
    help: The deck that this table plays with.
    stated: "<french: French|Spanish> faces"
    value: "<french: French|Spanish>"
    question: What do their cards look like?
    clue: The game is the same with either deck.
    answer: "<french: Hearts, spades, clubs…|Coins, cups, swords…>"
    means: "<french: French|Spanish> cards: <7o 10c 11e 12b>"
# What stands in for the words that a house rule lacks.
any-rule:
  label: <name>
  help: <name>
  stated: "<name>: <value>"
  question: <name>
  clue: <name>
  answer: <value>
  means: "<name>: <value>"
