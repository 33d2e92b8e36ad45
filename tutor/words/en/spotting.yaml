calm: Spot the meld
calm-detail: Twenty cards, one after another. Say whether each one melds.
timed: Spot it, with a clock
timed-detail: As many cards as you can in <seconds> seconds. A miss costs a point.
hand: Hand <number>
count: CARD <number> OF <count>
clock: <seconds> s LEFT · SCORE <score>
how: "There is nothing to pick: press <key meld> if the card melds, and <key pass> if it does not."
new-hand: Here is a new hand.
question: Does <the card> meld?
right:
  melds: "Right: <meld>."
  no-meld: "Right: <card> did not."
wrong:
  melds: "<The card> does meld: <meld><borrows: , by borrowing <lent>|>."
  no-meld: <The card> does not meld.
done: All done
time-up: Time!
result: <right> of <count> right.
score: That scores <score>, and your best is <best>.
