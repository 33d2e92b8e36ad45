"""All that the coach says, each text within the coach's box: first what was done, then why."""

from __future__ import annotations

from collections.abc import Callable, Hashable

from tutor.coach.facts import let_go
from tutor.coach.reasons import closed, count, defence, hand
from tutor.coach.reasons import open as why
from tutor.coach.reasons.open import Caution, Comparison, Dilemma, Explanation, Hint
from tutor.engine.melds import table_mask
from tutor.engine.moves import Force, Meld, Move, Pass, forced_on
from tutor.engine.position import Position
from tutor.words.catalogue import has_entry
from tutor.words.coach_moves import Brevity, Phrasing, deed, name_move
from tutor.words.coach_reasons import facts_of, key_of, tell_reason
from tutor.words.text import People, Text
from tutor.words.voice import Voice
from tutor.words.wrap import BOX_LINES, BOX_WIDTH, PROMPT_LINES, wrap

LONGEST = 200
"""A longer text is shortened, as far as it can be without losing a fact."""
NEARLY_BEST = 4.0
"""A move that loses fewer points than this is praised."""


def _fitted(voice: Voice, people: People, sentences: Callable[[Phrasing], list[Text]]) -> Text:
    """The first wording that fits, or else the shortest. Words go before any name turns into a chip."""
    texts = []
    for brevity in Brevity:
        texts.append(Text.join(sentences(Phrasing(voice, people, brevity))))
        # Names are worth a longer text, so long as it fits the box.
        if len(str(texts[-1])) <= LONGEST or (brevity >= Brevity.BARE and _fits_box(texts[-1])):
            break
    return min(texts, key=lambda text: len(str(text)))


def _fits_box(text: Text) -> bool:
    return len(str(text)) <= 1.25 * LONGEST and len(wrap(text, BOX_WIDTH)) <= BOX_LINES - PROMPT_LINES


def tell(voice: Voice, explanation: Explanation, people: People) -> Text:
    """The move and its reason in full. A learner who is the mover is told what to do."""

    def sentences(say: Phrasing) -> list[Text]:
        if explanation.other_way and explanation.move and say.brevity < Brevity.DRAWN:
            why_so = _advice(say, "compare.other-way", explanation.other_way, explanation.move)
        else:
            why_so = [tell_reason(say, explanation)]
        return [deed(say, explanation), *why_so]

    return _fitted(voice, people, sentences)


def tell_why(voice: Voice, explanation: Explanation, people: People) -> Text:
    """The reason alone, for a move that the learner has just made."""
    return _fitted(voice, people, lambda say: [tell_reason(say, explanation, named=False)])


def tell_briefly(voice: Voice, explanation: Explanation, people: People, repeated: bool) -> Text:
    """A move with no choice in a few words, and a real choice in full. If `repeated`, the bare move."""
    say, reason = Phrasing(voice, people, Brevity.LISTED), explanation.reasons[0]
    if repeated or explanation.move is None:
        return deed(Phrasing(voice, people), explanation)
    if not _is_routine(explanation):
        return tell(voice, explanation, people)
    return say(f"brief.{_brief_key(reason)}", middle=explanation.middle, **facts_of(say, reason))


def gist(explanation: Explanation) -> Hashable:
    """Equal for two explanations whose brief reasons would say the same thing."""
    reason = explanation.reasons[0]
    if _is_routine(explanation):
        return _brief_key(reason), getattr(reason, "outs", None)
    return explanation.middle, explanation.move, reason


def _is_routine(explanation: Explanation) -> bool:
    return not explanation.had_choice and isinstance(explanation.move, Pass)


def _brief_key(reason: why.Reason) -> str:
    if isinstance(reason, why.WaitsForOut):
        return "waits"
    guessed = isinstance(reason, closed.ProbablyLacks | closed.ProbablyNoPair | closed.ProbablyNoUse)
    return "probably" if guessed else "no-meld"


def tell_comparison(voice: Voice, comparison: Comparison, people: People) -> Text:
    """How a person's move compares with the coach's. It reads the same before the move and after it."""
    told, reason = comparison.better, comparison.better.reasons[0]
    # However little they cost, a missed win and a win handed over earn no praise.
    grave = isinstance(reason, why.GoesOut) or getattr(reason, "use", None) is defence.Use.WINS
    verdict = "nearly" if comparison.loss < NEARLY_BEST and not grave else "better"
    if comparison.close and not grave:
        verdict = "slight" if told.has_fact else "close"

    def sentences(say: Phrasing) -> list[Text]:
        if comparison.same:
            return [
                say("compare.same" if told.had_choice else "compare.only"),
                tell_reason(say, told, named=False),
            ]
        if isinstance(reason, count.IdleSpread):
            # The offer is still open, so the best move is not given away.
            return [tell_reason(say, told)]
        if isinstance(reason, why.Cornered):
            return [say("compare.lost"), tell_reason(say, told)]
        if comparison.merit and not grave:
            return [say("compare.good"), tell_reason(say, comparison.merit, named=False)]
        return _advice(say, f"compare.{verdict}", told, comparison.asked)

    return _fitted(voice, people, sentences)


