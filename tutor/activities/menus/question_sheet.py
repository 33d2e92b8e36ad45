"""The questions about house rules, as a message for the people who know the answers."""

from __future__ import annotations

from tutor.activities.menus.rule_questions import MORE, RARE_QUESTIONS, USUAL_QUESTIONS, answers_to
from tutor.engine.rules import HOUSE_RULES, Rules
from tutor.words import Voice
from tutor.words.house_rules import rule_words


def question_sheet(voice: Voice) -> str:
    """In the order in which the tutor asks them. No line is wrapped, since a phone will do that."""
    voice, parts = voice.under(Rules()), [voice.plain("house.questions.lead")]
    usual = [name for name in USUAL_QUESTIONS if name != MORE]
    for number, name in enumerate((*usual, *RARE_QUESTIONS), 1):
        if name == RARE_QUESTIONS[0]:
            parts.append(voice.plain("house.questions.rare"))
        parts.append(_question(voice, number, name))
    return "\n\n".join(parts)


def _question(voice: Voice, number: int, name: str) -> str:
    # A number or a deck explains itself, and its clue speaks to the learner.
    clue = f" {rule_words(voice, name, 'clue')}" if isinstance(HOUSE_RULES[name].default, bool) else ""
    answers = (
        rule_words(voice.under(Rules().changed(**{setting: value})), setting, "answer")
        for setting, value in answers_to(name, Rules())
    )
    return "\n".join(
        [f"{number}. {rule_words(voice, name, 'question')}{clue}", *(f"- {one}" for one in answers)]
    )
