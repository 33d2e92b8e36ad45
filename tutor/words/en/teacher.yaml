unnamed: Conquian class
poster: Show the code on the projector
not-encrypted: "This class is not encrypted: others on its network could read names, PINs and answers."
rules: "<given: Rules: <rules>.|Each learner chooses their own rules.>"
present: <count> here
here: here
results: Results and papers
report: Print the report
rename: Name the class
by:
  name: Learner
  progress: Finished
  last: Last answer
lock:
  label: Locked
  help: While it is locked, nobody new can join.
games:
  label: Games with classmates
  help: Learners may invite each other to a match. Turning it off pauses their matches.
address:
  label: Address
  help: This laptop is on several networks. If nobody gets in, try the next.
pack:
  label: Pack
  none: "<installed: Only what is installed on this laptop|Only the tutor's lessons>"
  place: "<file><whole: |, line <line>>:"
  forgotten: An earlier class had a pack. Choose it here to have it again.
  left-out: "<count> <count: file has a fault, and is|files have faults, and are> left out."
  refused: That cannot be used as a pack. The class goes on as it was.
  other-kind: It is neither a .zip nor a .yaml.
  twice: "This pack is already here as a folder, which is what counts. To use the zip, remove that. Installed packs are in: <folder>"
  in-use: in use
  upload: Upload a pack
  upload-detail: A .zip of its folder, or one lesson's .yaml file. When the pack changes, each learner presses Continue.
worksheets:
  title: Print a worksheet
  pack: Your pack
  theme: Puzzles by theme
  lesson: The tutor's lessons
learner:
  pin: Give a new PIN
  new-pin: This is the new PIN of <name>. Any page of theirs now asks for it.
  needs-pin: To let them in, choose their name in the grid and give them a PIN.
  rename: Change the name
  export: Export to a file
  delete: Remove from the class
end:
  label: End the class
  question: End the class?
  warning: Names, PINs and work are kept. Next time there will be a new code.
