"""A game as a text file that a person can read and another machine can open."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from itertools import count
from pathlib import Path

from tutor.activities.game.seating import Player, Seating
from tutor.coach.levels import Level
from tutor.content.yamlfile import FileError, read_document
from tutor.engine.faults import ConquianError, ImpossibleError
from tutor.engine.fields import read_flag, read_list, read_mapping, read_word, within
from tutor.engine.match import Match
from tutor.engine.record import read_record, write_record
from tutor.words import Voice

LONGEST_NAME = 20
_KEYS = ("format", "rules", "rounds", "players", "open_hands")


def game_text(match: Match, seating: Seating, voice: Voice) -> str:
    return "\n".join(_lines(match, seating, voice)) + "\n"


def _plain(value: object) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value) or '""'


def _lines(match: Match, seating: Seating, voice: Voice) -> Iterator[str]:
    record = write_record(match)
    names = [player.name or voice.plain("ui.felt.you") for player in seating.players]
    yield f"# {voice('review.file.heading')}"
    yield f"format: {record['format']}"
    yield "rules:"
    yield from (f"  {name}: {_plain(value)}" for name, value in record["rules"].items())
    yield "players:"
    for player in seating.players:
        level = f", level: {player.level}" if player.level else ""
        name = json.dumps(player.name, ensure_ascii=False)
        yield f"  - {{name: {name}{level}, feminine: {_plain(player.feminine)}}}"
    yield f"open_hands: {_plain(seating.open_hands)}"
    yield "rounds:"
    for played, entry in zip(match.rounds, record["rounds"], strict=True):
        movers = [names[before.turn] for before in played.history()]
        for number, (key, value) in enumerate(entry.items()):
            start = f"{'    ' if number else '  - '}{key}:"
            if isinstance(value, list) and value:
                yield start
                notes = zip(value, movers if key == "moves" else names, strict=False)
                yield from (f"      - {_plain(item):<36} # {name}" for item, name in notes)
            else:
                yield f"{start} {_plain(value)}"


def export_game(folder: Path, stem: str, text: str) -> Path:
    """Writes a new file, or finds the one that already holds this text. Nothing is overwritten."""
    folder.mkdir(parents=True, exist_ok=True)
    paths = (folder / f"{stem}{f'-{number}' if number > 1 else ''}.yaml" for number in count(1))
    path = next(path for path in paths if not path.exists() or path.read_bytes() == text.encode())
    path.write_bytes(text.encode())
    return path


def import_game(path: Path, voice: Voice) -> tuple[Match, Seating]:
    """Raises `FileError`. A bare record, with no `players`, is the learner's game from the first seat."""
    document = read_document(path)
    try:
        fields = read_mapping(document.data, _KEYS)
        listed = read_list(fields.pop("players", ()))
        with within("open_hands"):
            open_hands = read_flag(fields.pop("open_hands", False))
        match = read_record(fields)
        seats = range(match.rules.players)
        if len(listed) not in (0, len(seats)):
            raise ImpossibleError("wrong-seats", count=len(seats)).at("players")
        players = [_player(entry, seat) for seat, entry in enumerate(listed)] or [Player() for _ in seats]
    except ConquianError as error:
        raise FileError(document.fault(error)) from None
    learner = next((seat for seat in seats if not players[seat].name and not players[seat].level), None)
    for seat in seats:
        if not players[seat].name and seat != learner:
            players[seat] = Player(voice.plain("review.file.player", number=seat + 1), players[seat].level)
    return match, Seating(tuple(players), open_hands)


def _player(entry: object, seat: int) -> Player:
    with within("players", seat):
        fields = (
            read_mapping(entry, ("name", "level", "feminine"))
            if isinstance(entry, Mapping)
            else {"name": entry or ""}
        )
        level = Level(read_word(fields["level"], list(Level))) if "level" in fields else None
        name = " ".join(str(fields.get("name", "")).split())[:LONGEST_NAME]
        return Player(name, level, read_flag(fields.get("feminine", False)))
