"""`conquian check`: are these cards a meld?"""

from __future__ import annotations

import json

import click

from tutor.cli.speaking import Command, lang_option, voice
from tutor.engine.cards import SUITS, Card, Suit
from tutor.engine.faults import ConquianError, UnreadableError
from tutor.engine.melds import is_set, meld_fault
from tutor.engine.rules import DEFAULT_PRESET, read_rules
from tutor.engine.spelling import Letters, read_cards, read_ranks
from tutor.words import Text
from tutor.words.rulings import tell_error, tell_fault, tell_meld


@click.command(cls=Command, help="cli.help.check")
@click.argument("cards", nargs=-1, required=True)
@click.option("--rules", "preset", default=DEFAULT_PRESET, metavar="NAME", help="cli.help.rules")
@click.option("--json", "as_json", is_flag=True, help="cli.help.json")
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
    rules = read_rules(preset)
    ranks = read_ranks(text)
    assumption = None
    if ranks is None:
        cards = read_cards(text)
        rules = rules.changed(deck="french") if Letters().including([text]).are_french else rules
    elif not ranks:
        raise UnreadableError("not-cards")
    elif len(set(ranks)) == 1:
        cards, assumption = (
            tuple(Card.of(rank, SUITS[n % 4]) for n, rank in enumerate(ranks)),
            "different-suits",
        )
    else:
        cards, assumption = tuple(Card.of(rank, Suit.OROS) for rank in ranks), "one-suit"
    speak, fault = voice(rules), meld_fault(cards, rules)
    lead = speak(f"cli.check.{assumption or 'plain'}", legal=fault is None)
    return {
        "legal": fault is None,
        "kind": None if fault else "set" if is_set(cards) else "run",
        "rule": fault.rule.value if fault else None,
        "why": str(Text.join([lead, tell_fault(speak, fault) if fault else tell_meld(speak, cards)])),
    }
