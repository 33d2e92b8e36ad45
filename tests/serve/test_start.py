"""A class starts right, or not at all."""

import socket
import ssl
import stat
import sys
from datetime import timedelta

import pytest
from click.testing import CliRunner

from tests.authoring.files import TAKE, lesson, write
from tutor.cli import conquian
from tutor.learner.storage.served_packs import keep_served
from tutor.serve import certificate


def serve(*options):
    return CliRunner().invoke(conquian, ["serve", "--no-browser", "--host", "127.0.0.1", *map(str, options)])


def stored(home):
    return {file: file.read_bytes() for file in home.glob("*.*")}


@pytest.mark.parametrize(
    ("manifest", "named", "cause"),
    [
        ("", "my-clas", "my-clas"),
        ("rules: {deal: 8, forcin: yes}", "my-class", "forcing"),
        ("rule: {deal: 8}", "my-class", "rules"),
        ("rules: {deal: 8", "my-class", "pack.yaml:"),
        ("", "empty", "empty"),
    ],
)
def test_a_faulty_pack_stops_the_start_and_changes_nothing(session, home, tmp_path, manifest, named, cause):
    write(tmp_path / "my-class/a.yaml", lesson(TAKE))
    write(tmp_path / "my-class/pack.yaml", f"id: mine\n{manifest}")
    (tmp_path / "empty").mkdir()
    keep_served([tmp_path / "last-time"])
    before, result = stored(home), serve("--class", "--content", tmp_path / named)
    assert (result.exit_code, cause in result.stderr, "was not started" in result.stderr) == (2, True, True)
    assert stored(home) == before


def test_a_port_in_use_changes_nothing(session, home, tmp_path):
    write(tmp_path / "my-class/a.yaml", lesson(TAKE))
    with socket.create_server(("127.0.0.1", 0)) as taken:
        before = stored(home)
        result = serve("--class", "--content", tmp_path / "my-class", "--port", taken.getsockname()[1])
    assert (result.exit_code, stored(home)) == (2, before)


def test_the_certificate_is_made_once_kept_private_and_made_again_when_damaged_or_old(home, monkeypatch):
    def made():
        assert isinstance(certificate.own_certificate().tls, ssl.SSLContext)
        return (home / "certificate.pem").read_bytes()

    first = made()
    assert made() == first
    assert sys.platform == "win32" or stat.S_IMODE((home / "certificate.pem").stat().st_mode) == 0o600
    (home / "certificate.pem").write_bytes(first[100:])
    monkeypatch.setattr(certificate, "LIFE", timedelta(days=1))
    assert len({first, made(), made()}) == 3
    assert "has run out" in serve("--port", 0, "--cert", home / "certificate.pem").stderr


def test_a_schools_certificate_gives_its_name_or_a_clear_error(home, tmp_path):
    certificate.own_certificate()
    key, mark, rest = (home / "certificate.pem").read_text().partition("-----BEGIN CERTIFICATE")
    files = write(tmp_path / "cert.pem", mark + rest), write(tmp_path / "key.pem", key)
    assert certificate.schools_certificate(*files, "0.0.0.0").name == "localhost"
    for options, cause in (
        (("--cert", files[0]), "not a certificate and its key"),
        (("--cert", files[1], "--key", files[0]), "not a certificate and its key"),
        (("--cert", tmp_path / "none.pem"), "cannot be opened"),
        (("--key", files[1]), "needs `--cert`"),
        (("--cert", files[0], "--http"), "takes neither"),
    ):
        result = serve("--port", 0, *options)
        assert (result.exit_code, cause in result.stderr) == (2, True)
