"yes": "Yes"
"no": "No"
too-small: Please make the terminal at least 80×24. It is now <width>×<height>.
more: more
do:
  auto-pass: Pass for me
  stop-auto-pass: Let me pass
  why-not: Why not mine?
  learn: Learn
  move: Move
  choose: Choose
  change: Change
  meld: Meld
  pass: Pass
  force: Force
  spread: Spread
  arrange: Arrange
  group: Group
  done: Done
  give: Give it
  discard: Discard
  go-out: No discard
  cannot: Can't be done
  hint: Hint
  undo: Undo
  why: Full reason
  hide-why: Hide reason
  log: Log
  skip: Show answer
  rules: Rules
  help: Help
  back: Back
  cancel: Cancel
  quit: Quit
  next: Go on
  again: Try again
  answer: That's all of them
  watch: Play the move
  next-round: Next round
  finish: Finish
  pick: Pick
  uncover: Show my cards
  board: Board
  edit: Set up
  best: Best move
  ruling: Is it allowed?
  play-on: Play on
  keep: Save
  write: Type
  layout: Lay them otherwise
  another: Another move
  details: Details
  review: Review
  company: Say, or see the table
  earlier: Earlier
  later: Later
  next-choice: Next choice
  retry: Retry
  notices: Why?
  meld-more: Meld more
  wait: Wait
  turn-up: Turn up
  lay-out: Meld
  object: Object
  gloss: Translate
  hide-gloss: Spanish only
tip:
  pick: "<keys: <key pick> or a click picks|tap a card to pick it>"
  discard: "<keys: <key next> discards|tap a card, then Discard>"
  give: "<keys: <key next> gives|tap a card, then Give it>"
panel:
  coach: COACH
  check: CHECK · no hints
  puzzle: PUZZLE
  refresher: REVIEW
  retry: TRY IT AGAIN
  right: RIGHT!
  wrong: NOT QUITE
  close: CLOSE
  hint: HINT
  hint-step: HINT <step> OF <steps>
  answer: THE ANSWER
  your-turn: YOUR TURN
  illegal: NOT ALLOWED
  caution: WAIT A MOMENT
  log: Earlier
felt:
  you: You
  hand: Hand
  in-hand: hand
  empty-hand: Your hand is empty.
  no-melds: no melds yet
  melded: melded
  stock: Stock
  left: <count> left
  left-short: <count> left
  dead: Dead
  passed: passed
  gave: gave
  got: got
  pack: Deck
  picked: "<count> <count: pick|picks>"
  new: New
  look: Look
  move: Your move
  discard: discard
  pass: You pass
  give: You give
  force: Force on <who>
  cambio: The cambio
  cambio-to: One card to <who>.
  middle: Middle card
  card: <Name card>
  turned-you: You turned it.
  turned-them: <who> turned it.
  discarded-you: You discarded it.
  discarded-them: <who> discarded it.
  forced-you: You forced it.
  forced-them: <who> forced it.
  must-meld: You must meld it.
  must-take: You must take it.
  spread: You spread
  gift: you gave <card>
  offered: <who>'s turn.
  then: "If you pass: <who>."
  then-dead: "If you pass: dead."
  you-passed: You passed it.
  passes: <who> passes it.
picker:
  one-card: First choose one card, and only one.
  no-more: To meld more, pick hand cards that make a meld or join one. Or else discard.
  loan: "Here you choose every card that moves. Pick those from your own melds too, and no others<keys: : click them, or go up with the arrows|>."
  nudge: "First pick the cards that go down with <the card>: <keys: click them, or use the arrows and <key pick>|tap them>."
  arrange: Pick the cards of one meld and group them; then the next, or done. You can pick the middle card and melded cards too.
  layout: How should they lie?
  spread: "First pick the cards to spread: a meld from your hand, or cards that join one of your melds. The middle card stays where it is."
  no-spread: Your hand holds no meld, and no card that joins one of yours.
  which-spread: Which melds do you spread?
  discard: Now choose one card to discard.
  force: <The card> fits an opponent's meld.
  force-on: Force it on <who>
  just-discard: Just discard it
