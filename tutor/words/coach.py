"""Puts the coach's explanations, hints and cautions into sentences: first what was done, then why."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from tutor.coach.facts import let_go
from tutor.coach.reasons import closed, weak
from tutor.coach.reasons import open as why
from tutor.coach.reasons.open import Caution, Comparison, Explanation, Hint, Idea, Reason
from tutor.engine.cards import PACK, Card, Cards
from tutor.engine.melds import is_set, table_mask
from tutor.engine.moves import Force, Give, Meld, Move, Pass
from tutor.words.text import People, Text
from tutor.words.voice import Voice

LONGEST = 200


def tell(voice: Voice, explanation: Explanation, people: People) -> Text:
    """Two sentences. A learner who is the mover is told what to do; names shrink to chips to fit."""
    return _fitted(
        voice,
        lambda doing, reasoning: [_deed(doing, explanation, people), _why(reasoning, explanation, people)],
    )


def tell_comparison(voice: Voice, comparison: Comparison, people: People) -> Text:
    """Two sentences: the better move and the fact on which it wins, or that it is close, or the same move."""
    told = comparison.better

    def sentences(doing: Voice, reasoning: Voice) -> list[Text]:
        deed = _advice(doing, told, people)
        if comparison.close:
            instead = _alternative(reasoning, told, comparison.asked, in_full=True)
            return [doing("coach.compare.close", deed=deed, instead=instead)]
        lead = doing("coach.compare.same") if comparison.same else doing("coach.compare.better", deed=deed)
        return [lead, _why(reasoning, told, people)]

    return _fitted(voice, sentences)


def _fitted(voice: Voice, sentences: Callable[[Voice, Voice], list[Text]]) -> Text:
    """Shrinks the names in the deed to chips, and then those in the reason, until the text fits."""
    terse = replace(voice, terse=True)
    for doing, reasoning in ((voice, voice), (terse, voice), (terse, terse)):
        text = Text.join(sentences(doing, reasoning))
        if len(str(text)) <= LONGEST:
            break
    return text


def tell_hint(voice: Voice, hint: Hint, step: int, people: People) -> Text:
    """Step 1 gives the idea, step 2 the cards, step 3 the move and why."""
    if step == 1:
        return voice(f"coach.idea.{hint.idea}")
    if step > 2:
        return tell(voice, hint.explanation, people)
    middle = hint.explanation.middle
    if isinstance(hint.move, Meld):
        cards = tuple(card for card in hint.cards if card != middle)
        kind = "meld" if cards else "table"
    else:
        cards = hint.cards
        kind = "middle" if hint.idea is Idea.WAIT and cards == (middle,) else hint.idea
    key = f"coach.look.{kind}"
    return (replace(voice, terse=True) if len(cards) > 4 else voice)(key, cards=cards, middle=middle)


def tell_caution(voice: Voice, caution: Caution, people: People) -> Text:
    if isinstance(caution, why.MissesGoOut):
        return voice("coach.caution.misses", card=caution.card)
    if isinstance(caution, why.Costly):
        return voice("coach.caution.costly", points=round(caution.loss))
    first = people[caution.unless] if caution.unless else None
    other = people[caution.opponent]
    return voice("coach.caution.hands-over", card=caution.card, other=other, first=first, unless=bool(first))


def _cast(voice: Voice, people: People, opponent: int | None = None) -> dict[str, object]:
    """`you` holds when the learner is the mover, and `me` when the learner is the opponent spoken of."""
    who, other = people[0], people[opponent or 0]
    person = "you" if who is None else "she" if who.feminine else "he"
    words = {word: voice(f"coach.pronouns.{person}.{word}") for word in ("he", "his")}
    return {"who": who, "you": who is None, "other": other, "me": other is None, **words}


def _deed(voice: Voice, told: Explanation, people: People) -> Text:
    move = told.move
    facts = {**_cast(voice, people), "middle": told.middle}
    if isinstance(move, Pass):
        if told.declined:
            return voice("coach.deed.declines", meld=_meld(voice, told.declined), **facts)
        return voice("coach.deed.pass", **facts)
    if isinstance(move, Force):
        return voice("coach.deed.force", **facts | _cast(voice, people, move.opponent))
    if not isinstance(move, Meld):
        card = move.card if move else None
        return voice("coach.deed.give" if card else "coach.deed.hidden", card=card, **_cast(voice, people, 1))
    if move.discard is None:
        ending = Text()
    else:
        key = "coach.deed.force-discard" if move.force else "coach.deed.discard"
        ending = voice(key, card=move.discard, **_cast(voice, people, move.force))
    extends = table_mask(move.melds).bit_count() == len(told.joins) + 1
    return voice(
        "coach.deed.extend" if extends else "coach.deed.meld",
        melds=_melds(voice, sorted(move.melds, key=lambda meld: told.middle not in meld)),
        joins=_meld(voice, told.joins, "owned") if extends else None,
        forced=told.forced,
        borrowed=told.borrowed,
        borrows=bool(told.borrowed),
        ending=ending,
        **facts,
    )


def _advice(voice: Voice, told: Explanation, people: People) -> Text:
    """The move, as it follows "it is better to"."""
    move = told.move
    if isinstance(move, Give):
        return voice("coach.compare.deed.give", card=move.card)
    if isinstance(move, Force):
        return voice("coach.compare.deed.force", middle=told.middle, **_cast(voice, people, move.opponent))
    if not isinstance(move, Meld):
        return voice("coach.compare.deed.pass", middle=told.middle)
    parts = [voice("coach.compare.deed.meld", melds=_melds(voice, move.melds))]
    if move.discard:
        key = "force-discard" if move.force else "discard"
        parts.append(
            voice(f"coach.compare.deed.{key}", card=move.discard, **_cast(voice, people, move.force))
        )
    return Text.join(parts, "")


def _meld(voice: Voice, cards: Cards, form: str = "new") -> Text:
    """A meld's name; the `owned` form follows a possessive."""
    if voice.terse:
        return voice.chips(cards)
    kind = "run" if not is_set(cards) else "three" if len(cards) == 3 else "four"
    return voice(f"coach.meld.{form}.{kind}", meld=cards)


