# <you: a|b> picks a when the learner is the mover; <me: a|b> when the learner is the opponent spoken of.
pronouns:
  you: {he: you, his: your}
  he: {he: he, his: his}
  she: {he: she, his: her}
meld:
  new: {run: <meld meld>, three: <meld meld>, four: <meld meld>}
  owned: {run: <meld meld>, three: <meld meld>, four: <meld meld>}
both: <first> and <last>

deed:
  pass: "<you: Pass|<who> passes> <the middle>."
  declines: "<you: You|<who>> could meld <meld>, but <you: should pass|passes> <the middle>."
  force: "<you: Force|<who> forces> <the middle> on <me: you|<other>>."
  give: "<you: Give|<who> gives> <me: you|<other>> <the card>."
  hidden: "<who> gives <other> a card, face down."
  meld: >-
    With <the middle><forced: , which <he> cannot refuse>, <you: |<who> ><borrows: borrow<you: |s>
    <the borrowed> to meld|meld<you: |s>> <melds><ending>.
  extend: "<you: <forced: You must add|Add>|<who> <forced: has to add|adds>> <the middle> to <his> <joins><ending>."
  discard: ", then discard<you: |s> <the card>"
  force-discard: ", then force<you: |s> <the card> on <me: you|<other>>"

instead:
  give: giving <the card>
  discard: discarding <the card>
  pass: passing
  force: forcing it
  meld: melding now
  lay: melding <melds>
  lay-only: melding only <melds>
  lay-discard: melding <melds> and discarding <the card>
  meld-discard: melding and discarding <the card>
  force-discard: forcing <the card>
  unforced: discarding it without forcing

lead:
  discard: "<you: Hold|<He> holds> back <the card>"
  pass: A pass would leave <the card> on offer
  force: Forcing <the card> would backfire
  meld: Melding and discarding <the card> is risky
  other: "<Instead> would let go of <the card>"

