banner: "The rules differ here: <settings>"
"yes": "Yes"
"no": "No"
look: Look at <cards>.
melded: You <deeds>.
idle-spread: You may spread, but it is not needed here, so it is no miss. <The card> is still on offer.
answer:
  move: "One right answer: <move>"
  option: "The answer: <option>"
  cards: "The answer: <cards>"
  no-cards: There are none. Answer with no card picked.
  cannot: It cannot be done. Press <key cannot>.
exhibit:
  after: After
  left: Left
  outs: Outs
  plan: Plan
  with: With <card>
  could: <who> could
  wins: <who> wins
choice:
  wrong: That is not it. Look again.
is-meld:
  question: Can you meld these cards?
  one: Are these cards one meld?
  clue: Are there three or more? All one rank? Or all one suit, in order with no gap?
  clue-long: "One suit, in order, with no gap? Count them too: a run here has at most <longest_run> cards."
is-legal:
  question: Is this move legal?
  legal: Yes, it is legal
  illegal: No, it breaks a rule
  clue: Check each group, then where the middle card went, then what is left behind.
  clue-spread: Check each group, then that a hand card goes down, then whether the middle card may be refused.
  clue-offer: Look at how the middle card came to you, and at the melds on the table.
is-go-out:
  question: Is this a legal go-out?
  wins: Yes, it wins
  short: Legal, but it does not win
  illegal: No, it breaks a rule
  clue: Check that every group is a meld. Then count the melded cards; winning takes <goal>.
  claim: You make no discard. Is this a legal go-out?
why:
  lead: Right, it breaks a rule.
  question: Which one?
  wrong: That rule is not broken here. Look again at <cards>.
  wrong-plain: That rule is not broken here.
do:
  not-that: That is legal, but it is not what was asked. Can it be done at all?
  must-take: <The card> fits one of your melds, so you must take it.
  take:
    question: Meld <the card>, if you can.
    impossible: Nothing that you hold or have melded makes a meld with <the card>.
    possible: <The card> can be melded. Look at its rank, then at its suit.
    clue: Look for two more <ranks card>, or neighbors in <suit card>. Your own melds count too.
  borrow:
    question: Meld <the card> by borrowing, if you can.
    impossible: No meld of yours can spare a card that helps <the card>.
    possible: It can be done. Which of your melds can spare a card?
    short: That is legal, but it borrows nothing. Move a card from one of your melds to another.
    clue: A set of four can spare any card, and a run of four or more can spare an end.
  most:
    question: Meld as many cards as you can.
    impossible: Nothing makes a meld with <the card>, so nothing can go down.
    possible: <The card> can be melded. Look at its rank, then at its suit.
    short: "That puts <count> <count: card|cards> down. Split them another way, and more go down."
    done: "<count> <count: card goes|cards go> down. No other split melds more."
    clue: Other melds may go down with the middle card, and the longest run is not always the best split.
  go-out:
    question: Go out, if you can.
    impossible: However you lay them, some card is left without a meld.
    possible: You can go out. Find a place for every card in your hand.
    short: "That is legal, but it leaves <left> <left: card|cards> out of your melds. Going out leaves none."
    clue: Start with the hand card that has the fewest places to go.
  force:
    question: Force a card, if you can.
    impossible: No card that you could let go can be forced here.
    possible: You can force here. Which card fits an opponent's meld as it lies?
    short: That is legal, but it forces nothing. Which card fits an opponent's meld as it lies?
    done: Your discard, <the card>, fits that meld as it lies, so your opponent must take it.
    clue: You may force the middle card, or your own discard after a meld. It has to fit a meld as it lies.
  pass:
    question: Pass, if you may.
    impossible: <The card> was forced on you, so you must meld it.
    possible: "You may pass any card that <must_take: fits none of your melds as it lies|was not forced on you>."
    clue: "<must_take: Does the middle card, all by itself, fit one of your melds?|Look at how the middle card came to you.>"
  spread:
    question: Spread, if you can.
    impossible: Without <the card>, no card of your hand can go down.
    not-here: At this table, cards go down only with the middle card.
    possible: You can spread here. What could go down without <the card>?
    clue: Leave the middle card aside. Look for a meld in your hand, a card that fits, or one to borrow.
