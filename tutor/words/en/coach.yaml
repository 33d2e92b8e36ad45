# The mover is the learner (<you: a|b> picks a), a computer that speaks for itself (<i: a|b>), or someone else
# (<third: a|b>). <he>, <him> and <his> follow. <rival> names the opponent spoken of, who may be the learner
# (<me: a|b>). <instead> supposes the move that this one is set against, and <alternative> names it.
person:
  you: {he: you, him: you, his: your, self: yourself}
  i: {he: I, him: me, his: my, self: myself}
  he: {he: he, him: him, his: his, self: himself}
  she: {he: she, him: her, his: her, self: herself}
meld: {run: <meld meld>, three: <meld meld>, four: <meld meld>}
owned: {run: <meld meld>, three: <meld meld>, four: <meld meld>}
both: <first> and <last>
speech: "“<giving: I count without the card that I get. |><words>”"

# A move within a sentence: after "it is best to", and as something supposed.
move:
  to:
    force-discard: "discard <the card>, forcing it on <rival>"
    pass: pass
    force: force <the card> on <rival>
    give: give <the card>
    discard: discard <the card>
    discard-any: discard <cards>
    give-any: give <cards>
    unforced: discard <the card> without forcing
    meld: meld <melds>
    also: meld <melds> too
    only: meld only <melds>
    spread: spread <melds>
  if:
    force-discard: "discarding <the card> and forcing it on <rival>"
    pass: passing
    force: forcing <the card> on <rival>
    give: giving <the card>
    discard: discarding <the card>
    discard-any: discarding <cards>
    give-any: giving <cards>
    unforced: not forcing
    meld: melding <melds>
    also: melding <melds> too
    only: melding only <melds>
    spread: spreading <melds>
    unnamed: melding
    played: <his> move
  supposed: <move>
  supposed-played: <move>

# The reasons, as `why.<count>.<case>`.
why:
  danger:
    no-loss: "Melding brings <him> nearer to going out. Besides, <the card> fits <his> own melds, so after a pass it could be forced on <him> anyway."
    no-escape: "Passing is no escape: <the card> fits <his> own melds, so it could be forced straight back on <him>."
    goes-out: That goes out, and wins the round.
    loses: <Instead> lets <rival> go out with <the card>.
    loses-unless: <Instead> lets <rival> go out with <the card>, unless someone takes it first.
    forced-back: "<The card> fits <his> own melds, so as a discard it could be forced straight back on <him>."
  need:
    theirs: "The unseen cards alone give no way out. Counting <crowd: those in other hands|<me: yours|<other>'s>> too, <he> need<third: s> <number need> this way; after <instead>, <some: <number against>|there is none at all>."
    only-theirs: "That leaves <him> <number need> <need: card|cards> from going out; after <instead>, going out would depend on <crowd: cards in other hands|<me: your|<other>'s> cards>."
    fewer: "That leaves <him> <number need> <need: card|cards> from going out<aside>; <instead> leaves <him> <number against> away."
    no-way: "That leaves <him> <number need> <need: card|cards> from going out; <instead> leaves no way out at all."
    no-way-yet: "That leaves <him> <number need> cards from going out; after <instead>, <he> could not go out without help from the cambio."
  race:
    nearer: "That way <rival> need<me: |s> <number need> <need: card|cards> from the stock to go out; after <instead>, only <number against>."
    no-way: "That way <rival> cannot go out with what is left in the stock; after <instead>, <other-he> could need just <number against> more."
  helps:
    outs: "That leaves <number helps> <helps: card that wins|cards that win> for <him><aside>; <instead> leaves <some: only <number against>|none>."
    more: "That leaves <number helps> <helps: card that brings|cards that bring> <him> nearer<aside>; <instead> leaves <some: only <number against>|none>. Either way <he> need<third: s> <number need> to go out."
    aside: ", leaving out <crowd: the cards in other hands|<me: your|<other>'s> cards>"
  holding-back:
    no-way: "The unseen cards give <him> no way out either way, so there is nothing to gain by laying more down."
    exposed: "That leaves <him> just as near to going out. After <instead>, <must_take: <he> might have to take <any-cards>|<any-cards> could be forced on <him>> for no gain, which costs a discard."
    fewer: "<played: The extra cards bring|<Instead> would bring> <him> no nearer. A card held back can go down later, or be discarded."
    pass: That meld brings <him> no nearer to going out, and it would cost a discard.
  most-melded:
    more: "If the stock runs out, the most melded cards win. That makes <melded>; <instead>, <some: only <against>|none>."
    habit: "<He> like<third: s> to meld all <he> can."
  forcing:
    short-hand: "<Rival> must then discard one of only two hand cards, and probably need<me: |s> both."
    last-card: "<Rival> must then discard <other-his> last card, and anyone can see what <other-he> need<me: |s>."
    long-hand: "With <number size> cards in hand, <rival> probably <me: have|has> one to spare, so forcing would only add to <other-his> melds."
    opens: "Forcing would leave <rival> with an empty hand, and <other-he> could then go out with <any-cards>."
    open-hand: Forcing gives <rival> nothing extra, and makes <other-him> give up a card.
  teams:
    whole: "That keeps a meld whole in <his> hand; <instead> does not."
    loner: "<The card> is a loner. Letting it go keeps <number meldable> unseen <meldable: card|cards> that <he> could meld; <instead>, <some: only <number against>|none>."
    more: "That leaves <number meldable> unseen <meldable: card|cards> that <he> could meld; <instead> leaves <some: only <number against>|none>."
  safety:
    their-helps: "That leaves <rival> <any: <number helps>|no> <helps: card that brings|cards that bring> <other-him> nearer; <instead> leaves <other-him> <number against>."
    melds: "That keeps <the card> from <rival>, who could meld it."
    no-ways: "That is safer: <crowd: the others|<rival>> might be able to meld <the card>."
    ways: "That is safer: <crowd: the others have|<rival> <me: have|has>> <number ways> possible <ways: way|ways> to meld <the safer>, and <number against> to meld <the card>."
  tie:
    uneven: "<lead>. <Instead> <merit>, but played out, that makes little difference here."
    lead: "<i: To me, <instead> looks just as good|<Instead> is about as good>"
    equal: "<lead>."
    loners: "<lead>: they are <several: all|both> loners."
    need: "<lead>: either way <he> need<third: s> <number need> <need: card|cards>."
    lost: "No move saves the round: <crowd: someone|<rival>> can go out, here with <the card>."
  look-ahead:
    against: "This is an exception: the counts favor <instead>, which <theirs>."
    level: "No count separates it from <instead>."
    wins: "Played out, that wins <often> <often: round|rounds> in 100 instead of <against><merit: , and <mine>>."
    loses: "Played out, that loses <often> <often: round|rounds> in 100 instead of <against><merit: , and <mine>>."
  no-choice:
    goes-out: "That makes <goal> cards melded, which wins the round!"
    one-short: "<Number deal> melded is not a win yet: <he> still need<third: s> <any-cards>."
    stuck: <Number deal> melded is not a win, and no live card can join <his> table.
    gap: It cannot join <his> <owned> without <the card> in between.
    cannot-borrow: To meld it with <the partner>, <he> would have to borrow <the card>, and that would break <his> <owned>.
    locked: The cards that go with it are in <his> melds, which cannot spare them.
    one-partner: With <his> <name partner> it makes only two cards, and a meld takes three.
    no-meld: "<He> <third: has|have> no two cards that make a set or a run with it."
    no-fit: <His> hand is empty, and it joins none of <his> melds.
  spread:
    never: Spreading is allowed, but gains nothing. Those cards could go down with a later meld, and until then they stay hidden and free to change.
    later: Spreading gains nothing yet. Melded cards are counted only at the end, and there is still time to spread at the last card.
    now: Those cards now count, and the middle card is still on offer. See whether more can go down.
    ties-up: "Spreading brings going out no nearer, and it ties up <all-cards>: a card on the table can never be discarded."

