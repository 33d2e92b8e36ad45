"""The board itself: the position on the felt, what the rules say of it, and the ways on from it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import assert_never

from tutor.activities.analysis.dispute import Dispute
from tutor.activities.analysis.editor import Editor
from tutor.activities.analysis.kept_sketch import kept
from tutor.activities.analysis.sketch import Place, Sketch
from tutor.activities.analysis.sketch_page import PEOPLE, SketchPage
from tutor.activities.analysis.standing import tell_count, tell_outs, tell_spreads
from tutor.activities.core.actions import (
    AskRuling,
    Confirm,
    EditPosition,
    ExportPosition,
    PlayFromHere,
    ShowDetails,
)
from tutor.activities.core.activity import Go
from tutor.activities.core.session import Session
from tutor.activities.core.views import Offer, Page, Panel, Scene, offer
from tutor.activities.game.details import DetailsAction, DetailsPage, Situation
from tutor.activities.game.match import open_game
from tutor.activities.game.seating import Seating
from tutor.activities.game.state import NewGame
from tutor.coach.levels import Level
from tutor.coach.ranking import Ranking
from tutor.engine.cards import cards_in
from tutor.engine.faults import Fault, Rule
from tutor.engine.layouts import ways_to_lay
from tutor.engine.match import Match
from tutor.engine.moves import Move
from tutor.engine.position import Position, Source
from tutor.engine.round import Round, Setup
from tutor.engine.rules import single_round
from tutor.words import Text
from tutor.words.errors import tell_fault
from tutor.words.text import learner_and_computers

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


BoardAction = EditPosition | Confirm | ShowDetails | AskRuling | PlayFromHere | ExportPosition


class AnalysisBoard(SketchPage[BoardAction]):
    def __init__(self, session: Session, position: Position | None = None) -> None:
        super().__init__(session, Sketch.of(position) if position else kept(session))

    @property
    def is_ready(self) -> bool:
        return not self.sketch.is_empty and not self.sketch.troubles()

    @property
    def has_move_to_rule_on(self) -> bool:
        return self.is_ready and (self.sketch.middle is not None or self.sketch.source is Source.CAMBIO)

    def view(self) -> Scene[BoardAction]:
        voice = self.voice
        offers = (offer(voice, PlayFromHere()), offer(voice, ExportPosition())) if self.is_ready else ()
        title = voice("ui.home.board")
        status = self.rules_name() if self.sketch.is_kept else voice("analysis.board.not-kept")
        return Scene(voice, self.felt(), self._panel(), "looking", offers=offers, title=title, status=status)

    def _panel(self) -> Panel[BoardAction]:
        voice = self.voice
        buttons: tuple[Offer[BoardAction], ...] = (
            offer(voice, EditPosition()),
            *([offer(voice, ShowDetails(), "best")] if self.is_ready else []),
            *([offer(voice, AskRuling())] if self.has_move_to_rule_on else []),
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
            notes.append(tell_outs(voice, known))
        notes.append(tell_count(voice, known))
        # A long list of melds would push the rest out of sight.
        told = (*notes, *offered) if len(known.take_masks) > FEW_TAKES else (*offered, *notes)
        return tuple(filter(None, (*told, Text.join(tell_spreads(voice, known, "- "), "\n"))))

    def _offer(self, known: Position, is_whole: bool) -> Iterator[Text]:
        voice, takes = self.voice, known.take_masks[::-1]
        if known.middle and known.must_meld:
            yield tell_fault(voice, Fault(Rule.MUST_MELD, (known.middle,)))
        if is_whole and known.goes_out():
            key, takes = "cli.analyze.goes-out", takes[:1]
        else:
            key = f"{'cli.analyze' if is_whole else 'analysis.board'}.{'takes' if takes else 'no-takes'}"
        lines = [voice(key, card=known.middle, count=len(takes))]
        for take in takes:
            lines.append(
                Text.of("- ") + self.voice.meld_chips(ways_to_lay(known.melds, take, known.rules)[0])
            )
        yield Text.join(lines, "\n")

    def do(self, action: BoardAction) -> Go | None:
        session, sketch = self.session, self.sketch
        match action:
            case EditPosition() | Confirm():
                return Go(Editor(session, sketch))
            case _ if not self.is_ready:
                return None
            case ShowDetails():
                return Go(_Details(session, sketch))
            case AskRuling():
                return Go(Dispute(session, sketch)) if self.has_move_to_rule_on else None
            case PlayFromHere():
                match = Match((Round.start(dealt_out(sketch.known(), session.random)),))
                settings = session.settings
                seating = Seating.against(Level(settings.level), sketch.rules.players, settings.open_hands)
                return Go(open_game(session, NewGame(match, seating.for_study())))
            case ExportPosition():
                # The validator is slow to import.
                from tutor.activities.analysis.export import Export

                return Go(Export(session, sketch))
            case _:
                assert_never(action)


class _Details(DetailsPage):
    """Says which cards are only assumed. The board is one step back, so it is not offered again."""

    def __init__(self, session: Session, sketch: Sketch) -> None:
        super().__init__(session, Situation(sketch.position(), learner_and_computers(sketch.rules.players)))
        self.stand_ins = sketch.stand_ins()

    def position_to_study(self) -> None:
        return None

    def _is_listed(self, ranking: Ranking, move: Move) -> bool:
        """The spreads that gain nothing too."""
        return True

    def view(self) -> Page[DetailsAction]:
        page = super().view()
        if not self.stand_ins:
            return page
        return replace(page, status=self.voice("analysis.board.assuming", cards=self.stand_ins))