why:
  goes-out: "That makes <goal> cards melded: <he> go<you: |es> out and win<you: |s> the round!"
  one-short:
    waiting: "<Number deal> melded is not a win yet: <he> still need<you: |s> <any outs>."
    fewer: "<Number deal> melded is not a win yet, but <any outs> will do it; after <instead>, only <number fewer> <fewer: card|cards> would."
    none: "<Number deal> melded is not a win yet, but <any outs> will do it; after <instead>, no single card would."
    close: "<Number deal> melded is not a win yet: <he> need<you: |s> <any outs>, and <instead> would be about as good."
    stuck: "<Number deal> melded is not a win, and no card still in play can join <his> table."
  waits: "This way <he> can go out with <any outs>, though <instead> would be about as good."
  more-outs:
    fewer: "This way <he> can go out with <any outs>; <instead> would leave only <number fewer> winning <fewer: card|cards>."
    none: "This way <he> can go out with <any outs>; after <instead>, no single card would do."
  no-partner: "<He> hold<you: |s> no <rank card> for a set, and no <either near> for a run."
  lacks: "With <his> <name partner> it makes only two cards; a meld would need <any needs><gone: , and <needs: that card is|those are> gone| too>."
  cannot-borrow: "To meld it with <the partner>, <he> would have to borrow <the card>, and that would break <his> <meld>."
  gap: "It cannot join <his> <meld> without <the card> in between."
  waits-for-out: "<He> cannot meld it, and <you: are|is> waiting for <any outs> to go out."
  no-fit: "<His> hand is empty, so <he> need<you: |s> a card that joins <his> melds, and this one does not."
  loner:
    clear: "<He> hold<you: |s> no other <rank card> and no <either near>, so it is easier to spare than <the rival>."
    close: "<He> hold<you: |s> no other <rank card> and no <either near>; <instead> would be about as good."
  dead-end:
    clear: "With <his> <name partner> it needed <any gone>, now out of play, so it is easier to spare than <the rival>."
    close: "With <his> <name partner> it needed <any gone>, now out of play; <instead> would be about as good."
  keeps:
    kept: "<Instead> would be worse: <the cards> can still be melded with <any needs>."
    table: "<Instead> would be worse: with <any needs>, <the cards> can still join cards on <his> table."
    likelier: "<Instead> would be worse: <count needs> live cards can meld <the cards>, and only <spare> would help <the spared>."
    elsewhere: "<you: It is better to|<He> would rather> save <the cards> for a meld with <any needs>."
    or-discard: "Melding costs a discard, and <he> want<you: |s> to keep <the cards> in case <any needs> comes."
  keeps-meld:
    kept: "<Instead> would waste <the cards>, ready to go down with a later meld."
    or-discard: "Melding costs a discard, and <he> want<you: |s> to keep <the cards>, ready to go down later."
  holds-back:
    paired: "<The cards> could go down too, but <cards: it|one of them> may do more good with <the partners>."
    free: "<The cards> could go down too, but there is no hurry: in hand <cards: it|they> can still be melded or discarded."
  more-takers: "This way more cards still in play would give <you: you|<who: him|her>> a meld: <count>, against <fewer> after <instead>."
  on-balance:
    close: "It is a close call: <instead> would be about as good."
    clear: "On balance, <instead> would give <you: you|<who: him|her>> a worse chance of reaching <goal> cards first."
    searched: "So few cards are left that every ending can be played out, and <instead> comes off worse."
  nearer:
    far: "This way <he> <you: are|is> <number needed> <needed: card|cards> from going out; after <instead>, it would take <number more>."
    never: "This way <he> <you: are|is> <number needed> <needed: card|cards> from going out; after <instead>, there would be no way out."
  more-ways: "That leaves <count> ways to go out with <number needed> more <needed: card|cards>, against <fewer> after <instead>."
  melds-more:
    some: "That makes <number count> cards on <his> table, against <number fewer> after <instead>."
    none: "That puts <number count> cards on <his> table; after <instead>, <he> would still be waiting for a first meld."
  less-exposed: "<Instead> would let an opponent force <any cards> on <you: you|<who: him|her>>, which costs a discard."
  blocks:
    sure: "<He> can no longer go out and play<you: |s> for a draw, so <he> keep<you: |s> <the card> from <me: you|<other>>, who could meld it."
    might: "<He> can no longer go out and play<you: |s> for a draw, so <he> keep<you: |s> <the card> from <me: you|<other>>: it is a bigger risk."
  feeds: "<Instead> would only bring <me: you|<other>> one card nearer to going out."
  overlooks-borrow: "<He> <you: have|has> not noticed that <he> could borrow <the cards> from <his> own table."
  overlooks-force: "<He> cannot meld it, and <you: do|does> not think of forcing it onto <me: your|<other>'s> <meld>."
  eager: "<He> like<you: |s> to get cards down at once, and <you: do|does> not stop to think about <instead>."
  forgets: "<He> keep<you: |s> <the cards> in the hope of <any gone>, forgetting that <gone: it is|they are> dead."
  fewest-partners:
    none: "No other card in <his> hand goes with it, while <the rival> goes with <the others>."
    fewer: "It goes only with <the partners>, while <the rival> has <number more> partners in <his> hand."
    tied: "No card has fewer partners in <his> hand; it was a toss-up with <the rival>."
    lone: "No other card in <his> hand goes with it, nor with <the rival>, so it was a toss-up."
  withholds:
    wins: "<lead>: <me: you|<other>> would go out with it."
    fits: "<lead>: it joins <me: your|<other>'s> melds."
    melds: "<lead>: <he> know<you: |s> that <me: you|<other>> can meld it."
    might: "<lead>: <me: you|<other>> could meld it with <the given>, a bigger risk."
  safe-discard: "Nobody else can meld that card, while <the risky> might be of use to an opponent."
  passed-before: "That is safer than <the risky>: <me: you|<other>> passed <a rank card> before, so a pair of them is unlikely."
  forced-back: "Passing is no escape: <me: you|<other>> could force <the middle> back, since it fits."
  comes-back: "<Instead> could backfire: an opponent could force <the card> straight back onto <his> melds."
  forces:
    empty: "It fits <me: your|<other: his|her>> <meld>, and with an empty hand that wins <me: you|<other>> the round."
    last: "It fits <me: your|<other: his|her>> <meld>, so <me: you|<other: he|she>> could take it anyway; now <me: you|<other: he|she>> cannot pass to keep <me: your|<other: his|her>> last card."
    declined: "<me: You|<Other>> let it go, but it fits <me: your|<other: his|her>> <meld>: now <me: you|<other: he|she>> must meld it and part with a card."
    discard: "It fits <me: your|<other: his|her>> <meld>, so <me: you|<other: he|she>> must meld it, even if it spoils <me: your|<other: his|her>> plans."
    costs: "It fits <me: your|<other: his|her>> <meld>, so <me: you|<other: he|she>> could take it anyway; now <me: you|<other: he|she>> must, and the discard may break a pair."
  cornered: "<me: You|<Other>> can go out with <the card>, but <he> <you: have|has> no safe move."
  probably-lacks: "With <any cards> <he> could have joined it to <his> <name beside>, so <he> probably <cards: does not hold that card|holds none of those>."
  probably-no-pair:
    set: "Two <ranks middle> would have made a set with it, so <he> probably <you: do|does> not hold a pair of them."
    run: "<The cards> would have made a run with it, so <he> probably <you: do|does> not hold both."
  probably-saving: "<He> could have melded it, so <he> is probably avoiding the discard that follows a meld."
  probably-no-use: "It joins none of <his> melds, so <he> probably cannot use it."
  could-not-meld: "<He> cannot meld it: the cards that it needs are dead, melded or in other hands."
  probably-loner:
    set: "Players keep pairs, so <he> probably holds no other <rank card>."
    run: "Players keep neighbours, so <he> probably does not hold <any cards>."
  probably-spare:
    near: "That was probably the card <he> needed least, and <he> has only <number left> left in hand."
    far: "That was probably the card <he> needed least."
  face-down: "It is probably the card <he> needs least."

