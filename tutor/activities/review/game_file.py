"""A game as a text file that a person can read and another machine can open."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import yaml

from tutor.activities.game.played_game import PlayedGame
from tutor.activities.game.seating import Player, Seating
from tutor.coach.levels import Level
from tutor.content.files.yaml_reader import FileError, read_document
from tutor.engine.errors import ConquianError, ImpossibleError
from tutor.engine.fields import read_flag, read_list, read_mapping, read_number, read_word, within
from tutor.engine.match import Match
from tutor.engine.record import read_record, write_record
from tutor.learner.names import tidy_name
from tutor.words import Voice

LONGEST_NAME = 20
_KEYS = ("format", "rules", "rounds", "players", "open_hands", "assisted")


class _Writer(yaml.SafeDumper):
    """Writes as a person would: lists are indented, and a flag is yes or no."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


_Writer.add_representer(
    bool, lambda writer, flag: writer.represent_scalar("tag:yaml.org,2002:bool", "yes" if flag else "no")
)


def game_text(game: PlayedGame, voice: Voice) -> str:
    match, seating = game.match, game.seating
    record = write_record(match)
    players = [
        {"name": one.name, **({"level": one.level.value} if one.level else {}), "feminine": one.feminine}
        for one in seating.players
    ]
    head = {"format": record["format"], "rules": record["rules"], "players": players}
    helped = (
        {"assisted": [f"{at + 1}/{move + 1}" for at, move in sorted(game.assisted)]} if game.assisted else {}
    )
    data = {**head, "open_hands": seating.open_hands, **helped, "rounds": record["rounds"]}
    lines = yaml.dump(data, Dumper=_Writer, sort_keys=False, allow_unicode=True, width=200).splitlines()
    names = [player.name or voice.plain("ui.felt.you") for player in seating.players]
    seats = _seats_listed(match, record["rounds"])
    # A round's lists are the only lines this deep, and PyYAML writes no comments.
    lines = [f"{line:<44} # {names[next(seats)]}" if line.startswith("      - ") else line for line in lines]
    return "\n".join([f"# {voice('review.file.heading')}", *lines, ""])


def _seats_listed(match: Match, entries: Sequence[Mapping[str, object]]) -> Iterator[int]:
    """Whose each item is, through all the lists of the rounds: the mover's, or else each seat's in turn."""
    for played, entry in zip(match.rounds, entries, strict=True):
        for key, value in entry.items():
            if isinstance(value, list):
                seats = [before.turn for before in played.history()] if key == "moves" else range(len(value))
                yield from seats[: len(value)]


def exported_games(folder: Path) -> list[Path]:
    """The newest first."""
    found = []
    with suppress(OSError):
        for path in folder.iterdir():
            with suppress(OSError):
                if path.suffix.lower() in (".yaml", ".yml") and path.name[0] != "." and path.is_file():
                    found.append((path.stat().st_mtime, path.stem, path))
    return [path for *_, path in sorted(found, reverse=True)]


def import_game(path: Path, voice: Voice) -> PlayedGame:
    """Raises `FileError`. A bare record, with no `players`, is the learner's game from the first seat."""
    document = read_document(path)
    try:
        fields = read_mapping(document.data, _KEYS)
        listed = read_list(fields.pop("players", ()))
        with within("open_hands"):
            open_hands = read_flag(fields.pop("open_hands", False))
        with within("assisted"):
            assisted = frozenset(map(_place, read_list(fields.pop("assisted", ()))))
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
    return PlayedGame(match, Seating(tuple(players), open_hands), assisted)


def _place(entry: object) -> tuple[int, int]:
    """`2/7` is the seventh move of the second round."""
    at, _, move = str(entry).partition("/")
    return read_number(at, 1, 9999) - 1, read_number(move, 1, 9999) - 1


def _player(entry: object, seat: int) -> Player:
    with within("players", seat):
        fields = (
            read_mapping(entry, ("name", "level", "feminine"))
            if isinstance(entry, Mapping)
            else {"name": entry or ""}
        )
        level = Level(read_word(fields["level"], list(Level))) if "level" in fields else None
        name = tidy_name(str(fields.get("name", "")), LONGEST_NAME)
        return Player(name, level, read_flag(fields.get("feminine", False)))
