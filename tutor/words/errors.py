"""Tells refusals and errors."""

from __future__ import annotations

from tutor.engine.cards import PACK
from tutor.engine.errors import ConquianError
from tutor.engine.faults import Fault, IllegalMoveError, Rule
from tutor.engine.fields import printable
from tutor.engine.rules import Rules
from tutor.words import Text, Voice
from tutor.words.house_rules import tell_play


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
    elif fault.rule is Rule.MUST_MELD and voice.rules.must_take:
        # A forced card fits too, so this is true however the card came.
        key = "must-take"
    elif fault.rule is Rule.TOO_FEW and not cards:
        key += "-none"
    return voice(f"rules.fault.{key}", **facts)


def sentence_key(problem: str) -> str:
    """A problem is an entry of `errors.yaml`, or a whole key such as `store.full`."""
    return problem if "." in problem else f"errors.{problem}"


def tell_error(voice: Voice, error: ConquianError) -> Text:
    # The facts quote what someone wrote.
    facts = {name: printable(fact) if isinstance(fact, str) else fact for name, fact in error.facts.items()}
    if isinstance(rules := facts.pop("rules", None), Rules):
        voice = voice.under(rules)
    if isinstance(fault := error.fault if isinstance(error, IllegalMoveError) else facts.get("fault"), Fault):
        facts["why"] = tell_fault(voice, fault)
    texts = [voice(sentence_key(error.problem), **facts)]
    if "near" in facts:
        texts.append(voice("errors.did-you-mean" if facts["near"] else "errors.known", **facts))
    if isinstance(under := facts.get("under"), Rules):
        texts.append(voice("errors.under", settings=tell_play(voice, under)))
    return Text.join(texts)
