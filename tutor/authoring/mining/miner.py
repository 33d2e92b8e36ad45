"""Takes the themes in turn, and finds each its next puzzle."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from textwrap import indent
from typing import Any

import yaml

from tutor.authoring.mining.candidate import Candidate, likeness, puzzle_id, written_position
from tutor.authoring.mining.long_trial import confirmed_losses
from tutor.authoring.mining.moments import GameMoment, SelfPlay
from tutor.authoring.mining.quality import is_sound, outcome, uncluttered
from tutor.authoring.mining.recipes import MOST, RECIPES, Finder, Recipe, themes_under
from tutor.authoring.mining.themes import THEMES
from tutor.authoring.validate import RULE_SETS, is_faultless
from tutor.coach.method import topics_under
from tutor.coach.thought import whole
from tutor.content.exercises.kinds.chances import BestChances
from tutor.content.exercises.task import set_task
from tutor.content.files.yaml_reader import FileError, read_text
from tutor.content.packs.library import Library, built_in_folders
from tutor.content.schema.lesson_file import FORMAT, Puzzle
from tutor.engine.rules import PRESETS, read_rules
from tutor.selfplay.decisions import Decision, search

Written = dict[str, Any]
HEADER = "# Made by conquian mine"
TABLES: Mapping[str, Any] = {
    **{name: name for name in PRESETS},
    "seven": {"preset": "mexican", "deal": 7, "forcing": True},
}
"""What can be mined, each with its `rules` as a puzzle states them."""
_ROUNDS_A_PUZZLE, _TRIES_A_DECISION = 3, 20


def composed_likenesses() -> set[object]:
    composed = Library().add("", [built_in_folders()[1] / "composed"]).puzzles
    return {likeness(set_task(entry.item, rules).exercise) for entry in composed for rules in RULE_SETS}


class PresetSearch:
    """Searches the games of one preset, with one search for each theme and recipe."""

    def __init__(self, preset: str, seed: int, count: int, seen: set[object], tried: Counter[Recipe]) -> None:
        self.preset, self.count, self.seen, self.tried = preset, count, seen, tried
        rules, rounds = read_rules(TABLES[preset]), _ROUNDS_A_PUZZLE * count + 10
        self.two = SelfPlay(rules, f"{seed}/{preset}", rounds)
        self.three = SelfPlay(rules.changed(players=3), f"{seed}/{preset}/3", rounds // 2)
        self.spots: set[object] = set()
        self.asked: dict[tuple[Finder, GameMoment], list[Candidate]] = {}
        self.searches = {
            theme: {recipe: self._search(theme, recipe) for recipe in RECIPES[theme]}
            for theme in themes_under(rules)
        }

    def __iter__(self) -> Iterator[Written]:
        found: Counter[str] = Counter()
        while self.searches and found.total() < self.count:
            theme = min(self.searches, key=found.__getitem__)
            searches = self.searches[theme]
            recipe = min(searches, key=self.tried.__getitem__)
            self.tried[recipe] += 1
            if puzzle := next(searches[recipe], None):
                found[theme] += 1
                yield puzzle
            else:
                del searches[recipe]
            if not searches or found[theme] == MOST.get(theme):
                del self.searches[theme]

    def _search(self, theme: str, recipe: Recipe) -> Iterator[Written]:
        for moment in self.three if theme == "three-players" else self.two:
            if moment.spot in self.spots:
                continue
            if (recipe.finder, moment) not in self.asked:
                self.asked[recipe.finder, moment] = list(recipe.finder(moment))
            for question in self.asked[recipe.finder, moment]:
                if puzzle := self._puzzle(theme, recipe, question):
                    self.spots.add(moment.spot)
                    yield puzzle
                    break

    def _puzzle(self, theme: str, recipe: Recipe, question: Candidate) -> Written | None:
        def suits(question: Candidate) -> bool:
            exercise = question.exercise
            return outcome(exercise) == recipe.outcome and THEMES[theme](exercise) and is_sound(exercise)

        if not suits(question) or not suits(question := uncluttered(question)):
            return None
        if (like := likeness(question.exercise)) in self.seen:
            return None
        players, written = question.position.rules.players, question.written()
        rules = TABLES[self.preset]
        if players > 2:
            rules = {**({"preset": rules} if isinstance(rules, str) else rules), "players": players}
        puzzle = {
            "id": puzzle_id(rules, written),
            "theme": theme,
            "difficulty": question.exercise.difficulty(),
            "rules": rules,
            **written,
        }
        if not is_faultless(Puzzle.model_validate(puzzle)):
            return None
        self.seen.add(like)
        return puzzle


def decision_puzzle(table: str, decision: Decision) -> Written | None:
    """None unless a long trial confirms it, and its words fit the screen and give a reason."""
    if (losses := confirmed_losses(decision.position, decision.tempting)) is None:
        return None
    asked = {"ask": "best", "goal": "chances", "position": written_position(decision.position)}
    exercise = BestChances(decision.position, losses)
    puzzle = {
        "id": puzzle_id(TABLES[table], asked),
        "theme": (theme := exercise.idea(exercise.accepted[0])),
        "difficulty": exercise.difficulty(),
        "rules": TABLES[table],
        **asked,
        # Less its luck, an estimate can pass the most that there is to lose.
        "losses": {str(move): min(losses[move], 100) for move in sorted(losses, key=losses.__getitem__)},
    }
    return puzzle if theme and is_faultless(Puzzle.model_validate(puzzle)) else None


def mine_decisions(seed: int, count: int, tables: Sequence[str]) -> Iterator[tuple[str, Written]]:
    """As `mine`, for `goal: chances`. The topics of the method take turns."""
    for number, table in enumerate(tables):
        share, rules = len(range(number, count, len(tables))), read_rules(TABLES[table])
        topics = islice(cycle(topics_under(rules)), _TRIES_A_DECISION * share)
        searches = (partial(search, rules, topic, f"{seed}/{table}/{n}") for n, topic in enumerate(topics))
        puzzles = (decision_puzzle(table, whole(one)) for one in searches)
        yield from ((table, puzzle) for puzzle in islice(filter(None, puzzles), share))


def mine(seed: int, count: int, presets: Sequence[str]) -> Iterator[tuple[str, Written]]:
    """Up to `count` puzzles, shared evenly among the presets, each with its preset."""
    seen = composed_likenesses()
    tried: Counter[Recipe] = Counter()
    for number, preset in enumerate(presets):
        share = len(range(number, count, len(presets)))
        yield from ((preset, puzzle) for puzzle in PresetSearch(preset, seed, share, seen, tried))


def is_mined_file(path: Path) -> bool:
    try:
        return read_text(path).startswith(HEADER)
    except FileError:
        return False


def file_text(puzzles: Iterable[Mapping[str, Any]], options: str) -> str:
    """A puzzle file, by theme and then from easy to hard."""
    themes = [*RECIPES, "teams", "ways-out", "helps"]
    ordered = sorted(puzzles, key=lambda one: (themes.index(one["theme"]), one["difficulty"], one["id"]))
    texts = (indent(yaml.dump([one], Dumper=_Dumper, sort_keys=False, width=200), "  ") for one in ordered)
    return f"{HEADER} {options}\nformat: {FORMAT}\npuzzles:\n" + "\n".join(texts)


class _Dumper(yaml.SafeDumper):
    """Keeps a list of melds on one line, and everything else a key to a line."""

    def represent_sequence(
        self, tag: str, sequence: Any, flow_style: bool | None = None
    ) -> yaml.SequenceNode:
        return super().represent_sequence(tag, sequence, all(isinstance(item, str) for item in sequence))
