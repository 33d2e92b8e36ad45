from itertools import pairwise

from tests.support import library
from tutor.authoring.checks.text_fit import _height
from tutor.authoring.checks.texts import texts_in
from tutor.words import Voice
from tutor.words.wrap import height


def test_the_quick_bound_never_passes_a_page_that_overflows():
    texts = [
        Voice("es").fill(prose.pick("es")) for one in library().lessons for _, prose in texts_in(one.item)
    ]
    for first, second in pairwise(texts):
        lines = height([first], [second])
        assert _height([first], [second], lines - 1) == lines
