title: The table
invited-by: <name> invites you to Conquian
heading: AT THE TABLE
with: With <names>
state:
  invited: you are invited
  your-turn: your turn
  open: under way
  over: finished
guest: A guest, on their own device
guest-name: Guest <number>
guests-help: Any seat can also go to a guest, who gets a link. Such a match is saved, has no clock, and can take days.
classmates-help: You can also invite a classmate who is here, on their own device.
in-a-browser: To play from several devices, use `conquian serve`.
nobody-here: Keep at least one seat for yourself.
classmate: Invite a classmate
alone: Nobody else is here.
paused: Your teacher has paused games with classmates.
invite: Invite them
invite-help: They will know you as <names>, unless you change that below. The cards are dealt when everyone has sat down.
teaching:
  label: Teaching game
  help: Everyone gets hints, warnings, undo and the board, and everyone is told so. Otherwise nobody does.
  stated: "<on: A teaching game: hints and undo are allowed.|No hints and no undo. After each round, the coach reviews your choices.>"
  banner: "Teaching game: hints and undo allowed"
rules: The house rules
players: At the table
chair:
  computer: computer
  free: not here yet
  here: here
  away: away
link-help: Send this link to one person, or let them scan it. It opens their seat, and nothing else.
unreachable: This link works on this computer alone. For your Wi-Fi, start the tutor with --host 0.0.0.0; for anywhere, with --public-url.
share: Share the link
your-name: Your name
feminine:
  label: He or she
  help: How the coach speaks of you.
sit: Sit down
ready: The cards are dealt when everyone has sat down.
no-name: Type your name first.
name-taken: Someone at the table has that name.
decline: No, thanks
not-yet: Waiting for everyone to sit down…
dealt: The next round has been dealt.
play: Back to the cards
say: Say
said: "<name>: <b: <phrase>> (<gloss>)"
waiting: "<away: Waiting for <who>, who is away.|<who>'s turn.>"
away: "Away: <names>"
review: Review the finished rounds
review-detail: Your own choices, on what you knew. There you can also save the game as a file.
gone: This seat is no longer yours, or the table is closed.
link:
  label: New link for <name>'s seat
  question: Withdraw <name>'s link?
  warning: Whoever opens the new link takes over that seat and its cards. Everyone is told.
computer:
  label: Give <name>'s seat to the computer
  question: Replace <name>?
  warning: The computer plays that hand for the rest of the match. Everyone is told.
close:
  label: Close the table
  question: Close the table?
  warning: The match ends, and its links stop working. Learners keep the rounds that they have finished.
move:
  label: Move my seat to this device
  help: <name> has this seat, on another device. If that is you, go on here. Everyone is told.
news:
  move: <name>'s seat has moved to another device.
  link: The host has made a new link for <name>'s seat.
  computer: The computer, as <successor>, takes over from <name>.
  declined: <name> said no. The computer plays instead, as <successor>.
  undo: <name> took back a move, and all that came after it.
too-many: You can have <most> tables under way. Close one first.
server-full: This tutor has room for <most> tables, and they are all in use.
