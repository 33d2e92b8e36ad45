welcome:
  language: Learn in English. You can change this in the settings.
  question: Do you have a table in mind?
  why: Each family plays a little differently. If you will play with yours, the tutor can teach their rules.
  none: No, just teach me
  none-help: Straight to the first lesson, with the usual Mexican rules.
  some: Yes, ask me about it
  some-help: Seven short questions. Having watched a game is enough.
ask:
  step: Question <number> of <count>
  unsure: I'm not sure
  assumed: The usual, for now. <meaning>
  deck:
    question: What do their cards look like?
    clue: The game is the same with either pack.
    answer: "<french: Hearts, spades, clubs…|Coins, cups, swords…>"
    means: "<french: French|Spanish> cards: <7o 10c 11e 12b>"
  players:
    question: How many play at a time?
    clue: Count yourself too.
    answer: "<three: Three|Two> people"
    means: "You practise against <three: two opponents|one opponent>."
  deal:
    question: How many cards does each get?
    clue: Or think of the winner, who shows one card more than that.
    answer: <deal> cards
    means: <deal> cards each, and the winner lays down <goal>.
  cambio:
    question: Do they swap a card first?
    clue: Right after the deal, each slides one card, face down, to the next player.
    answer: "<cambio: Yes, they swap one|No, they just start>"
    means: "<cambio: Each round starts with that swap, the cambio.|You keep the cards that you are dealt.>"
  forcing:
    question: Can they make you take a card?
    clue: Someone puts a card on another's cards on the table, and that player has to keep it.
    answer: "<forcing: Yes, that happens|No, never>"
    means: "<forcing: That is called forcing, and you will practise it.|Nobody ever has to take a card.>"
  rounds:
    question: How many deals make a game?
    clue: If they just play until dinner, choose what suits you.
    answer: "<rounds> <rounds: deal|deals>"
    means: "A match is <rounds> <rounds: round|rounds>."
  stake:
    question: Do they play for something?
    clue: Beans, chips or coins. Here it is only points.
    answer: "<staked: Yes, <stake> a deal|No, just for fun>"
    means: "<staked: Each opponent pays the winner <stake> <stake: point|points>.|Only the rounds won are counted.>"
  double_after_draw:
    question: And when nobody wins a deal?
    clue: Sometimes the cards run out first.
    answer: "<double_after_draw: The next is worth double|They just deal again>"
    means: "<double_after_draw: A draw doubles the stake until someone wins.|The stake stays the same.>"
name:
  title: Name your table
  prompt: Type a name, such as Grandma's
  usual: My table
  ready: Lessons, puzzles and practice will follow these rules. You can change them in the settings.
  taken: Other rules have that name. Type another.
tables:
  add: Add a table
  add-help: Answer a few questions about how they play, and keep the answers by name.
  name: Save under a name
  name-help: Keeps these rules, so that you can come back to them.
  rename: Rename this table
  rename-help: Its rules stay as they are.
  forget: Delete this table
  forget-help: Takes the name off the list. You go on playing by these rules until you choose others.
  deck:
    label: Their cards
    help: The pack that this table plays with.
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
  run: "A run is 3 to <longest_run> neighbours in one suit. The 7 is next to <the rank 10>: <6e 7e 10e>. The ace is low, and never joins <the rank 12>."
  own: Hand cards go down only with the middle card. You may borrow from your own melds if what is left is still melds, but never use anyone else's.
  discard: A turned card goes first to whoever turned it. A discard never comes back to whoever discarded it. Play goes to the right.
  forced: A card may be forced only if it joins a meld as it lies. Whoever is forced must meld it and discard. You may force your own discard.
  short: With <deal> melded and an empty hand you have not won. Play on until a middle card joins your melds.
  match: "<rounds: One round decides it|<rounds> rounds, and whoever wins most of them wins; the deal moves on each round>.<staked:  Each opponent pays a round's winner <stake> <stake: point|points>.><double_after_draw:  A draw doubles the stake until someone wins, and a match never ends on a drawn round.>"
  same: no difference.
board:
  heading: THE POSITION
  impossible: THIS CANNOT BE
  empty: |-
    Set up a position from your table, to see what can be melded, find the best move or settle an argument.

    Cards that you don't remember may stay unknown.
  cambio: "This is the cambio: you give one card from your hand."
  takes: "With the cards that you named, you can meld <the card><count: |, in <count> ways>:"
  no-takes: With the cards that you named, you cannot meld <the card>.
  unknown: "With <count cards> <cards: card|cards> of yours unknown, the outs cannot be told. The best move assumes <cards>"
  assumed: "Assumed to be in your hand: <cards>"
  assuming: "Assumed: <cards>"
