"""How to find a room: this computer's addresses, and a link and QR code for each."""

from dataclasses import dataclass
from ipaddress import IPv4Address
from typing import Self

import ifaddr
import segno
from yarl import URL

from game.logic.errors import SetupError
from game.net.limits import PORT


@dataclass(frozen=True)
class Invitation:
    host: str
    port: int
    code: str

    @classmethod
    def read(cls, address: str, code: str = "") -> Self:
        """From `192.168.1.5`, `192.168.1.5:8000` or a whole link, with its code. Raises SetupError."""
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
        return self.host if self.port == PORT else f"{self.host}:{self.port}"

    @property
    def link(self) -> str:
        """For a browser."""
        return str(URL.build(scheme="http", host=self.host, port=self.port, path="/", fragment=self.code))

    @property
    def qr(self) -> tuple[tuple[bool, ...], ...]:
        """The link's QR code, row by row from the top, True for dark. The light margin is included."""
        return tuple(tuple(map(bool, row)) for row in segno.make_qr(self.link).matrix_iter())


def own_addresses() -> list[str]:
    """The likeliest to reach friends first. Finding them sends nothing."""
    found = {IPv4Address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if ip.is_IPv4}
    # Home routers hand out 192.168; VPNs and containers favour 10 and 172.
    ranked = sorted(found, key=lambda ip: (ip.is_loopback, ip.is_link_local, ip.packed[0] != 192, ip))
    return [str(ip) for ip in ranked if not ip.is_loopback or ip == ranked[0]]
