"""Turns a step or a puzzle, as written, into an exercise at one learner's table."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from tutor.content.exercise import Answer, Exercise, Judgement, same_move
from tutor.content.kinds.choosing import BEST_GOALS
from tutor.content.kinds.counting import Outs, Read
from tutor.content.kinds.doing import DO_GOALS, Do
from tutor.content.kinds.endgame import PLAY_GOALS, Endgame
from tutor.content.kinds.judging import IsGoOut, IsLegal, IsMeld
from tutor.content.kinds.scripted import follow
from tutor.content.kinds.showing import Choice, Show
from tutor.content.schema import Feedback, Step
from tutor.content.step_cards import Statement
from tutor.content.suits import Suits, swap_for
from tutor.engine.faults import ImpossibleError, UnreadableError
from tutor.engine.fields import fold, read_flag, read_word, within
from tutor.engine.melds import Melds
from tutor.engine.moves import Meld, Move
from tutor.engine.position import Source
from tutor.engine.rules import Rules, read_rules

_NEEDS = {
    "is-meld": ("cards",),
    "is-legal": ("position", "move"),
    "is-go-out": ("position", "move"),
    "do": ("position", "goal"),
    "outs": ("position",),
    "best": ("position", "goal"),
    "read": ("position",),
    "play": ("deal",),
    "choice": ("options",),
    None: (),
}
_MAY_HAVE = {
    "best": ("move",),
    "play": ("script", "then", "goal"),
    "choice": ("show", "position"),
    None: ("show", "position", "move"),
}
_KIND_KEYS = ("cards", "show", "position", "move", "goal", "deal", "script", "then", "options")
_GOAL_NAMES = {
    "meld-the-most": "most",
    "meld-most": "most",
    "fewest-cards": "closest",
    "safest-discard": "safest",
}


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
            return answer == (_yes_or_no(text) if answer in ("yes", "no") else _word(text))
        if not fold(text).startswith(("meld", "pass", "force", "give")) or self.exercise.position is None:
            return False
        move = self.statement.move(text)
        any_discard = isinstance(move, Meld) and move.discard is None
        return same_move(self.exercise.position, move, answer, any_discard)

    def feedback(self, exercise: Exercise, answer: Answer, judgement: Judgement) -> Feedback | None:
        """The author's first word on this wrong answer. It was written for the step's own position."""
        if exercise.position != self.exercise.position:
            return None
        broken = {getattr(remark, "rule", None) for remark in judgement.remarks}
        for feedback in self.step.wrong:
            named = feedback.move or feedback.answer
            if (not named or self.is_named(named, answer)) and feedback.rule in (None, *broken):
                return feedback
        return None


def _word(text: str) -> str:
    return "-".join(fold(text).replace("_", " ").split())


def _yes_or_no(text: str) -> str:
    return "yes" if read_flag(text) else "no"


@lru_cache(maxsize=256)
def with_deck(rules: Rules, deck: str) -> Rules:
    return rules.changed(deck=deck)


def pinned_rules(step: Step, learner: Rules, pinned: object = None) -> tuple[Rules, set[str]]:
    """The rules that a step is played by at this table, and the settings that it names one by one."""
    pins = [pinned, step.rules, (step.position or {}).get("rules")]
    rules, named = learner, set()
    for pin in filter(None, pins):
        named |= set(pin) if isinstance(pin, Mapping) else set()
        with within("position", "rules"):
            rules = read_rules(pin, rules)
    if "deck" not in named:
        rules = with_deck(rules, learner.deck)
    if deal := for_deal(step, rules.deal).deal:
        rules = rules.changed(players=2 if deal.mateo is None else 3)
    return rules, named


def set_task(step: Step, learner: Rules, pinned: object = None, seed: str = "", attempt: int = 0) -> Task:
    """`pinned` is the lesson's own `rules`. Each `attempt` after the first deals other suits."""
    rules, named = pinned_rules(step, learner, pinned)
    step = for_deal(step, rules.deal)
    _check_keys(step)
    # An author's words about a suit cannot follow a swap, and only a `choice` turns on them.
    suits = swap_for(attempt if step.ask != "choice" else 0)
    statement = Statement(step, rules, suits, f"{seed}/{step.id}/{attempt}")
    exercise = _exercise(step, statement)
    return Task(step, rules, differences(learner, rules, exercise, named), exercise, statement)


