"""How to find a room: this computer's addresses, and a link and QR code for each."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address
from typing import Self

import ifaddr
import segno
from yarl import URL

from game.identity import command_line
from game.logic.errors import SetupError
from game.net.addresses import Network, is_answered
from game.net.limits import PORT


@dataclass(frozen=True)
class Invitation:
    host: str
    port: int
    code: str

    @classmethod
    def read(cls, address: str, code: str = "") -> Self:
        """From `192.168.1.5`, `[fd00::5]:8000` or a whole link, with its code. Raises SetupError."""
        with suppress(ValueError):
            address = f"[{IPv6Address(address.strip())}]"
        try:
            url = URL(f"http://{address.strip().removeprefix('http://')}")
            if not url.raw_host or " " in url.raw_host:
                raise ValueError
            url.raw_host.encode("idna")
            return cls(url.raw_host, url.explicit_port or PORT, (code.strip() or url.fragment).upper())
        except ValueError:
            raise SetupError(
                "That is not an address. Type what the host's screen shows, as in 192.168.1.5."
            ) from None

    @property
    def address(self) -> str:
        """As a friend would type it into Cardcade."""
        return self.host if self.port == PORT else self._authority

    @property
    def _authority(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    def url(self, path: str) -> str:
        return f"http://{self._authority}/{path}"

    @property
    def command(self) -> str:
        """For a shell."""
        return command_line("join", self.address, "--code", self.code)

    @property
    def link(self) -> str:
        """For a browser."""
        return self.url(f"#{self.code}")

    @property
    def qr(self) -> tuple[tuple[bool, ...], ...]:
        """The link's QR code, row by row from the top, True for dark. The light margin is included."""
        return tuple(tuple(map(bool, row)) for row in segno.make_qr(self.link).matrix_iter())


def own_addresses(allowed: Sequence[Network] = ()) -> list[str]:
    """On the networks that a host answers, the likeliest to reach friends first. This sends nothing."""
    found = {IPv4Address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4}
    found = {ip for ip in found if is_answered(str(ip), allowed)}
    # Home routers hand out 192.168; VPNs and containers favour 10 and 172.
    ranked = sorted(found, key=lambda ip: (ip.is_loopback, ip.is_link_local, ip.packed[0] != 192, ip))
    return [str(ip) for ip in ranked if not ip.is_loopback or ip == ranked[0]]
