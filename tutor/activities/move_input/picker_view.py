"""What a picker shows: the move so far on the felt, and what can be done next."""

from __future__ import annotations

from dataclasses import dataclass, replace

from tutor.activities.core.actions import (
    Arrange,
    Back,
    Cannot,
    Confirm,
    ForceCard,
    MeldCards,
    PassCard,
    SpreadCards,
)
from tutor.activities.core.views import NOTHING, Felt, Input, Offer, Shelf, numbered, offer
from tutor.activities.move_input.picker import ChooseWay, Picker, PickerAction
from tutor.engine.moves import Meld, forced_on
from tutor.words import Text, Voice


@dataclass(frozen=True)
class PickerView:
    picker: Picker
    voice: Voice

    @property
    def takes(self) -> Input:
        match self.picker.stage:
            case "pick" | "arrange":
                return "move"
            case "layout" | "force":
                return "option"
            case "give" | "discard" as stage:
                return stage

    def felt_with_move(self, felt: Felt) -> Felt:
        """The felt with the move so far on it."""
        picker, voice = self.picker, self.voice
        assert felt.me is not None
        felt = replace(
            felt,
            me=replace(felt.me, melds=picker.my_melds(), hand=picker.hand_left()),
            others=tuple(replace(side, melds=picker.without_laid(side.melds)) for side in felt.others),
            middle=picker.middle_left(),
            caption=felt.caption if picker.middle_left() or not picker.melds else (),
            rows=picker.rows(),
            picked=frozenset(picker.picked),
            tip=voice(f"ui.tip.{picker.stage if picker.wants_one_card else 'pick'}"),
        )
        if picker.stage == "arrange" and picker.melds:
            return replace(felt, shelf=Shelf(voice("ui.felt.new"), picker.melds))
        return felt

    def instruction(self) -> Text:
        """What to do next, where the buttons alone do not say."""
        picker, middle = self.picker, self.picker.position.middle
        if picker.nudge == "whole-meld":
            return self.voice("rehearsal.whole-meld").styled("strong")
        if picker.nudge:
            return self.voice(f"ui.picker.{picker.nudge}", card=middle).styled("strong")
        if picker.stage in ("pick", "give") or (picker.settled and picker.stage == "discard"):
            return NOTHING
        if picker.is_spreading:
            return self.voice("ui.picker.which-spread").styled("strong")
        last = picker.forces[-1] if picker.forces else None
        card = last.discard if isinstance(last, Meld) else middle
        return self.voice(f"ui.picker.{picker.stage}", card=card).styled("strong")

    def options(self) -> tuple[Offer[ChooseWay], ...]:
        picker, labels = self.picker, []
        if picker.stage == "layout":
            labels = [self.voice.meld_chips(way) for way in picker.ways]
        elif picker.stage == "force":
            labels = [self._force_label(forced_on(move)) for move in picker.forces]
        return numbered({ChooseWay(index): label for index, label in enumerate(labels)})

    def _force_label(self, number: int | None) -> Text:
        if number is None:
            return self.voice("ui.picker.just-discard")
        return self.voice("ui.picker.force-on", who=self.picker.rivals[number - 1])

    def buttons(self) -> tuple[Offer[PickerAction], ...]:
        picker, voice = self.picker, self.voice
        buttons: list[Offer[PickerAction]] = []
        if picker.stage == "pick":
            position, buttons = picker.position, [offer(voice, MeldCards())]
            if not (position.rules.must_take and position.must_meld):
                buttons.append(offer(voice, PassCard()))
                if position.rules.forcing and picker.discards:
                    buttons.append(offer(voice, ForceCard()))
        elif picker.stage == "arrange":
            buttons = [offer(voice, MeldCards(), "group"), offer(voice, Confirm(), "done")]
        elif picker.wants_one_card:
            buttons = [offer(voice, Confirm(), picker.stage)]
            could_force = not picker.is_aided or any(map(picker.position.forceable, picker.hand_left()))
            if picker.stage == "discard" and picker.position.rules.forcing and could_force:
                buttons.append(offer(voice, ForceCard()))
            if picker.may_meld_more:
                buttons.append(offer(voice, MeldCards(), "meld-more"))
            if picker.by_hand and picker.stage == "discard":
                buttons.append(offer(voice, Cannot(), "go-out"))
        if picker.stage in ("pick", "arrange") and picker.may_spread:
            buttons.append(offer(voice, SpreadCards()))
        return tuple(buttons)

    def offers(self) -> tuple[Offer[PickerAction], ...]:
        picker = self.picker
        if picker.is_building:
            return (offer(self.voice, Back(), "cancel"),)
        return (offer(self.voice, Arrange()),) if picker.stage == "pick" and picker.discards else ()