def tell_slip(voice: Voice, comparison: Comparison, people: People) -> Text:
    """A computer's mistake: what was better, and why."""
    return _fitted(
        voice, people, lambda say: _advice(say, "compare.slip", comparison.better, comparison.asked)
    )


def _advice(say: Phrasing, key: str, told: Explanation, asked: Move) -> list[Text]:
    assert told.move is not None
    named = let_go(told.move) not in (None, let_go(asked))
    advice = say(key, deed=name_move(say, "to", told.move, asked))
    return [advice, tell_reason(say, told, played=True, named=named)]


def tell_takeaway(voice: Voice, comparison: Comparison, number: int, people: People) -> Text:
    """What to learn from the learner's costly move, which was their `number`th real choice."""
    told, reason = comparison.better, comparison.better.reasons[0]
    ordinals = voice.plain("coach.takeaway.ordinals").split()

    def sentences(say: Phrasing) -> list[Text]:
        assert told.move is not None
        kind = f"takeaway.fault.{key_of(reason)}"
        is_held = isinstance(reason, hand.MoreOuts) and not reason.outs.free
        kind = kind if has_entry(voice.language, f"coach.{kind}") and not is_held else "takeaway.fault.other"
        better = {form: name_move(say, form, told.move, comparison.asked) for form in ("to", "ing", "if")}
        fault = say(kind, getattr(reason, "opponent", None), **facts_of(say, reason), **better)
        nth = ordinals[number - 1] if number <= len(ordinals) else ""
        rule = say(f"rule.{told.idea}" if told.has_fact else "takeaway.no-rule")
        return [say("takeaway.lead", nth=nth, n=number, fault=fault), rule]

    return _fitted(voice, people, sentences)


def tell_praise(voice: Voice, explanation: Explanation, people: People) -> Text:
    """For a round with no mistake: one good choice of the learner's, and its idea."""
    reason = explanation.reasons[0]

    def sentences(say: Phrasing) -> list[Text]:
        assert explanation.move is not None
        kind = f"praise.merit.{key_of(reason)}"
        kind = kind if has_entry(voice.language, f"coach.{kind}") else "praise.merit.other"
        move = name_move(say, "ing", explanation.move, getattr(reason, "instead", None))
        merit = say(kind, getattr(reason, "opponent", None), **facts_of(say, reason))
        rule = say(f"rule.{explanation.idea}") if explanation.idea else Text()
        return [say("praise.lead", move=move, merit=merit), rule]

    return _fitted(voice, people, sentences)


def tell_hint(voice: Voice, hint: Hint, step: int, people: People) -> Text:
    """Step 1 gives the question and its idea, step 2 the candidates, and step 3 the move and why."""
    if step > 2:
        return tell(voice, hint.explanation, people)
    if step == 2:
        return _fitted(voice, people, lambda say: [_candidates(say, hint)])
    say = Phrasing(voice, people)
    think = say(f"think.{_think_key(hint.explanation)}", 1) if hint.candidates else Text()
    return Text.join([say(f"ask.{hint.dilemma}"), think])


def _candidates(say: Phrasing, hint: Hint) -> Text:
    middle, moves = hint.explanation.middle, hint.candidates
    facts: dict[str, object] = {"middle": middle, "alone": hint.cards == (middle,)}
    facts |= {"all-cards": say.cards(hint.cards), "any-cards": say.cards(hint.cards, "any")}
    if hint.dilemma in (Dilemma.DISCARD, Dilemma.BORROW):
        assert isinstance(hint.move, Meld)
        facts["melds"] = say.melds(hint.move.melds)
    elif hint.dilemma is Dilemma.FORCE:
        target = next(filter(None, map(forced_on, moves)))
        melds = say.melds(hint.move.melds) if isinstance(hint.move, Meld) else None
        return say("look.force", target, melds=melds, **facts)
    elif moves:
        first, last = sorted(moves[:2], key=lambda move: table_mask(getattr(move, "melds", ())).bit_count())
        facts |= {"first": name_move(say, "to", first), "last": name_move(say, "to", last)}
    return say(f"look.{hint.dilemma}", **facts)


def _think_key(told: Explanation) -> str:
    """What to think about: the reason's own question if it has one, or else that of its idea."""
    reason = told.reasons[0]
    own = key_of(reason)
    return own if has_entry("en", f"coach.think.{own}") else str(reason.idea)


def tell_caution(voice: Voice, caution: Caution, move: Move, position: Position, people: People) -> Text:
    """Which move is doubted, and what to think about. It never gives the better move."""

    def sentences(say: Phrasing) -> list[Text]:
        if isinstance(move, Pass | Force):
            key = "caution.pass" if isinstance(move, Pass) else "caution.force"
            doubted = say(key, forced_on(move), middle=position.middle)
        else:
            doubted = name_move(say, "ing", move)
        if isinstance(caution, why.MissesGoOut):
            return [say("caution.misses", move=doubted, card=caution.card)]
        if isinstance(caution, why.Costly):
            think = say(f"think.{_think_key(caution.comparison.better)}", 1)
            return [say("caution.costly", move=doubted, points=round(caution.loss)), think]
        first = people[caution.unless] if caution.unless else None
        facts = {"move": doubted, "card": caution.card, "first": first, "unless": bool(first)}
        return [say("caution.hands-over", caution.opponent, **facts)]

    return _fitted(voice, people, sentences)
