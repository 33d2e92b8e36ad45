"""The two decks, read from their SVG."""

import re
from xml.etree import ElementTree

import pytest

from tutor.engine.cards import PACK, SOTA
from tutor.web.cards import deck_svg
from tutor.words.card_names import CardNames

both_decks = pytest.mark.parametrize("deck", ["spanish", "french"])


def parts(deck):
    sprite = ElementTree.fromstring(deck_svg(deck).replace(f"{deck}-", ""))
    return {one.get("id"): one for one in sprite.iter() if one.get("id")}


def used(element, kind):
    """The parts of one kind that it shows, each less the kind's name."""
    links = (one.get("href", "") for one in element.iter())
    return [link.removeprefix(f"#{kind}-") for link in links if link.startswith(f"#{kind}-")]


@both_decks
def test_a_deck_has_forty_faces_a_back_and_four_signs(deck):
    boxes = {name: one.get("viewBox") for name, one in parts(deck).items() if one.tag.endswith("}symbol")}
    cards = {f"card-{card}": "0 0 100 150" for card in (*PACK, "back")}
    assert boxes == cards | {f"suit-{letter}": "0 0 100 100" for letter in "oceb"}


@both_decks
def test_each_card_shows_its_index_its_sign_and_its_pips_or_figure(deck):
    found = parts(deck)
    for card in PACK:
        face, suit = found[f"card-{card}"], card.suit.letter
        assert used(face, "index") == [CardNames("en", deck).index(card.rank)]
        assert set(used(face, "suit")) == {suit}
        # A Spanish figure holds one pip.
        count = card.rank if card.rank < SOTA else int(deck == "spanish")
        assert [pip.removesuffix("-long") for pip in used(face, "pip")] == [suit] * count
        places = {one.get("transform") for one in face.iter() if one.get("href", "").startswith("#pip-")}
        assert len(places) == count
        assert set(used(face, "figure")) == ({str(card.rank)} if card.rank >= SOTA else set())


def test_a_spanish_frame_breaks_above_and_below_as_often_as_its_suit_says():
    found = parts("spanish")
    for card in PACK:
        (frame,) = used(found[f"card-{card}"], "frame")
        edges = [line for line in found[f"frame-{frame}"].get("d").split("M") if "h" in line]
        gaps = [[float(gap) for gap in re.findall(r"m([\d.]+) 0", edge)] for edge in edges]
        assert list(map(len, gaps)) == [{"o": 0, "c": 1, "e": 2, "b": 3}[card.suit.letter]] * 2
        # Four pixels, on a card 44 wide.
        assert all(gap * 0.44 >= 4 for edge in gaps for gap in edge)


@both_decks
def test_a_deck_is_small_whole_and_safe_to_link_to(deck):
    svg = deck_svg(deck)
    root = ElementTree.fromstring(svg)
    assert len(svg.encode()) < 40_000
    assert {one.tag.partition("}")[2] for one in root} == {"defs", "symbol"}
    shapes = {"svg", "defs", "symbol", "g", "use", "path", "rect", "circle", "ellipse"}
    assert {one.tag.partition("}")[2] for one in root.iter()} <= shapes
    assert not re.search(r' (style|class|on\w+)=|url\(|=""', svg)
    ids = re.findall(r' id="(.+?)"', svg)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'href="(.+?)"', svg)) <= {f"#{name}" for name in ids}
