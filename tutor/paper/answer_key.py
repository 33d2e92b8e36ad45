"""The right answers to a task and their reason, short enough to mark a pile of sheets by."""

from __future__ import annotations

from tutor.authoring.checks.proof import chain
from tutor.content.exercises.exercise import CANNOT
from tutor.content.exercises.remarks import Played
from tutor.engine.cards import Card
from tutor.engine.melds import Melds
from tutor.engine.moves import Meld, Move
from tutor.engine.position import Position
from tutor.words import Text
from tutor.words.exercises import Asker
from tutor.words.text import COMPUTER_PLAYERS

MOST_LISTED = 5
LETTERS = "abcdefgh"


def answers_to(asker: Asker) -> list[Text]:
    """Any one of them is right."""
    exercise, voice = asker.task.exercise, asker.voice
    first = exercise.accepted[0]
    if isinstance(first, frozenset):
        return [voice.chips(tuple(sorted(first))) or voice("worksheet.none")]
    if first == CANNOT:
        return [voice("worksheet.cannot")]
    if exercise.position is None or exercise.answered_by == "option":
        labels = zip(LETTERS, exercise.options(), asker.options(exercise), strict=False)
        return [
            Text.of(f"{letter}) ") + text for letter, (name, _), text in labels if name in exercise.accepted
        ]
    listed = _moves(asker, exercise.position, [one for one in exercise.accepted if isinstance(one, Move)])
    if more := len(listed[MOST_LISTED:]):
        return [*listed[:MOST_LISTED], voice("worksheet.more-answers", count=more)]
    return listed


def _moves(asker: Asker, position: Position, moves: list[Move]) -> list[Text]:
    """Moves that differ only in the discard are told as one."""
    discards: dict[tuple[Melds, int | None], list[Card]] = {}
    for move in moves:
        if isinstance(move, Meld) and not (move.force and Meld(move.melds, move.discard) in moves):
            discards.setdefault((move.melds, move.force), []).extend([move.discard] if move.discard else [])
    melds = [_meld(asker, position, *way, cards) for way, cards in discards.items()]
    return melds + [asker.tell(Played(0, move, position)) for move in moves if not isinstance(move, Meld)]


def _meld(asker: Asker, position: Position, melds: Melds, force: int | None, discards: list[Card]) -> Text:
    voice = asker.voice
    laid = voice("worksheet.key.meld", melds=voice.meld_chips(melds))
    if not discards:
        ending = voice("worksheet.key.out")
    elif not asker.task.step.discard:
        ending = Text()
    elif len(discards) > 1 and {move.discard for move in position.moves_laying(melds)} == set(discards):
        ending = voice("worksheet.key.any")
    else:
        cards = Text.join((voice.chips((card,)) for card in discards), f" {voice('cards.or')} ")
        ending = voice("worksheet.key.discard", cards=cards)
    forced = voice("worksheet.key.force", who=COMPUTER_PLAYERS[force - 1]) if force else ""
    return Text.join(["" if asker.task.exercise.laid else laid, ending, forced])


def reasons_for(asker: Asker) -> list[Text]:
    """What the coach says of the first right answer."""
    verdict = asker.verdict(*list(chain(asker.task.exercise))[-1])
    # The last moves of an ending make no sense without those before them.
    return verdict[-1:] if asker.task.exercise.round else verdict
