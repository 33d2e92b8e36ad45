"""One position analysed: for a program as data, for a person as sentences."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from tutor.activities.analysis.standing import tell_count, tell_outs, tell_spreads
from tutor.coach.levels import Level
from tutor.engine.card_parser import read_card
from tutor.engine.errors import UnreadableError
from tutor.engine.faults import Fault, Rule
from tutor.engine.fields import brief, read_mapping, within
from tutor.engine.layouts import ways_to_lay
from tutor.engine.moves import Move
from tutor.engine.notation import POSITION_KEYS, position_letters, read_move, read_position
from tutor.engine.position import Source
from tutor.words import Text, Voice
from tutor.words.card_names import CardNames
from tutor.words.errors import tell_fault
from tutor.words.house_rules import tell_play
from tutor.words.rulings import tell_verdict
from tutor.words.text import learner_and_computers

if TYPE_CHECKING:
    from tutor.coach.advice import Assessment
    from tutor.coach.counts.count import Row
    from tutor.coach.explanation import Explanation
    from tutor.coach.ranking import Ranking

MOST_TAKES_SHOWN = 8


def _figures(ranking: Ranking, row: Row) -> dict[str, object]:
    from tutor.coach.counts.helps import helps
    from tutor.coach.counts.melded import melded
    from tutor.coach.counts.need import need
    from tutor.coach.sure_results import grade

    chances = ranking.chances.get(ranking.row_of(row.move).move)
    return {
        "move": str(row.move),
        "need": need(row),
        "helps": list(map(str, helps(row))),
        "grade": int(grade(row.position, row.move)),
        "melded": melded(row),
        **{name: round(share, 4) for name, share in (chances._asdict() if chances else {}).items()},
    }


class Analysis:
    """With no level, only the rules speak. If `deep`, the coach's considered view takes the level's place."""

    def __init__(
        self, mapping: object, voice: Voice, level: Level | None, seed: int = 0, deep: bool = False
    ) -> None:
        fields = read_mapping(mapping, (*POSITION_KEYS, "move"))
        text = fields.pop("move", None)
        self.position = read_position(fields)
        self.level, self.seed, self.is_deep = level, seed, deep and level is not None
        letters, rules = position_letters(fields), self.position.rules
        self.voice = voice.under(rules.changed(deck="french") if letters.are_french else rules)
        self.french_letters = letters.are_french
        self.people = learner_and_computers(rules.players)
        self.move: Move | None = None
        if text is not None:
            with within("move"):
                if not isinstance(text, str):
                    raise UnreadableError("not-a-move", word=brief(text))
                self.move = read_move(text, letters)

    @cached_property
    def ranking(self) -> Ranking | None:
        if self.level is None or not self.position.legal_moves():
            return None
        from tutor.coach.advice import considered
        from tutor.coach.player import ranking_at

        return considered(self.position) if self.is_deep else ranking_at(self.position, self.level, self.seed)

    @cached_property
    def explanation(self) -> Explanation | None:
        from tutor.coach.explanation import explanation

        return explanation(self.ranking, self.ranking.best) if self.ranking else None

    def why(self) -> Text:
        from tutor.words.coach import tell_answer

        if self.explanation is None:
            return self.voice("cli.analyze.nothing")
        return tell_answer(self.voice, self.explanation, self.people)

    def answer(self) -> dict[str, object]:
        position = self.position
        answer: dict[str, object] = {
            "takes": [list(map(str, take)) for take in position.takes()],
            "goes_out": position.goes_out(),
            "forces": position.forces(),
            "outs": list(map(str, position.outs())),
        }
        if self.move is not None:
            verdict = position.judge(self.move)
            broken = verdict.fault.rule.value if verdict.fault else None
            answer["verdict"] = {
                "legal": verdict.legal,
                "wins": verdict.wins,
                "rule": "one-short" if verdict.one_short else broken,
                "why": str(tell_verdict(self.voice, position, self.move)),
            }
        if self.level is not None:
            ranking, why = self.ranking, self.explanation
            answer["best"] = str(why.move) if why else None
            answer["why"] = str(self.why())
            answer["moves"] = (
                [_figures(ranking, row) for row in ranking.with_idle_spreads()] if ranking else []
            )
            answer["rival"] = str(why.rival.move) if why and why.rival else None
            answer["decided_by"] = why.decided_by if why else None
            if self.is_deep:
                answer["idea"] = why.idea if why else None
        if graded := self.grade:
            answer["grade"] = {
                "mark": graded.mark.value,
                "points": round(graded.chances.points, 1),
                "loss": round(graded.loss, 1),
                "idea": graded.why.idea,
                "why": str(self._why_graded(graded)),
            }
        return answer

    @cached_property
    def grade(self) -> Assessment | None:
        if not self.is_deep or self.move is None or not self.position.is_legal(self.move):
            return None
        from tutor.coach.advice import assess

        return assess(self.position, self.move)

    def _why_graded(self, graded: Assessment) -> Text:
        from tutor.words.coach import tell_assessment

        return tell_assessment(self.voice, graded, self.people)

    def report(self) -> Iterator[Text]:
        voice, position = self.voice, self.position
        yield voice("cli.analyze.rules", settings=tell_play(voice, position.rules))
        yield voice("cli.analyze.hand" if position.hand else "cli.analyze.no-hand", cards=position.hand)
        tables = [position.melds, *(opponent.melds for opponent in position.opponents)]
        for who, table in zip(self.people, tables, strict=True):
            if table:
                yield voice(
                    f"cli.analyze.{'their' if who else 'your'}-melds",
                    who=who,
                    melds=self.voice.meld_chips(table),
                )
        yield Text()
        if position.middle:
            yield from self._offer()
        elif position.source is Source.CAMBIO:
            yield voice("rules.fault.wrong-phase-cambio")
        else:
            yield voice("cli.analyze.nothing")
        if position.source is not Source.CAMBIO:
            yield tell_outs(voice, position)
        if count := tell_count(voice, position):
            yield count
        if self.move is not None:
            yield Text()
            why = tell_verdict(voice, position, self.move)
            yield voice("cli.analyze.verdict", move=self._written(self.move), why=why)
        if (graded := self.grade) and self.ranking and self.ranking.rows[1:]:
            from tutor.words.coach import tell_mark

            mark, points = tell_mark(voice, graded), round(graded.chances.points)
            yield voice("cli.analyze.grade", mark=mark, points=points, why=self._why_graded(graded))
        if self.explanation:
            yield Text()
            yield voice("cli.analyze.best", move=self._written(self.explanation.move))
            yield self.why()
            yield from self._rows(self.explanation)

    def _rows(self, why: Explanation) -> Iterator[Text]:
        from tutor.activities.core.move_rows import rows_of

        return (Text.of("  ") + row.said for row in rows_of(self.voice, why, self.people))

    def _offer(self) -> Iterator[Text]:
        voice, position = self.voice, self.position
        takes = position.take_masks[::-1]
        if position.middle and position.must_meld:
            yield tell_fault(voice, Fault(Rule.MUST_MELD, (position.middle,)))
        key = "goes-out" if position.goes_out() else "takes" if takes else "no-takes"
        if position.goes_out():
            # The smaller tables would read as further ways to go out.
            takes = takes[:1]
        yield voice(f"cli.analyze.{key}", card=position.middle, count=len(takes))
        for take in takes[:MOST_TAKES_SHOWN]:
            yield Text.of("  ") + self.voice.meld_chips(ways_to_lay(position.melds, take, position.rules)[0])
        if len(takes) > MOST_TAKES_SHOWN:
            yield Text.of("  ") + voice("cli.analyze.more", count=len(takes) - MOST_TAKES_SHOWN)
        for number in position.forces():
            yield voice("cli.analyze.force", card=position.middle, who=self.people[number])
        yield from tell_spreads(voice, position, "  ")

    def _written(self, move: Move) -> str:
        """The move in the position's own letters, so that a person can copy it into `move`."""
        if not self.french_letters:
            return str(move)
        french = CardNames(self.voice.language, "french", ascii=True)
        return re.sub(r"\d+[oceb]", lambda card: french.chip(read_card(card[0])), str(move))
