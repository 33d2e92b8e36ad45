no-terminal: Conquian Tutor's screens need a terminal that can draw them. To play in lines of text instead, add `--plain`.
no-home: "`<path>` is in the home folder of a user who does not exist. Set CONQUIAN_HOME to another folder."
interrupted: Interrupted.
output:
  saved: Saved as <path>
  is-input: "<path> is one of the tutor's inputs, so it is left as it is. Give --output another name."
  never-written: "<path> was not written: this command makes no <ending> files. Use .html for a page to print, .csv for a sheet or .txt for text. For a PDF, open the page in a browser and print it to PDF."
  other-format: "<path> was not written: this command makes a <ending> file. Use --output <better>"
  full: The output could not be written, because the disk is full.
  lost: "The output could not be written: <cause>."
second-window:
  title: Who is playing here?
  busy: in another window
  detail: The tutor is already open in another window. Each learner can use one window at a time.
help:
  output: Write to this file, in UTF-8, instead of printing.
  deep: "Give the coach's considered view, and grade the move. It takes a second or two."
  main: Learn Conquian, the Mexican ancestor of rummy. With no command, opens the tutor.
  version: Show the version and exit.
  lang: The language. By default, that of your profile or your system.
  help: Show this message and exit.
  lesson: "Open a lesson, by its id or its number.\n\nWith no ID, your next lesson."
  puzzle: "Open a puzzle near your level.\n\nWith an ID, or PACK/ID, open that puzzle."
  play: "Deal a match against the computer.\n\nWhat the options leave out follows your settings, which stay as they are."
  table: "The rules: mexican, american, mexican-8, or the name of your saved house rules."
  play-level: "How well the computer plays: beginner, casual, club or master."
  players: The players, counting you.
  rounds: The rounds in the match.
  play-seed: The same seed deals the same cards.
  completion: "Print the script that completes commands in a shell.\n\nFor bash, add to ~/.bashrc: eval \"$(conquian completion bash)\""
  plain: Lines of text instead of screens, for screen readers and dumb terminals.
  ascii: Use letters for suits, and draw with ASCII characters only.
  check: "Say whether cards are a meld, and why.\n\nExample: conquian check 6-7-sota"
  rules: "The rule set: mexican, american, mexican-8 or the name of a table of yours."
  json: Answer as JSON.
  analyze: "Explain the position in a YAML or JSON file.\n\nWith --json and - for FILE, answer one JSON position a line."
  json-lines: Answer as JSON, one line for each position.
  level: The level of the coach.
  seed: The same seed gives the same answers.
  rules-only: Leave out the coach's move, which is faster.
  validate: "Check lesson and puzzle files.\n\nWith no path, check the built-in ones."
# Click's messages, word for word: a translation is found by the English text.
click:
  usage: "Usage:"
  options-piece: "[OPTIONS]"
  command-piece: "[COMMAND] [ARGS]..."
  options: "Options"
  commands: "Commands"
  error: "Error: {message}"
  try: "Try '{command} {option}' for help."
  no-option: "No such option {name!r}."
  no-command: "No such command {name!r}."
  near: "Did you mean {possibility}?"
  several-near: "(Did you mean one of: {possibilities}?)"
  missing: "Missing argument"
  choose: "Choose from:\n\t{choices}"
  extra: "Got unexpected extra argument ({args})"
  extras: "Got unexpected extra arguments ({args})"
  needs-value: "Option {name!r} requires an argument."
  takes-none: "Option {name!r} does not take a value."
  bad-value: "Invalid value for {param_hint}: {message}"
  choice: "{value!r} is not one of {choices}."
  number: "{value!r} is not a valid {number_type}."
  range: "{value} is not in the range {range}."
check:
  plain: "<legal: Yes|No>."
  one-suit: "<legal: Yes, if they are all of one suit|No, even if they are all of one suit>."
  different-suits: "<legal: Yes, if they are of different suits|No, even if they are of different suits>."
analyze:
  grade: "<mark>, with chances of <points> in 100. <why>"
  rules: "Rules: <settings>"
  hand: "Your hand: <cards>"
  no-hand: Your hand is empty.
  your-melds: "Your melds: <melds>"
  their-melds: "<who>'s melds: <melds>"
  goes-out: "You can go out with the middle card, <the card>:"
  takes: "You can meld the middle card, <the card><count: |, in <count> ways>:"
  no-takes: You cannot meld the middle card, <the card>.
  more: and <count> more
  force: You may force <the card> on <who>.
  outs: With your hand as it is, you would go out with <any cards>.
  no-outs: With your hand as it is, no single card would let you go out.
  verdict: "Your move, `<move>`: <why>"
  best: "The coach plays `<move>`."
  nothing: No card is on offer, so there is nothing to decide.
