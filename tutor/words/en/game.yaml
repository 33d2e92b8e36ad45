title: Your game
title-detail: How often you get each count right in your own games, and your rounds won and lost.
grading: "Grading <count> <count: choice|choices>…"
no-rounds: This is plotted once the counts have mattered in more of your choices.
chart: Counts right, out of 100
counts: Counts in your real choices
right: <right> of <count>
latest: "Right in <right> of your last <count> <count: choice|choices> where it mattered."
earlier: Before that, it was <right> of <count>.
trend:
  up: rising
  down: falling
  level: steady
not-yet: None of your choices has tested it yet.
opens: Choose it to practice.
how: "Each choice that you make without help counts here. If a warning stops a move, that move counts."
against: Rounds won and lost
tally: <won> won, <lost> lost
results: Against this level you have won <won>, lost <lost> and drawn <drawn>.
rate: Points given up
span: <low> to <high>
like: "You play like the <best> level."
between: "You play between the <worst> and <best> levels."
basis: "Over <count> rounds with <open: open|closed> hands, you gave up <low> to <high> points a round. A point is 1 in 100 of your chances."
