"""The board itself: the position on the felt, what the rules say of it, and the ways on from it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from tutor.activities.analysis.dispute import Ruling
from tutor.activities.analysis.editor import SetUp
from tutor.activities.analysis.sketch import Place, Sketch
from tutor.activities.analysis.sketch_page import PEOPLE, Sketching
from tutor.activities.core.activity import Go
from tutor.activities.core.session import Session
from tutor.activities.core.views import Action, Offer, Page, Panel, Scene, offer
from tutor.activities.game.details import DetailsPage
from tutor.activities.game.match import Game
from tutor.activities.game.seating import Seating
from tutor.coach.levels import Level
from tutor.engine.cards import cards_in
from tutor.engine.faults import Fault, Rule
from tutor.engine.layouts import ways_to_lay
from tutor.engine.match import Match
from tutor.engine.position import Position, Source
from tutor.engine.round import Round, Setup
from tutor.engine.rules import single_round
from tutor.words import Text
from tutor.words.rulings import tell_fault

FEW_TAKES = 3


def dealt_out(known: Position, random: Random) -> Setup:
    """One round from here. The cards that nobody named fill the hands and the stock at random."""
    rules = single_round(known.rules)
    unseen = list(cards_in(known.unseen_mask))
    random.shuffle(unseen)
    tables = (known.melds, *(opponent.melds for opponent in known.opponents))
    held = (known.hand, *(opponent.holds for opponent in known.opponents))
    hands = tuple(
        (*hand, *(unseen.pop() for _ in range(rules.deal - len(hand) - sum(map(len, table)))))
        for hand, table in zip(held, tables, strict=True)
    )
    return Setup(
        rules=rules,
        hands=hands,
        tables=tables,
        stock=tuple(unseen[: known.stock]),
        source=known.source,
        middle=known.middle,
        by=known.by or None,
        dead=known.dead,
    )


class AnalysisBoard(Sketching):
    def __init__(self, session: Session, position: Position | None = None) -> None:
        super().__init__(session, Sketch.of(position) if position else Sketch(session.settings.house_rules))

    @property
    def is_ready(self) -> bool:
        return not self.sketch.is_empty and not self.sketch.troubles()

    def _buttons(self) -> list[str]:
        if not self.is_ready:
            return []
        known = self.sketch.known()
        return ["details", *(["ruling"] if known.middle or known.source is Source.CAMBIO else [])]

    def _keys(self) -> list[str]:
        return ["play-on", "keep"] if self.is_ready else []

    def view(self) -> Scene:
        voice = self.voice
        offers = tuple(offer(voice, name) for name in self._keys())
        return Scene(voice, self.felt(), self._panel(), offers, voice("ui.home.board"), self.rules_name())

    def _panel(self) -> Panel:
        voice = self.voice
        buttons: tuple[Offer, ...] = (
            offer(voice, "edit"),
            *(offer(voice, name, "best" if name == "details" else None) for name in self._buttons()),
        )
        if self.sketch.is_empty:
            return Panel(voice("analysis.board.heading"), (voice("analysis.board.empty"),), buttons=buttons)
        if troubles := self.sketch.troubles():
            place = troubles[0].place
            label = self.label(place) if isinstance(place, Place) else voice(f"analysis.{place}.label")
            words = label.styled("strong"), self.tell(troubles[0])
            return Panel(voice("analysis.board.impossible"), words, "wrong", buttons=buttons)
        return Panel(voice("analysis.board.heading"), self._report(), buttons=buttons)

    def _report(self) -> tuple[Text, ...]:
        """Only what follows from the cards that were named."""
        voice, known, stand_ins = self.voice, self.sketch.known(), self.sketch.stand_ins()
        if known.middle:
            offered = list(self._offer(known, is_whole=not stand_ins))
        else:
            offered = [
                voice("analysis.board.cambio" if known.source is Source.CAMBIO else "cli.analyze.nothing")
            ]
        notes = [
            voice("cli.analyze.force", card=known.middle, who=PEOPLE[number]) for number in known.forces()
        ]
        if stand_ins:
            notes.append(voice("analysis.board.unknown", cards=stand_ins))
        elif known.source is not Source.CAMBIO and not known.goes_out():
            outs = known.outs()
            notes.append(voice("cli.analyze.outs" if outs else "cli.analyze.no-outs", cards=outs))
        # A long list of melds would push the rest out of sight.
        return (*notes, *offered) if len(known.take_masks) > FEW_TAKES else (*offered, *notes)

    def _offer(self, known: Position, is_whole: bool) -> Iterator[Text]:
        voice, takes = self.voice, known.take_masks[::-1]
        if known.middle and known.source is Source.FORCED:
            yield tell_fault(voice, Fault(Rule.MUST_MELD, (known.middle,)))
        if is_whole and known.goes_out():
            key, takes = "cli.analyze.goes-out", takes[:1]
        else:
            key = f"{'cli.analyze' if is_whole else 'analysis.board'}.{'takes' if takes else 'no-takes'}"
        lines = [voice(key, card=known.middle, count=len(takes))]
        for take in takes:
            lines.append(Text.of("- ") + self.chips(ways_to_lay(known.melds, take, known.rules)[0]))
        yield Text.join(lines, "\n")

    def do(self, action: Action) -> Go | None:
        session, sketch, name = self.session, self.sketch, action.name
        if name in ("edit", "next"):
            return Go(SetUp(session, sketch))
        if name not in (*self._buttons(), *self._keys()):
            return None
        if name == "details":
            return Go(_Details(session, sketch))
        if name == "ruling":
            return Go(Ruling(session, sketch))
        if name == "keep":
            # The validator is slow to import.
            from tutor.activities.analysis.export import Saving

            return Go(Saving(session, sketch))
        match = Match((Round.start(dealt_out(sketch.known(), session.random)),))
        seating = Seating.against(
            Level(session.settings.level), sketch.rules.players, session.settings.open_hands
        )
        game = Game.new(session, match, seating)
        session.bookmark(kind="game")
        return Go(game)


class _Details(DetailsPage):
    """Says which cards are only assumed. The board is one step back, so it is not offered again."""

    def __init__(self, session: Session, sketch: Sketch) -> None:
        super().__init__(session, sketch.position())
        self.stand_ins = sketch.stand_ins()

    def position_to_study(self) -> None:
        return None

    def view(self) -> Page:
        page = super().view()
        if not self.stand_ins:
            return page
        return replace(page, status=self.voice("analysis.board.assuming", cards=self.stand_ins))
