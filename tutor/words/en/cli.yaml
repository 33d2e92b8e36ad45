no-terminal: Conquian Tutor's screens need a terminal that can draw them. To play in lines of text instead, add `--plain`.
help:
  main: Learn Conquian, the Mexican ancestor of rummy. With no command, opens the tutor.
  version: Show the version and exit.
  lang: The language. By default, that of your profile or your system.
  plain: Lines of text instead of screens, for screen readers and dumb terminals.
  ascii: Draw cards and screens with ASCII characters only.
  check: "Say whether cards are a meld, and why.\n\nExample: conquian check 6-7-sota"
  rules: "The rule set: mexican, american or mexican-8."
  json: Answer as JSON.
  analyze: "Explain the position in a YAML or JSON file.\n\nWith --json and - for FILE, answer one JSON position a line."
  json-lines: Answer as JSON, one line for each position.
  level: The level of the coach.
  seed: The same seed gives the same answers.
  rules-only: Leave out the coach's move, which is faster.
  validate: "Check lesson and puzzle files.\n\nWith no path, check the built-in ones."
check:
  plain: "<legal: Yes|No>."
  one-suit: "<legal: Yes, if they are all of one suit|No, even if they are all of one suit>."
  different-suits: "<legal: Yes, if they are of different suits|No, even if they are of different suits>."
analyze:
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
  no-outs: With your hand as it is, no card still to come would let you go out.
  verdict: "Your move, `<move>`: <why>"
  best: "The coach plays `<move>`."
  nothing: No card is on offer, so there is nothing to decide.
