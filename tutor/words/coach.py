"""All that the coach says: reasons, hints, warnings, verdicts and takeaways."""

from __future__ import annotations

from tutor.coach.advice import MARKED, MISTAKES, Assessment, Caution, MissesGoOut
from tutor.coach.counts.count import Reason, Row
from tutor.coach.counts.melded import melded
from tutor.coach.explanation import Explanation
from tutor.coach.facts import let_go
from tutor.coach.hints import Hint
from tutor.engine.cards import Cards
from tutor.engine.moves import Give, Meld
from tutor.words.catalogue import has_entry
from tutor.words.coach_moves import Phrasing
from tutor.words.text import People, Text
from tutor.words.voice import Voice


def _reason(say: Phrasing, reason: Reason, **more: object) -> Text:
    facts = {**reason.facts, **more}
    facts |= {"some": bool(facts.get("against")), "any": bool(facts.get("helps"))}
    facts["aside"] = say("why.helps.aside") if facts.get("aside") else Text()
    if isinstance(cards := facts.get("cards"), tuple):
        facts |= {"all-cards": say.cards(cards), "any-cards": say.cards(cards, "any")}
    if isinstance(meld := facts.get("meld"), tuple):
        facts["owned"] = say.meld(meld, "owned")
    return say(f"why.{reason.kind}.{reason.case}", reason.opponent, **facts)


def _why(say: Phrasing, why: Explanation, is_rival_played: bool = False) -> Text:
    row, rival, middle = why.row, why.rival, why.row.position.middle
    if rival is None:
        return _reason(say, why.reason, middle=middle)
    if why.reason.kind == "tie" and why.reason.case != "lost":
        return _tie(say, why, say("why.tie.lead", **_equals(say, why)))
    instead = say.supposing_played() if is_rival_played else say.supposing(rival, row)
    if why.reason.kind != "look-ahead":
        return _reason(say, why.reason, middle=middle, instead=instead, played=is_rival_played)
    theirs, mine = (_merit(say, merit) for merit in (why.rivals_merit, why.own_merit))
    key = "against" if theirs else "level"
    counts = say(f"why.look-ahead.{key}", instead=instead, played=is_rival_played, theirs=theirs)
    return Text.join([_reason(say, why.reason, merit=bool(mine), mine=mine), counts])


def _tie(say: Phrasing, why: Explanation, lead: Text) -> Text:
    assert why.rival is not None
    row, beside = (why.row, why.rival) if why.own_merit else (why.rival, why.row)
    merit = _merit(say, why.own_merit or why.rivals_merit)
    facts = {
        "lead": lead,
        "several": len(_also_spare(why)) > 1,
        "merit": merit,
        "instead": say.supposing(row, beside),
    }
    return _reason(say, why.reason, **facts)


def _merit(say: Phrasing, reason: Reason | None) -> Text:
    return _by_case(say, "merit", reason) if reason else Text()


def _by_case(say: Phrasing, section: str, reason: Reason) -> Text:
    """The entry for the reason's case, or else the one for any case of its count."""
    own = f"{section}.{reason.kind}.{reason.case}"
    return say(
        own if has_entry(say.voice.language, f"coach.{own}") else f"{section}.{reason.kind}.any",
        reason.opponent,
    )


def _also_spare(why: Explanation) -> Cards:
    """The other cards that could go instead, if the rival differs only in the card let go."""
    alike = [one for one in why.rows[1:] if one.holding.table == why.row.holding.table and not one.forces]
    cards = {card for one in alike if (card := let_go(one.move))} - {let_go(why.move)}
    return tuple(sorted(cards)) if why.rival in alike else ()


def _equals(say: Phrasing, why: Explanation) -> dict[str, object]:
    """Names the rival, and with it the moves that differ from it only in the card let go."""
    assert why.rival is not None
    rival, cards = why.rival, _also_spare(why)
    if len(cards) < 2 or why.reason.case == "uneven":
        return {"instead": say.supposing(rival, why.row), "alternative": say.move(rival, why.row)}
    key, named = "discard-any" if isinstance(why.move, Meld) else "give-any", say.cards(cards, "any")
    return {
        "instead": say("move.supposed", move=say(f"move.if.{key}", cards=named)),
        "alternative": say(f"move.to.{key}", cards=named),
    }


def tell_why(voice: Voice, why: Explanation, people: People) -> Text:
    """The reason alone, for a move that has just been named or made."""
    return _why(Phrasing(voice, people), why)


def tell_own_reason(voice: Voice, why: Explanation, people: People, is_hidden: bool) -> Text:
    """A computer's reason in its own words. If its hand `is_hidden`, they hold no card and no number."""
    say = Phrasing(voice, people, is_speaking=True)
    if is_hidden:
        return say("speech", words=_by_case(say, "hidden", why.reason), giving=False)
    # By the time that this is read, the table shows the hand with its new card.
    is_outdated = isinstance(why.move, Give) and "need" in why.reason.facts
    return say("speech", words=_why(say, why), giving=is_outdated)


