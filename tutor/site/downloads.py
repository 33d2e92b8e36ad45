"""Gets Pyodide through npm and the wheels through pip or uv, each at one version and checked by its hash."""

from __future__ import annotations

import hashlib
import shutil
import subprocess
import sys
import tarfile
from base64 import b64encode
from importlib.util import find_spec
from pathlib import Path

from tutor.engine.errors import ConquianError

PYODIDE = "314.0.7"
_PYODIDE_SHA512 = "0YvXxEhfEdpLfb/XkM2BFAeMROq0iMUX2bzzH9pOttyMcWkwq+HbE5uyuGD82LN7y2q+SNvi/6V5JEsOlD2R1A=="
_PLATFORMS = "pyemscripten_2026_0_wasm32", "manylinux2014_x86_64"
_WHEELS = Path(__file__).with_name("wheels.txt")


def program(name: str) -> str:
    if (found := shutil.which(name)) is None:
        raise ConquianError("site.needs-uv" if name == "uv" else "site.needs-node")
    return found


def run(step: str, *command: str | Path, folder: Path) -> None:
    """`step` names what it does, as an entry of `site.step`."""
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        said = [line for line in done.stderr.splitlines() if line.strip()]
        raise ConquianError(f"site.failed-{step}", cause=" ".join(said[-6:])[-600:])


def get_pyodide(work: Path) -> Path:
    run("download", program("npm"), "pack", "--loglevel=error", f"pyodide@{PYODIDE}", folder=work)
    archive = work / f"pyodide-{PYODIDE}.tgz"
    if b64encode(hashlib.sha512(archive.read_bytes()).digest()).decode() != _PYODIDE_SHA512:
        raise ConquianError("site.wrong-hash", word=archive.name)
    with tarfile.open(archive) as package:
        package.extractall(work, filter="data")
    return work / "package"


def get_wheels(work: Path) -> Path:
    """The folder into which they are unpacked."""
    pip = (sys.executable, "-m", "pip") if find_spec("pip") else (program("uv"), "tool", "run", "pip")
    options = [
        "--no-deps",
        "--no-compile",
        "--require-hashes",
        "--only-binary=:all:",
        "--python-version=3.14",
    ]
    options += (f"--platform={name}" for name in _PLATFORMS)
    run("download", *pip, "install", *options, "--target=app", "--requirement", _WHEELS, folder=work)
    return work / "app"