def _melds(voice: Voice, melds: Sequence[Cards]) -> Text:
    named = [_meld(voice, meld) for meld in melds]
    if voice.terse or len(named) < 2:
        return Text.join(named, " / ")
    return voice("coach.both", first=Text.join(named[:-1], ", "), last=named[-1])


def _why(voice: Voice, told: Explanation, people: People) -> Text:
    reason = told.reasons[0]
    facts = {**vars(reason), **_cast(voice, people, getattr(reason, "opponent", None)), "middle": told.middle}
    if instead := getattr(reason, "instead", None):
        facts["rival"], facts["spared"] = let_go(instead), let_go(told.move) if told.move else None
        counts = isinstance(reason, why.Nearer | why.MoreWays | why.MoreOuts | why.MoreTakers | why.OnBalance)
        in_full = (
            counts or isinstance(reason, why.ComesBack) or facts["rival"] in getattr(reason, "cards", ())
        )
        facts["instead"] = _alternative(voice, told, instead, in_full)
    if isinstance(reason, weak.FewestPartners):
        facts["more"] = len(reason.others)
    if meld := getattr(reason, "meld", None):
        facts["meld"] = _meld(voice, meld, "owned")
    if isinstance(reason, why.Withholds):
        facts["lead"] = voice(f"coach.lead.{_what_would_offer(told, reason)}", **facts)
    if isinstance(reason, why.NoPartner | why.Loner):
        facts["near"] = _near(reason.card)
    kind = re.sub(r"(?<=.)(?=[A-Z])", "-", type(reason).__name__).lower()
    variant = _variant(reason, told.move)
    return voice(f"coach.why.{kind}.{variant}" if variant else f"coach.why.{kind}", **facts)


