help:
  learner: The learner, by name. The tutor then does not ask who is there.
  classroom: "See how every learner is doing, and who is stuck.\n\nOn the screens it follows the class as it works. With --output FILE it writes a page to print, or a sheet if FILE ends in .xlsx or .csv."
  html: Write a page to print.
  csv: Write a sheet, with a row for each learner.
  questions: Write a sheet of the questions missed.
  learners: "List, export, import or delete learners.\n\nWith no command, lists their names."
  export: Save a learner in one file, to take to another computer.
  export-to: The file to write, or - to print it. By default NAME.conquian, in this folder.
  import: "Bring in a learner from a file.\n\nSomeone who is here already gains what they lack, and loses nothing."
  into: Merge into this learner, who is the same person.
  as: The name for someone who is new here.
  delete: Delete a learner, with their answers and games. It asks first.
  "yes": Do not ask.
one-format: Choose the page (`--html`) or a sheet (`--csv`, `--questions`), not both.
no-screen: The teacher's view needs a terminal. Add `--plain` for lines of text, `--html` for a page or `--csv` for a sheet.
name-guide: Type the name, or back to leave. If the name is such a word, put it in "quotation marks".
who:
  detail: Each learner has their own progress, games and house rules.
title: The class
open: Teacher's view
open-detail: Every learner's stars, the step on which each is stuck, and the questions most missed.
count: "<count> <count: learner|learners> · <stuck> stuck"
nobody: Nobody has joined yet.
learner: Learner
hints: Hints
misses: Misses
where: Where they are
last: Last answer
legend: 1-3 stars  ! stuck  ~ begun  · not begun
built-in: Tutor's lessons
legend-puzzles: + solved
puzzle: <title> (puzzle)
state:
  absent: not begun
  opened: opened
  begun: begun
  stuck: stuck
  corrected: to try again
  solved: solved
  done: "<count> <count: star|stars>"
place:
  absent: Has not begun.
  opened: Opened <title>, and has answered nothing.
  begun: In <title>, at step <number> of <count>.
  stuck: Stuck in <title>, at step <number> of <count>.
  given-up: Gave up on step <number> of <count> in <title>.
  begun-puzzle: Has begun <title>.
  corrected-puzzle: Solved <title> after a miss. It counts once it is right at a first try.
  stuck-puzzle: Stuck on <title>.
  clear: Has nothing half done.
tally: "<misses> <misses: miss|misses>, <hints> <hints: hint|hints>."
summary: "Finished: <done>. In all: <tally>"
given-up: "Gave up on <count> <count: question|questions>."
seen: "Last answer: <time>."
also-stuck: "Also stuck in: <titles>."
asked: "Asked: <question>"
answered: "Answered: <answer>"
step: "<title>, step <number>"
question:
  cards: "Cards: <cards>."
  move: "Move: <move>."
  middle: "Middle card: <cards>."
  hand: "Hand: <cards>."
  melds: "Melds: <cards>."
  theirs: "<who>'s melds: <cards>."
  dead: "Dead: <cards>."
given:
  none: No card
  cards: <The cards>
  meld: Meld <melds>
  discard: <meld>, and discard <the card>
  force: <move>, forcing it
  give: Give <the card>
stuck:
  title: Who is stuck
  none: Nobody is stuck just now.
missed:
  title: Most missed
  detail: The questions that most learners got wrong, each with the commonest wrong answer.
  none: Nobody has missed a question yet.
  question: Question
  by: Missed by
  share: <missed> of <tried>
  commonest: Commonest wrong answer
  given-by: Given by
  answer: "Commonest wrong answer (<count> <count: learner|learners>): <answer>"
  names: "Missed by: <names>."
lessons:
  title: Lessons
  detail: What each column stands for, and who has finished it.
  done: "Finished by <done> of <count>."
  stuck: "Stuck: <names>."
  begun: "Under way: <names>."
save:
  page: Page to print
  page-detail: Saves this view as one page, to open in a browser and print.
  sheet: Spreadsheet
  sheet-detail: Saves the learners and the questions missed in one workbook.
  done: Saved as <path>
  sent: "Sent to your browser: <path>"
sheet:
  learner: Learner
  stuck: Stuck
  place: Where
  question: Question
  wrong_answer: Their answer
  hints: Hints
  misses: Misses
  last_answered: Last answer
  missed_by: Missed by
  tried_by: Tried by
  commonest_wrong_answer: Commonest wrong answer
  given_by: Given by
  learners: Who missed it
printout:
  how: Print with Ctrl+P, or ⌘P on a Mac. This note is not printed.
  legend: ★ stars · ! stuck · ~ begun · + puzzle solved · blank, not begun. Lessons of the tutor's own that nobody has begun are left out.
stop: Stop
stop-detail: Nothing is changed until it has finished.
export:
  busy: Exporting…
  busy-failed: Not exported
  title: Export a learner
  title-detail: Saves their answers, games and rules in one file, to take to another computer.
import:
  reading: Reading the file…
  reading-failed: Not imported
  busy: Importing…
  busy-failed: Not imported
  title: Import a learner
  title-detail: Brings in a learner from a file. Someone who is here already gains what they lack.
  path: Type the file's path, or drag the file here
  open: Import this file
  added: "<name> is now here, with <answers> <answers: answer|answers> and <games> <games: game|games>."
  merged: "<name> gained <answers> <answers: answer|answers> and <games> <games: game|games>."
  same: <name> has all that is in this file already. Nothing was changed.
  both: Give `--into` or `--as`, not both.
  which: Another learner here is called <name>. If it is the same person, add `--into "<name>"`. If not, add `--as "<free>"`, or any other name. Nothing was changed.
  known: This is <name>, who is here already. Leave out `--as` to merge the file with their work. Nothing was changed.
  question: Is this the <name> who is here already?
  why: They have one name, and no work in common.
  apart: No, add as <name>
  together: Yes, merge their work
delete:
  title: Delete a learner
  title-detail: Removes their answers, games and settings from this computer. It asks first.
  question: Delete <name>?
  warning: Their answers, games and settings go for good. Export them first to keep a copy.
  "yes": Delete for good
  prompt: "Type yes to delete:"
  kept: Nothing was deleted.
  done: <name> was deleted.
  now: "Playing now: <name>."
