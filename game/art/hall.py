"""The hall's furniture by itself, for the screens that show a piece of it."""

from functools import cache

from game.art.drawings import Frame
from game.art.picture import Picture
from game.art.svg import framed_picture, part

HALL = "rooms/hall"
CABINET, MARQUEE, SCREEN = Frame(-108, -506, 216, 510), Frame(-81, -490, 162, 64), Frame(-78, -400, 156, 136)
"""From the point between a cabinet's feet."""
_PIECES = {
    "golden-doors": Frame(818, 254, 284, 510),
    "run-cabinet": Frame(1686, 292, 208, 562),
    "saved-tables": Frame(18, 870, 216, 232),
    "slot-machine": Frame(1684, 830, 220, 272),
}
_PRIZE = Frame(-90, -330, 180, 336)


def _used(name: str, frame: Frame, attributes: str = "") -> Picture:
    use = f'<use href="#{name}" stroke-linecap="round" stroke-linejoin="round" {attributes}/>'
    return framed_picture(name, use, frame, HALL)


@cache
def cabinet(trim: str, body: str) -> Picture:
    return _used("cabinet", CABINET, f'color="{trim}" fill="{body}"')


@cache
def glass() -> Picture:
    """What lies over a cabinet's screen."""
    return _used("glass", SCREEN)


@cache
def prize() -> Picture:
    """A trophy on its plinth."""
    return _used("prize", _PRIZE)


def piece(name: str) -> Picture:
    return part(HALL, _PIECES[name], only=(name,))


def every_piece() -> list[Picture]:
    return [glass(), prize(), *map(piece, _PIECES)]