def _variant(reason: Reason, move: Move | None) -> str | None:
    match reason:
        case why.OneShort(outs=outs, instead=instead) if not outs or not instead:
            return "waiting" if outs else "stuck"
        case why.OneShort(fewer=fewer):
            return "close" if fewer is None else "fewer" if fewer else "none"
        case why.Loner(close=close) | why.DeadEnd(close=close):
            return "close" if close else "clear"
        case why.Nearer(more=more):
            return "far" if more else "never"
        case why.MeldsMore(fewer=fewer):
            return "some" if fewer else "none"
        case weak.FewestPartners(partners=partners, others=others):
            if len(partners) == len(others):
                return "tied" if partners else "lone"
            return "fewer" if partners else "none"
        case why.Blocks(use=use):
            return "might" if use is why.Use.MIGHT else "sure"
        case why.MoreOuts(fewer=fewer):
            return "fewer" if fewer else "none"
        case why.Keeps(cards=cards, instead=Meld() as instead) if isinstance(move, Pass):
            return "or-discard" if instead.discard in cards else "elsewhere"
        case why.Keeps(cards=cards, spare=spare):
            return "table" if len(cards) == 1 else "likelier" if spare else "kept"
        case why.KeepsMeld(cards=cards, instead=instead):
            discards = isinstance(move, Pass) and isinstance(instead, Meld) and instead.discard in cards
            return "or-discard" if discards else "kept"
        case why.HoldsBack(partners=partners):
            return "paired" if partners else "free"
        case why.OnBalance(close=close, searched=searched):
            return "close" if close else "searched" if searched else "clear"
        case why.Withholds(use=use):
            return use
        case why.Forces(left=left) if left and isinstance(move, Meld):
            return "discard"
        case why.Forces(left=left, declined=declined):
            return "empty" if not left else "declined" if declined else "last" if left == 1 else "costs"
        case closed.ProbablyNoPair(cards=cards):
            return "set" if is_set(cards) else "run"
        case closed.ProbablyLoner(card=card, cards=cards):
            return "set" if cards[0].rank == card.rank else "run"
        case closed.ProbablySpare(left=left):
            return "near" if left <= 2 else "far"
    return None


def _what_would_offer(told: Explanation, reason: why.Withholds) -> str:
    if not isinstance(reason.instead, Meld):
        return "force" if isinstance(reason.instead, Force) else "pass"
    if isinstance(told.move, Meld) and not reason.card.bit & table_mask(told.move.melds):
        return "discard"
    return "other" if isinstance(told.move, Meld) else "meld"


def _alternative(voice: Voice, told: Explanation, instead: Move, in_full: bool) -> Text:
    """The other move, by what sets it apart from this one; `in_full` if the claim hangs on its discard."""
    move = told.move
    if isinstance(instead, Give):
        return voice("coach.instead.give", card=instead.card)
    if not isinstance(instead, Meld):
        return voice("coach.instead.force" if isinstance(instead, Force) else "coach.instead.pass")
    card = instead.discard
    if not isinstance(move, Meld):
        return voice("coach.instead.meld-discard" if in_full and card else "coach.instead.meld", card=card)
    mine, theirs = table_mask(move.melds), table_mask(instead.melds)
    if mine != theirs:
        key = "lay" if theirs & ~mine else "lay-only"
        key = "lay-discard" if in_full and card and card != move.discard else key
        return voice(f"coach.instead.{key}", melds=_melds(voice, instead.melds), card=card)
    key = "force-discard" if instead.force else "unforced" if card == move.discard else "discard"
    return voice(f"coach.instead.{key}", card=card)


def _near(card: Card) -> Cards:
    return tuple(one for one in PACK if one.suit == card.suit and 0 < abs(one - card) <= 2)
