"""Which addresses a host answers: those of its own computer and of a private network."""

from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network
from typing import TypeAlias

from game.logic.errors import SetupError

Network: TypeAlias = IPv4Network | IPv6Network

# Spelt out, since `is_private` takes in documentation, benchmark and tunnel ranges, and varies with Python.
_NEARBY = [
    ip_network(network)
    for kind in (
        ("127.0.0.0/8", "::1/128"),  # loopback
        ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "fc00::/7"),  # private
        ("169.254.0.0/16", "fe80::/10"),  # link-local
        ("100.64.0.0/10",),  # shared, as by Tailscale and some hotspots
    )
    for network in kind
]


def plain(address: str) -> IPv4Address | IPv6Address:
    """An IPv4 address is the same whether or not it came in by an IPv6 socket. Raises ValueError."""
    ip = ip_address(address)
    return (isinstance(ip, IPv6Address) and ip.ipv4_mapped) or ip


def is_answered(address: str | None, allowed: Iterable[Network] = ()) -> bool:
    """`allowed` are the networks that the host has asked for beyond the usual ones."""
    try:
        ip = plain(address or "")
    except ValueError:
        return False
    return any(ip in network for network in (*_NEARBY, *allowed))


def read_network(text: str) -> Network:
    """Raises SetupError."""
    try:
        return ip_network(text.strip(), strict=False)
    except ValueError:
        raise SetupError(f'"{text}" is not a network. Write one as in 203.0.113.0/24.') from None