idea:
  go-out: You can win right now. Look for a way to meld the middle card and your whole hand.
  set: Look at the middle card's rank. Do you hold others like it?
  run: Look at the middle card's suit. Which of your cards are its neighbours?
  extend: Look at your table. One of your melds can grow.
  borrow: Your melds can be rearranged. Could you borrow a card from one of them?
  forced: You cannot refuse a forced card. See where it fits, then find the card you need least.
  force: Look across the table. Does the middle card fit someone else's meld?
  nothing: A meld takes three cards. Check whether two of yours go with the middle card.
  wait: You can meld this card, but you do not have to. What would it cost your hand?
  defend: Think of defence. Which card would your move leave in the middle, and who wants it?
  give: Give away the card that works least with the others. Look for one with few partners in rank or suit.

look:
  meld: Try <the middle> together with <the cards>.
  table: <The middle> needs no card from your hand. See where it goes on your table.
  force: See which opponent's meld <the cards> would join.
  nothing: Try <the cards> in a set, then in a run. Neither works with your cards.
  wait: Look at <the cards>, and at what melding now would take from you.
  middle: Picture your hand after melding <the middle> and discarding. Is it any better?
  defend: Look at <the cards>, and at what an opponent could do with that card.
  give: Look at <the cards>. How much would your hand miss it?

caution:
  misses: Wait, you can win right now! With <the card>, your whole hand can go down.
  hands-over: "Careful: <other> would go out with <the card><unless: , unless <first> takes it first>. You have a safer move."
  costly: "Careful: this move gives up about <points> <points: point|points> of your chances, out of 100. There is a better one."

# "Why not this?" The deed is the coach's move, as it follows "It is better to".
compare:
  better: "It is better to <deed>."
  same: "That is the coach's own choice."
  close: "It is too close to call. The coach would <deed>; <instead> is about as good."
  deed:
    pass: pass <the middle>
    force: "force <the middle> on <me: you|<other>>"
    give: give <the card>
    meld: meld <melds>
    discard: ", then discard <the card>"
    force-discard: ", then force <the card> on <me: you|<other>>"