game:
  passed-for-you: "Passed for you<keys:  (<key auto-pass> stops)|>: <cards>"
  thinking: The coach is thinking…
  looking-over: The coach is playing your move out…
  round: Round <number> of <rounds>
  extra-round: Extra round
  stake: stake <points>
  fair: "<four: The others do|<three: Rosa and Mateo do|Rosa does>> not look at your hand."
  cambio: The round starts with the cambio. Give <who> the card that helps you least; you get one in return.
  offer: Does <the card> make a meld? If not, pass.
  gives-unseen: <who> gives a card, face down.
  passes: "Passed: <cards>"
  think: Think again
  show: Show me
  anyway: Play it anyway
  went-out: You go out with <goal> melded cards.
  stock-out: The stock has run out, and nobody has melded <goal> cards.
  must-take: <The card> fits one of your melds, so at this table you must take it.
  most-melded: If the stock runs out, most melded wins.
  last-card: The stock is empty. If this card dies, the most melded cards win.
  count: "The stock has run out. Melded cards: <counts>.<tied:  A tie for the most is a draw.|>"
  stake-grows: The stake grows to <points> for the next round.
  one-more: A match cannot end on a draw, so there is one more round.
  counted:
    you: YOU WIN ON THE COUNT!
    they: <who> wins on the count
  deals:
    you: As the winner, you deal next.
    they: As the winner, <who> deals next.
  result:
    you: YOU WIN THE ROUND!
    they: <who> wins the round
    nobody: A DRAW
  match:
    you: You win the match!
    they: <who> wins the match.
    nobody: The match ends in a tie.
  log: The moves of this round
  no-moves: No move has been made yet.
  cover: "Hand the <keys: keyboard|device> to <who>. Everyone else, look away."
home:
  today: Today
  today-detail: About five minutes, chosen for you, with the puzzle of the day.
  tagline: Learn the Mexican ancestor of rummy
  start: Start here
  continue: Continue
  continue-detail: Your next step.
  course: Your course
  lessons: Lessons
  lessons-detail: From your first meld to club play, a few minutes at a time.
  puzzles: Puzzles
  puzzles-detail: Real decisions, quick drills, themes or a streak.
  practice: Practice
  practice-detail: Play a match, with every computer move explained.
  progress: Progress
  progress-detail: Your game, your skills and what to do next.
  board: Analysis board
  board-detail: Set up any position, or settle an argument.
  rules: Rules
  rules-detail: The game in ten steps, the usual questions and a glossary.
  settings: Settings · Español
  settings-detail: Language, cards, your table's rules and who is learning.
  resume-game: Back to your match.
  resume-puzzles: More puzzles.
  resume-lesson: "Lesson: <title>"
  due: <count> to review
lesson:
  step: Step <number> of <count>
  done: Lesson complete!
  skipped: Part of the check was skipped, because of an error in its file.
  perfect: Every check right at the first try.
  missed: "<count> <count: check was|checks were> missed at the first try. A review will bring this back."
  next: Next lesson
  theme: Puzzles on this
  theme-detail: Practice what you have just learned.
  decision: Real decisions
  decision-detail: Use it in positions from games at your table.
  close-up: A closer look
  again: Take it again
  again-detail: The checks come with other cards.
course:
  basics: Ready for the table
  rules: The rules up close
  others: Rules of other tables
  more: More lessons
  more-detail: Each rule up close, and the rules of other tables.
  strategy: Strategy
  night: A night at the table
  status: "<done> of <count> done · <stars> <stars: star|stars>"
  new: "<count> <count: step|steps>."
  next: "Your next lesson: <count> <count: step|steps>."
  started: <done> of <count> steps done.
  done: Done. Take it again on fresh cards.
  up-next: next
puzzles:
  decision: Real decisions
  decision-detail: Positions dealt afresh for your table, in which a count separates the right move from a tempting one. Any move that is about as good is right.
  daily: Puzzle of the day
  daily-detail: One real decision, the same today for everyone who plays by your rules.
  tomorrow: There is a new one tomorrow.
  dealing: Dealing…
  dealing-words: The coach is looking through games at your table for a good question.
  streak-ended: Ended at <count> · best <best>
  streak-missed: That miss ends the streak. You can still finish this puzzle.
  rated: Rated puzzles
  rated-detail: |-
    Puzzles near your level. Your rating moves with each first try; a puzzle solved with a hint does not count.

    Each puzzle's difficulty is an estimate from its cards, not from other players.
  streak: Streak
  streak-detail: Each puzzle is a little harder than the last. No hints, and one miss ends the streak.
  best: best <count>
  refresher: Review
  refresher-detail: Skills that you missed come back on fresh cards, less often as you get them right.
  theme: By theme
  themes: By theme
  theme-detail: "<count> <count: puzzle|puzzles>, of which you have solved <solved> at the first try."
  status: <solved> of <count> solved
  estimate: Est. <difficulty>
  rating: You <rating>
  streak-status: Streak <count> · best <best>
  streak-over: The streak is over
  streak-result: <count> in a row. Your best is <best>.
  all-done: All done
  nothing-due: Nothing is due for review now.
  none: There are no puzzles here.
  more-rated: Rated puzzles
  more-decision: Real decisions
  more-streak: New streak
