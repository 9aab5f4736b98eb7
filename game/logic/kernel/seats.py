"""Who sits at a table, and what they call it."""

import hashlib
import secrets
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import count

from game.logic.errors import SetupError
from game.logic.kernel.rivals import AVATARS, RIVALS, RIVALS_BY_NAME

MAX_NAME = 20
MAX_WAGER = 60


def tidy(text: str, what: str, limit: int) -> str:
    """A player's words on one line, with nothing that a terminal would obey. Raises SetupError."""
    line = " ".join(unicodedata.normalize("NFC", text).split())
    line = "".join(letter for letter in line if unicodedata.category(letter) not in ("Cc", "Cs")).strip()
    if len(line) > limit:
        raise SetupError(f"{what} can have {limit} characters at most")
    return line


def tidy_name(name: str) -> str:
    return tidy(name, "a name", MAX_NAME)


@dataclass(frozen=True, slots=True)
class Seat:
    name: str = ""
    avatar: str = ""
    bot: str | None = None
    """The bot's level, or None for a person."""
    rival: str = ""
    """The id of the rival that a bot plays as, whatever it is called; empty if it is none of them."""

    def __post_init__(self) -> None:
        # A seat stored without a rival tells it by its name, which in such files is the id with a capital.
        if self.bot and not self.rival and self.name.istitle() and self.name.lower() in RIVALS:
            object.__setattr__(self, "rival", self.name.lower())

    @property
    def style(self) -> str:
        """Its rival's way of playing; empty if it has no rival."""
        return RIVALS[self.rival].style if self.rival in RIVALS else ""

    @property
    def profile(self) -> str:
        """The id of a person's profile, and empty for a bot. The same name, case and all, is the same person.

        It is hexadecimal, so that it can name a file on any system whatever the name holds.
        """
        return "" if self.bot else hashlib.sha256(self.name.encode()).hexdigest()[:16]


def introduce(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """Give a name and a face to each seat that lacks one. Raises SetupError if two would share a name."""
    names = [tidy_name(seat.name) for seat in seats]
    for name in filter(None, names):
        if names.count(name) > 1:
            raise SetupError(f'two seats are called "{name}"; give each its own name')
    avatars, introduced = [seat.avatar for seat in seats], []
    for at, seat in enumerate(seats):
        worn = avatars[:at] + avatars[at + 1 :]
        names[at] = names[at] or next(name for name in _names_for(seat, worn) if name not in names)
        own = RIVALS.get(seat.rival) if seat.name.strip() else None  # with no name, it is cast afresh
        rival = (own or RIVALS_BY_NAME.get(names[at])) if seat.bot else None
        faces = (rival.face,) if rival else (face for face in AVATARS if face not in avatars)
        avatars[at] = avatars[at] or next(iter(faces))
        introduced.append(Seat(names[at], avatars[at], seat.bot, rival.id if rival else ""))
    return tuple(introduced)


def _names_for(seat: Seat, worn: Sequence[str]) -> Iterable[str]:
    if not seat.bot:
        return (f"Player {number}" for number in count(1))
    rank = "expert" if seat.bot == "expert" else "regular"
    cast = sorted(RIVALS.values(), key=lambda rival: (rival.face in worn, rival.rank != rank))
    return (rival.name for rival in cast)


@dataclass(frozen=True, slots=True)
class Table:
    seats: tuple[Seat, ...]
    name: str = ""
    wager: str = ""
    id: str = field(default_factory=lambda: secrets.token_hex(6))
    """Names the table's files, so that no player's words become a path. Empty if it has none."""

    def is_called(self, typed: str) -> bool:
        """By its name, in any letter case, or by its id."""
        return typed.strip().casefold() in (self.name.casefold(), self.id)

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(at for at, seat in enumerate(self.seats) if seat.bot is None)


def with_next_partner(seats: Sequence[Seat], times: int = 1) -> tuple[Seat, ...]:
    """All but the first move along, so that the second comes to sit opposite the first at a table of four."""
    stay = len(seats) - times % max(1, len(seats) - 1)
    return (*seats[:1], *seats[stay:], *seats[1:stay])
