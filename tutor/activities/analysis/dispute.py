"""Rules on a disputed move, made on the table or typed. The position stays as it is."""

from __future__ import annotations

from dataclasses import replace

from tutor.activities.analysis.sketch import Sketch
from tutor.activities.analysis.sketch_page import Sketching
from tutor.activities.core.activity import Go
from tutor.activities.core.felt_view import felt_of
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING, Action, Item, Page, Panel, Scene, Shelf, TextField, offer
from tutor.activities.move_input.picker import Picker
from tutor.activities.move_input.typed_move import read_typed
from tutor.engine.cards import Cards, cards_in, mask_of
from tutor.engine.faults import ConquianError, Rule
from tutor.engine.layouts import ways_to_lay
from tutor.engine.melds import meld_fault, splits
from tutor.engine.moves import Force, Give, Meld, Move, Pass
from tutor.engine.position import Position, Source
from tutor.words import Text
from tutor.words.rulings import tell_error, tell_verdict
from tutor.words.text import COMPUTER_PLAYERS

LONGEST_MOVE = 200


def disputed_move(text: str, position: Position, deck: str) -> Move | None:
    """The move just as it was typed, however illegal; None if the text is only the start of one."""
    names = [person.name for person in COMPUTER_PLAYERS]
    typed = read_typed(text, position, deck, names, parting=position.source is Source.CAMBIO)
    if typed.verb == "pass":
        return Pass()
    if typed.verb == "give" or (position.source is Source.CAMBIO and typed.parted):
        return Give(typed.parted) if typed.parted else None
    groups, card = typed.groups, typed.parted or position.middle
    if typed.verb == "out" and not groups:
        groups = ((*position.hand, *filter(None, [position.middle]), *cards_in(position.table_mask)),)
    fitting = position.forceable(card) if card else []
    target = (typed.opponent or next(iter(fitting), 1)) if typed.forces else None
    if not groups:
        if target and card == position.middle:
            return Force(target)
        return Meld((), typed.parted, target) if typed.parted else None
    if len(groups) == 1 and (fault := meld_fault(groups[0], position.rules)):
        # Several melds typed with no slash between them.
        mask = mask_of(groups[0])
        if (fault.rule in (Rule.MIXED, Rule.GAP) or typed.verb == "out") and splits(mask):
            groups = ways_to_lay((), mask, position.rules)[0]
    return Meld(groups, typed.parted, target)


def _cards_of(move: Move) -> Cards:
    if isinstance(move, Meld):
        return (*(card for meld in move.melds for card in meld), *filter(None, [move.discard]))
    return (move.card,) if isinstance(move, Give) else ()


class Judging(Sketching):
    def ruling(self, move: Move) -> tuple[bool, tuple[Text, ...]]:
        """Whether the move is legal, and why. A card that it names may be one of my unknown ones."""
        voice, named = self.voice, _cards_of(move)
        position = self.sketch.position(named)
        fault = position.judge(move).fault
        blamed = fault.cards if fault else ()
        assumed = tuple(card for card in self.sketch.stand_ins(named) if card in (*named, *blamed))
        only_lacks_discard = fault and fault.rule is Rule.MUST_DISCARD
        paragraphs = (
            voice("analysis.ruling.melds-good") if only_lacks_discard else NOTHING,
            tell_verdict(voice, position, move),
            self.assumed(assumed),
        )
        return fault is None, tuple(filter(None, paragraphs))


class Ruling(Judging):
    def __init__(self, session: Session, sketch: Sketch) -> None:
        super().__init__(session, sketch)
        self.picker = Picker(sketch.position())
        self.stand_ins = sketch.stand_ins()
        self.move: Move | None = None

    def view(self) -> Scene:
        voice, picker, move = self.voice, self.picker, self.move
        board = felt_of(picker.position, voice)
        offers = [offer(voice, "write")]
        if move:
            is_legal, paragraphs = self.ruling(move)
            heading = voice("analysis.ruling.legal" if is_legal else "ui.panel.illegal")
            buttons = (offer(voice, "next", "another"),)
            panel = Panel(heading, paragraphs, "right" if is_legal else "wrong", buttons=buttons)
            if isinstance(move, Meld):
                # The picker ends melds that are refused with a discard of its own.
                is_laid = picker.position.is_legal(picker.position.endings(move.melds)[0])
                shelf = Shelf(voice("ui.felt.move"), move.melds, move.discard if is_laid else None)
                board = replace(board, shelf=shelf)
        else:
            board, offers = picker.dress(board, voice), [*offers, *picker.offers(voice)]
            words = picker.instruction(voice).styled("strong") or voice("analysis.ruling.make")
            panel = Panel(
                voice("analysis.ruling.heading"),
                tuple(filter(None, (words, self.assumed(self.stand_ins)))),
                options=picker.options(voice),
                buttons=picker.buttons(voice),
            )
        return Scene(voice, board, panel, tuple(offers), voice("analysis.ruling.title"), self.rules_name())

    def do(self, action: Action) -> Go | None:
        if action.name == "write":
            return Go(TypedRuling(self.session, self.sketch))
        if self.move is None:
            self.move = self.picker.do(action)
        elif action.name == "next":
            self.move = None
        if self.move:
            self.picker.reset()
        return None


class TypedRuling(Judging):
    """The ruling follows the text as it is typed."""

    def _detail(self) -> tuple[Text, ...]:
        voice, how = self.voice, self.voice("analysis.ruling.how")
        try:
            move = disputed_move(self.sketch.disputed, self.sketch.known(), voice.rules.deck)
        except ConquianError as error:
            return tell_error(voice, error), how
        if move is None:
            return (how,)
        is_legal, paragraphs = self.ruling(move)
        return voice("analysis.ruling.legal" if is_legal else "ui.panel.illegal").styled(
            "strong"
        ), *paragraphs

    def view(self) -> Page:
        voice, known = self.voice, self.sketch.known()
        cards = Text.join(
            (
                voice("cli.analyze.hand", cards=known.hand) if known.hand else "",
                voice("cli.analyze.your-melds", melds=self.chips(known.melds)) if known.melds else "",
                voice("analysis.ruling.middle", card=known.middle) if known.middle else "",
            ),
            "\n",
        )
        item = Item(voice("analysis.ruling.verdict"), detail=(*self._detail(), cards))
        typed = TextField(voice("analysis.ruling.prompt"), self.sketch.disputed, LONGEST_MOVE)
        return Page(
            voice, voice("analysis.ruling.title"), (item,), "reading", status=self.rules_name(), entry=typed
        )

    def do(self, action: Action) -> Go | None:
        if action.name == "type":
            self.sketch.disputed = str(action.value)[:LONGEST_MOVE]
        return None
