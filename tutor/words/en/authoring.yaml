help:
  new: "Write a lesson, a puzzle file or a pack to start from.\n\nExample: conquian new pack my-class"
  preview: Open a lesson or puzzle file in the app, and reload it on each save. No progress is kept.
  preview-step: Start at this step or puzzle.
  solve: List every accepted answer of a lesson or puzzle file.
  solve-step: Only this step or puzzle.
  solve-rules: A preset or saved house rules. By default, the pack's, or else the last learner's own.
  schema: Print the JSON Schema of lesson and puzzle files, for your editor.
  progress: Show each learner's results by skill.
  csv: Write CSV, for a spreadsheet.
  content: Load this folder or zip of lessons and puzzles too. May be repeated.
no-id: "Note: progress in this pack is saved under its name, `<name>`, and a renamed pack starts afresh. To prevent that, put `id: <id>` and `formerly: <formerly>` in its pack.yaml."
fix:
  some-deals: End the hand in `...`, give each deal its cards under `by_deal`, or add `rules:` to play by one rule set, such as `<works>`.
  some-deals-whole: Give each deal its cards under `by_deal`, or add `rules:` to play by one rule set, such as `<works>`.
  wrong-count-whole: Add or remove cards.
  not-your-card: Put that card in the hand. To discard one of the cards that `...` adds, write `discard any`.
  some-rules: "It works with `rules: <works>`. Add that line, or give each deal its cards under `by_deal`."
  wrong-count: Add or remove cards. A short hand can end in `...`.
  two-places: The deck has one of each card, so change one.
  no-solution: "Change the cards or the goal, or write the right option as `{text: …, right: yes}`."
  expect-differs: Change the cards or `expect`; `conquian solve` lists the answers.
  no-wrong-answer: Change the cards or the goal.
  feedback-unused: Check that it names a wrong answer, and that no entry above it takes that answer first.
  missing-translation: Add it.
  duplicate-key: If a new step starts here, begin it with `- `.
  needs-value: Text that starts with `#` needs quotes.
  needs-keys: Leave a space after each colon.
  duplicate-id: Change one of them.
  skill-not-taught: Put the lesson that teaches it first, or correct the name.
  not-a-string: "If it has `: ` or starts with a bracket, put it in quotes."
  cannot-go-out: Name the melds and the discard, or change the cards.
  not-their-turn: Each player who is offered a card needs a line, if only `pass`.
solve:
  answers: "<count> accepted <count: answer|answers>"
  script: a script, which is not graded
  nothing: nothing to answer
  fillers: The cards for `...` vary. To expect one of them as the discard, write `discard any`.
progress:
  none: No checks or puzzles have been answered yet.
  learner: Learner
  skill: Skill
  right: Right
  mastery: Mastery
preview:
  errors: "<count> <count: error|errors>"
  warnings: "<count> <count: warning|warnings>"
  sound: No faults
  line: "Line <number>:"
  mend: Mend it in your editor and save. This screen follows.
  steps: Steps
  faults: Faults
  seen-with: Seen with
  rules: Rules
  language: Language
  faces: Cards
  spanish: Spanish
  french: French
  setting: Changes this preview only.
  open: <key next> opens it as a learner will see it.
keys:
  habit: Not used.
  only: For tables with these rules alone.
  unless: Left out at tables with these rules.
  test: Ends with a verdict, and its free round has closed hands and no help.
  rehearsal: After the last step comes a night at the table, with nothing counted or pointed out.
  picture: A drawing of a real Spanish deck.
  losses: The points that each legal move gives up, measured earlier.
  format: The version of this file format.
  id: Letters, digits and hyphens. Progress hangs on it, so keep it when you edit.
  title: The name that learners see.
  language: "The language of the texts that are written as one string."
  track: The part of the built-in course.
  order: The lessons and puzzles of the pack, by id or by file, in the order in which they are taken.
  formerly: The names under which learners' progress was saved before, such as the folder's old name, or the ids of the lessons that this one replaces.
  teaches: The skills that this lesson teaches.
  needs: The skills that the learner needs first.
  steps: The lesson's steps, in order.
  puzzles: The puzzles.
  theme: The skill that this puzzle trains.
  difficulty: 400 is a first lesson, 1800 a hard ending.
  say: What the coach says.
  ask: The kind of question.
  goal: What the learner's move must achieve.
  question: Replaces the usual question.
  after: Said once the step is solved.
  cards: The cards to judge.
  show: Cards to look at. A slash starts another group.
  position: The table, as the learner sees it.
  move: pass, meld 4o 5o 6o discard 2e, force 1 or give 3b.
  expect: An answer that must be accepted.
  hints: Given one at a time, vaguest first.
  wrong: What to say to a wrong move, answer or broken rule.
  rule: The rule that was broken.
  answer: The wrong answer.
  options: Two to five answers to choose from.
  shuffle: With no, the options keep their order.
  text: The answer, as the learner reads it.
  right: Whether this answer is right.
  deal: Everyone's cards, and the stock.
  script: The moves of the round, in order.
  then: The level that plays the rest of the round.
  you: The learner's cards, or move.
  rosa: Rosa's cards, or move.
  mateo: Mateo's cards, or move.
  lupe: Lupe's cards, or move.
  first: Who has the first offer.
  by_deal: What changes when 7, 8, 9 or 10 cards are dealt.
  guide: Marks the cards to play.
  check: Turns hints off, and counts for stars.
  discard: With no, the move ends at the meld.
  skill: The skill that this check tests.
  hand: The learner's hand. If it ends in three dots, it is filled with idle cards.
  melds: The melds on the table.
  middle: The card on offer.
  source: How the offer came.
  by: The opponent who turned, discarded or forced the middle card.
  received: The card received in the cambio.
  passed: The cards declined so far.
  discarded: The cards discarded so far.
  opponents: The opponents, in order of play.
  dead: The dead cards.
  stock: In a deal, its cards in order. In a position, how many are left.
  rules: A rule set's name, or only some settings.
  preset: The rule set to start from.
  dealt: The cards dealt to each player.
  players: Two, three or four.
  cambio: Whether a round starts with the cambio.
  forcing: Whether cards can be forced.
  longest_run: The most cards in one run.
  rounds: The rounds in a match.
  stake: The chips paid to a round's winner.
  double_after_draw: Whether a draw doubles the stake.
  deck: The faces shown.
