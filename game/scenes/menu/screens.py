"""What plays on a cabinet's screen: in its game's room, cards are played, lie a while and are swept up."""

from game.art.cards import card_back
from game.art.hall import SCREEN, glass
from game.scenes.poster import Poster, fanned
from game.ui.canvas import Canvas
from game.ui.card_sprite import paint_card
from game.ui.furniture import Stand
from game.ui.motion import Pose, ease_out

_ROUND, _DEAL, _FLIGHT, _SWEEP = 6.5, 1.1, 0.45, 0.35
"""In seconds."""
_FIRST_IN, _LAG = 5.6, 0.7
"""Each screen lags the one before. At the start, where reduced motion leaves them, all of them are still."""
_CARD_SCALE = 0.33


def _clock(place: int, time: float) -> float:
    return time + _FIRST_IN - _LAG * place


def round_at(place: int, time: float) -> int:
    """How often the screen at that place in the row has been cleared."""
    return int(_clock(place, time) // _ROUND)


def paint_screen(canvas: Canvas, poster: Poster, stand: Stand, place: int, time: float, light: float) -> None:
    """Under a `light` the screen brightens, and its cards spread and bob."""
    since = _clock(place, time) % _ROUND
    if _DEAL < since < _ROUND - _SWEEP and not light:
        canvas.still(_paint, poster, stand, _DEAL, 0, 0)
    else:
        _paint(canvas, poster, stand, since, time, light)


def _paint(canvas: Canvas, poster: Poster, stand: Stand, since: float, time: float, light: float) -> None:
    screen, cards = stand.rect(SCREEN), poster.pictures()
    middle, scale = stand.point(0, -316 - 6 * light), _CARD_SCALE * stand.scale * (1 + 0.1 * light)
    swept = max(0, 1 - (_ROUND - since) / _SWEEP) ** 2
    with canvas.clipped(screen):
        poster.paint_room(canvas, screen, 0.85 + 0.15 * light)
        for number, card in enumerate(cards):
            flown = min(1, (since - (_DEAL - _FLIGHT) * number / len(cards)) / _FLIGHT)
            x, y, angle, _ = fanned(number, len(cards), middle, scale, light, time)
            # They come from the left, the far side and the right, as if from three players.
            side, left = number % 3 - 1, 1 - ease_out(flown)
            x += screen.width * (0.9 * side * left + 1.1 * swept)
            y -= screen.height * left * (0.3 if side else 1.1)
            if flown > 0:
                pose, flatness = Pose(x, y, angle + 70 * left, scale), min(1, abs(flown - 0.3) / 0.3)
                paint_card(canvas, card if flown > 0.3 else card_back(), pose, flatness=flatness)
    canvas.picture(glass(), screen.x, screen.y, scale=stand.scale * 1.02)
