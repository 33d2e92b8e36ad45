"""Estimates how long each lesson takes: `python -m benchmarks.lesson_length`. See docs/performance.md."""

from tutor.authoring.checks.proof import chain
from tutor.content.library import built_in_library
from tutor.content.schema import Lesson
from tutor.content.task import set_task
from tutor.engine.rules import Rules
from tutor.words import Text, Voice
from tutor.words.exercises import Asker

WORDS_A_MINUTE = 200
SECONDS = {"nothing": 3, "option": 8, "move": 15, "grid": 30}
"""For looking at the cards and answering, by how a question is answered."""
FREE_ROUND = 150


def minutes(lesson: Lesson) -> float:
    words = seconds = 0
    for step in lesson.steps:
        asker = Asker(Voice(), set_task(step, Rules(), lesson.rules, lesson.id))
        for exercise, answer, judgement in chain(asker.task.exercise):
            read = [*asker.lead(exercise), asker.question(exercise), *asker.options(exercise)]
            read += [] if judgement.then else asker.verdict(exercise, answer, judgement)
            words += len(str(Text.join(read)).split())
            seconds += SECONDS[exercise.answered_by]
        seconds += FREE_ROUND * bool(step.then)
    return words / WORDS_A_MINUTE + seconds / 60


def main() -> None:
    lessons = [entry.item for entry in built_in_library().lessons]
    for lesson in lessons:
        print(f"{minutes(lesson):4.1f} {lesson.id}")
    print(f"{sum(minutes(one) for one in lessons if one.track == 'basics'):4.1f} the first track")


if __name__ == "__main__":
    main()
