"""The coach goes over a night: its stars, what went well, and each kind of miss."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from tutor.activities.core.actions import Action, PracticeSkill
from tutor.activities.core.views import Item
from tutor.activities.game.match import open_game
from tutor.activities.game.played_game import PlayedGame
from tutor.activities.rehearsal.night import Night
from tutor.activities.review.summary import Review
from tutor.words import Text
from tutor.words.exercises import skill_name

MOST_KINDS = 10
"""As many as the page holds. The most frequent come first."""


@dataclass(frozen=True)
class ReviewRound(Action):
    index: int


def stars_for_night(night: Night) -> int:
    misses = len(night.notes.misses)
    return 1 if misses > 3 else 2 if misses else 3


def headline(night: Night) -> tuple[Text, Text]:
    voice, notes = night.voice, night.notes
    missed, fouls = Counter(note.kind for note in notes.misses), len(notes.of("foul"))
    praise = {"turn": ("early", "late"), "legal": ("refused",), "paid": ("stake",)}
    words = [voice("rehearsal.over.caught", caught=fouls - missed["foul"], count=fouls)] if fouls else []
    words += [
        voice(f"rehearsal.over.{key}") for key, kinds in praise.items() if missed.keys().isdisjoint(kinds)
    ]
    return voice(f"rehearsal.over.stars-{stars_for_night(night)}"), Text.join(words)


def things_to_go_over(night: Night) -> Iterator[Item[PracticeSkill | ReviewRound]]:
    voice = night.voice
    # A broken rule goes by its skill, whoever broke it.
    kinds = Counter(
        ("" if one.kind in ("foul", "refused") else one.kind, one.skill) for one in night.notes.misses
    )
    for (kind, skill), count in kinds.most_common(MOST_KINDS):
        label = voice(f"rehearsal.miss.{kind}") if kind else skill_name(voice, skill)
        rule = voice(f"rehearsal.rule.{kind or skill}")
        yield Item(label, PracticeSkill(skill), voice("rehearsal.over.times", count=count), (rule,))
    for index in range(len(night.match.rounds)):
        label, detail = (
            voice("rehearsal.over.review", number=index + 1),
            voice("rehearsal.over.review-detail"),
        )
        yield Item(label, ReviewRound(index), detail=(detail,))


def open_review(night: Night, action: ReviewRound) -> Review:
    return Review(night.session, PlayedGame(night.match, night.seating), action.index, open_game)
