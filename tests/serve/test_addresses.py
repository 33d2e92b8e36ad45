import ifaddr
import pytest
from click.testing import CliRunner

from tutor.cli import conquian
from tutor.serve.addresses import listen, local_addresses


@pytest.mark.parametrize(
    "hotspot",
    [
        {},
        {"Microsoft Wi-Fi Direct Virtual Adapter": "192.168.137.1"},
        {"bridge100": "192.168.2.1"},
        {"wlan1": "10.42.0.1"},
    ],
)
def test_the_laptops_hotspot_comes_first_and_virtual_networks_last(monkeypatch, hotspot):
    known = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "169.254.3.4", "Wi-Fi": "192.168.1.9"}
    adapters = [
        ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name), ifaddr.IP(("fe80::1", 0, 0), 64, name)])
        for name, ip in (known | hotspot).items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert local_addresses() == [*hotspot.values(), "192.168.1.9", "172.17.0.1"]


def test_a_port_in_use_is_told():
    with listen("127.0.0.1", 0) as taken:
        port = taken.getsockname()[1]
        result = CliRunner().invoke(conquian, ["serve", "--port", str(port)])
    assert (result.exit_code, f"Port {port} is in use" in result.output) == (2, True)
