# <you: a|b> picks a when the learner is the mover; <me: a|b> when the learner is the opponent spoken of,
# whom <rival> names. <instead> is the other move as a noun, and <after> supposes that it is made.
pronouns:
  you: {he: you, his: your}
  he: {he: he, his: his}
  she: {he: she, his: her}
meld:
  new: {run: <meld meld>, three: <meld meld>, four: <meld meld>}
  owned: {run: <meld meld>, three: <meld meld>, four: <meld meld>}
both: <first> and <last>
that-card: that card
example: ", such as <cards>"
aside: ", not counting <several: others' cards|<me: your|<other>'s> cards>"

awaited:
  holds: "<several: the others hold|<rival> hold<me: |s>>"
  some: <free> (or <held>, which <holds>)
  all: "<held>, but <holds> <cards: it|<two: both|them all>>"
  whose: "<rest: ; <holds> <held>|, which <holds>>"
outs:
  none: there are none
  fewer: "there <count: is|are> only <number count>"
  some-held: there are <number count>, but <holds> <number taken>
  all-held: "there <count: is|are> <number count>, but <holds> <count: it|them>"
team:
  noun:
    pair: the pair of <ranks card>
    open-run: the open run <meld two>
    run: <the two>
    four: the team of <the two>
    table: the team of <the two>
  verb:
    pair: makes a pair
    open-run: makes an open run with <the partner>
    run: starts a run with <the partner>
    four: can borrow from <his> four <ranks partner>
    table: goes with the melded <name partner>

deed:
  spread: "<you: Spread|<who> spreads> <melds>."
  pass: "<you: Pass|<who> passes> <the middle>."
  declines: "<short: <you: Pass|<who> chooses to pass>|<you: You|<who>> could meld <meld>, but <you: should pass|passes>> <the middle>."
  force: "<you: Force|<who> forces> <the middle> on <rival>."
  give: "<you: Give|<who> gives> <rival> <the card>."
  hidden: "<who> gives <other> a card, face down."
  meld: >-
    With <the middle><forced: , which <he> cannot refuse>, <you: |<who> ><borrows: borrow<you: |s>
    <the borrowed> to meld|meld<you: |s>> <melds><ending>.
  short: "<you: Meld|<who> melds> <melds><ending>."
  bare: "<who> <forced: has to meld|melds> <the middle><ending>."
  extend: "<you: <forced: You must add|Add>|<who> <forced: has to add|adds>> <the middle> to <his> <joins><ending>."
  add: "<you: <forced: You must meld|Meld>|<who> <forced: has to meld|melds>> <the middle><ending>."
  discard: ", then discard<you: |s> <the card>"
  force-discard: ", then force<you: |s> <the card> on <rival>"

brief:
  no-meld: "<you: Pass|<who> passes> <the middle>: no meld."
  probably: "<who> passes <the middle>: probably no meld."
  waits: "<you: Pass|<who> passes> <the middle>, still waiting for <any-outs>."

move:
  then: <first> and <last>
  supposed: after <move>
  to:
    pass: pass
    force: force the card on <rival>
    give: give <the card>
    discard: discard <the card>
    unforced: discard <the card> without forcing
    force-discard: force <the card> on <rival>
    lay: meld <melds>
    also: meld <melds> too
    only: meld only <melds>
    spread: spread <melds>
  ing:
    played: <his> move
    pass: passing
    force: forcing the card
    give: giving <the card>
    discard: discarding <the card>
    unforced: not forcing
    force-discard: forcing <the card>
    meld: melding
    lay: melding <melds>
    also: melding <melds> too
    only: melding only <melds>
    spread: spreading <melds>
  if:
    played: after <his> move
    pass: a pass
    force: forcing
    give: giving <the card>
    discard: discarding <the card>
    unforced: not forcing
    force-discard: forcing <the card>
    meld: melding
    lay: melding <melds>
    also: melding <melds> too
    only: melding only <melds>
    spread: spreading

# How the other move would leave a card to an opponent.
offer:
  discard: <The card> is no safe discard
  meld: Melding takes a discard, and the best one, <the card>, is not safe
  played: Even after a meld, <the card> is no safe discard
  pass: <The card> is not safe to pass
  force: <The card> is not safe to force

# The drawback that a reason outweighs.
price:
  meld: It is an exception, since breaking up a meld seldom pays.
  outs: Here that matters more than having outs now.
  no-meld: Only going out wins, so a meld is no gain in itself.
  helps: Here that matters more than letting <rival> meld <the card>.

