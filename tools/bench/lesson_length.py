"""Estimates how long each lesson takes: `python -m tools.bench.lesson_length`."""

from tutor.activities.rehearsal.night import ROUNDS
from tutor.authoring.checks.proof import chain
from tutor.authoring.playable import open_task
from tutor.content.packs.library import built_in_library
from tutor.content.schema.lesson_file import Lesson
from tutor.engine.rules import PRESETS, Rules
from tutor.words import Text, Voice
from tutor.words.exercises import Asker

WORDS_A_MINUTE = 200
SECONDS = {"nothing": 3, "option": 8, "move": 15, "grid": 30}
"""For looking at the cards and answering, by how a question is answered."""
FREE_ROUND = 240
"""About 15 offers at 8 seconds, and 4 real choices at 30."""
REHEARSED_ROUND = 360
"""A free round, with turning up, waiting and laying out by hand."""
BETWEEN_LESSONS = 5
TABLES = {
    **PRESETS,
    "every rule": Rules(players=3, forcing=True, longest_run=8, stake=1, double_after_draw=True),
    "every rare rule": Rules(
        players=4,
        forcing=True,
        longest_run=8,
        stake=1,
        spreading=True,
        must_take=True,
        stock_out="most-melded",
        add_after_draw=True,
        winner_deals=True,
    ),
    "seven for four": Rules(deal=7, players=4),
}


def minutes(lesson: Lesson, rules: Rules) -> float:
    words, seconds = 0, BETWEEN_LESSONS
    for step in lesson.steps_for(rules):
        asker = Asker(Voice(), open_task(step, rules, lesson.rules, lesson.id))
        for exercise, answer, judgement in chain(asker.task.exercise):
            read = [*asker.lead(exercise), asker.question(exercise), *asker.options(exercise)]
            read += [] if judgement.then else asker.verdict(exercise, answer, judgement)
            words += len(str(Text.join(read)).split())
            seconds += SECONDS[exercise.answered_by]
        seconds += FREE_ROUND * bool(step.then)
    seconds += REHEARSED_ROUND * min(rules.rounds, ROUNDS) * lesson.rehearsal
    return words / WORDS_A_MINUTE + seconds / 60


def main() -> None:
    lessons = [entry.item for entry in built_in_library().lessons]
    for lesson in lessons:
        print(f"{minutes(lesson, Rules()):4.1f} {lesson.id}")
    for name, rules in TABLES.items():
        path = [one for one in lessons if one.track == "basics" and one.applies_to(rules)]
        steps = sum(len(one.steps_for(rules)) for one in path)
        total = sum(minutes(one, rules) for one in path)
        print(f"{total:4.1f} the first track, {name}: {len(path)} lessons, {steps} steps")


if __name__ == "__main__":
    main()
