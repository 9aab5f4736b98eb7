"""A duel's cards drawn with box lines: minions side by side on a board, and any card in full."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from rich import box
from rich.console import Console, ConsoleOptions, RenderResult
from rich.panel import Panel
from rich.table import Table as Grid
from rich.text import Text

from game.logic.english import counted
from game.logic.games.sorcery import Minion
from game.logic.kernel.cards import Card, Face

_ROOMY = 25
"""The width at which a minion has room for its rules text."""
_NARROWEST = 13


def printed_numbers(face: Face) -> str:
    numbers = {"minion": f" {face.attack}/{face.defence}", "ritual": f", {counted(face.charges, 'charge')}"}
    return face.type + numbers.get(face.type, "")


def live_numbers(minion: Minion) -> Text:
    attack, defence = minion.printed
    return Text.assemble(
        (str(minion.attack), _trend(minion.attack - attack)),
        ("/", "aside"),
        (str(minion.defence), _trend(-minion.damage or minion.defence - defence)),
    )


def _trend(change: int) -> str:
    return "raised" if change > 0 else "lowered" if change < 0 else "number"


def full_card(face: Face, *notes: Text) -> Panel:
    kind = Text.assemble((f"{face.cost} magic", "magic"), (f" · {printed_numbers(face)}", "aside"))
    lines = [kind, *[Text(face.text)] * bool(face.text), *notes]
    style = f"type.{face.type}"
    return Panel(Text("\n").join(lines), title=Text(face.name), title_align="left", border_style=style)


@dataclass(frozen=True)
class Minions:
    """A seat's minions, which share out whatever width there is."""

    board: Sequence[Minion]
    faces: Mapping[Card, Face]
    may_act: bool

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        across = max(1, min(len(self.board), options.max_width // _NARROWEST))
        width = min(_ROOMY, options.max_width // across)
        margin = int(width > _NARROWEST + 2)
        bodies = [Text("\n").join(self._lines(minion, width == _ROOMY)) for minion in self.board]
        height = 2 + max(len(body.wrap(console, width - 2 - 2 * margin)) for body in bodies)
        cards = [
            Panel(
                body,
                box.HEAVY if self._is_ready(minion) else box.ROUNDED,
                title=Text.assemble((str(place + 1), "typed"), self._readiness(minion)),
                title_align="left",
                subtitle=live_numbers(minion),
                subtitle_align="right",
                border_style="ready" if self._is_ready(minion) else "none",
                width=width,
                height=height,
                padding=(0, margin),
            )
            for place, (minion, body) in enumerate(zip(self.board, bodies, strict=True))
        ]
        grid = Grid.grid()
        for first in range(0, len(cards), across):
            grid.add_row(*cards[first : first + across])
        yield grid

    def _is_ready(self, minion: Minion) -> bool:
        return self.may_act and minion.actions > 0

    def _readiness(self, minion: Minion) -> str:
        return f" ready{f'×{minion.actions}' * (minion.actions > 1)}" * self._is_ready(minion)

    def _lines(self, minion: Minion, roomy: bool) -> Iterator[Text]:
        yield Text(minion.name, "type.minion")
        if words := [*minion.keywords, *["silenced"] * minion.silenced]:
            yield Text(", ".join(words), "notice")
        for number, ability in enumerate(minion.abilities, 1):
            which = f".{number} " * (len(minion.abilities) > 1)
            yield Text.assemble((f"{which}Pay {ability.cost}", "magic"), f": {ability.text}" * roomy)
        if not minion.silenced and (effects := _lasting_text(self.faces[minion.card])):
            yield Text(effects if roomy else "Has an effect", "aside")
        for card in minion.enchantments:
            yield Text(f"+{self.faces[card].name}", "type.enchantment")


def _lasting_text(face: Face) -> str:
    """The sentences about its triggers and auras. Keywords and prices change, so they are shown live."""
    endings = tuple(each.text.lower() for each in face.abilities if each.when not in ("activated", "played"))
    sentences = face.text.removesuffix(".").split(". ")
    return " ".join(f"{sentence}." for sentence in sentences if sentence.lower().endswith(endings))
