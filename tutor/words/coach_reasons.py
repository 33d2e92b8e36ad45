"""Puts one of the coach's reasons into a sentence or two."""

from __future__ import annotations

import re

from tutor.coach.facts import let_go
from tutor.coach.reasons import closed, count, defence, gift, hand, weak
from tutor.coach.reasons import open as why
from tutor.coach.reasons.open import Awaited, Explanation, Reason, Shared
from tutor.engine.cards import PACK, Card, Cards
from tutor.engine.melds import is_set
from tutor.engine.moves import Force, Meld, Move, Pass
from tutor.words.coach_moves import MOST_NAMED, Brevity, Phrasing, name_move
from tutor.words.text import Text


def key_of(reason: Reason) -> str:
    """`MoreOuts` is `more-outs`."""
    return re.sub(r"(?<=.)(?=[A-Z])", "-", type(reason).__name__).lower()


def tell_reason(say: Phrasing, told: Explanation, played: bool = False, named: bool = True) -> Text:
    """If `played`, the alternative is the mover's own move. If `named`, the move has just been told."""
    reason = told.reasons[0]
    facts = facts_of(say, reason) | {"middle": told.middle, "passes": isinstance(told.move, Pass | Force)}
    if instead := getattr(reason, "instead", None):
        facts["instead"] = say("move.ing.played") if played else name_move(say, "ing", instead, told.move)
        facts["after"] = say("move.if.played") if played else name_move(say, "if", instead, told.move)
        facts["kept"] = let_go(instead)
    if told.move and (spare := let_go(told.move) or told.middle):
        facts["that"] = say("that-card") if named else say.cards((spare,))
        # Whether "that" is a masculine name, for a word that must agree with it.
        facts["loose"] = False if named else spare
    if isinstance(reason, defence.Withholds | defence.GivesOuts):
        facts["offer"] = say(f"offer.{_offer(told, reason.instead, played)}", reason.opponent, **facts)
    if isinstance(reason, hand.Breaks):
        facts["culprit"] = _culprit(say, told, reason) or facts["instead"]
        facts["roomy"] = say.brevity < Brevity.DRAWN
    if isinstance(reason, hand.Nearer | hand.MoreWays):
        is_shown = 0 < len(reason.lacks) <= MOST_NAMED and say.brevity < Brevity.DRAWN
        facts["example"] = say("example", cards=say.cards(reason.lacks)) if is_shown else Text()
    if isinstance(reason, why.Alike):
        shared = Text() if reason.shared is Shared.NOTHING else say(f"why.alike.{reason.shared}", 1, **facts)
        return shared if played else Text.join([say("why.alike.lead", **facts), shared])
    key = ".".join(filter(None, ("why", key_of(reason), _variant(reason))))
    said = say(key, getattr(reason, "opponent", None), **facts)
    if (price := told.price) and say.brevity < Brevity.DRAWN:
        return Text.join([said, say(f"price.{price.cost}", price.opponent, card=price.card)])
    return said


def facts_of(say: Phrasing, reason: Reason) -> dict[str, object]:
    """The reason's fields. A list of cards `x` is also given in words, as `all-x` and `any-x`."""
    facts = dict(vars(reason))
    for name, value in vars(reason).items():
        if isinstance(value, Awaited):
            facts[name], facts[f"any-{name}"] = len(value.cards), say.awaited(value)
        elif isinstance(value, tuple) and value:
            facts[f"all-{name}"], facts[f"any-{name}"] = say.cards(value), say.cards(value, "any")
    if meld := getattr(reason, "meld", None):
        facts["meld"] = say.meld(meld, "owned")
    if isinstance(reason, hand.Hides | hand.LeavesDiscard):
        facts["held-back"] = say.group(reason.cards)
    elif held_back := getattr(reason, "held_back", None):
        facts["held-back"] = say.group(held_back)
    if hasattr(reason, "apart"):
        facts["aside"] = say("aside", 1, several=len(say.people) > 2) if reason.apart else Text()
    if team := getattr(reason, "team", None):
        two = tuple(sorted((team.card, team.partner)))
        for form in ("noun", "verb"):
            facts[f"team-{form}"] = say(f"team.{form}.{team.shape}", two=two, **vars(team))
        facts |= {
            "card": team.card,
            "partner": team.partner,
            "two": two,
            "completers": say.awaited(team.needs),
        }
    # `some` tells "only two" from "none", for the smaller of a reason's two figures.
    facts["some"] = bool(next((facts[name] for name in ("fewer", "count", "more") if name in facts), None))
    if isinstance(reason, hand.MoreOuts) and len(reason.outs.free) > len(reason.others.cards):
        # An out that an opponent holds is named, but not counted on.
        facts["outs"] = len(reason.outs.free)
    match reason:
        case hand.MoreOuts(others=others) if others.held:
            key = "some-held" if others.free else "all-held"
            facts["fewer"] = say.held(f"outs.{key}", others, count=len(others.cards), taken=len(others.held))
        case hand.MoreOuts(others=others):
            facts["fewer"] = say("outs.fewer" if others.cards else "outs.none", count=len(others.cards))
        case weak.FewestPartners(others=partners):
            facts["more"] = len(partners)
        case hand.Hides(shown=shown):
            facts["any-shown"] = say.cards(shown.cards, "any")
            facts["whose"] = (
                say.held("awaited.whose", shown, held=say.cards(shown.held), rest=bool(shown.free))
                if shown.held
                else Text()
            )
        case weak.Eager(instead=instead):
            facts["keeping"] = isinstance(instead, Meld)
        case why.NoPartner(card=card):
            facts["near"] = _near(card)
    return facts


