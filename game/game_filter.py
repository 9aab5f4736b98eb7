"""What a player asks of a game. The menu and the command line share it, so it needs none of the games."""

from typing import NamedTuple, Protocol


class Listed(Protocol):
    @property
    def title(self) -> str: ...

    @property
    def seats(self) -> range: ...

    @property
    def minutes(self) -> int: ...


class GameFilter(NamedTuple):
    """Whatever is left empty admits every game."""

    players: int = 0
    minutes: int = 0
    """The most that a deal may take."""
    kind: str = ""
    name: str = ""
    """Words that must all be in the title."""

    def admits(self, game: Listed, kind: str) -> bool:
        return (
            (not self.players or self.players in game.seats)
            and (not self.minutes or game.minutes <= self.minutes)
            and self.kind in ("", kind)
            and all(word in game.title.casefold() for word in self.name.casefold().split())
        )
