"""Sets up a sketch: a list of its places, and each place's cards, picked or typed."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from tutor.activities.analysis.sketch import MIDDLE, Place, Sketch
from tutor.activities.analysis.sketch_page import PEOPLE, Sketching
from tutor.activities.core.activity import BACK, Go
from tutor.activities.core.selectors import Option, OptionPage, rule_option
from tutor.activities.core.session import Session
from tutor.activities.core.views import NOTHING, Action, Item, Page, Panel, Scene, TextField, offer
from tutor.activities.menus.settings import NamedRules, own_table, table_option
from tutor.engine.cards import PACK, Card
from tutor.engine.position import Source
from tutor.engine.rules import Rules
from tutor.words import Text
from tutor.words.card_names import CardNames

LONGEST_TEXT = 300


class SetUp(Sketching, OptionPage):
    def __init__(self, session: Session, sketch: Sketch) -> None:
        super().__init__(session, sketch)
        self.first = self.table = self._named(sketch.rules)
        self.cleared: Sketch | None = None

    def _named(self, rules: Rules) -> NamedRules:
        name = self.session.settings.name_of(rules)
        return NamedRules(name, self.session.settings.saved_rules.get(name, rules))

    def _set_table(self, table: NamedRules) -> None:
        self.table, self.sketch.rules = table, table.rules

    def _set_rules(self, rules: Rules) -> None:
        self.first = self.table = self._named(rules)
        self.sketch.rules = rules

    def _set_came(self, came: tuple[Source, int]) -> None:
        self.sketch.source, self.sketch.by = came

    def options(self) -> list[Option]:
        voice, sketch = self.voice, self.sketch
        rules = sketch.rules
        sources = [Source.PASSED, Source.DISCARDED, *[Source.FORCED] * rules.forcing]
        ways = [(Source.TURNED, 0), *((one, by) for one in sources for by in range(rules.players - 1, 0, -1))]
        came = Option(
            "came",
            ways + [(Source.CAMBIO, 0)] * rules.cambio,
            (sketch.source, min(sketch.by, rules.players - 1)),
            self._set_came,
            lambda way: voice(f"analysis.came.is.{way[0]}", who=PEOPLE[way[1]]),
            words="analysis.came",
        )
        stock = Option(
            "stock",
            [*range(sketch.most_stock), None],
            sketch.stock,
            partial(setattr, sketch, "stock"),
            lambda size: Text.of(str(sketch.known().stock)),
            words="analysis.stock",
        )
        tables = table_option(self.session, self.table, self._set_table, own_table(self.session), self.first)
        return [
            came,
            stock,
            replace(tables, section=voice("ui.home.rules")),
            *(
                rule_option(name, rules, self._set_rules)
                for name in ("deal", "players", "cambio", "forcing", "longest_run")
            ),
        ]

    def _flagged(self, item: Item, place: Place | str) -> Item:
        if not (trouble := self.trouble_at(place)):
            return item
        return replace(item, label=item.label + " (!)", detail=(trouble.styled("strong"), *item.detail))

    def _place_item(self, place: Place) -> Item:
        voice, cards = self.voice, self.sketch.cards(place)
        value = voice.chips(cards) if len(cards) == 1 else voice("analysis.edit.count", count=len(cards))
        detail = self.chips(self.sketch.table(place)), self.guide(place)
        item = Item(self.label(place), Action("open", place), value if cards else Text.of("-"), detail)
        return self._flagged(item, place)

    def view(self) -> Page:
        voice, places = self.voice, self.sketch.places
        came, stock, *rules = (self._flagged(option.item(voice), option.name) for option in self.options())
        items = list(map(self._place_item, places))
        items.insert(places.index(MIDDLE) + 1, came)
        troubles = self.sketch.troubles()
        done = Item(
            voice("analysis.edit.done"),
            Action("back"),
            detail=(self.tell(troubles[0]) if troubles else voice("analysis.edit.done-help"),),
        )
        name = "restore" if self.cleared and self.sketch.is_empty else "clear"
        clear = Item(
            voice(f"analysis.edit.{name}"), Action(name), detail=(voice(f"analysis.edit.{name}-help"),)
        )
        return Page(
            voice,
            voice("analysis.edit.title"),
            (*items, stock, done, clear, *rules),
            status=self.rules_name(),
        )

    def do(self, action: Action) -> Go | None:
        if action.name == "open" and isinstance(action.value, Place):
            return Go(Picking(self.session, self.sketch, action.value))
        if action.name == "clear":
            self.cleared = replace(self.sketch)
            self.sketch.become(Sketch(self.sketch.rules))
        elif action.name == "restore" and self.cleared:
            self.sketch.become(self.cleared)
        return super().do(action)


class Picking(Sketching):
    """One place's cards, on the grid of the whole pack."""

    def __init__(self, session: Session, sketch: Sketch, place: Place) -> None:
        super().__init__(session, sketch)
        self.place, self.news = place, NOTHING

    def view(self) -> Scene:
        voice, sketch, place = self.voice, self.sketch, self.place
        board = replace(
            self.felt(),
            grid=True,
            rows=tuple(PACK[start : start + 10] for start in range(0, 40, 10)),
            picked=frozenset(sketch.cards(place)),
            tip=voice("ui.tip.pick"),
        )
        trouble = self.trouble_at(place)
        buttons = [offer(voice, "next", "done"), offer(voice, "write")]
        buttons += [offer(voice, "layout")] if len(sketch.layouts(place)) > 1 else []
        panel = Panel(
            Text.of(str(self.label(place)).upper()),
            tuple(filter(None, (self.guide(place), self.news, trouble.styled("strong")))),
            "wrong" if trouble else "coach",
            buttons=tuple(buttons),
        )
        return Scene(voice, board, panel, title=voice("analysis.edit.title"), status=self.label(place))

    def do(self, action: Action) -> Go | None:
        sketch, place = self.sketch, self.place
        self.news = NOTHING
        if action.name == "pick" and isinstance(action.value, Card):
            if was := sketch.toggle(place, action.value):
                self.news = self.voice("analysis.edit.moved", card=action.value, other=self.label(was))
            if place == MIDDLE and sketch.middle:
                return BACK
        elif action.name == "layout" and (ways := sketch.layouts(place)):
            now = next((n for n, way in enumerate(ways) if set(way) == set(sketch.table(place))), -1)
            sketch.lay(place, ways[(now + 1) % len(ways)])
        elif action.name == "write":
            return Go(Typing(self.session, sketch, place), replace=True)
        return BACK if action.name == "next" else None


