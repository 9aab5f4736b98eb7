"""The menu's large tiles: a game, the Arcade Run, and whatever there is to continue."""

import math
from dataclasses import dataclass

from game.art import cards
from game.art.lettering import sign
from game.art.picture import Picture
from game.art.svg import emoji, symbol, whole_svg_picture
from game.scenes.menu.sheet import Poster
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.card_sprite import paint_card
from game.ui.controls import Button, Control, steady
from game.ui.geometry import Point, Rect
from game.ui.motion import Pose
from game.ui.theme import Colour


def poster_cards(poster: Poster) -> list[Picture]:
    return [whole_svg_picture("poster card", svg, cards.WIDTH, cards.HEIGHT) for svg in poster.cards]


def paint_fan(
    canvas: Canvas, poster: Poster, at: Point, scale: float, heat: float = 0, time: float = 0
) -> None:
    """A game's showcase cards, which spread and bob as `heat` rises."""
    shown = poster_cards(poster)
    for number, card in enumerate(shown):
        side = number - (len(shown) - 1) / 2
        across, down = side * (70 + 10 * heat), 14 * abs(side) - 6 + 6 * heat * math.sin(3 * time + number)
        paint_card(
            canvas, card, Pose(at.x + across * scale, at.y + down * scale, side * (11 + 2 * heat), scale)
        )


@dataclass(kw_only=True)
class GameTile(Control):
    poster: Poster
    time: float
    chosen: bool = False

    def paint(self, canvas: Canvas, heat: float, pushed: bool) -> None:
        looks = self.poster, self.label, self.rect, self.chosen, heat, pushed, heat and self.time
        canvas.repeat(looks, self._paint, canvas, heat, pushed)

    def _paint(self, canvas: Canvas, heat: float, pushed: bool) -> None:
        rect, accent = self.rect.moved(0, -18 * heat + 5 * pushed), Colour(*self.poster.accent)
        canvas.panel(rect, accent, 30, theme.PANEL.toward(accent, 0.16 * self.chosen), glow=heat)
        window = Rect.between(rect.left + 14, rect.top + 14, rect.right - 14, rect.bottom - 128)
        canvas.box(window, accent.faded(0.3 + 0.15 * heat), 20, to=accent.faded(0.1), radial=True)
        scale = min(window.height / 350, rect.width / 450)
        paint_fan(canvas, self.poster, Point(window.x, window.y), scale, heat, self.time)
        if self.chosen:
            canvas.disc(rect.right - 20, rect.top + 20, 28, accent)
            canvas.picture(symbol("tick", 34), rect.right - 20, rect.top + 20, tint=theme.INK)
        canvas.text(self.label, rect.x, rect.bottom - 90, theme.TITLE, accent, room=rect.width - 24)
        canvas.text(
            self.poster.players, rect.x, rect.bottom - 46, theme.STRONG, theme.MIST, room=rect.width - 24
        )


@steady
class RunBanner(Control):
    @staticmethod
    def pictures() -> tuple[Picture, Picture]:
        return emoji("🎰", 120), sign("ARCADE RUN", 52, theme.ORANGE)

    def paint(self, canvas: Canvas, heat: float, pushed: bool) -> None:
        rect, (machine, title) = self.rect, self.pictures()
        canvas.panel(rect, theme.GOLD, 30, glow=heat)
        canvas.picture(machine, rect.left + 100, rect.y)
        canvas.picture(title, rect.left + 168 + title.width / 2, rect.y - 26)
        canvas.text(
            "Five rounds, two spins, one high score",
            rect.left + 190,
            rect.y + 36,
            theme.STRONG,
            theme.MIST,
            align="left",
        )
        Button("Start", Rect(rect.right - 166, rect.y - 2, 250, 72)).paint(canvas, heat, pushed)


@steady
@dataclass(kw_only=True)
class ContinueTile(Control):
    name: str
    summary: str

    def paint(self, canvas: Canvas, heat: float, pushed: bool) -> None:
        rect = self.rect.moved(0, 3 * pushed)
        canvas.panel(rect, theme.GREEN, 30, glow=heat)
        left, room = rect.left + 36, rect.width - 72
        indent = 20 + canvas.text(self.label, left, rect.y - 38, theme.TITLE, theme.GREEN, align="left")
        canvas.text(
            self.name, left + indent, rect.y - 34, theme.SMALL_LABEL, align="left", room=room - indent
        )
        canvas.paragraph(self.summary, Rect(rect.x, rect.y + 30, room, 0), theme.NOTE, theme.MIST)
