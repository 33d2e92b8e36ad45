"""Sets an exam in the method for a reader who sees no code, and marks the answers. See docs/figures.md."""

import argparse
import json
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random

from tools.audit.readings import cards_of
from tutor.authoring.checks.proof import chain, write_answer
from tutor.authoring.playable import open_task
from tutor.coach.advice import MARKED, assess, quick_loss
from tutor.coach.candidates import candidates
from tutor.coach.levels import Level
from tutor.coach.player import choose
from tutor.content.packs.library import built_in_library
from tutor.engine.errors import ConquianError
from tutor.engine.notation import read_move, read_position, write_position
from tutor.engine.position import Position
from tutor.engine.round import Round, Setup
from tutor.engine.rules import PRESETS, Rules
from tutor.selfplay.players import greedy_player
from tutor.words import Voice
from tutor.words.exercises import Asker
from tutor.words.method_card import method_card


def track_texts() -> Iterator[str]:
    """All that a learner reads in the strategy track, at a table with the cambio and forcing."""
    voice = Voice("en", Rules(forcing=True), ascii=True)
    for lesson in (entry.item for entry in built_in_library().lessons):
        if lesson.track == "strategy" and lesson.applies_to(voice.rules):
            yield f"## {lesson.title.pick('en')}"
            for step in lesson.steps_for(voice.rules):
                asker = Asker(voice, open_task(step, voice.rules, lesson.rules, lesson.id))
                for exercise, answer, judgement in chain(asker.task.exercise):
                    cards = cards_of(exercise.position) if exercise.position else " / ".join(step.show or ())
                    given = asker.solution(exercise, answer) if exercise.graded else exercise.move
                    read = [*asker.lead(exercise), asker.question(exercise), given or ""]
                    yield "\n".join(filter(None, map(str, [cards, *read])))
                    yield " ".join(map(str, asker.verdict(exercise, answer, judgement))) + "\n"
    yield "\n".join(["## The card", *method_card(voice)])


def marked_positions(first: int) -> Iterator[Position]:
    """At most one from each round of greedy against `club`: a closed-hand choice that greedy gets wrong."""
    for seed in range(first, first + 100_000):
        random, choices = Random(f"exam {seed}"), []
        state = Round.start(Setup.deal(list(PRESETS.values())[seed % len(PRESETS)], random))
        while state.outcome is None:
            position = state.position()
            if state.turn == 0 and len(candidates(position)) > 1:
                choices.append(position)
            state = state.play(choose(position, Level.CLUB) if state.turn else greedy_player(position))
        # Hardly any move that the judge finds within a point is marked, so those are not played out.
        suspects = [one for one in choices if quick_loss(one, greedy_player(one)) >= 1]
        random.shuffle(suspects)
        yield from islice((one for one in suspects if assess(one, greedy_player(one)).mark in MARKED), 1)


def set_exam(folder: Path, first: int, count: int) -> None:
    positions = list(islice(marked_positions(first), count))
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "track.txt").write_text("\n".join(track_texts()), "utf-8")
    (folder / "positions.json").write_text(json.dumps(list(map(write_position, positions))), "utf-8")
    questions = (
        f"{number}. {cards_of(one)}\n  legal moves: {' | '.join(sorted(map(write_answer, candidates(one))))}"
        for number, one in enumerate(positions, 1)
    )
    (folder / "exam.txt").write_text("\n\n".join(questions), "utf-8")


def mark(folder: Path, answers: Path) -> None:
    """`answers` has one line for each position: its number, a full stop, and a move."""
    moves = dict(line.split(". ", 1) for line in answers.read_text("utf-8").splitlines() if line.strip())
    positions = list(map(read_position, json.loads((folder / "positions.json").read_text("utf-8"))))
    unmarked = 0
    for number, position in enumerate(positions, 1):
        try:
            graded = assess(position, read_move(moves[str(number)]))
        except (ConquianError, KeyError):
            print(f"{number}: no legal move")
            continue
        unmarked += graded.mark not in MARKED
        if graded.mark in MARKED:
            print(f"{number}: {graded.asked.move} for {graded.best.move}, {graded.why.decided_by}")
    print(f"{unmarked} of {len(positions)} get no mark")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--first", type=int, default=1000, help="the first seed")
    parser.add_argument("--count", type=int, default=60)
    parser.add_argument("--mark", type=Path, metavar="ANSWERS")
    options = parser.parse_args()
    if options.mark:
        mark(options.folder, options.mark)
    else:
        set_exam(options.folder, options.first, options.count)


if __name__ == "__main__":
    main()