# The same reasons from a computer whose hand is closed, with no card and no number. `any` serves other cases.
hidden:
  danger:
    no-loss: "It brings me nearer, and it could be forced on me anyway."
    no-escape: "If I passed, it could be forced back on me."
    any: Another move could have cost me the round.
    forced-back: "Another discard could be forced back on me."
  need: {any: No other move leaves me nearer to going out.}
  race: {any: This keeps <rival> further from going out.}
  helps: {any: This way more cards help me.}
  holding-back:
    no-way: "I gain nothing by laying more down."
    any: "I lay down only what brings me nearer."
    exposed: "This way <must_take: I will have to take fewer cards that I do not want|I am harder to force>."
    pass: That meld would bring me no nearer.
  most-melded:
    any: If the stock runs out, the most melded cards win.
    habit: I like to meld all I can.
  forcing:
    any: Forcing would only help <rival>.
    short-hand: <Rival> must then discard one of only two hand cards.
    last-card: <Rival> must then discard <other-his> last card.
    open-hand: <Rival> must then give up a card.
  teams:
    any: "This keeps the cards that go together best."
    loner: That card was a loner.
  safety: {any: "Of the moves that suit me, this one is the safest."}
  tie:
    any: Another move would have done as well.
    loners: That card was a loner.
    lost: Nothing I do can stop a win.
  look-ahead: {any: "It is not what the counts say, but looking ahead, I do better this way."}
  no-choice:
    any: I cannot meld it.
    goes-out: That makes <goal>. I win!
    one-short: That is my last card. I still need one more to go out.
    stuck: That is my last card. I still need one more to go out.

