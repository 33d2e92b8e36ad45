section: Quick drills
calm: Quick drill
calm-detail: <Number count> short questions, one after another.
timed: With a clock
timed-detail: As many as you can in <seconds> seconds. A miss takes one off.
clock-setting:
  label: With a clock
  help: The quick drills then last a minute, and keep your best score. A miss takes one off.
how:
  spotting: "There is nothing to pick: press <key meld> if the card melds, and <key pass> if it does not."
  ways-out: Plan your best <goal> cards, count the spares, and add one.
  helps: Count the live cards that you could meld now, and that bring you nearer.
  safe-discards: Look at the melds on the table, and then at the dead cards.
  when-to-force: Count the cards in that hand.
hand: Hand <number>
count: QUESTION <number> OF <count>
clock: <seconds> s LEFT · SCORE <score>
new-hand: Here is a new hand.
right: Right! That makes <count>.
spotting:
  question: Does <the card> meld?
  melds: "<The card> does meld: <meld><borrows: , by borrowing <lent>|>."
  no-meld: <The card> does not meld.
safety:
  question: Which is the safer discard?
  option: <card>
  sure: <The safer> is safer. <The card> joins an opponent's melds with no card from their hand.
  safe: "<The safer> is safe: each team for it has a card that is dead, melded or yours. <The card> has <number against> ways to be melded."
  fewer: "<The safer> is safer: it has <number ways> <ways: way|ways> to be melded, and <the card> has <number against>."
forcing:
  question: By the count, do you force <the card> on <who>?
  empty: "Never: <who> has no cards left, and would go out."
  last: "Force it. <who> must discard the last card, and at most one card then wins."
  opens: "Better not. <who> would discard the last card, and could then go out with <any cards>."
  short: "Force it. <who> holds only two cards, probably needs both, and must discard one."
  long: "Better not. With <number size> cards in hand, <who> probably has one to spare."
done: All done
time-up: Time!
result: <right> of <count> right.
score: That scores <score>, and your best is <best>.
