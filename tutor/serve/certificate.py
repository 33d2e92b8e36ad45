"""The certificate under which the tutor is served to a network: this laptop's own, or a school's."""

from __future__ import annotations

import ssl
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from tutor.disk import make_folder, whole_file
from tutor.engine.errors import ConquianError
from tutor.learner.paths import home

LIFE = timedelta(days=820)
"""Apple's devices refuse a certificate that lasts over 825 days."""


class Certificate(NamedTuple):
    tls: ssl.SSLContext
    name: str = ""
    """The name that a school's certificate is for. Browsers ask nothing at that address."""


def _context(certificate: Path, key: Path | None) -> ssl.SSLContext:
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    # With no password given, a locked key would make OpenSSL wait for one.
    context.load_cert_chain(certificate, key, password="")
    return context


def _read(file: Path) -> x509.Certificate:
    return x509.load_pem_x509_certificate(file.read_bytes())


def schools_certificate(certificate: Path, key: Path | None, host: str) -> Certificate:
    """Of several names, `host` is taken if it is one."""
    try:
        tls, read = _context(certificate, key), _read(certificate)
    except (OSError, ValueError) as error:
        is_read = isinstance(error, ssl.SSLError | ValueError)
        raise ConquianError(
            "certificate-unusable" if is_read else "certificate-missing",
            path=str(certificate),
            other=str(key or certificate),
        ) from None
    if read.not_valid_after_utc < datetime.now(UTC):
        raise ConquianError("certificate-expired", path=str(certificate))
    lists = (one.value for one in read.extensions if isinstance(one.value, x509.SubjectAlternativeName))
    names = [name for one in lists for name in one.get_values_for_type(x509.DNSName)]
    is_named = host in names or f"*.{host.partition('.')[2]}" in names
    return Certificate(tls, host if is_named else next((name for name in names if "*" not in name), ""))


def own_certificate() -> Certificate:
    """It is made once, so that each browser asks once, and again only if it is damaged or runs out."""
    file = make_folder(home()) / "certificate.pem"
    with suppress(OSError, ValueError):
        if _read(file).not_valid_after_utc > datetime.now(UTC) + timedelta(days=1):
            return Certificate(_context(file, None))
    with whole_file(file) as draft:
        draft.chmod(0o600)
        draft.write_bytes(_new_key_and_certificate())
    return Certificate(_context(file, None))


def _new_key_and_certificate() -> bytes:
    key, start = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC) - timedelta(days=2)
    # Firefox refuses two certificates with one issuer and serial number, so the number is random.
    name = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, "Conquian Tutor")])
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number())
        .not_valid_before(start)
        .not_valid_after(start + LIFE)
        .add_extension(x509.SubjectAlternativeName([x509.DNSName("localhost")]), critical=False)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return secret + certificate.public_bytes(pem)
