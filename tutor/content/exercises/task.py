"""Turns a step or a puzzle, as written, into an exercise under one learner's rules."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache

from tutor.content.exercises.exercise import Answer, Exercise, Judgement, same_move
from tutor.content.exercises.kinds.registry import kind_of
from tutor.content.exercises.suit_swap import Suits, swap_for
from tutor.content.schema.lesson_file import Step
from tutor.content.schema.rule_overrides import laid_over, settings_in
from tutor.content.schema.step_cards import Statement, hyphenated
from tutor.content.schema.step_keys import Feedback
from tutor.content.schema.written_moves import MOVE_WORDS
from tutor.engine.faults import Fault
from tutor.engine.fields import fold, read_flag, within
from tutor.engine.moves import Meld
from tutor.engine.position import Source
from tutor.engine.rules import OF_POSITION, Rules, settings_of, with_settings


@dataclass(frozen=True)
class Task:
    step: Step
    """With the keys for this deal size in place."""
    rules: Rules
    differences: tuple[str, ...]
    """The settings that matter here and are not the learner's own, for the banner."""
    exercise: Exercise
    statement: Statement

    @property
    def suits(self) -> Suits:
        return self.statement.suits

    def is_named(self, text: str, answer: Answer) -> bool:
        """Whether an author's `expect` or `answer` names this answer."""
        if isinstance(answer, frozenset):
            return answer == frozenset(() if fold(text) in ("none", "") else self.statement.cards(text))
        if isinstance(answer, str):
            if (option := self.exercise.option_named(text)) is not None:
                return answer == option
            return answer == (_yes_or_no(text) if answer in ("yes", "no") else hyphenated(text))
        if not fold(text).startswith(MOVE_WORDS) or self.exercise.position is None:
            return False
        move = self.statement.move(text)
        any_discard = isinstance(move, Meld) and move.discard is None
        return same_move(self.exercise.position, move, answer, any_discard)

    def feedback(self, exercise: Exercise, answer: Answer, judgement: Judgement) -> Feedback | None:
        """The first of the step's `wrong` entries that matches. They hold only for its first position."""
        if exercise.position != self.exercise.position:
            return None
        broken = {remark.rule for remark in judgement.remarks if isinstance(remark, Fault)}
        for feedback in self.step.wrong:
            named = feedback.move or feedback.answer
            if (not named or self.is_named(named, answer)) and feedback.rule in (None, *broken):
                return feedback
        return None


def _yes_or_no(text: str) -> str:
    return "yes" if read_flag(text) else "no"


@lru_cache(maxsize=256)
def with_deck(rules: Rules, deck: str) -> Rules:
    return rules.changed(deck=deck)


def overridden_rules(step: Step, learner: Rules, lesson_rules: object = None) -> tuple[Rules, set[str]]:
    """The rules that a step is played by for this learner, and the settings that it names one by one."""
    overrides = [lesson_rules, step.rules, (step.position or {}).get("rules")]
    rules, named = learner, set[str]()
    for override in filter(None, overrides):
        with within("position", "rules"):
            rules = laid_over(override, rules)
        named.update(settings_in(override))
    if "deck" not in named:
        rules = with_deck(rules, learner.deck)
    if (deal := for_deal(step, rules.deal).deal) and deal.players != rules.players:
        rules = with_settings(rules, players=deal.players)
    return rules, named


def set_task(
    step: Step, learner: Rules, lesson_rules: object = None, seed: str = "", attempt: int = 0
) -> Task:
    """`lesson_rules` is the lesson's own `rules`. Each `attempt` after the first deals other suits."""
    rules, named = overridden_rules(step, learner, lesson_rules)
    step = for_deal(step, rules.deal)
    kind = kind_of(step.ask)
    kind.check_keys(step)
    suits = swap_for(attempt if kind.changes_suits else 0)
    statement = Statement(step, rules, suits, seed, attempt)
    exercise = kind.from_step(statement)
    return Task(step, rules, differences(learner, rules, exercise, named), exercise, statement)


def for_deal(step: Step, deal: int) -> Step:
    if (setting := step.by_deal.get(deal)) is None:
        return step.model_copy(update={"by_deal": {}}) if step.by_deal else step
    changes = {key: getattr(setting, key) for key in setting.model_fields_set}
    if setting.position is not None:
        changes["position"] = {**(step.position or {}), **setting.position}
    return step.model_copy(update={**changes, "by_deal": {}})


def differences(learner: Rules, rules: Rules, exercise: Exercise, named: set[str]) -> tuple[str, ...]:
    matter = named.difference(settings_of("faces"))
    if position := exercise.position:
        matter.update(OF_POSITION, settings_of("cambio") if position.source is Source.CAMBIO else ())
    cards = [card for group in exercise.groups for card in group]
    cards += [card for group in (position.hand, *position.melds) for card in group] if position else []
    if any(sum(card.suit == suit for card in cards) >= 8 for suit in range(4)):
        matter.update(settings_of("long-runs"))
    return tuple(name for name in rules.differences(learner) if name in matter)
