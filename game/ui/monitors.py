"""The monitors, in an order that holds from one start to the next."""

from pyglet.display.base import Display, Screen

from game.storage.settings import MOST_MONITORS


def monitors(display: Display) -> list[Screen]:
    """The main one, and then the others from left to right. Mirrored monitors count once."""
    main = display.get_default_screen()
    others = {(screen.x, screen.y): screen for screen in display.get_screens()}
    others.pop((main.x, main.y), None)
    return [main, *(others[place] for place in sorted(others))][:MOST_MONITORS]
