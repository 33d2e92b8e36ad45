title: Your game
title-detail: The points that you give up in a round, your costliest habits, and your rounds won and lost.
brief: <points> points a round
span: <low> to <high>
grading: "Grading <count> <count: choice|choices>…"
no-rounds: Finish a round of practice, and your play is plotted here.
chart: Points given up in a round
rate: Points given up
like: "You play like the <best> level."
between: "So far you play between the <worst> and <best> levels."
basis: "This is from <count> <count: round|rounds> with <open: open|closed> hands<unsure: ; it takes at least <needed> to be sure|>."
how: "A point is 1 in 100 of your chances, so fewer is better. Only choices made without help count: if a warning stops a move, that move does."
habits: Costliest habits
habit:
  discard: "Discards cost you <points> <points: point|points> a round"
  haste: "Melding too soon costs you <points> <points: point|points> a round"
  waiting: "Passing good cards costs you <points> <points: point|points> a round"
  meld: "The wrong meld costs you <points> <points: point|points> a round"
  force: "Forcing, or not, costs you <points> <points: point|points> a round"
  cambio: "The cambio costs you <points> <points: point|points> a round"
advice:
  discard: The meld was right, and another discard was better.
  haste: You melded where letting the card go by was better.
  waiting: You let a card go by where melding it was better.
  meld: Melding was right, but with other cards, or fewer.
  force: You forced a card that helped, or spared one that would have hurt.
  cambio: Another card was better to give.
opens: Choose this line to practice it.
lesson: "Lesson: <title>"
lesson-detail: The idea behind most of those points.
against: Rounds won and lost
tally: <won> won, <lost> lost
results: Against this level you have won <won>, lost <lost> and drawn <drawn>.
too-early: It is too early to say which level you play like.
