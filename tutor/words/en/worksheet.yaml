help:
  command: "Make a page to print, with the answers on a separate sheet.\n\nNAME is a pack's folder, zip or id, a lesson's file or id, or a theme.\n\nExample: conquian worksheet theme runs --count 6"
  count: How many puzzles of a theme. 8 by default.
count-needs-theme: --count is for a theme. A pack or a lesson is printed whole.
nothing: Nothing here can be put on paper.
fewer: "The theme has only <count> <count: puzzle|puzzles> to print."
file: <name>-worksheet
next: Open it in a browser, and print it from there.
how-to-print: Print with Ctrl+P, or ⌘P on a Mac, on Letter or A4. The answers start on a new page, so print on one side to keep them apart. This note is not printed.
how-to-answer: "For a move, write the cards that you meld and your discard, or that you pass, or that it cannot be done."
laid: You have melded <card>, and must now discard.
circle: Circle the cards.
none: There are none.
cannot: It cannot be done.
answers: "Answers: <title>"
also: "Or: <answer>"
more-answers: "<count> more <count: way|ways>."
write:
  name: "Name:"
  date: "Date:"
  why: "Why?"
  rule: "If it breaks a rule, which?"
  move: "Your move:"
  first-move: "Your first move, and your plan:"
  discard: "Your discard:"
  give: "You give:"
table:
  hand: Your hand
  melds: Your melds
  their-melds: <name>'s melds
  their-hand: <name>'s hand
  holds: <name> holds
  passed: <name> passed
  stock: "Stock: <count> <count: card|cards>."
  open-stock: The stock, from the top
  dead: "Dead: <cards>"
  received: You got <card> in the cambio.
key:
  meld: Meld <melds>.
  out: You go out.
  any: Discard any card.
  discard: Discard <cards>.
  force: Force it on <who>.
left-out:
  title: Left out
  line: "Left out: <why>"
  played: <name> is a round to play on the screen.
  picture: <name> is about a picture on the screen.
  faulty: <name> has a fault, which `conquian validate` tells.
  file: The file <name> has a fault, which `conquian validate` tells.