place:
  hand:
    label: Your hand
    help: The cards that you hold. Leave out any that you don't remember.
  melds:
    label: Your melds
    help: All the cards that you have melded. They are sorted into melds for you.
  middle:
    label: Middle card
    help: The card on offer to you now, if there is one.
  their-melds:
    label: <who>'s melds
    help: All the cards that <who> has melded. They are sorted into melds for you.
  holds:
    label: <who>'s hand
    help: Only cards that you know <who> holds, such as the one you gave in the cambio.
  passed:
    label: <who>'s passes
    help: The cards that <who> passed. One that lies nowhere else counts as dead.
  dead:
    label: Dead cards
    help: The cards that everyone passed, as far as you remember them.
came:
  label: How it came
  help: How the middle card reached you. Before the first card is turned, choose the cambio.
  is:
    turned: You turned it
    passed: <who> turned it
    discarded: <who> discarded it
    forced: <who> forced it
    cambio: The cambio
stock:
  label: Cards in the stock
  help: If fewer are left than could be, the others count as dead cards that you don't remember.
trouble:
  twice: <The card> is also under “<other>”, and a card can be in only one place.
  repeated: <The card> is here twice.
  too-many: Hand and melds make <count> cards, but these rules deal <deal>.
  dead: Under these rules at most <count> cards can be dead.
  stock: "The stock cannot be that large: at most <count> can be left."
  no-cambio: These rules have no cambio.
  cambio-in-play: In the cambio nothing has been turned, melded or passed yet.
  no-forcing: These rules have no forcing.
  no-fit: <The card> fits none of your melds as they lie, so it cannot have been forced on you.
edit:
  title: Set up the position
  count: <count> cards
  done: See the analysis
  done-help: Back to the table, with what can be melded and your outs.
  clear: Clear the table
  clear-help: Takes every card away. The rules stay.
  restore: Put the cards back
  restore-help: As they were before you cleared the table.
  moved: <The card> was under “<other>”, and is now here.
  grid: Pick from the pack
  prompt: Type the cards
  how: "Write `<french: 4h 5h Jh|4o 5o 10o>` or `<french: 6 7 jack of clubs|6 7 sota de copas>`. The letters are <french: d, h, s and c|o, c, e and b>, for <suit o>, <suit c>, <suit e> and <suit b>."
  how-melds: To choose how the melds lie, put `/` between them.
ruling:
  title: A ruling
  heading: WHICH MOVE?
  make: Make the disputed move as the player did, or type it. The position will not change.
  legal: ALLOWED
  melds-good: The melds are good, but the move is not finished.
  middle: "Middle card: <card>"
  prompt: Type the move
  how: |-
    Write, for example:
    meld <french: 4h 5h 6h / Ks Kd Kc discard 2s|4o 5o 6o / 1c 1e 1b discard 2e>
    pass<forcing:
    force Rosa>
  verdict: The ruling
save:
  title: Save the position
  prompt: Type a name for the file, if you like
  puzzles: As a puzzle
  kind:
    position: As a position
    go-out: Go out
    borrow: Meld by borrowing
    force: Force a card
    most: Meld the most
    closest: Get closest to out
    outs: Find the outs
    take: Meld the card
  position-help: A file that `conquian analyze` explains. No file is ever overwritten.
  puzzle-help: A puzzle file with this question, to solve or share. The tutor finds the answers.
  no-puzzle: This position makes no puzzle, as it holds no clear question.
  done: saved
  failed: Not saved
  position-name: position
  puzzle-name: puzzle
  assumed: "Unknown cards of the hand, only assumed: <written>"
  position-saved: |-
    <b: Saved as>
    <path>

    Give that path to `conquian analyze`.
  puzzle-saved: |-
    <b: Saved as>
    <path>

    Give that path to `conquian preview` to try it, or to `conquian --content` to have it among your puzzles.
seats:
  open: Play with other people
  open-help: Two or three people on this keyboard, with the rules chosen here. The hands are hidden between turns.
  title: Play with other people
  deal-help: |-
    <names> play <rounds> <rounds: round|rounds>, in that order round the table.

    Between turns every hand is hidden, and the screen says who takes the keyboard.
  too-few: Seat at least two people. To play the computer alone, go back one step.
  same-name: Two seats have the same name. Change one.
  seat: Seat <number>
  name-1: North
  name-2: West
  name-3: South
  computer: Robot
  person: A person
  machine: "Computer: <level>"
  name: Name
  name-help: Up to twelve letters. Short names look best on the table.
  pronoun: "<she: She|He>"
  level:
    label: Who plays
    help: A person, or the computer at one of its levels.
  feminine:
    label: He or she
    help: How the coach speaks of this person.
  coached:
    label: Coach
    help: Hints, a word before a mistake, and what the others' moves give away. Only this person sees them.