why:
  counts:
    now: "The stock is empty, and the most melded cards win: that makes <count>, and the <crowd: best of the others|other table> has <theirs>. <After> it is <fewer>."
    soon: "The stock has <number stock> <stock: card|cards> left, and if nobody goes out the most melded cards win: that makes <count>, against <crowd: at most |><theirs>. <After> it is <fewer>."
  idle-spread:
    never: Spreading is allowed, but gains nothing. Those cards could go down with a later meld, and until then they stay hidden and free to change.
    later: Spreading gains nothing yet. Melded cards are counted only at the end, and there is still time to spread at the last card.
    now: Those cards now count, and the middle card is still on offer. See whether more can go down.
    ties-up: "Spreading brings going out no nearer, and it ties up <all-tied_up>: a card on the table can never be discarded."
  spreads: "<counts: The stock is empty, so every melded card counts now|That brings going out no nearer, and shows you the cards>."
  goes-out: "That makes <goal> cards melded, which goes out and wins the round!"
  one-short:
    waiting: "<Number deal> melded is not a win yet: <he> still need<you: |s> <any-outs>."
    stuck: "<Number deal> melded is not a win, and no live card can join <his> table."
  lacks: "With <his> <name partner> it makes only two cards; a meld would need <any-needs><gone: , and <needs: that card is|those are> gone>."
  waits-for-out: "<He> cannot meld it. To go out <he> need<you: |s> <any-outs>."
  cornered: "<Rival> can go out with <the card>, and no other move would stop a win<passes: . Only a meld could have kept the card back|: every meld ends with a discard>."
  alike:
    lead: "<Instead> is about as good."
    outs: "Either way there <count: is one out, a card that wins|are <number count> outs, cards that win><aside>, and outs are the first thing to count."
    loners: Both are loners, with no pair or neighbor, so either can go without breaking up a pair or a run in hand.
    wanted: "<Rival> can meld either card, so neither is safe: check the other hand before you let a card go."
    cards: Both keep the same cards, and what is held back can still go down later.
    needs: "<some: Neither card is in a better team: <number count> live <count: card|cards> would meld either|Whichever of the two stays is left with no team to meld it><aside>."
    no-way: "<apart: The stock alone cannot complete <his> hand after either move: it would take a discard from another hand|Too many cards are gone to go out after either move, so the aim is a draw: give nothing away>."
    distance: "Either way, the shortest way out takes <number count> more <count: card|cards><aside>."
  unexplained:
    judged: "No simple count shows why, but the coach rates <his> chances lower <after>."
    searched: "So few cards are left that every ending can be played out, and they come off worse <after>."

  more-outs: "That leaves <number outs> <outs: out, a card that wins|outs, cards that win>: <any-outs>. <After> <fewer>."
  contested: "<After>, <rival> could take <his> <cards: out|outs>, <all-cards>, first. This way <number count> <count: out, or winning card, is|outs, or winning cards, are> no use to <rival>."
  wastes: "<passes: Melding takes a discard, and|Keep teams together:> <the card> already makes a meld, so it is no card to let go."
  keeps-meld: "That is the better split: it keeps <meld> whole in hand, so <number count> cards are in melds, against <number fewer> <after>."
  loner: "<That> is a loner, with no pair or neighbor in hand, while <the card> <team-verb>."
  dead-end:
    none: "Never wait for dead cards: <that> needed <any-gone>, now gone. <The card> has <number count> live <count: card|cards> to meld it<aside>."
    some: "With <all-gone> dead or melded, <that> has only <number fewer> live <fewer: card|cards> to meld it; <the card> has <number count><aside>."
  held-up: "<That> waits for <any-needs>. <The card> has the better team: <number count> other live <count: card melds|cards meld> it."
  keeps:
    teams: "Keep the better team: <number count> live <count: card melds|cards meld> <the card>, against <some: <number fewer>|none> for <the spare><aside>."
    open-runs: "<The card> <team-verb>: <number count> live <count: card melds|cards meld> it, against <some: <number fewer>|none> for <the spare><aside>."
    four-of-a-kind: "Four of a kind can lend <the partner>, so <number count> live <count: card melds|cards meld> <the card>, against <some: <number fewer>|none> for <the spare><aside>."
  false-friend: "<That> only seems to have a team: its partners are needed for a meld, while <the card> <team-verb>."
  breaks:
    declining: "A meld can cost too much: <culprit> breaks up <team-noun><roomy: , waiting for <completers>>."
    holding-back: "Hold something back: <culprit> breaks up <team-noun><roomy: , waiting for <completers>>."
    open-runs: "Keep runs open: <culprit> breaks up <meld two><roomy: , waiting for <completers>>."
    best-split: "That is the better split: <culprit> breaks up <team-noun><roomy: , waiting for <completers>>."
  nearer:
    far: "Now the shortest way out takes <number needed> more <needed: card|cards><example><aside>. <After> it takes <number more>."
    never: "That leaves a way out with <number needed> more <needed: card|cards><example><aside>. <After> there is none."
    helped: "Every way out needs a card from another hand. Now the shortest takes <number needed> more <needed: card|cards>; <after> <some: it takes <number more>|there is none>."
  more-ways:
    ways-out: "That leaves <count> ways to go out with <number needed> more cards<example><aside>. <After> there <fewer: is|are> only <fewer>."
    holding-back: "Melded cards stay melded. Holding back <held-back> leaves <count> ways to go out with <number needed> more cards, against <fewer><aside>."
  more-takers:
    teams: "That keeps better teams: <number count> live <count: card|cards> would let <you: you|<who: him|her>> meld later, against <some: <number fewer>|none> <after><aside>."
    holding-back: "Melded cards stay melded. With <held-back> held back, <number count> live <count: card|cards> would let <you: you|<who: him|her>> meld later, against <some: <number fewer>|none><aside>."
  leaves-discard: "Holding back <held-back> keeps a spare discard: melding <the comes> later would leave <number count> <count: out|outs> (cards that win), against <some: <number fewer>|none><aside>."
  melds-more:
    declining: "Decline only to save a team or an out. The coach finds none worth it here, so melding comes first: that is <count> of the <goal> cards that win."
    best-split: "That is the better split: it makes <count> of the <goal> melded cards that win, against <fewer> <after>."
  hidden-outs: "Plan the last card: this way <number count> <count: out, a card that wins, stays|outs, cards that win, stay> hidden. <After>, anyone can read <his> outs off the table."
  hides: "Holding back <held-back> hides <his> plan. On the table <cards: it|they> would warn an opponent not to let go of <any-shown><whose>."

  withholds:
    wins: "<offer>: <rival> would go out with it."
    fits: "<offer>: <me: your|<other>'s> melded cards alone are enough to meld it."
    melds: "<offer>: <rival> can meld it with <all-given><given: , using <other-his> melded cards too|>."
    might: "<offer>: <given: on top of the cards known to be <me: yours|<other>'s>, it takes only <all-given> to meld it|<rival> might meld it with <all-given>>."
  blocks:
    wins: "With no way out left, the aim is a draw. <offer>: <rival> would go out with it."
    sure: "With no way out left, the aim is a draw. <offer>: <rival> can meld it."
    might: "With no way out left, the aim is a draw. <offer>: <rival> might meld it."
  gives-outs: "<offer>: by melding it <rival> would get <number count> <count: out|outs> in the stock, <count: a card|cards> to go out with. Without it <other-he> <me: have|has> <some: at most <number fewer>|none>."
  safe-discard: "<That> is a safe discard: nobody can hold the cards to meld it. <Rival> might meld <the risky>."
  fewer-melds:
    at-end: "<That> is the safer discard: near the end of a suit, <a rank card> fits fewer runs than <a rank risky>, so <rival> <me: are|is> less likely to meld it."
    gone: "<That> is a safer discard than <the risky>: <rival> cannot hold <any-gone>, which <gone: goes|go> with it, so fewer hands can meld it."
    counted: "<That> is the safer discard: <rival> might meld it in <some: <number count> <count: way|ways>|no simple way>, and <the risky> in <number more>."
  passed-before: "Read the passes: <rival> passed <the passed>, so probably <me: hold|holds> no pair of <ranks card>. <The risky> is riskier."
  fewer-runs: "Give what helps least: <a rank card> fits only <number count> <count: run|runs> of three, and <a rank kept> fits <number more>."
  bad-gift:
    meld: "Keep <the card>: it would hand <rival> a meld with <all-partners>."
    partners: "Give what helps least: <the card> would find more partners in <me: your|<other>'s> hand: <all-partners>."
  fewer-takers: "Give what helps least: with <the card>, <some: <number count>|none> of the stock's cards would give <rival> a meld; with <the kept>, <number more>."
  in-return: "Look at what may come back: <the comes> is a loner in <me: your|<other>'s> hand, a likely gift, and it would team up with <the kept>."
  bait:
    spares: "It is bait: <rival> can meld <the card>, but must then discard, and <other-his> loners would include <all-spares>, which <you: you|<who>> can meld."
    breaks: "<Rival> can meld <the card>, but it is safer than it looks: <other-he> would have no loner left to discard, and would break up a team."
  stranded:
    wins: "<Rival> would go out with <the card>. Melded, it is safe for good; <after> it stays in hand, and can never be discarded safely."
    melds: "<Rival> can meld <the card>. On <his> table it is safe for good; <after> it stays in hand, an unsafe discard."
  shelters: "<Rival> would go out with <the card>, so it is no safe discard. This way <number count> live <count: card melds|cards meld> it; <after>, <some: only <number fewer>|none>."
  safe-spare: "That keeps <the card> as a safe discard for later. <After>, <rival> could <wins: go out with|meld> any card left in <his> hand."
  lures: "It sets a trap: if <rival> meld<me: |s> all <other-he> can with <the card>, <other-his> natural discard is <any-outs>, <outs: an out that wins|outs that win> for <you: you|<who>>."
  squeezes: "Force when it hurts: <rival> must meld and discard, and <other-his> outs, the winning cards in the stock, fall from <number count> to <some: <number fewer>|none>."
  forces:
    empty: "It fits <other-his> <meld>, and with an empty hand that wins <rival> the round."
    last: "Forced, <rival> must meld it and discard <other-his> last card. Then anyone can see which cards <other-he> need<me: |s>, and keep them back."
    wanted: "Forced, <rival> must meld and give up a card, which may break up a team. And <you: you|<who>> could meld <any-wanted> from that hand."
    seen: "Forced, <rival> must add it to <other-his> <meld> and give up a card that <other-he> might rather keep."
    declined: "<Rival> did not want it, so forcing probably hurts: <other-he> must meld it and discard, which may break up a team."
    costs: "Forced, <rival> cannot decline it: <other-he> must meld it and give up one of <other-his> <number left> hand cards. The fewer there are, the likelier that breaks up a team."
  feeds:
    gives: "Forcing is also giving: it puts <the card> on <me: your|<other>'s> table, one more toward <goal>. Unforced, that card never reaches <me: you|<other: him|her>>."
    anyway: "<Rival> can take the card either way; forcing only removes <other-his> choice. That pays when the discard would hurt, and no count here shows that it would."
  forced-back: "Passing is no escape: <the middle> fits <his> <meld>, so <rival> could force it back."
  comes-back: "<The card> fits <his> own melds, so as a discard it could be forced straight back, and cost another discard."
  less-exposed: "<Instead> <must_take: would make <you: you|<who: him|her>> take <any-cards>|lets <any-cards> be forced on <you: you|<who: him|her>>>. That costs a discard, and with no spare card it would break up a team."
  turns-next: "Both players want <any-cards>, so it matters who turns next. After a pass <he> do<you: |es>; after a meld, <rival>."

  eager: "<He> always meld<you: |s> all <he> can. <keeping: Holding cards back would keep more choices, since melded cards stay melded|Passing is allowed too, and it saves the discard that every meld costs>."
  fewest-partners:
    none: "<That> is a loner in <his> hand, while <the kept> goes with <all-others>."
    fewer: "<That> teams up only with <all-partners>, while <the kept> has <number more> partners in <his> hand."
    tied: "With no loner to spare, <he> must break up a team. That is why a spare card is worth keeping."
    lone: "<That> is a loner, with no pair or neighbor in hand. So is <the kept>, and loners go first."
  no-partner: "<He> hold<you: |s> no <rank card> for a set, and no <either near> for a run."
  cannot-borrow: "To meld it with <the partner>, <he> would have to borrow <the card>, and that would break <his> <meld>."
  gap: "It cannot join <his> <meld> without <the card> in between."
  no-fit: "<His> hand is empty, so <he> need<you: |s> a card that joins <his> melds, and this one does not."
  overlooks-borrow: "<He> <you: have|has> not noticed that <he> could borrow <the cards> from <his> own table."
  overlooks-force: "<He> cannot meld it, and <you: do|does> not think of forcing it onto <me: your|<other>'s> <meld>."
  forgets: "<He> keep<you: |s> <the cards> in the hope of <any gone>, forgetting that <gone: it is|they are> dead."
  probably-lacks: "With <any cards> <he> could have joined it to <his> <name beside>, so <he> probably <cards: does not hold that card|holds none of those>."
  probably-no-pair:
    set: "Two <ranks middle> would have made a set with it, so <he> probably <you: do|does> not hold a pair of them."
    run: "<The cards> would have made a run with it, so <he> probably <you: do|does> not hold both."
  probably-saving: "<He> could have melded it, so <he> is probably avoiding the discard that follows a meld."
  probably-no-use: "It joins none of <his> melds, so <he> probably cannot use it."
  could-not-meld: "<He> cannot meld it: the cards that it needs are dead, melded or in other hands."
  probably-loner:
    set: "Players keep pairs, so <he> probably holds no other <rank card>."
    run: "Players keep neighbors, so <he> probably does not hold <any cards>."
  probably-spare:
    near: "That was probably the card <he> needed least, and <he> has only <number left> left in hand."
    far: "That was probably the card <he> needed least."
  face-down: "It is probably the card <he> needs least."

