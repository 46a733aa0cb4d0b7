import ifaddr
import pytest

from net.transport.addresses import own_addresses


@pytest.mark.parametrize(
    ("virtual", "address"),
    [
        ("docker0", "172.17.0.1"),
        ("br-5f2a91c0", "172.18.0.1"),
        ("virbr0", "192.168.122.1"),
        ("Hyper-V Virtual Ethernet Adapter #2", "172.29.16.1"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("tailscale0", "100.64.0.7"),
        ("utun3", "10.8.0.2"),
    ],
)
@pytest.mark.parametrize("real", ["192.168.200.7", "172.31.0.7"])
def test_the_real_adapter_comes_first_and_none_is_hidden(virtual, address, real, monkeypatch):
    named = {"lo": "127.0.0.1", virtual: address, "eth0": "169.254.0.9", "Wi-Fi": real}
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in named.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert own_addresses(None) == [real, address, "169.254.0.9"]
