"""Writes a sample of what the coach says, with the cards, for a reader to label."""

import argparse
from pathlib import Path
from random import Random

from tools.audit.reference_play import WEAK_PLAYERS, weak_choice
from tutor.activities.core.move_rows import rows_of
from tutor.coach.advice import Assessment, assess, hint
from tutor.coach.counts.count import Row
from tutor.coach.explanation import Explanation
from tutor.coach.levels import Level
from tutor.coach.player import choose, explain
from tutor.coach.takeaway import OwnChoice, takeaway_of
from tutor.content.languages import LANGUAGES
from tutor.engine.cards import write_cards
from tutor.engine.position import Position, Source
from tutor.engine.round import Round, Setup
from tutor.engine.rules import PRESETS
from tutor.selfplay.arena import for_each_seed
from tutor.words import Voice
from tutor.words.coach import tell_assessment, tell_hint, tell_own_reason, tell_takeaway
from tutor.words.text import ROSA


def cards_of(position: Position) -> str:
    def listed(groups) -> str:
        return " / ".join(map(write_cards, groups)) or "none"

    (other,), rules = position.opponents, position.rules
    offer = f"middle {position.middle} ({position.source})" if position.middle else "no middle card"
    offer = "cambio" if position.source is Source.CAMBIO else offer
    return (
        f"{rules.goal} to win, forcing {rules.forcing}, stock {position.stock}; {offer}\n"
        f"  mover: hand {listed([position.hand])}; melds {listed(position.melds)}\n"
        f"  opponent: melds {listed(other.melds)}; known in hand {listed([other.holds])}; "
        f"passed {listed([other.passed])}; dead {listed([position.dead])}"
    )


def voices(position: Position) -> list[Voice]:
    return [Voice(language, position.rules.changed(deck="spanish")) for language in LANGUAGES]


def with_rows(voice: Voice, words: object, why: Explanation, own: Row | None = None) -> str:
    return "\n".join([str(words), *(f"  | {row.said}" for row in rows_of(voice, why, (None, ROSA), own))])


def verdict_on(voice: Voice, graded: Assessment) -> str:
    return with_rows(voice, tell_assessment(voice, graded, (None, ROSA)), graded.why, graded.asked)


def explanation_sample(seed: int) -> tuple[str, list[str]]:
    """Every third is the verdict on a weak player's choice; the others are a computer's own."""
    if seed % 3 == 0:
        choice = weak_choice(seed + seed // 3, 2, open_hands=seed % 4 > 0)
        position, graded = choice.position, assess(choice.position, choice.move)
        told = [verdict_on(voice, graded) for voice in voices(position)]
        return f"The learner played `{choice.move}`, marked {graded.mark}. {cards_of(position)}", told
    position, level = weak_choice(seed + seed // 3, 2, open_hands=False).position, list(Level)[seed % 4]
    move, people = choose(position, level), (ROSA, None)
    why, is_hidden = explain(position, move, level), seed % 5 == 0
    told = [str(tell_own_reason(voice, why, people, is_hidden)) for voice in voices(position)]
    hand = "closed" if is_hidden else "open"
    about = f"Rosa ({level}) played `{move}`, and says why to the learner, her opponent. Her hand is {hand}."
    return f"{about} {cards_of(position)}", told


def hint_sample(seed: int) -> tuple[str, list[str]]:
    position = weak_choice(seed, 2, open_hands=seed % 4 > 0).position
    given = hint(position)
    told = [
        with_rows(
            voice,
            "\n".join(f"{step}. {tell_hint(voice, given, step, (None, ROSA))}" for step in (1, 2, 3)),
            given.why,
        )
        for voice in voices(position)
    ]
    return f"The learner asks for hints. {cards_of(position)}", told


def review_sample(seed: int) -> tuple[str, list[str]]:
    """What a weak player is to take away from a round in which some choice stands out."""
    rules = list(PRESETS.values())[seed % len(PRESETS)]
    state, choices, weak = Round.start(Setup.deal(rules, Random(seed))), [], WEAK_PLAYERS[seed // 3 % 3]
    while state.outcome is None:
        move = choose(state.position(), Level.CLUB) if state.turn else weak(state.position())
        if state.turn == 0 and len(state.legal_moves()) > 1:
            choices.append(OwnChoice(state.position(open_hands=seed % 4 > 0), move))
        state = state.play(move)
    takeaway = takeaway_of(choices)
    if (graded := takeaway.graded) is None:
        return review_sample(seed + 1000)
    choice, people = choices[takeaway.number - 1], (None, ROSA)
    told = [
        with_rows(voice, tell_takeaway(voice, graded, takeaway.number, people), graded.why, graded.asked)
        for voice in voices(choice.position)
    ]
    about = f"End of a round. At choice {takeaway.number} the learner played `{choice.move}`."
    return f"{about} {cards_of(choice.position)}", told


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="gets one file for each language")
    parser.add_argument("--first", type=int, default=10_000, help="the first seed")
    parser.add_argument("--workers", type=int)
    options = parser.parse_args()
    pages: list[list[str]] = [[] for _ in LANGUAGES]
    kinds = ("E", explanation_sample, 100), ("H", hint_sample, 30), ("R", review_sample, 10)
    for place, (letter, sample, count) in enumerate(kinds):
        seeds = range(options.first + 300 * place, options.first + 300 * place + count)
        for number, (cards, texts) in enumerate(for_each_seed(sample, seeds, options.workers), 1):
            for page, text in zip(pages, texts, strict=True):
                page.append(f"## {letter}{number}. {cards}\n{text}\n")
    options.folder.mkdir(parents=True, exist_ok=True)
    for language, page in zip(LANGUAGES, pages, strict=True):
        (options.folder / f"{language}.txt").write_text("\n".join(page), "utf-8")


if __name__ == "__main__":
    main()