def _variant(reason: Reason) -> str | None:
    match reason:
        case count.IdleSpread(timing=timing, tied_up=tied_up):
            return "ties-up" if tied_up else timing
        case count.Counts(stock=stock):
            return "soon" if stock else "now"
        case why.OneShort(outs=outs):
            return "waiting" if outs.cards else "stuck"
        case why.Unexplained(searched=searched):
            return "searched" if searched else "judged"
        case why.Forces(left=left, declined=declined, seen=seen, wanted=wanted):
            if not left:
                return "empty"
            if seen and wanted:
                return "wanted"
            return "seen" if seen else "last" if left == 1 else "declined" if declined else "costs"
        case defence.FewerMelds(at_end=at_end, gone=gone):
            return "at-end" if at_end else "gone" if gone else "counted"
        case defence.Bait(spares=spares):
            return "spares" if spares else "breaks"
        case defence.Feeds(anyway=anyway):
            return "anyway" if anyway else "gives"
        case hand.Loner() | hand.HeldUp():
            return None
        case hand.DeadEnd(fewer=fewer):
            return "some" if fewer else "none"
        case hand.Keeps() | hand.Breaks() | hand.MoreWays() | hand.MoreTakers() | hand.MeldsMore():
            return reason.idea
        case hand.Nearer(more=more, helped=helped):
            return "helped" if helped else "far" if more else "never"
        case defence.Blocks(use=use):
            return "might" if use is defence.Use.MIGHT else "wins" if use is defence.Use.WINS else "sure"
        case defence.Withholds(use=use):
            return use
        case defence.Stranded(use=use):
            return "wins" if use is defence.Use.WINS else "melds"
        case gift.BadGift(completes=completes):
            return "meld" if completes else "partners"
        case weak.FewestPartners(partners=partners, others=others):
            if len(partners) == len(others):
                return "tied" if partners else "lone"
            return "fewer" if partners else "none"
        case closed.ProbablyNoPair(cards=cards):
            return "set" if is_set(cards) else "run"
        case closed.ProbablyLoner(card=card, cards=cards):
            return "set" if cards[0].rank == card.rank else "run"
        case closed.ProbablySpare(left=left):
            return "near" if left <= 2 else "far"
    return None


def _offer(told: Explanation, instead: Move, played: bool) -> str:
    """How the other move would leave its card to an opponent."""
    if isinstance(instead, Pass | Force):
        return "pass" if isinstance(instead, Pass) else "force"
    if isinstance(told.move, Meld):
        return "discard"
    return "played" if played else "meld"


def _culprit(say: Phrasing, told: Explanation, reason: hand.Breaks) -> Text | None:
    """The part of the other move that takes a card from the team."""
    assert isinstance(reason.instead, Meld)
    two, discard = {reason.team.card, reason.team.partner} - {*told.laid}, reason.instead.discard
    spent = [
        meld for meld in reason.instead.melds if two & {*meld} and meld not in getattr(told.move, "melds", ())
    ]
    if spent:
        return say("move.ing.lay", melds=say.melds(spent[:1]))
    if discard not in two:
        return None
    ending = say("move.ing.discard", card=discard)
    return say("move.then", first=say("move.ing.meld"), last=ending) if reason.passes else ending


def _near(card: Card) -> Cards:
    return tuple(one for one in PACK if one.suit == card.suit and 0 < abs(one - card) <= 2)
