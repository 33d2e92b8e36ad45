import pytest

from tests.engine import reference
from tutor.engine.cards import PACK, Card, Suit


def test_the_pack_is_forty_cards_with_no_8_or_9():
    assert [str(card) for card in PACK] == reference.PACK
    assert all(PACK)
    with pytest.raises(ValueError, match="no-such-card"):
        Card.of(8, Suit.OROS)