text-in:
  en: The text in English.
  es: The text in Spanish.
  other: The text in <language>.
new:
  wrote: Wrote <path>
  next: "Edit it, and watch it with: conquian preview <path>"
  share: "To install the pack, copy its folder, or a zip of it, into: <path>"
  lesson-file: 01-first-lesson.yaml
  puzzle-file: puzzles.yaml
  # These two are written out as they stand, with $id and $title filled in.
  lesson: |
    # A lesson. Change anything, then check it with `conquian validate` and this file's name.
    #
    # A card is a rank (1 to 7, 10 sota, 11 caballo, 12 rey) and a suit
    # (o oros, c copas, e espadas, b bastos): 7o is the 7 of oros.
    # Indent with spaces. Put text that has ": " or " #" in quotes.
    # For two languages, write `en:` and `es:` lines under each text's key.
    format: 1
    language: en    # of the texts below, so that cards are named in it too
    id: $id    # progress hangs on ids, so keep them when you edit
    title: $title
    teaches: [runs]    # skills: those of the course, such as sets or borrowing, or your own
    needs: [pack]      # what the learner must know first
    steps:
      # 1. Show an idea. In text, <4c> draws a card and <the 4c> names it.
      - id: idea
        say: A run is three or more neighbors of one suit. This one starts at <the 4c>.
        show: 4c 5c 6c

      # 2. A worked example: the learner watches the move.
      - id: watch
        say: The middle card, <the 3e>, completes a run with two cards from your hand.
        position:
          hand: 1e 2e ...    # the dots fill the hand with cards that make no meld
          middle: 3e
        move: meld 1e 2e 3e discard any

      # 3. The learner tries. You state the goal, and the engine finds every right answer.
      - id: try
        say: Your turn.
        ask: do
        goal: take    # or borrow, most, go-out, force, pass, spread
        position:
          hand: 5b 7b ...
          middle: 6b
        hints:
          - Look for cards of the same suit as the middle card.
        wrong:
          - move: pass
            say: Look again. The middle card can go between two of yours.
        after: A run can be completed from the inside too.

      # 4. A check has no hints, and counts for stars.
      - id: judge
        check: yes
        ask: is-meld
        cards: 6o 7o 10o
        expect: yes    # optional: validation fails if the engine disagrees
  puzzle: |
    # Puzzles. Change anything, then check them with `conquian validate` and this file's name.
    #
    # A card is a rank (1 to 7, 10 sota, 11 caballo, 12 rey) and a suit
    # (o oros, c copas, e espadas, b bastos): 7o is the 7 of oros.
    # You state the cards and the goal; `conquian solve` lists the answers that the engine finds.
    format: 1
    language: en    # of the texts below, so that cards are named in it too
    puzzles:
      - id: $id-1    # progress hangs on ids, so keep them when you edit
        title: A card to spare
        theme: borrowing    # a skill of the course, or one of your own
        difficulty: 800     # 400 is a first lesson, 1800 a hard ending
        ask: do
        goal: take          # or borrow, most, go-out, force, pass, spread
        position:
          hand: 2b ...      # the dots fill the hand with cards that make no meld
          melds: [4o 4c 4e 4b]
          middle: 3b
        after: A set of four can lend a card and still be a set.

      - id: $id-2
        title: Which cards win?
        theme: outs
        difficulty: 1000
        rules: mexican      # every card counts here, so the deal is fixed at nine
        ask: outs
        position:
          hand: 11c 11e
          melds: [1o 2o 3o 4o, 6c 6e 6b]
        expect: 11o 11b     # optional: validation fails if the engine disagrees
