"""Lays out all that Python needs in the browser, compiles it with Pyodide's own Python, and packs it."""

from __future__ import annotations

import gzip
import io
import pickle
import shutil
import tarfile
import zipfile
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import Any

from tutor.content.languages import CATALOGUES
from tutor.content.packs.library import Library
from tutor.disk import write_whole
from tutor.site.downloads import program, run
from tutor.site.host import LATE
from tutor.words.catalogue_file import keep_copy

_UNUSED = {
    "app/tutor": "cli tui plain serve builtin authoring/mining site/files site/templates web/static",
    "app": "bin *.dist-info pydantic/v1 pydantic/mypy.py **/*.pyi **/*-linux-gnu.so **/__pycache__",
    "app/rich": "[a-bd-z]*.py co*.py _emoji_codes.py",
    "app/numpy": "f2py testing polynomial fft _core/include **/tests **/_examples **/*_tests.*.so **/*.a",
    "stdlib": "_pyrepl unittest xmlrpc multiprocessing wsgiref pydoc* pdb.py doctest.py mailbox.py",
}
"""By folder, what the browser never needs."""


class _Pickler(pickle.Pickler):
    def reducer_override(self, value: object) -> Any:
        """The site is public, and must not name the folders of whoever built it."""
        return (PurePosixPath, (value.name,)) if isinstance(value, Path) else NotImplemented


def _lay_out(app: Path, library: Library) -> None:
    shutil.copytree(Path(__file__).parents[1], app / "tutor")
    patterns = (f"{folder}/{name}" for folder, names in _UNUSED.items() for name in names.split())
    for unused in [path for pattern in patterns for path in app.parent.glob(pattern)]:
        if unused.is_dir():
            shutil.rmtree(unused)
        else:
            unused.unlink(missing_ok=True)
    for file in CATALOGUES.glob("*/*.yaml"):
        keep_copy(file, app / "cache")
    _Pickler(data := io.BytesIO(), 5).dump(replace(library, faults=[], skipped=[]))
    write_whole(app / "library.pickle", data.getvalue())


def licences(app: Path) -> dict[str, bytes]:
    """By their place in the site."""
    files = (file for file in app.glob("*.dist-info/**/*") if file.is_file())
    return {
        f"licenses/{file.relative_to(app).as_posix().replace('.dist-info', '')}": file.read_bytes()
        for file in files
        if "licenses" in file.parts or file.name.startswith("LICEN")
    }


def _as_tar(app: Path, files: Iterable[Path]) -> bytes:
    """With no dates, an unchanged one keeps its name."""
    with tarfile.open(fileobj=(data := io.BytesIO()), mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for file in files:
            member = tarfile.TarInfo(file.relative_to(app).as_posix())
            member.size = len(contents := file.read_bytes())
            archive.addfile(member, io.BytesIO(contents))
    return gzip.compress(data.getvalue(), mtime=0)


def _as_zip(folder: Path, files: Iterable[Path]) -> bytes:
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for file in files:
            member = zipfile.ZipInfo(file.relative_to(folder).as_posix())
            archive.writestr(member, file.read_bytes())
    return gzip.compress(data.getvalue(), mtime=0)


def _files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def bundles(pyodide: Path, app: Path, library: Library) -> dict[str, bytes]:
    """The standard library, what the tutor starts with, and what comes late."""
    shutil.unpack_archive(pyodide / "python_stdlib.zip", stdlib := app.with_name("stdlib"))
    _lay_out(app, library)
    run("compile", program("node"), Path(__file__).with_name("compile.mjs"), folder=app.parent)
    late = [file for name in LATE for file in _files(app / name)]
    return {
        # Each is compressed whole. Some hosts would serve a name in .gz already unpacked.
        "python.bundle": _as_zip(stdlib, _files(stdlib)),
        "tutor.bundle": _as_tar(app, sorted(set(_files(app)) - set(late))),
        "coach.bundle": _as_tar(app, late),
    }
