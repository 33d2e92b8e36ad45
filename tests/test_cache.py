from fractions import Fraction

import pytest

from tutor.cache import cached


def test_a_value_is_made_once_for_each_version(tmp_path):
    made = iter(range(9))
    assert [cached(tmp_path / "file", version, (), lambda: next(made)) for version in "aabb"] == [0, 0, 1, 1]


@pytest.mark.parametrize(("classes", "found"), [((Fraction,), Fraction(1, 2)), ((), "made again")])
def test_only_the_named_classes_are_built(tmp_path, classes, found):
    cached(tmp_path / "file", 1, classes, lambda: Fraction(1, 2))
    assert cached(tmp_path / "file", 1, classes, lambda: "made again") == found


def test_a_flipped_bit_never_changes_the_value(tmp_path):
    cached(file := tmp_path / "file", 1, (), lambda: "some words")
    data = file.read_bytes()
    for at in range(len(data)):
        file.write_bytes(data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :])
        assert cached(file, 1, (), lambda: "some words") == "some words"
