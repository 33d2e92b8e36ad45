"""Tells refusals, errors and moves."""

from __future__ import annotations

from tutor.content.remarks import why_a_meld, why_legal
from tutor.engine.cards import PACK, Card, Cards
from tutor.engine.faults import ConquianError, Fault, IllegalMoveError, Rule
from tutor.engine.fields import printable
from tutor.engine.melds import Melds
from tutor.engine.moves import Give, Meld, Move, forced_on
from tutor.engine.position import Position, Source
from tutor.engine.rules import OF_POSITION, Rules
from tutor.words.house_rules import tell_settings
from tutor.words.text import People, Text
from tutor.words.voice import Voice


def tell_fault(voice: Voice, fault: Fault) -> Text:
    """The rule that was broken, taught with the cards at fault."""
    cards, key = fault.cards, fault.rule.value
    facts: dict[str, object] = {"cards": cards, "card": cards[0] if cards else None}
    if fault.rule is Rule.GAP:
        missing = tuple(card for card in PACK[cards[0] : cards[-1]] if card not in cards)
        facts["missing"] = missing
        key += "-wide" if len(missing) > 3 else ""
    elif fault.rule is Rule.ACE_LOW:
        # Shown as it was meant, with the ace after the rey.
        low = sum(card.place == index for index, card in enumerate(cards))
        facts["cards"] = cards[low:] + cards[:low]
    elif fault.rule is Rule.WRONG_PHASE and cards:
        key += "-give"
    elif fault.rule is Rule.MUST_DISCARD and len(cards) > 3:
        key += "-many"
    elif fault.rule is Rule.TOO_FEW and not cards:
        key += "-none"
    return voice(f"rules.fault.{key}", **facts)


def tell_meld(voice: Voice, cards: Cards) -> Text:
    """Why these cards are a meld."""
    why = why_a_meld(cards)
    return voice(why.key, **why.facts)


def tell_verdict(voice: Voice, position: Position, move: Move) -> Text:
    if fault := position.judge(move).fault:
        if fault.rule is Rule.WRONG_PHASE and position.source is Source.CAMBIO:
            return voice("rules.fault.wrong-phase-cambio")
        return tell_fault(voice, fault)
    why = why_legal(position, move)
    return voice(why.key, **why.facts)


def tell_error(voice: Voice, error: ConquianError) -> Text:
    # The facts quote what someone wrote.
    facts = {name: printable(fact) if isinstance(fact, str) else fact for name, fact in error.facts.items()}
    if isinstance(rules := facts.pop("rules", None), Rules):
        voice = voice.under(rules)
    if isinstance(fault := error.fault if isinstance(error, IllegalMoveError) else facts.get("fault"), Fault):
        facts["why"] = tell_fault(voice, fault)
    texts = [voice(f"errors.{error.problem}", **facts)]
    if "near" in facts:
        texts.append(voice("errors.did-you-mean" if facts["near"] else "errors.known", **facts))
    if isinstance(under := facts.get("under"), Rules):
        texts.append(voice("errors.under", settings=tell_settings(voice, under, OF_POSITION)))
    return Text.join(texts)


def tell_melds(voice: Voice, melds: Melds) -> Text:
    return Text.of(voice.names.listing([voice.names.meld(meld) for meld in melds]))


def tell_move(voice: Voice, move: Move, middle: Card | None, people: People) -> Text:
    """What was done, without reasons."""
    who = "you" if people[0] is None else "they"
    facts: dict[str, object] = {"who": people[0], "card": middle}
    number = forced_on(move)
    target = people[number] if number and number < len(people) else None
    facts["target"] = target
    forced = "force" if target else "force-you" if who == "they" else "force-nobody"
    if isinstance(move, Give):
        return voice(f"rules.move.{who}.give", **facts | {"card": move.card})
    if not isinstance(move, Meld):
        return voice(f"rules.move.{who}.{forced if number else 'pass'}", **facts)
    kind = "out" if move.discard is None else f"meld-{forced}" if number else "meld"
    return voice(
        f"rules.move.{who}.{kind}", **facts, melds=tell_melds(voice, move.melds), discard=move.discard
    )
