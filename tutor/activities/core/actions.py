"""What a learner can ask for, as small values.

These are the actions that a front end makes itself, or that have a key. One that a single page lists
stands beside that page. Each activity names those that it takes as a union, and matches it exhaustively.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar, Literal

from tutor.engine.cards import Card
from tutor.learner.answers import Mode


@dataclass(frozen=True)
class Action:
    name: ClassVar[str] = ""
    """For an action with a key of its own: its entry in `KEYS`, and under `ui.do` and `ui.help`."""


# Input


@dataclass(frozen=True)
class Pick(Action):
    """Picks a card, or puts it back."""

    name = "pick"
    card: Card


@dataclass(frozen=True)
class Confirm(Action):
    """Enter: goes on, or hands in what is picked. With nothing picked, `card` is the one under the cursor."""

    name = "next"
    card: Card | None = None


@dataclass(frozen=True)
class EditText(Action):
    """The page's text field now holds this."""

    text: str


@dataclass(frozen=True)
class TypeMove(Action):
    """A move, or the start of one, in words. The faces that were shown settle what `c` means."""

    line: str
    deck: str


@dataclass(frozen=True)
class Cycle(Action):
    """Moves a selector on through its values, or back."""

    selector: str
    steps: int = 1


class Save(Action):
    """Keeps the name that was typed."""


# Opening a screen, a lesson, puzzles or a game

Destination = Literal[
    "continue", "today", "lessons", "puzzles", "practice", "board", "progress", "rules", "settings"
]


@dataclass(frozen=True)
class OpenMenu(Action):
    """An entry of the home menu."""

    destination: Destination


class OpenCourse(Action):
    """Opens the list of the packs' lessons and puzzles."""


@dataclass(frozen=True)
class OpenLesson(Action):
    pack: str
    lesson: str


@dataclass(frozen=True)
class Train(Action):
    """Opens the puzzle trainer."""

    mode: Mode
    theme: str = ""


@dataclass(frozen=True)
class DrillQuickly(Action):
    """Opens the quick drill in spotting melds, or in a topic of the method."""

    skill: str
    timed: bool = False


@dataclass(frozen=True)
class PracticeSkill(Action):
    """Opens the skill's puzzles, or its lesson if it has none."""

    skill: str


class PlayGame(Action):
    """Opens the set-up of a match."""


@dataclass(frozen=True)
class OpenTable(Action):
    """Opens a table that is shared with other devices."""

    number: int


class StartMatch(Action):
    """Deals the first round."""


class ResumeMatch(Action):
    """Goes back to a match that is not over."""


# Making a move


@dataclass(frozen=True)
class ForceCard(Action):
    """Forces the middle card, or the discard: the card that is picked, or else `card`."""

    name = "force"
    card: Card | None = None


class MeldCards(Action):
    name = "meld"


class PassCard(Action):
    name = "pass"


class SpreadCards(Action):
    """Lays the picked cards without the middle card."""

    name = "spread"


class Arrange(Action):
    """Starts to lay the melds out by hand."""

    name = "arrange"


class Cannot(Action):
    """Says that it cannot be done; after arranging by hand, that there is no discard."""

    name = "cannot"


class AskHint(Action):
    name = "hint"


class Skip(Action):
    """Asks to be shown the answer."""

    name = "skip"


class Undo(Action):
    name = "undo"


class SwitchAutoPass(Action):
    name = "auto-pass"


# A night at the table


class WaitTurn(Action):
    """Leaves the next move to someone else."""

    name = "wait"


class TurnUp(Action):
    name = "turn-up"


class LayOut(Action):
    """Starts to lay melds out with no layout found, or lays the picked cards as one."""

    name = "lay-out"


class ObjectToPlay(Action):
    name = "object"


class SwitchGloss(Action):
    name = "gloss"


# Looking into a game


class AskWhy(Action):
    name = "why"


class WhyNotMine(Action):
    name = "why-not"


class ShowLog(Action):
    name = "log"


class ShowDetails(Action):
    name = "details"


class ShowTable(Action):
    """At a shared table: who is there, and what can be said."""

    name = "company"


class ShowReview(Action):
    name = "review"


class Earlier(Action):
    name = "earlier"


class Later(Action):
    name = "later"


class NextChoice(Action):
    name = "next-choice"


class RetryMistakes(Action):
    name = "retry"


# The analysis board


class EditPosition(Action):
    name = "edit"


class AskRuling(Action):
    name = "ruling"


class PlayFromHere(Action):
    name = "play-on"


class ExportPosition(Action):
    name = "keep"


class Write(Action):
    """Turns from picking to typing."""

    name = "write"


class NextLayout(Action):
    name = "layout"


# Everywhere: the navigator takes these


class Back(Action):
    """Escape. It leaves the activity, unless the view offers it for something else."""

    name = "back"


class ShowBoard(Action):
    name = "board"


@dataclass(frozen=True)
class LearnIdea(Action):
    """Opens the lesson on a skill: by default, the one that the words on the screen teach."""

    name = "learn"
    skill: str = ""


class ShowRules(Action):
    name = "rules"


class ShowHelp(Action):
    name = "help"


class Quit(Action):
    name = "quit"


class Leave(Action):
    """Closes the activity."""


@dataclass(frozen=True)
class GoHome(Action):
    """Closes all but the first activity, and may then take an action there."""

    then: Action | None = None
