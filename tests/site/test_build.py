"""The command and its folder. What it downloads and compiles is tested in Chromium, under `files`."""

import pytest
from click.testing import CliRunner

from tests.authoring.files import write
from tutor.cli import conquian
from tutor.engine.errors import ConquianError
from tutor.site import build, downloads


def site(*arguments):
    return CliRunner().invoke(conquian, ["site", *map(str, arguments)])


def listing(folder):
    return {str(file.relative_to(folder)): file.read_text() for file in folder.rglob("*") if file.is_file()}


@pytest.fixture
def files(monkeypatch):
    monkeypatch.setattr("tutor.content.packs.loader.built_in_library", build.Library)
    monkeypatch.setattr(build, "site_files", lambda *_: made)
    return (made := {"index.html": b"first", "old/a": b"a"})


def test_a_new_build_replaces_the_last_and_leaves_all_else(files, tmp_path):
    folder = tmp_path / "public"
    write(folder / ".git" / "config", "mine")
    assert site(folder).exit_code == 0
    write(folder / "CNAME", "mine")
    write(tmp_path / "outside", "mine")
    (folder / build.LIST).write_text("index.html\nold/a\n../outside")
    files.clear()
    files["index.html"] = b"second"
    assert site(folder).exit_code == 0
    assert sorted(listing(folder).values()) == ["index.html", "mine", "mine", "second"]
    assert ((tmp_path / "outside").exists(), (folder / "old").exists()) == (True, False)


def test_a_folder_that_it_did_not_make_is_refused(files, tmp_path):
    before = listing(write(tmp_path / "mine" / "index.html", "mine").parent)
    for path in (tmp_path / "mine", tmp_path / "mine" / "index.html"):
        assert "is neither an empty folder nor a site" in site(path).stderr
    assert listing(tmp_path / "mine") == before


def test_a_missing_or_faulty_pack_stops_the_build(files, tmp_path):
    write(tmp_path / "pack" / "a.yaml", "steps: [")
    for name in ("pack", "pakc"):
        result = site(tmp_path / "public", "--content", tmp_path / name)
        assert (result.exit_code, name in result.stderr, (tmp_path / "public").exists()) == (2, True, False)


def test_it_says_that_node_is_missing(monkeypatch, tmp_path):
    monkeypatch.setattr("tutor.content.packs.loader.built_in_library", build.Library)
    monkeypatch.setenv("PATH", "")
    result = site(tmp_path / "public")
    assert (result.exit_code, "needs Node.js" in result.stderr, (tmp_path / "public").exists()) == (
        2,
        True,
        False,
    )


def test_a_download_with_another_hash_is_not_used(monkeypatch, tmp_path):
    monkeypatch.setattr(downloads, "program", str)
    monkeypatch.setattr(
        downloads, "run", lambda *_, folder: write(folder / f"pyodide-{downloads.PYODIDE}.tgz", "x")
    )
    with pytest.raises(ConquianError, match="wrong-hash"):
        downloads.get_pyodide(tmp_path)
