help:
  decisions: Find real decisions, confirmed by play-outs. Each takes about ten seconds.
  command: "Find new puzzles in the computer's own games.\n\nWrites one file for each rule set in OUT_DIR."
  seed: The same seed gives the same puzzles.
  count: How many puzzles in all.
  rules: "Only this rule set: mexican, american, mexican-8, or seven for seven cards. May be repeated."
wrote: "<path>: <count> <count: puzzle|puzzles>"
fewer: Found only <found> of the <count> asked for. Another seed will find others.
in-the-way: <path> was not made by this command, so it is left alone. Choose another folder.