def tell_answer(voice: Voice, why: Explanation, people: People) -> Text:
    """What to do, and why."""
    say = Phrasing(voice, people)
    if why.reason.case == "lost":
        return _why(say, why)
    is_only = why.rival is None and why.reason.case != "goes-out"
    key = "only" if is_only else "tie" if why.reason.kind == "tie" else "best"
    return Text.join([say(f"answer.{key}", move=say.move(why.row)), _why(say, why)])


def tell_assessment(voice: Voice, graded: Assessment, people: People) -> Text:
    """How a person's move compares with the best. It reads the same before the move and after it."""
    say, why = Phrasing(voice, people), graded.why
    if why.reason.kind == "spread" or why.reason.case == "lost":
        return _why(say, why)
    if graded.is_best:
        is_only = why.rival is None and why.reason.case != "goes-out"
        verdict = say("compare.only" if is_only else "compare.tie" if graded.is_tie else "compare.best")
        return Text.join([verdict, _why(say, why)])
    better = say.move(why.row, graded.asked)
    if why.reason.kind == "tie":
        instead = say.supposing(why.row, graded.asked)
        return _tie(say, why, say("compare.equal", instead=instead, alternative=better))
    verdict = say("compare.marked" if graded.mark in MARKED else "compare.good", move=better)
    return Text.join([verdict, _why(say, why, is_rival_played=True)])


def tell_mark(voice: Voice, graded: Assessment) -> Text:
    return voice("review.mark.tie" if graded.is_tie else f"review.mark.{graded.mark}")


def tell_slip(voice: Voice, graded: Assessment, people: People) -> Text:
    """A computer's mistake: what was better, and why."""
    say, why = Phrasing(voice, people), graded.why
    better = say("compare.slip", move=say.move(why.row, graded.asked))
    return Text.join([better, _why(say, why, is_rival_played=True)])


def tell_takeaway(voice: Voice, graded: Assessment, number: int, people: People) -> Text:
    """What to keep from the learner's `number`th real choice, which was their costliest or their best."""
    say, why = Phrasing(voice, people), graded.why
    ordinals = voice.plain("coach.takeaway.ordinals").split()
    if graded.is_best:
        lead = say("takeaway.praise", move=say.move(why.row, why.rival))
    elif why.reason.kind == "spread":
        lead = say("takeaway.spread")
    else:
        nth = ordinals[number - 1] if number <= len(ordinals) else ""
        lead = say(
            "takeaway.lead",
            costly=graded.mark in MISTAKES,
            nth=nth,
            n=number,
            move=say.move(why.row, graded.asked),
        )
    return Text.join([lead, _why(say, why, is_rival_played=not graded.is_best)])


def _what_to_count(say: Phrasing, reason: Reason) -> Text:
    comes_back = (reason.kind, reason.idea) == ("danger", "being-forced")
    return say("think.comes-back" if comes_back else f"think.{reason.kind}")


def tell_hint(voice: Voice, hint: Hint, step: int, people: People) -> Text:
    """Step 1 gives the question and what to count, step 2 two moves to weigh, and step 3 the answer."""
    say, why = Phrasing(voice, people), hint.why
    if step > 2:
        return tell_answer(voice, why, people)
    weighs = why.rival is not None and hint.dilemma != "lost"
    if step == 1:
        return Text.join([say(f"ask.{hint.dilemma}"), _what_to_count(say, why.reason) if weighs else ""])
    if why.rival and weighs and hint.dilemma not in ("give", "discard"):
        # In an order that tells nothing.
        first, last = sorted((why.row, why.rival), key=lambda row: (melded(row), row.forces, str(row.move)))
        beside = first if hint.dilemma in ("hold", "split") else None
        return say("look.moves", first=say.move(first), last=say.move(last, beside))
    middle = why.row.position.middle
    facts: dict[str, object] = {"middle": middle, "alone": hint.cards == (middle,)}
    facts |= {"all-cards": say.cards(hint.cards), "any-cards": say.cards(hint.cards, "any")}
    if isinstance(why.move, Meld):
        facts["melds"] = say.melds(why.move.melds)
    return say(f"look.{hint.dilemma}", **facts)


def tell_caution(voice: Voice, caution: Caution, doubted: Row, people: People) -> Text:
    """Which move is doubted, and what to think about. It never gives the better move."""
    say = Phrasing(voice, people)
    instead = say.supposing(doubted)
    if isinstance(caution, MissesGoOut):
        return say("caution.misses", instead=instead, card=caution.card)
    if isinstance(caution, Assessment):
        costly = say("caution.costly", instead=instead, points=round(caution.loss))
        return Text.join([costly, _what_to_count(say, caution.why.reason)])
    first = people[caution.unless] if caution.unless else None
    facts = {"instead": instead, "card": caution.card, "first": first, "unless": bool(first)}
    return say("caution.hands-over", caution.opponent, **facts)
