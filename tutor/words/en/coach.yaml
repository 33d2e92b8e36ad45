# <you: a|b> picks a when the learner is the mover; <me: a|b> when the learner is the opponent spoken of.
pronouns:
  you: {he: you, his: your}
  he: {he: he, his: his}
  she: {he: she, his: her}
meld: <meld meld>
both: <first> and <last>

deed:
  pass: "<you: Pass|<who> passes> <the middle>."
  declines: "<you: You|<who>> could meld <meld meld>, but <you: should pass|passes> <the middle>."
  force: "<you: Force|<who> forces> <the middle> on <me: you|<other>>."
  give: "<you: Give|<who> gives> <me: you|<other>> <the card>."
  hidden: "<who> gives <other> a card, face down."
  meld: >-
    With <the middle><forced: , which <you: you|<he>> cannot refuse><borrows:  and <the borrowed> from
    <his> table>, <you: meld|<who> melds> <melds><ending>.
  extend: "<you: <forced: You must add|Add>|<who> <forced: has to add|adds>> <the middle> to <his> <meld joins><ending>."
  discard: ", then discard<you: |s> <the card>"
  force-discard: ", then force<you: |s> <the card> on <me: you|<other>>"

instead:
  give: giving <the card>
  discard: discarding <the card>
  pass: passing
  force: forcing it
  meld: melding now
  lay: melding <melds>

why:
  goes-out: "That makes <goal> cards melded: <he> go<you: |es> out and win<you: |s> the round!"
  one-short:
    waiting: "<Number deal> melded is not a win yet: <he> still need<you: |s> <any outs>."
    stuck: "<Number deal> melded is not a win, and no card still in play can join <his> table."
  waits: "Now <any outs> would let <you: you|<who: him|her>> go out."
  more-outs:
    fewer: "This way <he> go<you: |es> out with <any outs>; <instead> would leave only <number fewer> winning <fewer: card|cards>."
    none: "This way <he> go<you: |es> out with <any outs>; after <instead>, no single card would do."
  no-partner: "<He> hold<you: |s> no <rank card> for a set, and no <either near> for a run."
  lacks: "<His> <name partner> is not enough: a meld takes three cards, so <he> would need <any needs> too."
  cannot-borrow: "To meld it with <the partner>, <he> would have to borrow <the card>, and that would break <his> <meld meld>."
  gap: "It cannot join <his> <meld meld> without <the card> in between."
  no-fit: "<His> hand is empty, so <he> need<you: |s> a card that joins <his> melds, and this one does not."
  loner: "<He> hold<you: |s> no other <rank card>, and no <either near>."
  dead-end: "To go with <his> <name partner> it needed <any gone>, which <gone: is|are> out of reach."
  keeps:
    kept: "<He> keep<you: |s> <the cards>, which <any needs> would bring to the table."
    elsewhere: "<He> <you: do better to|would rather> save <the cards> for a meld with <any needs>."
    or-discard: "Melding costs a discard, and <he> want<you: |s> to keep <the cards> for <any needs>."
  keeps-meld: "<He> keep<you: |s> <the cards>, ready to go down with a later meld."
  more-takers: "This way <count> <count: card|cards> still in play would give <you: you|<who: him|her>> a meld; after <instead>, <fewer> would."
  judgement:
    close: "It is a close call: <instead> would be about as good."
    clear: "On balance, <instead> would give <you: you|<who: him|her>> a worse chance of reaching <goal> cards first."
  withholds:
    wins: "<Instead> would let <me: you|<other>> go out with <the card>."
    fits: "<Instead> would offer <me: you|<other>> <the card>, which joins <me: your|<other: his|her>> melds."
    melds: "<Instead> would offer <the card>, and <he> know<you: |s> that <me: you|<other>> can meld it."
    might: "<Instead> is riskier, since <me: you|<other>> might meld <the card>."
  safe-discard: "Nobody else can meld that card, while <the risky> might be of use to an opponent."
  passed-before: "That looks safer, since <me: you|<other>> already passed <the passed>."
  forced-back: "It fits <his> <meld meld>, so after a pass <me: you|<other>> could force it back."
  forces:
    empty: "It fits <me: your|<other: his|her>> <meld meld>, and with an empty hand that wins <me: you|<other>> the round."
    last: "It fits <me: your|<other: his|her>> <meld meld>, so <me: you|<other: he|she>> must meld it, with only one card left to meld or discard."
    declined: "<me: You|<Other>> let it go, but it fits <me: your|<other: his|her>> <meld meld>: now <me: you|<other: he|she>> must meld it and part with a card."
    costs: "It fits <me: your|<other: his|her>> <meld meld>, so <me: you|<other: he|she>> must meld it and discard, which may break a pair."
  cornered: "<me: You|<Other>> can go out with <the card>, but <he> <you: have|has> no safe move."
  probably-lacks: "<He> could have melded it with <his> <name beside> and <any cards>, so <he> probably <cards: does not hold that card|holds none of those>."
  probably-no-pair:
    set: "Two <ranks middle> would have made a set with it, so <he> probably <you: do|does> not hold a pair of them."
    run: "<The cards> would have made a run with it, so <he> probably <you: do|does> not hold both."
  probably-saving: "<He> could have melded it, so <he> is probably avoiding the discard that follows a meld."
  probably-no-use: "It joins none of <his> melds, so <he> probably cannot use it."
  could-not-meld: "Whatever <he> holds, <he> cannot meld it with the cards that are left."
  probably-loner:
    set: "Players keep pairs, so <he> probably holds no other <rank card>."
    run: "Players keep neighbours, so <he> probably does not hold <any cards>."
  probably-spare:
    near: "<He> has only <number left> <left: card|cards> left in hand, so <he> is probably close to going out."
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
