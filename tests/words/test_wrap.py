import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tutor.words import Text, Voice
from tutor.words.wrap import cells, first_letters, height, wrap


def lines(template, width):
    return [str(line) for line in wrap(Voice().fill(template), width)]


@pytest.mark.parametrize(
    ("template", "width", "wrapped"),
    [
        ("one two three", 7, ["one two", "three"]),
        ("one two three", 6, ["one", "two", "three"]),
        ("one\n\ntwo", 9, ["one", "", "two"]),
        ("abcdefg h", 3, ["abc", "def", "g h"]),
        ("¿quién baja?", 12, ["¿quién baja?"]),
        ("go <b: out>, now", 6, ["go", "out,", "now"]),
        ("<6o 7o 10o>", 11, [" 6● 7● 10● "]),
        ("<6o 7o 10o>", 10, [" 6● 7● ", " 10● "]),
        ("take <6o>.", 9, ["take", " 6● ."]),
    ],
)
def test_wrapping(template, width, wrapped):
    assert lines(template, width) == wrapped


def test_wide_and_combining_characters_take_their_own_room():
    assert [cells(text) for text in ("baja", "aquí", "aqui\u0301", "牌", "●Ψ†¶")] == [4, 4, 4, 2, 4]


def test_a_control_character_takes_the_cell_of_the_space_that_is_drawn_for_it():
    assert [cells(text) for text in ("\x1b", "\u202e", "a\tb")] == [1, 1, 3]


def test_a_span_keeps_its_role_and_card():
    text = Voice().fill("<b: Meld it> with <6o>")
    kept = [
        (span.role, str(span.card)) for line in wrap(text, 5) for span in line.spans if span.role != "plain"
    ]
    assert kept == [("strong", "None"), ("strong", "None"), ("chip", "6o")]


@settings(derandomize=True, database=None, deadline=None)
@given(
    st.lists(st.sampled_from([" ", "\n", ".", "ñandú", "x" * 12, "<10o>", "<b: y z>"])), st.integers(5, 31)
)
def test_no_line_is_too_wide_and_nothing_is_lost(parts, width):
    wrapped = lines("".join(parts), width)
    assert max(map(cells, wrapped)) <= width
    assert "".join("".join(wrapped).split()) == "".join(str(Voice().fill("".join(parts))).split())


def test_height_counts_the_blank_lines_and_the_options_indent():
    text = Text.of("one two")
    assert height([]) == 0
    assert height([text, Text(), text], width=7) == 3
    assert height([text], [text, text], width=7) == 6


def test_wide_characters_stay_inside_the_box():
    lines = list(map(str, wrap(Text.of("牌" * 40))))
    assert "".join(lines) == "牌" * 40
    assert max(map(len, lines)) == 15
    assert [cells(str(line)) for line in wrap(Text.of("牌abcd\n"), 5)] == [5, 1, 0]


def test_a_letter_keeps_its_marks_where_a_word_is_cut():
    word = "e\u0308" * 7
    assert [str(line) for line in wrap(Text.of(word), 5)] == [word[:10], word[10:]]
    assert [first_letters(word, most) for most in (1, 4, 5, 20)] == ["", word[:4], word[:4], word]
