"""Puts a logged question, and a wrong answer to it, in words for someone who did not see the screen."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from tutor.activities.packs.tasks import faulty_step_notice
from tutor.authoring.playable import open_task
from tutor.content.exercises.exercise import CANNOT, Exercise
from tutor.content.exercises.wrong_answer import read_given
from tutor.content.packs.library import Entry
from tutor.content.schema.lesson_file import Lesson, Step
from tutor.engine.errors import ConquianError
from tutor.engine.fields import printable
from tutor.engine.melds import Melds
from tutor.engine.moves import Give, Meld, Move, Spread, forced_on
from tutor.engine.rules import Rules
from tutor.words import Text, Voice
from tutor.words.catalogue import has_entry
from tutor.words.exercises import Asker, tell_remark
from tutor.words.rulings import tell_melds
from tutor.words.text import COMPUTER_PLAYERS


def item_title(voice: Voice, entry: Entry[Any]) -> Text:
    title = tell_remark(voice, entry.item.title) if entry.item.title else Text.of(printable(entry.item.id))
    return title if isinstance(entry.item, Lesson) else voice("classroom.puzzle", title=title)


class PosedStep:
    """A step as a learner with these rules first meets it."""

    def __init__(self, voice: Voice, entry: Entry[Any], step: Step, rules: Rules) -> None:
        lesson_rules, seed = (
            (entry.item.rules, entry.item.id) if isinstance(entry.item, Lesson) else (None, "")
        )
        try:
            task = open_task(step, rules, lesson_rules, seed)
        except ConquianError:
            task = faulty_step_notice(step, voice)
        self.asker = Asker(voice, task)
        self.voice, self.exercise = self.asker.voice, self.asker.task.exercise

    @property
    def shown(self) -> tuple[Text, ...]:
        """The words, which often only point at the cards, and then a line for each lot of those."""
        voice, exercise = self.voice, self.exercise
        lots: list[tuple[str, Melds, object]] = [("cards", exercise.groups, "")]
        if position := exercise.position:
            middle = (position.middle,) if position.middle else ()
            lots += [("middle", (middle,), ""), ("hand", (position.hand,), ""), ("melds", position.melds, "")]
            lots += (
                ("theirs", one.melds, who)
                for one, who in zip(position.opponents, COMPUTER_PLAYERS, strict=False)
            )
            lots.append(("dead", (position.dead,), ""))
        lines = [
            voice(f"classroom.question.{key}", cards=voice.meld_chips(groups), who=who)
            for key, groups, who in lots
            if any(groups)
        ]
        move = [voice("classroom.question.move", move=self._move(exercise.move))] if exercise.move else []
        return Text.join([*self.asker.lead(exercise), self.asker.question(exercise)]), *lines, *move

    @property
    def question(self) -> Text:
        return self._spelt(Text.join(self.shown))

    def _spelt(self, text: Text) -> Text:
        """With each card named in words, since a suit's sign means little on paper or in a spreadsheet."""
        spans, name = text.spans, self.voice.names.name
        words = [span.text if span.card is None else name(span.card) for span in spans]
        for number in range(1, len(spans) - 1):
            if words[number] == " " and spans[number - 1].card and spans[number + 1].card:
                words[number] = ", "
        return Text.of("".join(words))

    def answer(self, given: str) -> Text:
        voice, answer = self.voice, read_given(self.asker.task, given)
        if answer is None:
            return Text()
        if isinstance(answer, frozenset):
            cards = tuple(sorted(answer))
            return voice("classroom.given.cards" if cards else "classroom.given.none", cards=cards)
        if isinstance(answer, str):
            return voice("ui.do.cannot") if answer == CANNOT else self._spelt(self._option(answer))
        return self._move(answer)

    def _option(self, name: str) -> Text:
        if label := dict(self.exercise.options()).get(name):
            return self.asker.tell(label)
        # The second part of a ruling asks which rule is broken, and its decoys vary.
        if has_entry(self.voice.language, f"rules.brief.{name}"):
            return self.voice(f"rules.brief.{name}")
        part: Exercise | None = self.exercise
        while part and part.answered_by == "option" and name not in dict(part.options()):
            part = part.judge(part.accepted[0]).then
        label = dict(part.options()).get(name) if part else None
        return self.asker.tell(label) if label else Text()

    def _move(self, move: Move) -> Text:
        voice = self.voice
        if isinstance(move, Give):
            return voice("classroom.given.give", card=move.card)
        if not isinstance(move, Meld | Spread):
            return voice("ui.do.force" if forced_on(move) else "ui.do.pass")
        if isinstance(move, Meld) and not self.asker.task.step.discard:
            move = replace(move, discard=None, force=None)
        words = voice("classroom.given.meld", melds=tell_melds(voice, move.melds))
        if isinstance(move, Meld) and move.discard is not None:
            words = voice("classroom.given.discard", meld=words, card=move.discard)
        return voice("classroom.given.force", move=words) if forced_on(move) else words
