"""Rules on a disputed move, made on the felt or typed. The position stays as it is."""

from __future__ import annotations

from dataclasses import replace

from tutor.activities.analysis.sketch import Sketch
from tutor.activities.analysis.sketch_page import SketchPage
from tutor.activities.core.actions import Confirm, EditText, PassCard, Write
from tutor.activities.core.activity import Go, Taken
from tutor.activities.core.felt_view import felt_of
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING, Item, Page, Panel, Scene, Shelf, TextField, offer
from tutor.activities.move_input.move_parser import read_typed
from tutor.activities.move_input.picker import Picker
from tutor.activities.move_input.picker_view import PickerView
from tutor.activities.move_input.typed_move import MoveAction, make_move
from tutor.engine.cards import Cards, cards_in, mask_of
from tutor.engine.errors import ConquianError
from tutor.engine.faults import Rule
from tutor.engine.layouts import ways_to_lay
from tutor.engine.melds import meld_fault, splits
from tutor.engine.moves import Force, Give, Meld, Move, Pass, Spread
from tutor.engine.position import Position, Source
from tutor.words import Text
from tutor.words.errors import tell_error
from tutor.words.rulings import tell_verdict
from tutor.words.text import COMPUTER_PLAYERS

LONGEST_MOVE = 200


def disputed_move(text: str, position: Position, deck: str) -> Move | None:
    """The move just as it was typed, however illegal; None if the text is only the start of one."""
    names = [person.name for person in COMPUTER_PLAYERS]
    typed = read_typed(text, position, deck, names, wants_one_card=position.source is Source.CAMBIO)
    if typed.verb == "pass":
        return Pass()
    if typed.verb == "give" or (position.source is Source.CAMBIO and typed.discard_or_gift):
        return Give(typed.discard_or_gift) if typed.discard_or_gift else None
    groups, card = typed.groups, typed.discard_or_gift or position.middle
    if typed.verb == "out" and not groups:
        groups = ((*position.hand, *filter(None, [position.middle]), *cards_in(position.table_mask)),)
    fitting = position.forceable(card) if card else []
    target = (typed.opponent or next(iter(fitting), 1)) if typed.forces else None
    if not groups:
        if target and card == position.middle:
            return Force(target)
        return Meld((), typed.discard_or_gift, target) if typed.discard_or_gift else None
    if len(groups) == 1 and (fault := meld_fault(groups[0], position.rules)):
        # Several melds typed with no slash between them.
        mask = mask_of(groups[0])
        if (fault.rule in (Rule.MIXED, Rule.GAP) or typed.verb == "out") and splits(mask):
            groups = ways_to_lay((), mask, position.rules)[0]
    return Spread(groups) if typed.verb == "spread" else Meld(groups, typed.discard_or_gift, target)


def _cards_of(move: Move) -> Cards:
    if isinstance(move, Meld):
        return (*(card for meld in move.melds for card in meld), *filter(None, [move.discard]))
    if isinstance(move, Spread):
        return tuple(card for meld in move.melds for card in meld)
    return (move.card,) if isinstance(move, Give) else ()


class DisputePage(SketchPage[Taken]):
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


class Dispute(DisputePage[MoveAction | Write]):
    def __init__(self, session: Session, sketch: Sketch) -> None:
        super().__init__(session, sketch)
        self.picker = Picker(sketch.position())
        self.stand_ins = sketch.stand_ins()
        self.move: Move | None = None

    def view(self) -> Scene[MoveAction | Write]:
        voice, picking = self.voice, PickerView(self.picker, self.voice)
        felt, write = felt_of(self.picker.position, voice), offer(voice, Write())
        scene: Scene[MoveAction | Write]
        if self.move:
            felt = replace(felt, shelf=self._shelf(self.move))
            scene = Scene(voice, felt, self._verdict(self.move), "answered", offers=(write,))
        else:
            words = picking.instruction() or voice("analysis.ruling.make")
            buttons, passing = picking.buttons(), offer(voice, PassCard())
            if self.picker.stage == "pick" and passing not in buttons:
                # A pass that the rules forbid is just what gets disputed.
                buttons = (*buttons, passing)
            panel = Panel(
                voice("analysis.ruling.heading"),
                tuple(filter(None, (words, self.assumed(self.stand_ins)))),
                options=picking.options(),
                buttons=buttons,
            )
            scene = Scene(
                voice,
                picking.felt_with_move(felt),
                panel,
                "asking",
                picking.takes,
                (write, *picking.offers()),
            )
        return replace(scene, title=voice("analysis.ruling.title"), status=self.rules_name())

    def _verdict(self, move: Move) -> Panel[Confirm]:
        is_legal, paragraphs = self.ruling(move)
        heading = self.voice("analysis.ruling.legal" if is_legal else "ui.panel.illegal")
        buttons = (offer(self.voice, Confirm(), "another"),)
        return Panel(heading, paragraphs, "right" if is_legal else "wrong", buttons=buttons)

    def _shelf(self, move: Move) -> Shelf | None:
        if isinstance(move, Spread) and move.melds:
            return Shelf(self.voice("ui.felt.move"), move.melds)
        if not isinstance(move, Meld):
            return None
        # The picker ends melds that are refused with a discard of its own.
        position = self.picker.position
        is_laid = position.is_legal(position.moves_laying(move.melds)[0])
        return Shelf(self.voice("ui.felt.move"), move.melds, move.discard if is_laid else None)

    def do(self, action: MoveAction | Write) -> Go | None:
        if isinstance(action, Write):
            return Go(TypedDispute(self.session, self.sketch))
        if self.move is None:
            self.move = make_move(self.picker, action)
        elif isinstance(action, Confirm):
            self.move = None
        if self.move:
            self.picker.reset()
        return None


class TypedDispute(DisputePage[EditText]):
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

    def view(self) -> Page[EditText]:
        voice, known = self.voice, self.sketch.known()
        cards = Text.join(
            (
                voice("cli.analyze.hand", cards=known.hand) if known.hand else "",
                voice("cli.analyze.your-melds", melds=self.voice.meld_chips(known.melds))
                if known.melds
                else "",
                voice("analysis.ruling.middle", card=known.middle) if known.middle else "",
            ),
            "\n",
        )
        item = Item[EditText](voice("analysis.ruling.verdict"), detail=(*self._detail(), cards))
        typed = TextField(voice("analysis.ruling.prompt"), EditText, self.sketch.disputed, LONGEST_MOVE)
        return Page(
            voice, voice("analysis.ruling.title"), (item,), "reading", status=self.rules_name(), field=typed
        )

    def do(self, action: EditText) -> None:
        self.sketch.disputed = action.text[:LONGEST_MOVE]