# What a count says for a move, in a tie or an exception. It follows the move's name.
merit:
  danger:
    no-loss: "leaves <him> nearer to going out"
    any: "keeps a winning card from <rival>"
    forced-back: leaves nothing to be forced back
    no-escape: "spares <him> being forced with the middle card"
  need:
    any: leaves <him> nearer to going out
    theirs: leaves more hope of a card from another hand
  race: {any: leaves <rival> further from going out}
  helps: {any: leaves more cards that help <him>}
  holding-back:
    any: keeps more cards in hand
    exposed: "<must_take: leaves fewer cards that <he> must take|leaves fewer cards to be forced on <him>>"
  most-melded: {any: melds more cards}
  forcing:
    any: makes <rival> give up a card
    long-hand: "adds nothing to <me: your|<other>'s> melds"
    opens: "adds nothing to <me: your|<other>'s> melds"
  teams: {any: keeps more cards that go together}
  safety:
    any: lets go of a safer card
    their-helps: leaves fewer cards that help <rival>

# Two or more moves side by side.
table:
  need: Need
  helps: Helps
  safety: Safety
  meaning: "Need: cards to go. Helps: those you await. Safety: a rival's ways to meld."
  no-way: no way
  no-way-yet: no way yet
  out: out
  held: held by others
  safe: safe
  ways: "<count> <count: way|ways>"
  melds: unsafe
  forced: forced
  comes-back: returns
  loses: loses
  their-need: needs <count>
  their-helps: "<count> <count: help|helps>"
  their-no-way: no way
  yours: (yours)
  played: (played)
  # As plain mode says them.
  said:
    held: "No way out with the unseen cards alone."
    need: "Need <need>. Helps: <helps>."
    out: It goes out.
    no-way: No way out.
    no-way-yet: No way out yet.
    safe: Safe.
    ways: "The card might be melded in <number count> <count: way|ways>."
    melds: The card can be melded.
    forced: The card is forced.
    comes-back: The card can be forced back.
    loses: The card loses the round.
    their-need: "<who>: need <count>."
    their-helps: "<who>: <count> <count: help|helps>."
    their-no-way: "<who>: no way out."

# A hint's first step: the question, and then what to count. A warning ends with the latter too.
ask:
  lost: "Whatever you do, someone can go out. Can you see how?"
  spread: The round may end with this card. What will be counted?
  go-out: You can go out right now. Look for a way to meld the middle card with every card you have.
  nothing: A meld takes three cards. Check whether two of yours go with the middle card.
  forced: You cannot refuse this card. See where it fits.
  give: Which card can you spare?
  discard: Take this card. What is left to choose is the discard.
  take: You can meld this card. Is it worth the discard?
  hold: You can meld. How much should go down?
  split: You can meld in more than one way.
  force: You may force a card. Should you?
think:
  comes-back: Could the card that you leave in the middle be forced back on you?
  danger: What could an opponent do with the card that you leave in the middle?
  need: "Count your need: after each move, how many cards would you still need to go out?"
  race: "Look at the open cards: after each move, how many would that hand still need?"
  helps: "Count your helps: after each move, which cards would bring you nearer?"
  holding-back: Melded cards stay melded. Does laying them down bring you any nearer?
  most-melded: If the stock runs out, who has melded most?
  forcing: Has your opponent a card to spare for the discard?
  teams: Sort your hand into pairs and runs. Which card does least for them?
  safety: "Count safety: who could use the card that you let go?"
  tie: More than one answer is good here.
  look-ahead: This is a hard one, where counting is not enough.
  spread: What would laying those cards down now gain?

# A hint's second step.
look:
  lost: "Count the cards that each opponent has melded, and see where the card that you let go would fit."
  go-out: "<alone: <The middle> needs no card from your hand. See where it goes on your table.|Start by melding <the middle> with <all-cards>.>"
  forced: "<alone: <The middle> needs no card from your hand. See where it goes on your table.|Try <the middle> together with <all-cards>.>"
  nothing: Try <the middle> in a set, then in a run. Neither works with your cards.
  give: "Give <any-cards>: which?"
  discard: "Meld <melds>. Then discard <any-cards>: which?"
  moves: "Weigh two moves: <first>; or <last>."

# A hint's third step.
answer:
  best: It is best to <move>.
  tie: You can <move>.
  only: You have to <move>.

caution:
  misses: "Wait: <instead> misses a win! You can go out right now with <the card>."
  hands-over: "Careful: <instead> lets <rival> go out<unless: , unless <first> takes <the card> first>. You have a safer move."
  costly: "Careful: <instead> lowers your chances by about <points> <points: point|points> in 100."

compare:
  best: A good choice.
  only: The only move.
  tie: It makes no difference.
  equal: "Fine, it is about as good as <instead>"
  good: Good, but it is a little better to <move>.
  marked: It is better to <move>.
  slip: "<who> slipped: it was better to <move>."

takeaway:
  clean: No mistakes.
  turned: "The round turned on <the card><last: , at the very end.|. <move>>"
  ordinals: first second third fourth fifth sixth seventh eighth ninth tenth
  lead: "Your <nth: <nth> choice|choice number <n>> <costly: was costly|gave a little away>: it was better to <move>."
  spread: Your spread ruled out a better meld.
  praise: No mistakes! You were right to <move>.
