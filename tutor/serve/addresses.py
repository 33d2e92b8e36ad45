"""Where the server listens, and the addresses that others can type. Nothing here connects to anything."""

from __future__ import annotations

import errno
import re
import socket
from ipaddress import IPv4Address, IPv6Address, ip_address

import ifaddr

from tutor.engine.errors import ConquianError

USUAL_PORTS, SECURE_PORTS = range(8000, 8020), range(8443, 8463)
_HOTSPOTS = ("192.168.137.1", "10.42.0.1", "192.168.2.1")
"""What a laptop calls itself on its own hotspot, under Windows, Linux and macOS."""
_VIRTUAL = re.compile("docker|br-|bridge|veth|virbr|vbox|virtual|vmnet|vmware|tun|tap|wg|tailscale|vpn")
_IN_USE = (errno.EADDRINUSE, getattr(errno, "WSAEADDRINUSE", errno.EADDRINUSE))


def listen(host: str, port: int | None, usual: range = USUAL_PORTS) -> socket.socket:
    """With no port named, the first of the usual ones that is free."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for number in usual if port is None else (port,):
        try:
            return socket.create_server((host, number), family=family)
        except (OSError, TypeError, ValueError) as error:
            if getattr(error, "errno", None) not in _IN_USE:
                cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
                raise ConquianError("cannot-listen", host=host, port=str(number), cause=cause) from None
    raise ConquianError("port-in-use", port=str(number))


def bound_address(listener: socket.socket) -> IPv4Address | IPv6Address:
    return ip_address(listener.getsockname()[0])


def local_addresses() -> list[str]:
    """This machine's on its networks, the likeliest to be the classroom's first."""
    found = []
    for adapter in ifaddr.get_adapters():
        is_virtual = bool(_VIRTUAL.search(adapter.nice_name.lower()))
        for address in (IPv4Address(one.ip) for one in adapter.ips if isinstance(one.ip, str)):
            if not (address.is_loopback or address.is_link_local):
                found.append((str(address) not in _HOTSPOTS, is_virtual, not address.is_private, address))
    return list(dict.fromkeys(str(address) for *_, address in sorted(found, key=lambda one: one[:3])))


def urls_of(listener: socket.socket) -> list[str]:
    """Empty if it listens on every network, and there is none."""
    bound, port = bound_address(listener), listener.getsockname()[1]
    if bound.is_unspecified:
        hosts = local_addresses() if bound.version == 4 else ["[::1]"]
    else:
        hosts = [str(bound) if bound.version == 4 else f"[{bound}]"]
    return [f"http://{host}:{port}" for host in hosts]
