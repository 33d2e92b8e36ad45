"""Sets up a sketch: a list of its places, and each place's cards, picked or typed."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial
from typing import assert_never

from tutor.activities.analysis.sketch import MIDDLE, Place, Sketch
from tutor.activities.analysis.sketch_page import PEOPLE, SketchPage
from tutor.activities.core.actions import Action, Confirm, Cycle, EditText, Leave, NextLayout, Pick, Write
from tutor.activities.core.activity import BACK, Go
from tutor.activities.core.felt_view import with_grid
from tutor.activities.core.selectors import (
    NamedRules,
    Selector,
    cycle,
    own_rules,
    rule_selector,
    rules_selector,
    worded_selector,
)
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING, Item, Offer, Page, Panel, Scene, TextField, described, offer
from tutor.engine.position import Source
from tutor.engine.rules import OF_PLAY, Rules
from tutor.words import Text
from tutor.words.card_names import CardNames
from tutor.words.house_rules import tell_given_way

LONGEST_TEXT = 300


@dataclass(frozen=True)
class OpenPlace(Action):
    place: Place


class ClearSketch(Action):
    """Takes every card away."""


class RestoreSketch(Action):
    """Puts back what was cleared."""


class OpenGrid(Action):
    """Switches from typing the cards to picking them."""


EditorAction = OpenPlace | ClearSketch | RestoreSketch | Cycle
GridAction = Pick | NextLayout | Write | Confirm


class Editor(SketchPage[EditorAction]):
    def __init__(self, session: Session, sketch: Sketch) -> None:
        super().__init__(session, sketch)
        self.first = self.chosen = self._named(sketch.rules)
        self.cleared: Sketch | None = None
        self.news = NOTHING

    def _named(self, rules: Rules) -> NamedRules:
        name = self.session.settings.name_of(rules)
        return NamedRules(name, self.session.settings.saved_rules.get(name, rules))

    def _choose(self, chosen: NamedRules) -> None:
        self.chosen, self.sketch.rules = chosen, chosen.rules

    def _set_rules(self, rules: Rules) -> None:
        self.first = self.chosen = self._named(rules)
        self.sketch.rules = rules

    def _set_source(self, came: tuple[Source, int]) -> None:
        self.sketch.source, self.sketch.by = came

    def selectors(self) -> list[Selector]:
        voice, sketch = self.voice, self.sketch
        rules = sketch.rules
        sources = [Source.PASSED, Source.DISCARDED, *[Source.FORCED] * rules.forcing]
        ways = [(Source.TURNED, 0), *((one, by) for one in sources for by in range(rules.players - 1, 0, -1))]
        way = sketch.source, min(sketch.by, rules.players - 1)
        came = worded_selector(
            voice,
            "analysis.came",
            ways + [(Source.CAMBIO, 0)] * rules.cambio,
            way,
            self._set_source,
            voice(f"analysis.came.is.{way[0]}", who=PEOPLE[way[1]]),
        )
        stock = worded_selector(
            voice,
            "analysis.stock",
            [*range(sketch.most_stock), None],
            sketch.stock,
            partial(setattr, sketch, "stock"),
            Text.of(str(sketch.known().stock)),
        )
        rule_sets = rules_selector(
            self.session, self.chosen, self._choose, own_rules(self.session), self.first
        )
        return [
            came,
            stock,
            replace(rule_sets, section=voice("ui.home.rules")),
            *(rule_selector(self.voice, name, rules, self._set_rules) for name in OF_PLAY),
        ]

    def _flagged(self, item: Item[EditorAction], place: Place | str) -> Item[EditorAction]:
        if not (trouble := self.trouble_at(place)):
            return item
        return replace(item, label=item.label + " (!)", detail=(trouble.styled("strong"), *item.detail))

    def _place_item(self, place: Place) -> Item[EditorAction]:
        voice, cards = self.voice, self.sketch.cards(place)
        value = voice.chips(cards) if len(cards) == 1 else voice("analysis.edit.count", count=len(cards))
        detail = self.voice.meld_chips(self.sketch.groups_at(place)), self.guide(place)
        item = Item(self.label(place), OpenPlace(place), value if cards else Text.of("-"), detail)
        return self._flagged(item, place)

    def view(self) -> Page[EditorAction]:
        voice, places = self.voice, self.sketch.places
        came, stock, *rules = (self._flagged(selector.item(), selector.name) for selector in self.selectors())
        items = list(map(self._place_item, places))
        items.insert(places.index(MIDDLE) + 1, came)
        troubles = self.sketch.troubles()
        done = Item[EditorAction](
            voice("analysis.edit.done"),
            Leave(),
            detail=(self.tell(troubles[0]) if troubles else voice("analysis.edit.done-help"),),
        )
        clear: Item[EditorAction] = described(voice, "analysis.edit.clear", ClearSketch())
        if self.cleared and self.sketch.is_empty:
            clear = described(voice, "analysis.edit.restore", RestoreSketch())
        return Page(
            voice,
            voice("analysis.edit.title"),
            (*items, stock, done, clear, *rules),
            status=self.news or self.rules_name(),
        )

    def do(self, action: EditorAction) -> Go | None:
        rules, self.news = self.sketch.rules, NOTHING
        match action:
            case OpenPlace(place):
                return Go(CardGrid(self.session, self.sketch, place))
            case ClearSketch():
                self.cleared = replace(self.sketch)
                self.sketch.copy_from(Sketch(self.sketch.rules))
            case RestoreSketch():
                if self.cleared:
                    self.sketch.copy_from(self.cleared)
            case Cycle(name):
                cycle(self.selectors(), action)
                self.news = tell_given_way(self.voice, rules, self.sketch.rules, name)
            case _:
                assert_never(action)
        return None


class CardGrid(SketchPage[GridAction]):
    """One place's cards, on the grid of the whole pack."""

    def __init__(self, session: Session, sketch: Sketch, place: Place) -> None:
        super().__init__(session, sketch)
        self.place, self.news = place, NOTHING

    def view(self) -> Scene[GridAction]:
        voice, sketch, place = self.voice, self.sketch, self.place
        felt = with_grid(self.felt(), voice, sketch.cards(place))
        trouble = self.trouble_at(place)
        buttons: list[Offer[GridAction]] = [offer(voice, Confirm(), "done"), offer(voice, Write())]
        buttons += [offer(voice, NextLayout())] if len(sketch.layouts(place)) > 1 else []
        panel = Panel(
            Text.of(str(self.label(place)).upper()),
            tuple(filter(None, (self.guide(place), self.news, trouble.styled("strong")))),
            "wrong" if trouble else "coach",
            buttons=tuple(buttons),
        )
        return Scene(
            voice, felt, panel, "asking", "grid", title=voice("analysis.edit.title"), status=self.label(place)
        )

    def do(self, action: GridAction) -> Go | None:
        sketch, place = self.sketch, self.place
        self.news = NOTHING
        match action:
            case Pick(card):
                if was := sketch.toggle(place, card):
                    self.news = self.voice("analysis.edit.moved", card=card, other=self.label(was))
                return BACK if place == MIDDLE and sketch.middle else None
            case NextLayout():
                if ways := sketch.layouts(place):
                    now = next(
                        (n for n, way in enumerate(ways) if set(way) == set(sketch.groups_at(place))), -1
                    )
                    sketch.lay(place, ways[(now + 1) % len(ways)])
                return None
            case Write():
                return Go(CardEntry(self.session, sketch, place), replace=True)
            case Confirm():
                return BACK
            case _:
                assert_never(action)