best:
  chances:
    move: Which move gives you the best chances?
    give: Which card should you give?
    right: No move is clearly better.
  wins: You go out. Nothing beats that.
  could-win: That is legal, but you can go out right now.
  most-outs:
    move: Which move leaves you the most outs, the cards that win?
    discard: Which discard leaves you the most outs, the cards that win?
    right: "That leaves <count> <count: out|outs>: <cards>. Nothing leaves more."
    fewer: "That leaves <count> <count: out|outs>: <cards>. You can have <best>."
    none: After that, no single card lets you go out.
    clue: For each choice, list the cards that would then win. Cross off the dead and the melded.
  closest:
    move: Which move leaves you fewest cards from going out?
    discard: Which discard leaves you fewest cards from going out?
    give: Which card can you best spare? Stay as near to going out as you can.
    right: You need just <count> more, such as <cards>. Nothing gets you closer.
    further: You would need <count> more, such as <cards>. You can get within <best>.
    none: After that, no live cards could ever take you out.
    clue: Picture your <goal> melded cards at the end. Which plan uses most of what you hold?
  most-helps:
    move: Which move leaves the lowest need, and then the most helps?
    discard: Which discard leaves the lowest need, and then the most helps?
    give: Which card do you give? Keep the lowest need, and then the most helps.
    right: "That leaves <count> <count: help|helps>: <cards>. Nothing leaves more."
    fewer: "Your need is as low as it can be, but only <cards> would lower it. You can have <best> helps."
    clue: For each choice, list the live cards that would meld one of your teams.
  safest:
    discard: Which discard has the fewest ways to be melded?
    safe: "<The card> is safe: no pair of hand cards would let anyone meld it."
    right: "<who> has just <count> <count: way|ways> to meld <the card>, with <cards><count: | for one>. No discard is safer."
    risky: "<who> could meld <the card> with <cards><count: |, one of <count> ways>. Another discard is safer."
    certain: <who> can certainly meld <the card>.
    clue: A card is safe when the cards it needs are dead, melded or in your hand. Check its rank and its suit.
count:
  spare: "<cards: Only <cards> is|<cards> are> left over in one best plan."
  no-spare: Every card of yours has a place.
  need:
    question: How many cards do you need to go out?
    right: "You need <number need>. One plan is to wait for <missing><need: |, and discard what is spare>."
    wrong: "<more: It takes more than that. Is each card that you count on still live, and is your plan exactly <goal> cards?|You are nearer than that. Try other groups, also runs with gaps.>"
    clue: Plan <goal> cards in melds, with live cards in the gaps. Count yours that are left over, and add one.
  helps:
    question: How many live cards would lower your need?
    right: "Your need is <number need>, and <number count> <count: card lowers|cards lower> it: <cards>."
    wrong: "<more: There are more. Try each team, and the ends of your melds.|There are fewer. Cross off the dead and melded cards, any that you could not meld yet, and any that bring you no nearer.>"
    clue: Which cards would meld a team of your best plan, or add to a meld that has to grow?
grid:
  maybe-none: Picking no card at all is an answer too.
  hand: <The card> is in your own hand.
  dead: <The card> is dead. It is out of the round for good.
  melded: <The card> is already melded.
  middle: <The card> is in the middle now.
  some: There is at least one such card. Look again.
  count: "The answer has <count> <count: card|cards>."
outs:
  question: Pick every card that would let you go out.
  no-win: With <the card>, however you lay them, some card is left without a meld.
  missed: "Right so far, and <count> more <count: card wins|cards win> too. Try rearranging your melds."
  right: You go out with <cards>, and with nothing else that can still come.
  none: No single card that can still come lets you go out.
  clue: Every hand card needs a place. Try each rank and each end of a run, then cross off dead and melded cards.
read:
  question: "<who> passed <card>. If <who: he|she> melds whenever <who: he|she> can, which cards can't <who: he|she> hold?"
  no-meld: <The card> alone would not have let <who> meld <the passed>, so the pass says nothing about it.
  missed: "Those are ruled out, and so <count: is|are> <count> more. Could <count: a|any> meld lend a card?"
  right: "Holding <cards: <cards>|any of <cards>>, <who> could have melded the card, and would have."
  none: No single card would have let <who> meld it.
  clue: Would any single card have joined the passed card to <who>'s melds, or made a meld with a borrowed card?
script:
  "off": That is legal, but this round follows a plan.
  do: "Next: <move>"
  meld: Meld <melds>, and discard <the card>.
  spread: Spread <melds>.
  any: Meld <melds>, and discard any card.
  out: Meld <melds> to go out.
play:
  win: All cards are face up. Win against <who>'s best defense.
  draw: All cards are face up. Don't let <who> win.
  good: Good.
  won: You go out and win the round.
  counted: The stock runs out, and you win with <mine> melded cards to <theirs>.
  outcounted: The stock then runs out, and <who> wins with <theirs> melded cards to <mine>.
  drawn: "The stock runs out<most_melded:  with the count tied|>, and the round is a draw."
  only-drawn: "The stock then runs out <most_melded: with the count tied|before you can go out>. That is only a draw."
  lost: <who> then wins whatever you do; at best you last until <the card>.
  clue: Follow the stock card by card. Who is offered each one first, and what does <who> need?
