"""The targeting arrow, and what the move would do if it were let go now."""

import math

from game.art.svg import symbol
from game.logic.descriptions.sorcery import piece_id
from game.logic.english import sentence_case, signed
from game.logic.games.sorcery import Preview
from game.logic.games.sorcery.preview import MinionForecast
from game.scenes.games.sorcery.animator import DuelAnimator
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Point

_DOT_GAP, _MOST_FORETOLD = 34, 3


def paint_arrow(canvas: Canvas, start: Point, end: Point, time: float, *, locked: bool) -> None:
    length, colour = math.dist(start, end), theme.GOLD if locked else theme.CREAM
    if length < 60:
        return

    def along(share: float) -> Point:
        bow = 0.16 * abs(end.x - start.x) * math.sin(math.pi * share)
        return Point(start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share - bow)

    for dot in range(int(length / _DOT_GAP) - 1):
        share = (dot + 2 * time % 1) * _DOT_GAP / length
        canvas.disc(*along(share), 10 + 4 * share, theme.INK)
        canvas.disc(*along(share), 7 + 4 * share, colour)
    behind = along(1 - 20 / length)
    heading = math.degrees(math.atan2(end.y - behind.y, end.x - behind.x))
    canvas.disc(*end, 38, theme.INK)
    canvas.disc(*end, 38, colour, outline=5)
    canvas.picture(symbol("arrow", 48), *end, angle=heading or 1e-6, tint=colour)


def paint_preview(canvas: Canvas, preview: Preview, animator: DuelAnimator) -> None:
    for life in preview.life:
        x, y = animator.place_of(life.seat)
        fill = theme.GREEN if life.change > 0 else theme.ROSE
        canvas.pill(
            f"{signed(life.change)} life{'?' if life.chance else ''}", x, y - 76, theme.LABEL, theme.INK, fill
        )
    for minion in preview.minions:
        if token := animator.tokens.get(piece_id(minion.id)):
            x, y, *_ = token.sprite.glide.goal
            fill = theme.ROSE if minion.fate in ("dies", "is exiled") else theme.GOLD
            for row, words in enumerate(_foretold(minion, token.piece.numbers)):
                words = sentence_case(words) + ("?" if minion.chance else "")
                canvas.pill(
                    words, x, y + 62 - 52 * row, theme.LABEL, theme.INK, fill, edge=theme.INK, room=180
                )


def _foretold(minion: MinionForecast, numbers: tuple[int, ...]) -> list[str]:
    if minion.fate != "stays":
        return [minion.fate]
    words = [] if (minion.attack, minion.defence) == numbers else [f"then {minion.attack}/{minion.defence}"]
    words += ["frozen"] if minion.freezes else []
    words += [f"gains {word}" for word in minion.gained] + [f"loses {word}" for word in minion.lost]
    return words[:_MOST_FORETOLD]
