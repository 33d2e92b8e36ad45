"""`conquian check`: are these cards a meld?"""

from __future__ import annotations

import json
from collections import Counter

import click

from tutor.cli.command import Command
from tutor.cli.commands.rules import saved_settings
from tutor.cli.options import lang_option, voice
from tutor.cli.who import learner_option
from tutor.engine.card_parser import deck_named, read_cards, read_ranks
from tutor.engine.cards import SUITS, Card, Cards
from tutor.engine.errors import ConquianError, UnreadableError
from tutor.engine.faults import Fault, Rule
from tutor.engine.melds import is_set, meld_fault
from tutor.engine.rules import DEFAULT_PRESET, PRESETS
from tutor.words import Text, Voice
from tutor.words.errors import tell_error, tell_fault
from tutor.words.rulings import tell_meld


@click.command(cls=Command, help="cli.help.check")
@click.argument("cards", nargs=-1, required=True)
@click.option("--rules", "preset", default=DEFAULT_PRESET, metavar="NAME", help="cli.help.rules")
@click.option("--json", "as_json", is_flag=True, help="cli.help.json")
@learner_option
@lang_option
@click.pass_context
def check(context: click.Context, cards: tuple[str, ...], preset: str, as_json: bool) -> None:
    try:
        answer = _judge(" ".join(cards), preset)
    except ConquianError as error:
        if not as_json:
            raise
        click.echo(json.dumps({"error": str(tell_error(voice(), error))}))
        context.exit(2)
    click.echo(json.dumps(answer) if as_json else answer["why"])
    context.exit(0 if answer["legal"] else 1)


def _judge(text: str, preset: str) -> dict[str, object]:
    rules = PRESETS.get(preset) or saved_settings().rules_named(preset)
    ranks = read_ranks(text)
    cards = read_cards(text) if ranks is None else _with_suits(ranks)
    if not cards:
        raise UnreadableError("not-cards")
    # The answer uses the faces that the question did.
    speak, fault = voice(rules.changed(deck=deck_named(text) or rules.deck)), meld_fault(cards, rules)
    why = tell_fault(speak, fault) if fault else tell_meld(speak, cards)
    if ranks is None:
        why = Text.join([speak("cli.check.plain", legal=fault is None), why])
    else:
        why = _tell_suitless(speak, cards, fault, why)
    return {
        "legal": fault is None,
        "kind": None if fault else "set" if is_set(cards) else "run",
        "rule": fault.rule.value if fault else None,
        "why": str(why),
    }


def _with_suits(ranks: tuple[int, ...]) -> Cards:
    """All of one suit, except that a repeated rank takes the next suit."""
    seen: Counter[int] = Counter()
    cards = []
    for rank in ranks:
        cards.append(Card.of(rank, SUITS[seen[rank] % len(SUITS)]))
        seen[rank] += 1
    return tuple(cards)


def _tell_suitless(speak: Voice, cards: Cards, fault: Fault | None, why: Text) -> Text:
    """Says which suits were assumed, and blames no card of a suit that nobody named."""
    rule = fault.rule if fault else None
    if rule in (Rule.CARD_TWICE, Rule.TOO_FEW, Rule.MIXED):
        key = "rules.fault.too-few-none" if rule is Rule.TOO_FEW else f"rules.suitless.{rule}"
        return Text.join([speak("rules.suitless.whatever"), speak(key)])
    lead = speak("cli.check.different-suits" if is_set(cards) else "cli.check.one-suit", legal=fault is None)
    return Text.join([lead, "" if rule is Rule.TOO_LONG else speak("rules.suitless.example"), why])
