"""A match as plain data: a format version, and each round's set-up and moves."""

from __future__ import annotations

from typing import Any

from tutor.engine.arguments import require
from tutor.engine.card_parser import Letters, read_card, read_cards
from tutor.engine.cards import Cards, write_cards
from tutor.engine.errors import UnreadableError
from tutor.engine.fields import read_list, read_mapping, read_number, read_word, text_of, within
from tutor.engine.match import Match
from tutor.engine.notation import card_text, meld_texts, read_melds, read_move, without_empty
from tutor.engine.position import Source
from tutor.engine.round import Round, Setup
from tutor.engine.rules import Rules, read_rules, write_rules

RECORD_FORMAT = 1
_ROUND_KEYS = ("hands", "tables", "stock", "turn", "source", "middle", "by", "dead", "moves")


def write_record(match: Match) -> dict[str, Any]:
    require("match", match, Match)
    return {
        "format": RECORD_FORMAT,
        "rules": write_rules(match.rules),
        "rounds": [_write_round(played) for played in match.rounds],
    }


def _write_round(played: Round) -> dict[str, object]:
    setup = played.setup
    return {
        "hands": [write_cards(hand) for hand in setup.hands],
        "stock": write_cards(setup.stock),
        "turn": setup.turn,
        "source": setup.source.value,
        **without_empty(
            tables=[" / ".join(map(write_cards, melds)) for melds in setup.tables]
            if any(setup.tables)
            else None,
            middle=str(setup.middle or ""),
            dead=write_cards(setup.dead),
        ),
        **({} if setup.by is None else {"by": setup.by}),
        "moves": [str(move) for move in played.moves],
    }


def read_record(mapping: object) -> Match:
    """Replays a record. Every move is judged again, so a match that loads is a legal one."""
    fields = read_mapping(mapping, ("format", "rules", "rounds"))
    with within("format"):
        if (version := read_number(fields.get("format", ""), 1, 999)) > RECORD_FORMAT:
            raise UnreadableError("newer-format", found=version, known=RECORD_FORMAT)
    with within("rules"):
        rules = read_rules(fields.get("rules", {}))
    match = None
    for index, entry in enumerate(read_list(fields.get("rounds", ()))):
        with within("rounds", index):
            played = read_mapping(entry, _ROUND_KEYS)
            lists = [played.get(key, "") for key in ("hands", "tables", "stock", "middle", "dead")]
            letters = Letters().including(text for value in lists for text in meld_texts(value))
            setup = _read_setup(played, rules, letters)
            match = match.followed_by(setup) if match else Match((Round.start(setup),))
            for number, move in enumerate(read_list(played.get("moves", ()))):
                with within("moves", number):
                    match = match.play(read_move(text_of(move), letters))
    if match is None:
        raise UnreadableError("missing-key", word="rounds")
    return match


def _read_setup(fields: dict[str, object], rules: Rules, letters: Letters) -> Setup:
    def cards(value: object) -> Cards:
        return read_cards(card_text(value), letters)

    return Setup(
        rules=rules,
        hands=tuple(map(cards, read_list(fields.get("hands", ())))),
        tables=tuple(read_melds(melds, letters) for melds in read_list(fields.get("tables", ()))),
        stock=cards(fields.get("stock", "")),
        turn=read_number(fields.get("turn", 0), 0, rules.players - 1),
        source=Source(read_word(fields.get("source", Source.TURNED), list(Source))),
        middle=read_card(card_text(fields["middle"]), letters) if "middle" in fields else None,
        by=read_number(fields["by"], 0, rules.players - 1) if "by" in fields else None,
        dead=cards(fields.get("dead", "")),
    )
