"""A night on the screen: a bare felt, what was said, and the same buttons whoever's turn it is."""

from __future__ import annotations

from dataclasses import replace

from tutor.activities.core.actions import (
    Confirm,
    ForceCard,
    LayOut,
    ObjectToPlay,
    PassCard,
    SpreadCards,
    SwitchGloss,
    TurnUp,
    WaitTurn,
)
from tutor.activities.core.activity import BACK, Activity, Go, Job
from tutor.activities.core.views import Felt, Offer, Panel, Scene, Side, numbered, offer
from tutor.activities.move_input.picker_view import PickerView
from tutor.activities.rehearsal.account import ME, told
from tutor.activities.rehearsal.fouls import owner_of
from tutor.activities.rehearsal.night import AnswerTable, Night, StopAction
from tutor.engine.melds import rearranged, table_mask
from tutor.words import Text

RehearsalAction = StopAction | AnswerTable | SwitchGloss


class Rehearsal(Activity[RehearsalAction]):
    def __init__(self, night: Night) -> None:
        super().__init__(night.session)
        self.night, self.shows_gloss = night, False

    def job(self) -> Job | None:
        return self.night.job()

    def do(self, action: RehearsalAction) -> Go | None:
        if isinstance(action, SwitchGloss):
            self.shows_gloss = not self.shows_gloss
        else:
            self.night.do(action)
        return BACK if self.night.is_over else None

    def view(self) -> Scene[RehearsalAction]:
        night, voice = self.night, self.night.voice
        account = told(voice, night.account, self.shows_gloss)
        panel = Panel[RehearsalAction](voice("rehearsal.heading"), story=(account,), is_routine=True)
        number, rounds = len(night.match.rounds), night.match.rules.rounds
        status = voice("rehearsal.round", extra=number > rounds, number=number, count=rounds)
        gloss = offer(voice, SwitchGloss(), "hide-gloss" if self.shows_gloss else None)
        scene = Scene[RehearsalAction](voice, self._felt(), panel, "waiting", offers=(gloss,), status=status)
        if tone := night.notice:
            if tone != "coach":
                heading = voice(f"rehearsal.{tone}" if night.foul else f"ui.panel.{tone}")
                panel = Panel(heading, (account,), tone)
            return replace(scene, panel=replace(panel, buttons=(offer(voice, Confirm()),)), phase="answered")
        if question := night.question:
            options = numbered({AnswerTable(value): label for value, label in question.options.items()})
            panel = replace(panel, story=(), paragraphs=(question.words,), options=options)
            return replace(scene, panel=panel, phase="asking", takes="option")
        if not night.is_stopped:
            return scene
        if night.picker.stage == "pick":
            return replace(scene, panel=replace(panel, buttons=self._buttons()), phase="asking", takes="move")
        return self._with_picker(scene)

    def _buttons(self) -> tuple[Offer[RehearsalAction], ...]:
        rules = self.night.match.rules
        actions: list[RehearsalAction] = [WaitTurn(), TurnUp(), PassCard(), LayOut()]
        actions += [ForceCard()] * rules.forcing + [SpreadCards()] * rules.spreading
        return tuple(offer(self.night.voice, action) for action in (*actions, ObjectToPlay()))

    def _with_picker(self, scene: Scene[RehearsalAction]) -> Scene[RehearsalAction]:
        picker, voice = self.night.picker, self.night.voice
        view = PickerView(picker, voice)
        words, story = view.instruction(), scene.panel.story if picker.stage == "give" else ()
        buttons: tuple[Offer[RehearsalAction], ...] = view.buttons()
        if picker.stage == "arrange":
            words = words if picker.nudge else voice("rehearsal.lay-out")
            buttons = offer(voice, LayOut(), "group"), offer(voice, Confirm(), "done")
        elif picker.stage == "give":
            words = words or voice("rehearsal.give")
        return replace(
            scene,
            felt=view.felt_with_move(scene.felt),
            panel=replace(
                scene.panel, story=story, paragraphs=(words,), options=view.options(), buttons=buttons
            ),
            phase="asking",
            takes=view.takes,
            offers=(*scene.offers, *view.offers()),
        )

    def _felt(self) -> Felt:
        night, played = self.night, self.night.round
        sides = [
            Side(Text.of(night.witness.person(number).name), seat.melds, hidden=len(seat.hand))
            for number, seat in enumerate(played.seats)
        ]
        middle, stock = played.middle, len(played.stock)
        if night.is_unturned and middle:
            middle, stock = None, stock + 1
        if night.foul:
            move, mover = night.foul.move, played.turn
            middle, owner = move.discard, owner_of(played, move)
            kept = [card for card in played.seats[mover].hand if not card.bit & table_mask(move.melds)]
            sides[mover] = replace(sides[mover], hidden=len(kept) - bool(middle))
            sides[owner] = replace(sides[owner], melds=rearranged(sides[owner].melds, move.melds))
        me = replace(sides[ME], hand=played.seats[ME].hand, hidden=0)
        return Felt(me, tuple(sides[1:]), middle=middle, stock=stock, is_bare=True)
