fault:
  no-spreading: At this table, hand cards go down only with the middle card. Some tables allow spreading, or melding without it; if yours does, turn it on in your rules.
  nothing-spread: A spread puts at least one card from your hand on the table.
  must-take: <The card> fits one of your melds, and at this table you must take a card that fits.
  not-yours-to-spread: "<The cards> <cards: is|are> not in your hand or your melds. A spread leaves the middle card where it is."
  wrong-phase: There is no middle card on offer to you, so there is nothing to meld, pass or force.
  wrong-phase-cambio: The cambio comes first. Give one card from your hand; then the first card is turned.
  wrong-phase-give: Cards are given only in the cambio, before the first card is turned. You cannot give <the card> now.
  must-meld: <The card> was forced on you. You must meld it; you cannot pass it or force it on.
  card-twice: "<The cards> <cards: is|are> used twice. Each card can be in only one place."
  opponents-meld: "<The cards> <cards: is|are> on another player's table. You may add to and take from your own melds only."
  not-your-card: "<The cards> <cards: is|are> not yours to play. Use your hand, your own melds and the middle card."
  too-few: "A meld needs at least three cards, and <the cards> <cards: is only one|are only two>."
  too-few-none: A meld needs at least three cards.
  mixed: <cards> is no meld. They are neither all of one rank nor all of one suit.
  ace-low: <cards> is no run. The ace is low; it comes before the 2 and never joins <the rank 12>.
  gap: <cards> has a gap. A run skips nothing, and this one lacks <the missing>.
  gap-wide: <cards> has gaps. The cards of a run follow each other, skipping nothing.
  too-long: At this table a run has at most <longest_run> cards, and this has <count cards>. Lay it as two runs.
  middle-unused: "The middle card, <the card>, must go into a meld at once. It never enters your hand<spreading: . To lay cards down without it, spread them|, and hand cards go down only with it>."
  breaks-meld: That leaves <the cards> without a meld. What you borrow from must still be a meld of three or more.
  stays-on-table: <The card> is melded, and melded cards stay on the table. Discard from your hand.
  must-discard: You still hold <the cards>, so you are not out. After melding, discard one hand card.
  must-discard-many: You still hold <count cards> cards, so you are not out. After melding, discard one hand card.
  no-forcing: This table plays without forcing, so you cannot make anyone take <the card>.
  does-not-fit: <The card> fits none of that opponent's melds as they lie, so it cannot be forced.
brief:
  no-spreading: This table has no spreading
  nothing-spread: The spread lays no hand card
  wrong-phase: It is not the time for that move
  must-meld: "<must_take: A card that fits|A forced card> must be melded"
  card-twice: A card is used twice
  opponents-meld: It uses another player's meld
  not-your-card: It uses a card that is not yours
  too-few: A meld has too few cards
  mixed: A meld mixes ranks and suits
  ace-low: An ace joins <a rank 12>
  gap: A run has a gap
  too-long: A run is too long
  middle-unused: The middle card is not melded
  breaks-meld: Borrowing breaks a meld
  stays-on-table: A melded card is discarded
  must-discard: Cards are left, with no discard
  no-forcing: This table has no forcing
  does-not-fit: The forced card does not fit
meld:
  set: "<cards> is a set: <number count> cards of one rank."
  run: "<cards> is a run: neighbors in one suit."
  bridge: "<cards> is a run. The deck has no <french: 8, 9 or 10|8 or 9>, so the 7 is next to <the rank 10>."
suitless:
  whatever: No, whatever their suits.
  example: For example,
  mixed: A set is all one rank, and a run has no rank twice.
  card-twice: The deck has only four cards of each rank.
legal:
  pass: "You may pass <the card>. <must_take: By itself it joins none of your melds|<forcing: Nobody has made you take it|Melding is always a choice>>."
  spread: You may spread those cards. There is no discard, and <the card> is still on offer to you.
  force: <The card> fits that opponent's meld as it lies, so you may force it.
  give: You may give any card in the cambio, <the card> too.
  meld: <The card> is melded, and every group on the table is a meld.
  borrow: You borrow <the cards>, and every group on the table is still a meld.
  wins: The middle card and your whole hand are down. That makes <goal> melded cards, and wins the round.
  one-short: That is legal but one short. It makes <count> melded cards and an empty hand; winning takes <goal>.
held:
  you:
    all: "You hold <cards: it|them>."
    some: You hold <the cards>.
  they:
    all: "<who> holds <cards: it|them>."
    some: <who> holds <the cards>.
# The clauses that make up the `deeds` of a move.
deed:
  you:
    borrow: borrow <the cards>
    meld: meld <melds>
    add: "add <the cards> to your <is_set: set|run>"
  they:
    borrow: borrows <the cards>
    meld: melds <melds>
    add: "adds <the cards> to <who: his|her> <is_set: set|run>"
move:
  you:
    pass: You pass <the card>.
    give: You give <the card>.
    spread: Without the middle card, you <deeds>.
    force: You force <the card> on <target>.
    force-nobody: You force <the card>.
    out: You <deeds> and go out.
    meld: You <deeds>, and discard <the discard>.
    meld-force: You <deeds>, and force <the discard> on <target>.
    meld-force-nobody: You <deeds>, and force <the discard>.
  they:
    pass: <who> passes <the card>.
    give: <who> gives <the card>.
    spread: Without the middle card, <who> <deeds>.
    force: <who> forces <the card> on <target>.
    force-you: <who> forces <the card> on you.
    out: <who> <deeds> and goes out.
    meld: <who> <deeds>, and discards <the discard>.
    meld-force: <who> <deeds>, and forces <the discard> on <target>.
    meld-force-you: <who> <deeds>, and forces <the discard> on you.
price: "Taking the middle card costs a <b: discard>: one card from your hand."
passes:
  by-1: <first> passes <the cards>.
  by-2: <first> and <second> pass <the cards>.
  by-3: <first>, <second> and <third> pass <the cards>.
preset:
  mexican: Mexican
  american: American
  mexican-8: Mexican, 8 cards
  house: House rules