# What a solved puzzle ends with. First the idea of its theme, as the lesson puts it.
idea:
  sets: "For a set, look only at the ranks: it takes three or four alike, and suits don't matter."
  runs: Check the suit, then read the ranks like steps on a stair. A run takes three or more.
  seven-sota: Say the ranks aloud as you go. The order is 6, 7, <rank 10>, <rank 11>, <rank 12>.
  ace-low: "The ace is just a 1: its only neighbor is the 2."
  middle-card: "Meld the middle card at once, in one place. <spreading: Other melds may go down with it.|Only then may other melds go down with it.>"
  discarding: "Melding<spreading:  the middle card|> has a price: any one card from your hand, unless you go out."
  passing: "Think before you pass: a dead card never comes back."
  adding: Your own melds can grow, a run at either end and a set to four. An opponent's are not yours to add to.
  borrowing: A meld can lend a card only if what is left is still a meld.
  rearranging: You may rearrange your whole table, as long as every card ends up in a meld.
  four-of-a-kind: Four of a kind cannot grow, but it can lend any one of its cards.
  teams: Keep the cards that most live cards can meld, and let a loner go.
  ways-out: Take the move that leaves you needing the fewest cards.
  helps: When two moves need the same, keep the one that more live cards help.
  best-split: "See where each card works best. In a game, meld only what you need<most_melded: , until the stock runs low|>."
  going-out: To go out, every card needs a meld, the middle card too. There is no discard.
  empty-hand: An empty hand is not yet a win. The last card must come from the middle and join your melds.
  longest-run: Some tables allow a whole suit, and others stop at eight. Ask before the deal.
  outs: An out is a live card that lets you go out. Count them before you choose.
  dead-cards: Dead cards never come back, so count only the live ones.
  last-card: "Plan how you will go out: keep the last card that leaves most outs."
  holding-back: Melded cards stay melded, so it can pay to meld fewer than you could.
  declining: "<must_take: A card that fits none of your melds can be worth passing, since taking it costs a discard.|Every meld that does not win costs a discard, so a card that melds can be worth passing.>"
  open-runs: "Keep a run open: two neighbors can grow at either end."
  safe-discards: "Ask two questions of a discard: can it make a set, and can it make a run?"
  giving: Sort your hand into teams, and give a card that your best plan does not need.
  reading-passes: "A pass is a clue, but only about the cards that would have made a meld."
  forcing: Only a card that fits an opponent's meld as it lies can be forced.
  being-forced: Once forced, you cannot pass, but you still choose the meld and the discard.
  spreading: A spread needs no middle card and costs no discard, but it never wins.
  must-take: A card that fits one of your melds as it lies cannot be refused. Any other can.
  most-melded: When the stock runs low, count the melded cards, yours and theirs.
  rule-sets: Some tables play with forcing and some do not. At a new table, ask before the deal.
  three-players: "With <four: four players, check all|three players, check both> opponents' melds before you choose."
# Then that idea in these cards.
example:
  fits: Here <card> fits <cards>, on <who>'s table.
  borrows: "<is_one: Here borrowing <cards> makes <meld>|Here you borrow <cards> for other melds>."
  discards: You may even discard <card>, which fits your own meld.
  adds: Here you add <cards> to <meld>.
  along: Here <cards> come along.
  out-borrows: To go out with <card>, you borrow <cards>.
  dead-outs: "<cards> would win, but <cards: it is|they are> dead."
  melded-outs: "<cards> would win, but <who> has melded <cards: it|them>."
  split: With <cards> as one meld, only <count> go down.
  unsplit: Keep <cards> together, and you cannot meld <card>.
  fewer-outs: "If you <move>, you have <has_any: only <count> <count: out|outs>|no outs><lost: , since <dead> <dead: is|are> dead>."
  further: If you <move>, you need <count> more cards.
  no-way: If you <move>, you cannot go out.
  more-ways: <card> is riskier, with <count> ways to meld it.
  easier: "<card> is riskier: <who> needs only <cards>."
  certain: <who> can certainly meld <card>.
attempt:
  meld: meld <cards> and discard <card>
  meld-force: meld <cards> and force <card>
  force: force <card>
  pass: pass <card>
  discard: discard <card>
  give: give <card>
  spread: spread <cards>
# For an ending, the idea that decides it.
ending:
  win: "Look ahead: follow the stock card by card."
  draw: When you cannot win, stop <who>. A draw beats a loss.
  force: "Force when <who> cannot afford a discard: here it costs her <card>."
  no-force: Don't force when <who> has a card to spare. It only helps her.
  her-card: Hold on to the cards that <who> needs.
  no-discard: A meld costs a discard; by passing, you keep what <who> needs.
  take-hers: Meld the card that <who> needs, and she can never get it.
  turns: Count the turns, so that <card> comes to you first.
  keep-own: "Plan how you will go out: you need <kept> to win with <card>."
  decline: A meld that does not win costs a discard, and you need <kept>.
  count: When nobody can go out, play for the count.
  spread: At the last card, spread whatever you can, since it is about to be counted.
  spare: Look at what <who> can force on you, and what you must then discard.
# And the line in which the tempting move fails.
line:
  trap: "The trap was to <move>: <events>."
  later: later <event>
  you:
    melds: you meld <card> and discard <discard>
    forced: <who> forces <card> and you discard <discard>
  they:
    melds: <who> melds <card> and discards <discard>
    forced: you force <card> and <who> discards <discard>
    answers: <who> discards <discard>
  lost: <who> goes out with <card>
  outcounted: <who> wins the count, <theirs> to <mine>
  kept: <who> keeps <card>, which you need, and it is a draw
  no-out: "<card> no longer wins, so it is a draw"
  drawn: it ends in a draw
