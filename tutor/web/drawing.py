"""Fills in the templates."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from itertools import groupby
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from tutor.activities.core import actions
from tutor.activities.core.keymap import actions_by_key
from tutor.activities.core.views import Offer, Scene, View
from tutor.engine.cards import PACK, REY, SOTA, SUITS, Card, Cards
from tutor.engine.rules import DECKS
from tutor.web import markup
from tutor.web.cards import deck_svg
from tutor.web.charts import plot_of
from tutor.web.targets import Offers, Targets
from tutor.words import Voice

TEMPLATES = Environment(
    loader=PackageLoader("tutor.web"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_PICTURES = {
    "suits": [Card.of(1, suit) for suit in SUITS],
    "faces": [Card.of(rank, SUITS[0]) for rank in range(SOTA, REY + 1)],
}


def _by_suit(cards: Cards) -> list[list[Card]]:
    return [list(suit) for _, suit in groupby(sorted(cards), lambda card: card.suit)]


def _option_for(scene: Scene, card: Card) -> Offer | None:
    """A card that is only shown stands for the answer that is nothing but its name."""
    names = scene.voice.names.spellings(card)
    return next((one for one in scene.panel.options if str(one.label).strip().lower() in names), None)


TEMPLATES.globals.update(
    PACK=PACK,
    PICTURES=_PICTURES,
    actions=actions,
    by_suit=_by_suit,
    option_for=_option_for,
    plot_of=plot_of,
)


def _words_of(voice: Voice) -> dict[str, Any]:
    return {
        "voice": voice,
        "html": partial(markup.html_of, voice),
        "spoken": partial(markup.spoken, voice),
        **{draw.__name__: partial(draw, voice.names) for draw in (markup.face, markup.chip, markup.sign)},
    }


def draw_view(view: View, by_rank: bool, notice: str) -> tuple[Markup, Targets, dict[str, str]]:
    """The HTML, what can be tapped in it, and the target of each key."""
    targets = Targets()
    keys = {key: targets.name(action) for key, action in actions_by_key(view).items()}
    template = "scene" if isinstance(view, Scene) else "class" if view.grid else "page"
    page = TEMPLATES.get_template(f"{template}.html").render(
        view=view,
        offers=Offers.of(view, by_rank),
        target=targets.name,
        by_rank=by_rank,
        notice=notice,
        **_words_of(view.voice),
    )
    return Markup(page), targets, keys


def document_facts(voice: Voice) -> dict[str, Any]:
    """The page holds both decks, since a lesson may change them."""
    return _words_of(voice) | {"decks": Markup("".join(map(deck_svg, DECKS)))}


def draw_document(voice: Voice, frame: Mapping[str, object]) -> str:
    """The whole page around a first frame."""
    return TEMPLATES.get_template("document.html").render(frame=frame, **document_facts(voice))
