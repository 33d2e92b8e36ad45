open: Play with other people
open-detail: Two to four people, with the rules chosen here. Nobody sees another hand.
title: Play with other people
deal-help: |-
  <names> play <rounds> <rounds: round|rounds>, in that order around the table.

  Between turns every hand is hidden, and the screen says who is next.
too-few: Seat at least two people. To play the computer alone, go back one step.
same-name: Two seats have the same name. Change one.
seat: Seat <number>
name-1: North
name-2: West
name-3: South
name-4: East
smaller-deal: With four players each is dealt <deal> cards, so that a stock is left.
computer: Robot
person: A person
machine: "Computer: <level>"
name: Name
name-help: Up to twelve letters. Short names look best on the table.
pronoun: "<she: She|He>"
level:
  label: Who plays
  help: A person, or the computer at one of its levels.
feminine:
  label: He or she
  help: How the coach speaks of this person.
coached:
  label: Coach
  help: Hints, a word before a mistake, and what the others' moves give away. Only this person sees them.