class Typing(Sketching):
    """One place's cards, as text."""

    def __init__(self, session: Session, sketch: Sketch, place: Place) -> None:
        super().__init__(session, sketch)
        self.place = place

    def _text(self) -> str:
        voice = self.voice
        letters = CardNames(voice.language, voice.rules.deck, ascii=True)
        written = " / ".join(" ".join(map(letters.chip, group)) for group in self.sketch.table(self.place))
        return self.sketch.typed.get(self.place, written and written + " ")

    def view(self) -> Page:
        voice, place = self.voice, self.place
        detail = (
            self.chips(self.sketch.table(place)),
            self.trouble_at(place).styled("strong"),
            voice("analysis.edit.how"),
            voice("analysis.edit.how-melds") if place.kind == "melds" else NOTHING,
        )
        items = (
            Item(voice("ui.do.done"), Action("back"), detail=detail),
            Item(voice("analysis.edit.grid"), Action("grid"), detail=detail),
        )
        entry = TextField(voice("analysis.edit.prompt"), self._text(), LONGEST_TEXT)
        return Page(
            voice, voice("analysis.edit.title"), items, "reading", status=self.label(place), entry=entry
        )

    def do(self, action: Action) -> Go | None:
        if action.name == "type":
            self.sketch.write(self.place, str(action.value)[:LONGEST_TEXT], self.voice.rules.deck == "french")
        return (
            Go(Picking(self.session, self.sketch, self.place), replace=True)
            if action.name == "grid"
            else None
        )