class CardEntry(SketchPage[EditText | OpenGrid]):
    """One place's cards, as text."""

    def __init__(self, session: Session, sketch: Sketch, place: Place) -> None:
        super().__init__(session, sketch)
        self.place = place

    def _text(self) -> str:
        voice = self.voice
        letters = CardNames(voice.language, voice.rules.deck, ascii=True)
        written = " / ".join(
            " ".join(map(letters.chip, group)) for group in self.sketch.groups_at(self.place)
        )
        return self.sketch.typed.get(self.place, written and written + " ")

    def view(self) -> Page[EditText | OpenGrid]:
        voice, place = self.voice, self.place
        detail = (
            self.voice.meld_chips(self.sketch.groups_at(place)),
            self.trouble_at(place).styled("strong"),
            voice("analysis.edit.how"),
            voice("analysis.edit.how-melds") if place.kind == "melds" else NOTHING,
        )
        items: tuple[Item[OpenGrid], ...] = (
            Item(voice("ui.do.done"), Leave(), detail=detail),
            Item(voice("analysis.edit.grid"), OpenGrid(), detail=detail),
        )
        entry = TextField(voice("analysis.edit.prompt"), EditText, self._text(), LONGEST_TEXT)
        return Page(
            voice, voice("analysis.edit.title"), items, "reading", status=self.label(place), field=entry
        )

    def do(self, action: EditText | OpenGrid) -> Go | None:
        match action:
            case EditText(text):
                self.sketch.write(self.place, text[:LONGEST_TEXT], self.voice.rules.deck == "french")
                return None
            case OpenGrid():
                return Go(CardGrid(self.session, self.sketch, self.place), replace=True)
            case _:
                assert_never(action)
