"""Writes the site into a folder. It only ever removes what an earlier build put there."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from jinja2 import ChoiceLoader, PackageLoader

import tutor.web
from tutor.content.languages import LANGUAGES
from tutor.content.packs.library import Library
from tutor.disk import make_folder, write_whole
from tutor.engine.errors import ConquianError
from tutor.site.bundles import bundles, licences
from tutor.site.downloads import PYODIDE, get_pyodide, get_wheels, program
from tutor.web.drawing import TEMPLATES, document_facts
from tutor.words import Voice
from tutor.words.catalogue import area

LIST = ".conquian-site"
"""Names the files of the last build."""
_RUNTIME = "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"
_HERE = Path(__file__).parent


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def _earlier_files(folder: Path) -> list[str]:
    """Raises unless the folder is new, empty but for hidden files, or an earlier build."""
    with suppress(OSError, ValueError):
        return (folder / LIST).read_text("utf-8").splitlines()
    if folder.exists() and not (folder.is_dir() and all(one.name[0] == "." for one in folder.iterdir())):
        raise ConquianError("site.not-ours", path=str(folder))
    return []


def site_files(library: Library, tell: Callable[[str], None]) -> dict[str, bytes]:
    """`tell` hears of each step."""
    for name in ("npm", "node"):
        program(name)
    with TemporaryDirectory() as name:
        tell("download")
        pyodide, app = get_pyodide(Path(name)), get_wheels(Path(name))
        notices = licences(app)
        tell("compile")
        made = bundles(pyodide, app, library) | {name: (pyodide / name).read_bytes() for name in _RUNTIME}
        lock = {"info": json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"], "packages": {}}
    # A name that says what it holds can be kept by a browser for good, and never mixed with another build's.
    places = {
        name: f"pyodide-{PYODIDE}/{name}" if name in _RUNTIME else f"{_digest(data)}-{name}"
        for name, data in made.items()
    }
    files = {places[name]: data for name, data in made.items()}
    for folder in (Path(tutor.web.__file__).with_name("static"), _HERE / "files"):
        files |= {f"static/{file.name}": _static(file) for file in folder.iterdir()}
    sizes = {places[name]: len(data) for name, data in made.items() if name != "coach.bundle"}
    words = {language: area(language, "site") for language in LANGUAGES}
    facts = {"places": places, "sizes": sizes, "lock": lock, "words": words}
    files["index.html"] = _filled("index.html", facts=facts, **document_facts(Voice()))
    files["manifest.json"] = _filled("manifest.json")
    hashes = {name: _digest(data) for name, data in files.items()}
    build = _digest(json.dumps(hashes, sort_keys=True).encode())
    files["index.html"] += f"<!-- {build} -->".encode()
    files["sw.js"] = _filled("sw.js", build=build, lasting=sorted(places.values()), hashes=hashes)
    # Pyodide's package has no license in it, and this wheel's is CPython's own file.
    python = next(text for name, text in notices.items() if "typing_extensions" in name).decode()
    return files | notices | {"licenses/README.txt": _filled("licenses.txt", version=PYODIDE, python=python)}


def _static(file: Path) -> bytes:
    """Git would change Windows' line ends on the way to a host, and with them the hash."""
    return file.read_bytes() if file.suffix == ".png" else file.read_text("utf-8").encode()


def _filled(template: str, **facts: object) -> bytes:
    templates = TEMPLATES.overlay(
        loader=ChoiceLoader([PackageLoader("tutor.site"), PackageLoader("tutor.web")])
    )
    return templates.get_template(template).render(**facts).encode()


def _write(folder: Path, files: Mapping[str, bytes], earlier: list[str]) -> None:
    # The list comes first and names both builds, so that one which is cut short can be made again.
    write_whole(make_folder(folder) / LIST, "\n".join(sorted({*earlier, *files})).encode())
    for name, data in files.items():
        write_whole(make_folder((folder / name).parent) / Path(name).name, data)
    for path in (folder / name for name in set(earlier) - set(files)):
        if folder.resolve() in path.resolve().parents:
            with suppress(OSError):
                path.unlink()
                path.parent.rmdir()
    write_whole(folder / LIST, "\n".join(sorted(files)).encode())


def build_site(folder: Path, library: Library, tell: Callable[[str], None]) -> int:
    """Returns the size of the site, in bytes."""
    earlier = _earlier_files(folder)
    _write(folder, files := site_files(library, tell), earlier)
    return sum(map(len, files.values()))