# A hint's first step: the question, and then what to think about. A warning ends with the latter too.
ask:
  spread: The round may end with this card. What will be counted?
  go-out: You can go out right now. Look for a way to meld the middle card with every card you have.
  nothing: A meld takes three cards. Check whether two of yours go with the middle card.
  forced: You cannot refuse this card. See where it fits.
  lost: Look at the other melds. Whatever you do, an opponent can go out. Can you see how?
  give: Which card can you spare?
  discard: Take this card. What is left to choose is the discard.
  borrow: You can meld by borrowing from your table. Then comes the discard.
  take: You can meld this card. Is it worth the discard?
  hold: You can meld. How much should go down?
  split: You can meld in more than one way.
  force: You may force a card. Should you?
think:
  most-melded: If the stock runs out, who has melded most?
  spreading: What would laying those cards down now gain?
  going-out: Can you go out right now?
  outs: "Count your outs, the cards that would win, after each move."
  teams: Sort your hand into teams. How many live cards would meld each card?
  dead-cards: Look at the dead and melded cards. Which of the cards you wait for can still come?
  open-runs: Look for runs that are open at both ends.
  four-of-a-kind: Four of a kind can lend a card. Which hand card could use one?
  ways-out: After each move, how many cards would you need to go out, and in how many ways?
  declining: Picture your hand after melding and discarding, and after passing.
  holding-back: Melded cards stay melded. Is any card more use in your hand?
  best-split: Which teams would each meld leave in your hand?
  safe-discards: Which cards could an opponent meld, now or later?
  reading-passes: What do the cards that were passed say about the other hand?
  giving: Sort your hand into teams. A good gift does little for them, and little for its new owner.
  when-to-force: Would a forced card help its taker, or cost a card that they need?
  being-forced: "<must_take: What would you have to take|What could be forced on you> after each move?"
  playing-for-a-draw: Can you still go out? If not, play for a draw and give nothing away.
  last-card: Plan your last card. Would your table show what you are waiting for?
  endgames: Who turns the next card, and who needs it?
  lures: Count your outs and see who holds them. What would make them discard one?
  bait: If an opponent melded your card, what would they have to discard?
  in-return: Find the loners in the other hand. Which card are you likely to get?
  contested: Count your outs, the cards that would win. Could an opponent take any of them first?
  forced-back: If you pass, could the card be forced back on you?

