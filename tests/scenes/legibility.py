"""Finds what makes a screen hard to read: words that collide, stray or are cut, and overlapping controls."""

from itertools import combinations

from game.art.lettering import MARGIN
from game.ui.geometry import CANVAS, Rect

_LETTERS = 0.9
"""How tall letters are, in ems."""
_LINE = 1.5
"""How tall the picture of a line is, in ems."""


def flaws(pilot, *, but=()):
    """Of the top scene, in words. Any that mentions one of `but` is left out.

    A control may lie wholly on an earlier one, as an arrow does on its row, and words on their own shadow.
    """
    lines = _lines(pilot)
    controls = [(each.id, rect) for each in pilot.scene.controls() if (rect := _in_sight(each))]
    found = [f"{words!r} is cut short" for words, _, is_cut in lines if is_cut]
    for things, kind in (([line[:2] for line in lines], "text"), (controls, "control")):
        found += [
            f"{kind} {name!r} leaves the canvas" for name, rect in things if not _is_within(rect, CANVAS)
        ]
        found += [
            f"{kind} {first!r} overlaps {second!r}"
            for (first, one), (second, other) in combinations(things, 2)
            if _common(one.grown(-1), other.grown(-1))
            and not (_is_within(other, one) if kind == "control" else first == second)
        ]
    return [flaw for flaw in found if not any(words in flaw for words in but)]


def _lines(pilot):
    """Each line of text as it was asked for, with where its letters lie and whether it was cut short."""
    canvas, lines, asked = pilot.window.scene_canvas, [], []
    text, picture = canvas.text, canvas.picture

    def note_text(words, *place, **how):
        asked[:] = [words] if words else []
        return text(words, *place, **how)

    def note_picture(art, x, y, **how):
        picture(art, x, y, **how)
        if asked:
            words, em = asked.pop(), art.height / _LINE
            rect = Rect(x, y, (art.width - 2 * MARGIN * em) * how.get("squeeze", 1), _LETTERS * em)
            rect = _common(canvas._scaled(rect).moved(canvas._across, canvas._down), _clip(canvas))
            if rect and canvas._opacity > 0.1:
                lines.append((words, rect, art.name != words))

    pilot.window.paint()
    canvas.begin()
    canvas.begin()  # twice, so that nothing is repeated from the frame before
    canvas.text, canvas.picture = note_text, note_picture
    try:
        pilot.scene.paint(canvas)
    finally:
        del canvas.text, canvas.picture
    return lines


def _clip(canvas):
    left, bottom, right, top = (edge / canvas.density for edge in canvas._clip)
    if not (left or bottom):
        return CANVAS.grown(10_000)
    whole = canvas.whole
    return Rect.between(whole.left + left, whole.bottom - top, whole.left + right, whole.bottom - bottom)


def _in_sight(control):
    return _common(control.rect, control.scroll.area) if control.scroll else control.rect


def _common(one, other):
    left, right = max(one.left, other.left), min(one.right, other.right)
    top, bottom = max(one.top, other.top), min(one.bottom, other.bottom)
    return Rect.between(left, top, right, bottom) if left < right and top < bottom else None


def _is_within(rect, outer):
    edge = outer.grown(1)
    return (
        edge.left <= rect.left
        and rect.right <= edge.right
        and edge.top <= rect.top
        and rect.bottom <= edge.bottom
    )
