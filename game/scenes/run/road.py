"""The road of a run: a carpet that leads past a cabinet for each round and each spin, to a trophy."""

import math
from collections.abc import Iterator

from game.art import hall
from game.art.drawings import Frame
from game.art.picture import Picture
from game.logic.modes.arcade_run import ArcadeRun
from game.logic.modes.scorecard import ROUNDS
from game.scenes.portrait import Expression, paint_portrait, portrait
from game.scenes.poster import Poster, poster_of
from game.scenes.run.scoreboard import Scoreboard
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.furniture import Stand, paint_marquee
from game.ui.geometry import Rect
from game.ui.layout import Panel, Paragraph
from game.ui.motion import ease_out
from game.ui.theme import Colour, Type

_PAINTS = (
    ("#35e0ff", "#0f5a8a"),
    ("#ff4f8b", "#5a1a8a"),
    ("#7dff8a", "#14604a"),
    ("#ff9142", "#7a1a14"),
    ("#b18cff", "#34208a"),
)
"""The trim and the body of each round's cabinet."""
_UNLIT, _CARPET = Colour(0.6, 0.56, 0.74), Colour.of("#b81c44")
_FLOOR, _MARKER, _HOP, _NEON_ROOM = 58, 46, 60, 80
_MODE_PLATE = Frame(-96, -186, 192, 172)
_MODE = Type(theme.SMALL_LABEL.font, 25)
"""Not a size that larger text enlarges, since a cabinet has no room to grow."""


def round_cabinet(number: int) -> Picture:
    return hall.cabinet(*_PAINTS[number - 1])


class Road:
    def __init__(self, run: ArcadeRun, board: Scoreboard, area: Rect) -> None:
        """Each stop stands over its column of the board."""
        self._run, self._area = run, area
        scale = min((board.step - 6) / hall.CABINET.width, (area.height - _FLOOR - 12) / hall.CABINET.height)
        y = area.bottom - _FLOOR - 0.3 * (area.height - _FLOOR - 12 - scale * hall.CABINET.height)
        places = [*map(board.x_of, range(len(run.card.route))), area.right - 90]
        self._stands = [Stand("cabinet", x, y, scale) for x in places]

    def pictures(self) -> Iterator[Picture]:
        yield from map(round_cabinet, range(1, ROUNDS + 1))
        yield from (hall.glass(), hall.prize(), hall.piece("slot-machine"))
        yield from (portrait(seat.avatar) for seat in self._run.card.people)
        for poster, _ in filter(None, self._played()):
            yield from poster.art()

    def _played(self) -> list[tuple[Poster, str] | None]:
        """The game and the mode of each stop, if it has them yet."""
        stops = map(self._run.played_at, range(len(self._run.card.route)))
        return [played and (poster_of(played[0], self._run.content), played[1]) for played in stops]

    def paint(self, canvas: Canvas, hop: float, time: float) -> None:
        """`hop` runs from 0 to 1 as the marker arrives from the stop before."""
        card, stands = self._run.card, self._stands
        before, here = stands[max(0, card.passed - 1)].x, stands[card.passed]
        x = before + (here.x - before) * ease_out(hop)
        canvas.still(self._paint_hall, x)
        canvas.repeat((self, card.passed, self._run.playing is None), self._paint_stops, canvas)
        if card.stop:
            turn, lift = self._run.turn, _HOP * math.sin(math.pi * ease_out(hop)) + 4 * math.sin(3 * time)
            canvas.box(Rect(x, here.y + 26, 84, 14), theme.BLACK.faded(0.5), 7, blur=6)
            avatar, face = card.people[turn].avatar, Expression("happy" if hop < 1 else "calm")
            with canvas.ambient():
                paint_portrait(canvas, avatar, x, here.y - 34 - lift, _MARKER, theme.PLAYERS[turn], 5, face)

    def _paint_hall(self, canvas: Canvas, reached: float) -> None:
        area, y = self._area, self._stands[0].y
        headroom = y - hall.CABINET.height * self._stands[0].scale - area.top
        for down, neon in ((0.35, theme.CYAN), (0.55, theme.PINK)) if headroom > _NEON_ROOM else ():
            tube = Rect(area.x, area.top + down * headroom, area.width - 80, 6)
            canvas.box(tube.grown(4), neon.faded(0.6), 7, blur=12)
            canvas.box(tube, neon.toward(theme.WHITE, 0.55), 3)
        floor = Rect.between(area.left + 4, y - 26, area.right - 4, area.bottom - 4)
        canvas.box(floor, theme.RAISED, 22, to=theme.PANEL)
        carpet = Rect.between(area.left + 4, y + 8, area.right - 4, y + 44)
        canvas.box(carpet, _CARPET, to=theme.WINE)
        for edge in (carpet.top, carpet.bottom):
            canvas.box(carpet._replace(y=edge, height=3), theme.GOLD.toward(theme.WINE, 0.25))
        for x in range(round(carpet.left) + 22, round(carpet.right) - 10, 32):
            if x < reached:
                canvas.disc(x, carpet.y, 10, theme.GOLD.faded(0.7), blur=7)
            canvas.disc(x, carpet.y, 5, theme.CREAM if x < reached else theme.NIGHT.faded(0.55))

    def _paint_stops(self, canvas: Canvas) -> None:
        card = self._run.card
        for at, (stop, stand, played) in enumerate(
            zip(card.route, self._stands, self._played(), strict=False)
        ):
            picture = hall.piece("slot-machine") if stop.is_spin else round_cabinet(stop.number)
            height = picture.height * stand.scale
            body = Rect(stand.x, stand.y - height / 2, picture.width * stand.scale, height)
            if at == card.passed:
                canvas.box(body.grown(-8 if stop.is_spin else 2), theme.GOLD.faded(0.85), 24, blur=26)
            canvas.picture(
                picture, body.x, body.y, scale=stand.scale, tint=_UNLIT if at > card.passed else theme.WHITE
            )
            if played:
                _paint_game(canvas, stand, *played)
            elif not stop.is_spin:
                paint_marquee(canvas, str(stop.number), stand)
                if at == card.passed:
                    canvas.headline("?", *stand.point(*hall.SCREEN.middle), Type(theme.SIGN.font, 72))
        end = self._stands[-1]
        canvas.picture(hall.prize(), end.x, end.y - hall.prize().height * end.scale / 2, scale=end.scale)


def _paint_game(canvas: Canvas, stand: Stand, poster: Poster, mode: str) -> None:
    screen = stand.rect(hall.SCREEN)
    poster.as_far_as_drawn(canvas).paint_window(canvas, screen, theme.NIGHT)
    canvas.picture(hall.glass(), screen.x, screen.y, scale=stand.scale * 1.02)
    paint_marquee(canvas, poster.title, stand)
    plate = Panel(Paragraph(mode, _MODE, align="centre"), poster.accent, radius=12, padding=(6, 6))
    place = stand.rect(_MODE_PLATE)
    plate.paint(canvas, place._replace(height=min(place.height, plate.height_in(place.width))))