# A hint's second step.
look:
  spread: Either <first>, or <last>.
  go-out: "<alone: <The middle> needs no card from your hand. See where it goes on your table.|Start by melding <the middle> with <all-cards>.>"
  forced: "<alone: <The middle> needs no card from your hand. See where it goes on your table.|Try <the middle> together with <all-cards>.>"
  nothing: Try <the middle> in a set, then in a run. Neither works with your cards.
  lost: Count the cards that each opponent has melded, and see where the card that you leave them would go.
  give: "Give <any-cards>. Which would you miss least, and which would help least?"
  discard: "Meld <melds>. Then discard <any-cards>: which?"
  borrow: "Borrow to meld <melds>. Then discard <any-cards>: which?"
  take: "Weigh two moves: <first>, or <last>."
  hold: "Weigh two moves: <first>; or <last>."
  split: "Weigh two moves: <first>; or <last>."
  force: "<melds: Meld <melds>. Then either discard <all-cards> or force it on <rival>|Either pass <the middle> or force it on <rival>>. What might that cost <other: him|her>?"

caution:
  pass: passing <the middle>
  force: forcing <the middle> on <rival>
  misses: "Wait: <move> misses a win! You can go out right now with <the card>."
  hands-over: "Careful: <move> lets <rival> go out<unless: , unless <first> takes <the card> first>. You have a safer move."
  costly: "Careful: <move> lowers your chances by about <points> <points: point|points> in 100."

