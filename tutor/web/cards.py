"""The two decks, each drawn as one SVG sprite."""

from __future__ import annotations

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined

from tutor.engine.cards import PACK

_TEMPLATES = Environment(
    loader=PackageLoader("tutor.web"), undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
)


@cache
def deck_svg(deck: str) -> str:
    """The "spanish" or "french" deck, to put in a page.

    Its symbols are `card-1o` to `card-12b` and `card-back`, 100 by 150, and `suit-o` to `suit-b`, 100 by 100,
    each after the deck's name and a hyphen.
    A card can be told by its left 45 units. There are no styles, which a strict content security policy
    refuses, no gradients or clips, which fail in a hidden sprite, and no text, which needs a font.
    """
    sprite = _TEMPLATES.get_template(f"deck-{deck}.svg").render(PACK=PACK)
    return sprite.replace(' id="', f' id="{deck}-').replace('href="#', f'href="#{deck}-')