def for_deal(step: Step, deal: int) -> Step:
    if (setting := step.by_deal.get(deal)) is None:
        return step.model_copy(update={"by_deal": {}}) if step.by_deal else step
    changes = {key: getattr(setting, key) for key in setting.model_fields_set}
    if setting.position is not None:
        changes["position"] = {**(step.position or {}), **setting.position}
    return step.model_copy(update={**changes, "by_deal": {}})


def _check_keys(step: Step) -> None:
    for key in _NEEDS[step.ask]:
        if getattr(step, key) in (None, []):
            raise UnreadableError("missing-key", word=key)
    for key in _KIND_KEYS:
        if getattr(step, key) not in (None, []) and key not in (
            *_NEEDS[step.ask],
            *_MAY_HAVE.get(step.ask, ()),
        ):
            raise UnreadableError("key-unused" if step.ask else "key-needs-ask", word=key, ask=step.ask).at(
                key
            )
    if step.ask is None and (step.say is None or (step.move and step.position is None)):
        raise UnreadableError("missing-key", word="position" if step.say else "say")


def differences(learner: Rules, rules: Rules, exercise: Exercise, named: set[str]) -> tuple[str, ...]:
    matter = named - {"deck"}
    if position := exercise.position:
        matter |= {"deal", "players", "forcing"} | ({"cambio"} if position.source is Source.CAMBIO else set())
    cards = [card for group in exercise.groups for card in group]
    cards += [card for group in (position.hand, *position.melds) for card in group] if position else []
    if any(sum(card.suit == suit for card in cards) >= 8 for suit in range(4)):
        matter.add("longest_run")
    return tuple(name for name in rules.differences(learner) if name in matter)


def _goal(step: Step, known: Mapping[str, object] | tuple[str, ...]) -> str:
    with within("goal"):
        word = _word(step.goal or "")
        return read_word(_GOAL_NAMES.get(word, word), known)


def _exercise(step: Step, stated: Statement) -> Exercise:
    random = Random(stated.seed)
    if step.deal:
        return _play(step, stated)
    if step.cards is not None:
        with within("cards"):
            if not (cards := stated.cards(step.cards)):
                raise UnreadableError("not-cards")
        return IsMeld(cards, stated.rules)
    position = None if step.position is None else stated.position()
    if step.ask == "choice":
        return Choice(step.options, stated.groups(), position, random)
    with within("move"):
        move = stated.whole_move(step.move, position) if position and step.move else None
    if step.ask is None or position is None:
        return Show(stated.groups(), position, move)
    if stated.has_dots and step.ask in ("outs", "best", "read"):
        raise ImpossibleError("dots-count", ask=step.ask).at("position", "hand")
    if step.ask in ("outs", "read"):
        return Outs(position) if step.ask == "outs" else Read(position)
    if move and step.ask != "best":
        return (IsLegal if step.ask == "is-legal" else IsGoOut)(position, move, random)
    if position.middle is None and (step.ask == "do" or position.source is not Source.CAMBIO):
        raise UnreadableError("missing-key", word="middle").at("position")
    if step.ask == "do":
        return Do(position, _goal(step, DO_GOALS))
    return BEST_GOALS[_goal(step, BEST_GOALS)](position, _settled(move))


def _settled(move: Move | None) -> Melds:
    if move is not None and not isinstance(move, Meld):
        raise UnreadableError("best-move").at("move")
    return move.melds if move else ()


def _play(step: Step, stated: Statement) -> Exercise:
    assert step.deal is not None
    played = stated.round(step.deal)
    if step.goal:
        if step.script or step.then:
            raise UnreadableError("goal-or-script").at("goal")
        return Endgame(played, _goal(step, PLAY_GOALS))
    if (exercise := follow(played, stated.script(), step.then)) is None:
        raise UnreadableError("missing-key", word="script")
    return exercise