compare:
  better: "It is better to <deed>."
  nearly: "A good move, nearly the best. The coach would <deed>."
  close: "A good move. The coach would <deed>, which is about as good."
  slight: "A good move, though the coach slightly prefers to <deed>."
  good: A good move, about as good as the coach's own.
  other-way: "In <his> place the coach would <deed>."
  same: "The coach's own choice."
  only: "The only move."
  lost: "No move is better."
  slip: "<who> slipped: it was better to <deed>."

takeaway:
  nothing: No mistakes. Often the cards decide, so judge your play by your choices and not by the result.
  ordinals: first second third fourth fifth sixth seventh eighth ninth tenth
  lead: "Your <nth: <nth> choice|choice number <n>> was costly: <fault>."
  no-rule: No simple rule covers it, so retry it and compare the moves.
  fault:
    counts: "<ing> would have left you <count> melded cards, not <fewer>"
    idle-spread: your spread ruled out a better meld
    other: it was better to <to>
    goes-out: you could have gone out
    more-outs: "<ing> would have left you with <number outs> <outs: out|outs>"
    contested: you waited for <any-cards>, which <rival> wanted too
    wastes: you let go of <the card>, which was part of a meld
    loner: you let go of <the card> and kept a loner, <the spare>
    dead-end: you kept <the spare>, with <all-gone> already gone
    held-up: you kept <the spare>, waiting for <any-needs>
    keeps: you let go of <the card>, which had a better team than <the spare>
    breaks: you broke up <team-noun>
    keeps-meld: you broke up <meld>
    nearer: "<ing> would have left you just <number needed> <needed: card|cards> from going out"
    more-ways: "<ing> would have left you <count> ways out, not <fewer>"
    withholds: you offered <rival> <the card>
    blocks: you offered <rival> <the card>
    gives-outs: you offered <rival> <the card>, which <other-he> could meld
    stranded: you were left holding <the card>, which <rival> wanted
    bad-gift: you gave <rival> <the card>, which went with <other-his> cards
    fewer-takers: you gave <rival> <the kept>, which went with <other-his> cards
    in-return: you gave away <the kept>, though <the comes> was likely to come
    squeezes: you could have forced <the card> on <rival>
    feeds: you forced <the card> on <rival>
