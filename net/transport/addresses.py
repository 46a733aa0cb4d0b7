"""Reading, writing and finding network addresses. Nothing here sends a packet."""

import os
import re
from ipaddress import IPv4Interface, IPv6Interface, ip_address, ip_interface, ip_network
from typing import NamedTuple

import ifaddr

from engine.errors import InputError

DEFAULT_PORT = 47820

_VIRTUAL_ADAPTER = re.compile(
    r"^(br-|bridge\d|cni|lx[cd]|podman|tap|u?tun|veth|virbr|vmnet|wg|zt)"
    r"|docker|hyper-v|tailscale|vbox|virtual|vmware|vpn|wireguard|wsl|zerotier",
    re.IGNORECASE,
)
_HOME_NETWORKS = ip_network("192.168.0.0/16"), ip_network("10.0.0.0/8")


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def parse_address(text: str) -> Address:
    """A name, an IPv4 or an IPv6 address, with or without a port."""
    host, port = text.strip(), str(DEFAULT_PORT)
    if host.startswith("[") and host.endswith("]"):
        host = host[1:-1]
    elif host.startswith("[") and "]:" in host:
        host, port = host[1:].split("]:", 1)
    elif host.count(":") == 1:
        host, port = host.split(":")
    if not (port.isascii() and port.isdigit() and len(port) < 6 and 0 < int(port) < 1 << 16):
        raise InputError(f"{text[:80]!r} has no valid port; ports are 1 to 65535")
    if not is_host(host):
        raise InputError(f"{text[:80]!r} is not an address; give HOST, HOST:PORT or [IPv6]:PORT")
    return Address(host, int(port))


def confinement(bind: str | None) -> str | None:
    """The one address to listen, announce and browse on; None for all of this machine's."""
    chosen = (bind or os.environ.get("FOGLINE_BIND", "")).strip().strip("[]")
    if not chosen:
        return None
    try:
        address = ip_address("127.0.0.1" if chosen == "localhost" else chosen)
    except ValueError as error:
        raise InputError(f"cannot bind to {chosen[:80]!r}: it is not an IP address") from error
    return None if address.is_unspecified else str(address)


def interfaces() -> list[IPv4Interface | IPv6Interface]:
    """This machine's addresses, each with its network."""
    return [own for own, _ in _named_interfaces()]


def own_addresses(bind: str | None) -> list[str]:
    """Those that another machine could use, the likeliest first; failing any, the loopback.

    The adapters of containers, virtual machines and tunnels come after the real ones.
    """
    if bind:
        return [bind]
    # A link-local IPv6 address means nothing without the caller's own interface name.
    ranked = sorted(
        (own.is_link_local, bool(_VIRTUAL_ADAPTER.search(name)), address_rank(str(own.ip)), own.ip)
        for own, name in _named_interfaces()
        if not own.ip.is_loopback and not (own.version == 6 and own.ip.is_link_local)
    )
    return list(dict.fromkeys(str(ip) for *_, ip in ranked)) or ["127.0.0.1"]


def address_rank(address: str) -> tuple[int, int, bytes]:
    """Sorts the likelier first by the number alone: IPv4, and the ranges that home routers use."""
    ip = ip_address(address)
    ranges = [ip in network for network in _HOME_NETWORKS]
    return ip.version, [*ranges, True].index(True), ip.packed


def _named_interfaces() -> list[tuple[IPv4Interface | IPv6Interface, str]]:
    return [
        (
            ip_interface(f"{ip.ip if isinstance(ip.ip, str) else ip.ip[0]}/{ip.network_prefix}"),
            adapter.nice_name,
        )
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
    ]


def is_host(host: str) -> bool:
    try:
        if ":" in host:
            ip_address(host)
        else:
            host.encode("idna")
    except ValueError:
        return False
    return 0 < len(host) < 254 and all(char.isalnum() or char in ".-_:%" for char in host)