practice:
  at-round: round <number>
  deal: Deal a new match
  deal-detail: |-
    You play <four: Rosa, Mateo and Lupe|<three: Rosa and Mateo|Rosa>> for <rounds> <rounds: round|rounds>. The first to meld <goal> cards wins a round<most_melded: , or else whoever has melded most when the stock runs out|>.

    The coach explains every computer move. A hint compares two moves by need (the cards that you still need), helps (those that bring you nearer) and safety.
  resume: Resume your match
  resume-detail: It was saved after the last move.
  options: For a new match
progress:
  counting: "Counting <count> older <count: game|games>…"
  next: What to do next
  refresher: "Review <count> <count: skill|skills>"
  weakest: Practice your weakest skill
  play: Play a match
  skills: Mastery
  new: Not tested yet.
  learning: "Learning: <right> of <count> right at the first try."
  solid: "Solid: <right> of <count> right at the first try."
  mastered: "Mastered: <right> of <count> right at the first try."
  due: A review is due.
  due-soon: A review comes soon.
  due-in: "Next review in <count> <count: day|days>."
  rating: "Puzzle rating: <rating>"
  unrated: Solve a rated puzzle, and your rating is plotted here.
settings:
  table: Your table
profiles:
  no-name: no name
  title: Learner
  help: Each learner on this machine has their own settings, progress and games.
  unnamed: Learner <number>
  present: playing now
  add: Add a learner
  add-detail: They start at the first lesson.
  rename: Change my name
  rename-detail: Your progress stays as it is.
  name: Type a name
  save: Save
  empty: Type a name first.
  taken: Another learner has that name.
  ready: "<keys: Press <key next>, or click Save.|>"
option:
  language:
    label: Language · Idioma
    help: |-
      English or Spanish, for everything.

      Inglés o español, para todo.
  faces:
    label: Card faces
    help: |-
      The same 40 cards, drawn with Spanish or French suits.

      <7o 10c 11e 12b>
    is:
      auto: By the rules
      spanish: Spanish
      french: French
  ascii:
    label: Plain letters for suits
    help: |-
      For a terminal whose font lacks the suit signs or the card borders.

      <7o 10c 11e 12b>
  reduced_motion:
    label: Reduce motion
    help: Nothing moves or blinks by itself. The computer's moves appear together, and the log has them all.
  open_hands:
    label: Hands
    help: |-
      Open: you see the computer's cards and its full reasons. It never looks at yours.

      Closed: as at a real table. The coach says what you could work out.
    is:
      "true": Open
      "false": Closed
  auto_pass:
    label: Pass for me
    help: "Plays through the turns that hold no choice, and waits only before it clears reasons that you may not have read. At the table, <keys: <key auto-pass>|the menu> switches it."
  other_tables:
    label: Other tables' puzzles
    help: Puzzles keep to your table's rules. Turn this on to get those for other rules too, each with a banner that says what differs.
  cautions:
    label: Warn me
    help: The coach speaks up before you miss a go-out, hand over a certain win or make another clear mistake.
  level:
    label: Level
    help: How well the computer plays.
    is:
      club: Club
      beginner: Beginner
      casual: Casual
      master: Master
  rules:
    label: Rules
    help: Tables differ, and none is wrong. Choose the rules that you will play by.
  threshold:
    label: Warn me from
    help: A blunder loses 18 points of your chances out of 100, a mistake 8 and a doubtful move 4. The coach judges only on what you can know.
    is:
      certain: Sure results
      blunder: Blunders
      mistake: Mistakes
      doubtful: Doubtful moves
  tracker:
    label: Card tracker
    help: Shows the dead cards on the table, and the unseen cards in the details. Turn it off to practice counting.
