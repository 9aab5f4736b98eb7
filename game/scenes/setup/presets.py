"""A game's presets as cards that say what they change, and the card that opens all of its rules."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from game.art.lettering import wrapped
from game.art.picture import Picture
from game.logic.content import Content
from game.logic.kernel.game import Game
from game.logic.rules_page import changes_made
from game.scenes.poster import poster_of
from game.scenes.seating import GAP
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.card_sprite import paint_card
from game.ui.controls import Control, Tile
from game.ui.geometry import FIT, Rect, Size
from game.ui.layout import Box, Confined, Controls, Slot, column, grid, row
from game.ui.look import Look
from game.ui.motion import Pose
from game.ui.pager import Pager
from game.ui.theme import Colour

_IN_ONE_ROW, _A_PAGE, _LOW = 5, 8, 110
_PADDING, _LEAST_ART, _MOST_ART = 14, 64, 124
_WIDEST = 320
_USUAL, _AS_NAMED = "The usual way to play", "Just that rule"


class PresetCard(Tile):
    changes: tuple[str, ...]
    cards: tuple[Picture, ...]
    art_width: float
    colour: Colour = theme.GOLD
    radius: float = 20

    def paint_inside(self, canvas: Canvas, rect: Rect, edge: Colour, highlight: float) -> None:
        self._paint_changes(canvas, rect.inset(left=_PADDING + self.art_width, right=_PADDING))
        for side, card in zip((-1, 1), self.cards if self.art_width else (), strict=False):
            x = rect.left + 8 + self.art_width * (0.5 + 0.1 * side)
            paint_card(canvas, card, Pose(x, rect.y, side * (6 + 3 * highlight), self.art_width / 330))

    def _paint_changes(self, canvas: Canvas, area: Rect) -> None:
        """As many changes as there is room for, and the number of the rest."""
        note = canvas.look.sized(theme.NOTE)
        name = theme.LABEL if area.height > _LOW else theme.SMALL_LABEL
        head, step = canvas.look.height(name), canvas.look.height(theme.NOTE)
        fit = int((area.height - 10 - head) // step)
        lines = self.changes or wrapped(_USUAL, *note, area.width if fit > 1 else math.inf)
        if not self.changes and len(lines) > fit:
            lines = wrapped(_USUAL, *theme.NOTE, area.width)
        if len(lines) > fit:
            lines = (
                *lines[: fit - 1],
                f"and {len(lines) - fit + 1} more" if fit > 1 else f"{len(lines)} changes",
            )
        elif lines == (self.label,):
            lines = (_AS_NAMED,)
        lines = lines[:fit]
        top = area.y - (head + step * len(lines)) / 2
        write = partial(canvas.text, x=area.left, align="left", room=area.width)
        write(
            self.label,
            y=top + head / 2,
            style=name,
            colour=self.colour if self.chosen else theme.CREAM,
        )
        for at, line in enumerate(lines):
            write(line, y=top + head + step * (at + 0.5), style=theme.NOTE)


class MoreRules(Tile):
    fill: Colour = theme.PANEL
    radius: float = 20

    def measure(self, look: Look) -> Size:
        return 0.85 * look.width(self.label, theme.LABEL) + 20, 0

    def paint_inside(self, canvas: Canvas, rect: Rect, edge: Colour, highlight: float) -> None:
        for at, knob in enumerate((-16, 16, -6)):
            y = rect.top + 0.16 * rect.height + 17 * at
            canvas.box(Rect(rect.x, y, 66, 5), theme.LILAC, 2.5)
            canvas.disc(rect.x + knob * (1 - 2 * highlight), y, 7.5, theme.CYAN)
        room = rect.width - 20
        canvas.text(self.label, rect.x, rect.top + 0.6 * rect.height, theme.LABEL, room=room)
        canvas.text(self.note, rect.x, rect.top + 0.82 * rect.height, theme.NOTE, theme.MIST, room=room)


class Presets:
    def __init__(self, game: Game, content: Content) -> None:
        presets, decks = content.presets_for(game.id), content.preset_decks_for(game.id)
        self._changes = {name: changes_made(game, options) for name, options in presets.items()}
        for name in self._changes.keys() & decks.keys():
            self._changes[name] = {f"Deck: {content.decks[decks[name]].name}": ""} | self._changes[name]
        self._by_id = {f"preset {at}": changes for at, changes in enumerate(self._changes.values())}
        self._cards = poster_of(game.id, content).pictures()
        self._places = min(_A_PAGE, len(presets))
        self.pager = Pager("preset", list(enumerate(presets)), _A_PAGE - (len(presets) > _A_PAGE))

    def controls(
        self, look: Look, chosen: str | None, choose: Callable[[str], object], area: Rect
    ) -> Iterator[Control]:
        """If they need pages, the last place turns to the next."""
        shown, more = self.pager.shown, Tile("More…", FIT, partial(self.pager.turn, 1), id="presets")
        is_one_row = self._places <= _IN_ONE_ROW
        # In one row, each is as wide as its words need, and all or none of them have room for two cards.
        needs = [self._width_of(name, look) if is_one_row else 0 for _, name in shown]
        spare = (area.width + GAP - sum(needs)) / len(shown) - GAP if is_one_row and shown else 0
        art = min(_MOST_ART, spare) if spare >= _LEAST_ART else 0

        def card(at: int, name: str, rect: Rect) -> Iterator[Control]:
            pair, is_chosen = (
                tuple(self._cards[(at + each) % len(self._cards)] for each in range(2)),
                name == chosen,
            )
            yield PresetCard(
                name, rect, partial(choose, name), id=f"preset {at}", chosen=is_chosen, is_ticked=is_chosen,
                changes=tuple(self._changes[name]), cards=pair, art_width=art,
            )  # fmt: skip

        cards: list[Box] = [
            Controls(partial(card, *each), width=need, grows=True)
            for each, need in zip(shown, needs, strict=True)
        ]
        if is_one_row:
            return row(*cards, gap=GAP).controls(area, look)
        cards += [Box()] * (self._places - len(cards) - self.pager.has_more)
        cards += [Confined(Slot(more, is_tall=True))] * self.pager.has_more
        across = math.ceil(self._places / 2)
        halves = (Confined(grid(half, across, GAP), grows=True) for half in (cards[:across], cards[across:]))
        return column(*halves, gap=GAP).controls(area, look)

    def _width_of(self, name: str, look: Look) -> float:
        """Its words may be squeezed a little."""
        lines = *self._changes[name], _AS_NAMED
        words = look.width(name, theme.LABEL), *(look.width(line, theme.NOTE) for line in lines)
        return min(_WIDEST, 0.9 * max(words)) + 2 * _PADDING

    def about(self, control_id: str) -> str:
        """If it is a preset's: all that it changes or, if that is one rule, what the rule is."""
        changes = self._by_id.get(control_id, {})
        if len(changes) == 1:
            return " · ".join(filter(None, (*changes, *changes.values())))
        return " · ".join(changes)
