takeaway: To take away
assisted: <mark>, with help
title: Review
round: Review of round <number>
grading: The coach is going over each choice.
unfinished: Not finished
step: Move <number> of <count>
chances: Your chances (a draw is half)
chances-now: "Your chances: <points> in 100"
step-through: Step through the round
skill: "<b: Skill:> your choices gave up <points> <points: point|points> of chances."
flawless: "<b: Skill:> your choices gave up nothing."
luck:
  good: "<b: Luck:> the cards gave you <points>."
  bad: "<b: Luck:> the cards cost you <points>."
  even: "<b: Luck:> about even."
lesson: "Lesson: <title>"
lesson-detail: It teaches the idea behind a choice that cost you something.
practice: "Practice: <title>"
practice-detail: More choices like the one that cost you something.
decisive: The move that decided it
choices: Your choices
their-choices: <name>'s choices
other-seat: Review for <name>
swap-seats: "Replay it from the <crowd: next|other> seat"
swap-seats-detail: "The very same deal and stock, with <crowd: the next player's|your opponent's> cards. See for yourself that it was fair."
export: Save the game as a file
export-detail: A text file that anyone can read, or open with `conquian review`.
exported: Saved as <path>
saved: Saved games
saved-detail: Review any round that you have played, or open a game file.
older: Older games
import: Open a game file
import-detail: A file saved from a review, on this machine or another.
open-file: Open it
path: Type the file's path
help: "Review a game file: every hand open, every choice graded."
mark:
  best: Best
  tie: Even
  good: Good
  doubtful: Doubtful
  mistake: Mistake
  blunder: Blunder
retry:
  all: "Retry <count: your mistake|your <count> mistakes>"
  own: With the answer hidden. Each also comes back later as a review, in other suits.
  other: With the answer hidden.
  title: From your own game
  status: <number> of <count>
  question: There is a better move here than the one first chosen. Find it.
move:
  give: Give <card>
  spread: Spread <melds>
  force: force on <who>
  force-you: force on you
  discard: discard <card>
  out: and go out
why-not:
  doubted: Why not the move that you just chose?
  earlier: Why not mine? Your last real choice
  offer: "<count: Just now|<count> moves ago>, when you were offered <card>:"
  cambio: "In the cambio, at the start of the round:"
details:
  mine: Your cards
  theirs: <who>'s choice
  failed: The coach could not work this out.
  routes: Best ways out
  needs: Needs <the cards>.
  needs-after: After melding, needs <the cards>.
  needs-nothing: Goes out now, with <the card>.
  no-routes: No way out is left with the live cards.
  outs: "<count cards> <cards: card wins|cards win>: <the cards>."
  no-outs: No one card wins yet.
  helps: "No one card wins yet. Helps: <cards>"
  moves: Moves, and their chances in 100
  ask: "Why not this? <keys: Press <key next>|Tap> to ask."
  compare: Compare my moves
  spoiler: This shows the coach's choice, and you can ask why not any other.
  no-offer: No card is on offer, so there is no move to compare.
tracked:
  unseen: Not seen yet
  held: "<they: <who> holds|You hold>"
  probably-held: "<they: <who> probably holds|You probably hold>"
  dead: Dead
file:
  heading: A game of Conquian. Open it with `conquian review FILE`.
  player: Seat <number>
gifts: "<b: Their slips> gave you <points>."
cost: "This cost about <points> <points: point|points>. Open it to see why, or retry it first."