praise:
  lead: "No mistakes! <Move> <merit>."
  merit:
    counts: left you <count> melded cards for the count
    other: was a good choice
    goes-out: won the round
    more-outs: "left you with <number outs> <outs: out|outs>"
    wastes: kept a meld whole
    loner: rid you of a loner
    dead-end: spared you a wait for cards that were gone
    keeps: kept the better team
    breaks: kept <team-noun>
    keeps-meld: kept <meld> whole
    nearer: "left you <number needed> <needed: card|cards> from going out"
    more-ways: left you more ways out
    withholds: kept <the card> from <rival>
    blocks: kept <the card> from <rival>
    gives-outs: kept <the card> from <rival>
    safe-discard: gave nothing away
    fewer-melds: ran the smaller risk
    passed-before: ran the smaller risk
    fewer-runs: gave away the card that fits fewer runs
    bad-gift: kept <the card> from <rival>
    cornered: was as good as any move
    squeezes: went after <other>'s outs
# A rule of thumb for each idea.
rule:
  most-melded: As the stock runs low, count the melded cards.
  spreading: Spread only when the cards are about to be counted.
  going-out: At every card, first check whether you can go out.
  empty-hand: With an empty hand, you still need one more card.
  outs: Count your outs before you move.
  teams: Keep the cards with the most ways to become a meld.
  dead-cards: Count only the cards that can still come.
  open-runs: Keep your runs open at both ends.
  four-of-a-kind: Keep the cards that can borrow from four of a kind.
  ways-out: Take the shortest way out, then the one with most choices.
  declining: Before you meld, weigh what you gain against what you discard.
  holding-back: Hold back a card that you are still building with.
  best-split: Choose the split that leaves the best hand, not the most cards down.
  safe-discards: Before you let a card go, ask who can meld it.
  reading-passes: A rank that was passed is a safer discard.
  giving: Give a card that you can spare, and that helps least.
  when-to-force: Force when the discard will hurt.
  being-forced: "Check what <must_take: you will have to take|can be forced on you>."
  playing-for-a-draw: When you cannot go out, give nothing away.
  last-card: An out that nobody can see is likelier to be discarded.
  endgames: Work out who turns the next card.