help:
  auto-pass: "Plays through the turns that hold no choice, or stops doing so. The log has every move.<spreading:  It stops for a spread only when that can gain something; turn it off to spread at any turn.|>"
  why-not: Sets your last real choice, or the move that the coach doubts, beside the best one.
  learn: Opens the lesson on the idea that the coach has just named, or its puzzles if you have taken it. Back brings you here again.
  title: "<keys: Keys|Help>"
  moving: "<keys: Move|The cards>"
  arrows: "<keys: arrows|>"
  suit: <glyph suit>  <suit suit>
  table: "<keys: The arrows move among cards and answers; up reaches your melds. <key pick> picks a card, and a number chooses an answer. You can click everything too, and ctrl+p searches all commands.|Tap a card to pick it, in your hand or in your melds, and again to put it back. The menu can order your hand.>"
  page: "<keys: The arrows move and change values, and <key next> chooses. You can click everything too, and ctrl+p searches all commands.|These are the four suits.>"
  meld: Melds the middle card with the cards that you picked. The layout is found for you, borrowing included.
  pass: Declines the middle card.
  force: Forces the middle card on an opponent whose meld it fits.
  spread: Lays the cards that you picked without the middle card. There is no discard, and it is still your turn.
  arrange: Lay out your melds by hand. You can try anything; an illegal move gets its rule and changes nothing.
  cannot: Says that what is asked cannot be done. After arranging by hand, claims to go out.
  hint: First the idea, then the cards, then the move.
  undo: Takes back your last move, and the replies to it.
  why: Shows the reasons. In a game these are the computer's in full, which may name cards in its hand.
  log: Every move of the round, each with its explanation.
  board: Opens this position on the analysis board, where you can change it, play on from it or save it.
  edit: Changes the cards, how the middle card came, the stock or the rules.
  ruling: Make or type any move, and hear whether the rules allow it.
  play-on: Plays one round from here against the computer. Unknown cards are dealt at random.
  keep: Saves the position as a file, or as a puzzle.
  write: Type it instead of picking cards.
  layout: "The same cards, as other melds.<forcing:  How melds lie decides what can be forced.|<must_take:  How melds lie decides what must be taken.|>>"
  skip: Shows a right answer, and why.
  next: Confirms, or goes on.
  rules: The rules in force here, with a search.
  back: Goes back one step. Your work is already saved.
  quit: Closes the tutor. Your work is already saved.
  details: The best ways out, the cards that win, the card tracker, and every move side by side.
  company: The phrases that you can say, who is at the table, and its rules.
  review: Goes over the round with every hand open and each choice graded.
  earlier: The move before.
  later: The move after.
  next-choice: Skips to your next real choice.
  retry: Play this position again, with the answer hidden.
  wait: Lets the others play on. Right only when the next move is not yours.
  turn-up: Turns up the top card of the stock. Right only when the middle is empty and it is your turn.
  lay-out: You lay each meld out yourself, with all its cards, borrowed ones too. No layout is found for you.
  object: Says that the play just made is not allowed.
  gloss: Shows or hides what each Spanish phrase means.
notices:
  unreadable: "<count> saved <count: item|items> could not be read"
  unreadable-detail: "<count> saved <count: answer, game or setting is|answers, games or settings are> damaged, or from a newer version, and left out. Nothing was deleted, and all the rest is here."
  title: Please note
  store: Your saved progress
  skipped: "Not loaded: <name>"
test:
  ready: Ready for a real table!
  flawless: Every ruling right, and a whole round on your own.
  one-miss: Just one miss, and a whole round on your own.
  not-yet: Nearly ready
  not-yet-words: "Go over <count: this topic|these topics>, then take the test again."
  go-over: Go over this topic, then come back here.
  play: Play a match
  play-detail: With the coach beside you again.
picture:
  suits: "A drawing of the four aces: a gold coin for oros, a red cup for copas, a blue sword for espadas and a green club for bastos. The frame has no break for oros, one for copas, two for espadas and three for bastos."
  faces: "A drawing of the three face cards: the sota, numbered 10, is a page on foot; the caballo, 11, rides a horse; the rey, 12, wears a crown and a long robe."
cut-short: Only the first <most> characters fit.
keep-it: No, keep it
loading: Loading…
loading-words: A new pack is being checked. That happens only once.
