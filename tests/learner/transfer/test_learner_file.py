import hashlib
import json
from pathlib import Path

import pytest

from tests.learner.transfer.work import finished
from tutor.engine.errors import ConquianError
from tutor.learner.transfer import learner_file
from tutor.learner.transfer.learner_file import LearnerWriter, read_learner
from tutor.words import Voice
from tutor.words.errors import tell_error

FIXTURES = Path(__file__).parents[2] / "fixtures"


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (file := tmp_path / "file").write_bytes(text.encode(encoding))
        return finished(read_learner(file))

    return read


def fixture(version):
    return (FIXTURES / f"learner-{version}.conquian").read_text()


def resealed(text, kind, **changes):
    """With each row of that kind changed, and the checksum made right."""
    data = json.loads(text)
    if data["format"] == 2:
        file = LearnerWriter()
        for name, values in data["rows"][:-1]:
            file.add(name, values | changes if name == kind else values)
        return file.finish().decode()
    for row in data["learner"][f"{kind}s"]:
        row |= changes
    canonical = json.dumps(data["learner"], sort_keys=True, separators=(",", ":"), ensure_ascii=False)
    return json.dumps(data | {"sha256": hashlib.sha256(canonical.encode()).hexdigest()})


@pytest.mark.parametrize("version", [1, 2])
def test_a_file_reads_alike_however_it_was_saved(read, version):
    text = fixture(version)
    learner = read(text)
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        assert read(text.replace("\n", "\r\n") + "\r\n", encoding) == learner
        assert read(json.dumps(json.loads(text), indent=2, ensure_ascii=False), encoding) == learner
    assert read(json.dumps(dict(reversed(json.loads(text).items())))) == learner


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize(
    ("spoil", "problem"),
    [
        (lambda text: text[: len(text) // 2], "damaged"),
        (lambda text: text[: text.rindex("\n", 0, -5) if "\n" in text[:-5] else 50], "damaged"),
        (lambda text: "", "damaged"),
        (lambda text: text * 2, "damaged"),
        (lambda text: text.replace('"right"', '"wrong"', 1), "damaged"),
        (lambda text: resealed(text, "answer", at="noon"), "damaged"),
        (lambda text: resealed(text, "mistake", position={"later": 1}), "newer"),
        (lambda text: resealed(text, "game", record={"format": 1, "rules": {"jokers": 2}}), "newer"),
        (lambda text: text[:39] + "3" + text[40:], "newer"),
        (lambda text: "[" * 100_000, "other"),
        (lambda text: "learner,skill", "other"),
    ],
)
def test_a_file_that_is_not_sound_says_why(read, version, spoil, problem):
    with pytest.raises(ConquianError) as caught:
        read(spoil(fixture(version)))
    assert (caught.value.problem, Path(caught.value.facts["path"]).name) == (
        f"store.learner-file-{problem}",
        "file",
    )


@pytest.mark.parametrize("version", [1, 2])
def test_the_limit_is_on_a_row_and_not_on_the_file(read, monkeypatch, version):
    whole = read(fixture(version))
    monkeypatch.setattr(learner_file, "LONGEST_ROW", len(fixture(version)) // 2)
    assert read(fixture(version).replace(": [", ":" + " " * 50_000 + "[", 1)) == whole


@pytest.mark.parametrize("key", ['"rows": [', '"learner": {"answers": ['])
def test_a_row_past_the_limit_is_refused_with_the_limit_named(read, key):
    with pytest.raises(ConquianError, match="learner-file-long-row") as caught:
        read('{"kind": "conquian-learner", ' + key + "[" + "1234567," * 700_000 + "0]]}")
    assert "4 MB" in str(tell_error(Voice(), caught.value))


def test_a_row_that_could_not_be_read_back_is_not_written():
    with pytest.raises(ConquianError, match="learner-too-large"):
        LearnerWriter().add("profile", {"name": "x" * learner_file.LONGEST_ROW})
