"""UNO positions in notation, with a dull stock unless a test names its own."""

from tests.positions import position

NAMES = ("Ann", "Ben", "Cy", "Di")
FILLER = "blue-1 blue-2 blue-3"


def uno(*hands, top="red-9", stock="yellow-8 " * 12, content=None, **options):
    return position("uno", *hands, rules=options, content=content, stock=f"{top} {stock}")
