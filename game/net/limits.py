"""How much a host puts up with, and how long it waits."""

from dataclasses import dataclass

from game.net.addresses import Network

PORT = 24024
MAX_CHAT = 300
MAX_MESSAGE = 16 * 1024
"""From a guest."""
MAX_REPORT = 16 * 2**20
"""From the host."""
MAX_PICTURE = 2 * 2**20
"""A mod's images are kept at a card's size, where the largest takes less than half of this."""
MAX_TAPS = 100
"""In one message from a phone."""
CHAT_KEPT = 100
CHAT_PACE = 8
"""Lines a second from a guest, after as many at once: together, less than a host takes."""
HEARTBEAT = 6
"""Seconds of silence before a ping. With no answer in half as long again, the line is dead."""


@dataclass(frozen=True)
class Limits:
    networks: tuple[Network, ...] = ()
    """To answer, beside this computer and private networks."""
    connections: int = 32
    messages_a_second: int = 20
    guesses_a_minute: int = 5
    """Wrong room codes, from one address."""
    backlog: int = 200
    """Messages that may wait for a client that is not reading."""
    hello_seconds: float = 5
    grace_seconds: float = 30
    """How long a seat waits for a dropped guest before a bot stands in."""
    pace: float = 1
    """Scales the pauses for animations and bots; at 0 they act at once."""
    beat_seconds: float = 0.05
    """How often the host looks at the clock."""


class RateLimit:
    """So many in so long, earned back steadily."""

    def __init__(self, most: int, seconds: float) -> None:
        self._most, self._rate = most, most / seconds
        self._spent = self._at = 0.0

    def remains(self, now: float) -> bool:
        self._spent, self._at = max(0, self._spent - (now - self._at) * self._rate), now
        return self._spent + 1 <= self._most

    def spend(self) -> None:
        self._spent += 1
