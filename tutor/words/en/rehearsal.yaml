heading: AT THE TABLE
right: WELL SPOTTED!
wrong: THAT GOT PAST YOU
round: "<extra: Extra round|Round <number> of <count>>"
give: Choose a card for Rosa.
lay-out: |-
  Pick all the cards of one meld, those already on the table too.

  For another meld, first lay this one with <keys: <key lay-out>|<b: Group>>. Finish with <keys: <key next>|<b: Done>>.
whole-meld: Pick the whole meld, three cards or more. To add to a meld of yours, pick its cards too.
type-whole-melds: Here no layout is found for you. Name every card of each meld, with the middle card if you take it, and put a slash between melds.
help:
  spread: '"spread <example>" lays those cards without the middle card. Name every card of each meld.'
beans: "<count> <count: bean|beans>"
chips: "<count> <count: chip|chips>"
nothing: Nothing
seen:
  name: "<you: I do|<who>>"
  stake: <each> a round.
  dealt: "<you: You|<who>> dealt."
  deals: "So <you: you deal|<who> deals>."
  got: You get <card>.
  turns: "<you: You turn|<who> turns> up <card>."
  discard: <card> goes to the middle.
  forced: "<card> goes to <you: you|<who>>."
  adds: "<card> joins <you: your|<who>'s> meld."
  takes-back: <who> takes the play back.
  no-stock: The stock has run out.
  most-melded: "The stock has run out, and <you: you have|<who> has> melded most."
stake:
  ask: "<won: How much do you collect, in all?|How much do you pay?>"
  draw: Nobody pays after a draw.
  lost: "<raised: After a draw the stake is higher. |>You pay the winner <each>."
  won: "<raised: After a draw the stake is higher. |><crowd: Each opponent pays you <each>: <all> in all|Rosa pays you <each>>."
dealer: "<last: That was the last round. Who would deal the next?|Who deals the next round?>"
miss:
  early: Out of turn
  late: Kept them waiting
  objection: A false objection
  stake: The stake
  dealer: Who deals
# By kind of miss, or by skill. Each has three short lines on the last page.
rule:
  early: A card goes round in order, from whoever turned it or after whoever discarded.
  late: After a dead card, the player after whoever turned or discarded it turns up.
  objection: Look again first. The 7 joins <the rank 10>, and one may borrow from one's own melds.
  stake: "Each opponent pays the winner.<double_after_draw:  A draw doubles the stake.|><add_after_draw:  A draw adds one stake.|>"
  dealer: "<winner_deals: The winner deals; after a draw, the next player does.|The deal moves on to the next player.>"
  sets: A meld has at least three cards.
  runs: A run is of one suit and skips nothing. A set is of one rank.
  ace-low: The ace is low, and never joins <the rank 12>.
  adding: Nobody adds to another player's melds, or borrows from them.
  borrowing: A meld that lends a card must still be a meld.
  discarding: Whoever melds then discards from their hand, unless they go out.
  going-out: Going out takes your whole hand. With cards left, discard one.
  middle-card: Hand cards go down with the middle card, which is melded at once.
  longest-run: At your table a run has at most <longest_run> cards.
  forcing: Only a card that fits their meld as it lies can be forced.
  being-forced: A card that is forced on you must be melded.
  must-take: At your table, a card that fits your meld must be taken.
  spreading: A spread puts at least one hand card down.
over:
  stars-3: Ready for the real night!
  stars-2: A good night
  stars-1: You saw the night through
  caught: "You caught <caught> of <count> illegal <count: play|plays>."
  turn: You never lost track of the turn.
  legal: All your moves were legal.
  paid: You settled up correctly.
  times: "<count: once|<count> times>"
  review: Review round <number>
  review-detail: The coach goes over your choices.
  again: Another night
  again-detail: With new cards.
