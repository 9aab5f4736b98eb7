"""The targeting arrow, and what the move would do if it were let go now."""

import math

from game.art.duel_pieces import piece
from game.logic.descriptions.sorcery import piece_id
from game.logic.english import sentence_case, signed
from game.logic.games.sorcery import Preview
from game.logic.games.sorcery.preview import MinionForecast
from game.scenes.games.sorcery.animator import DuelAnimator
from game.scenes.games.sorcery.heroes import LIFE_AT
from game.scenes.games.sorcery.layout import BOARD
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.geometry import Point

_CHEVRON_GAP, _HEAD_LENGTH = 52, 84


def paint_arrow(canvas: Canvas, start: Point, end: Point, time: float, *, locked: bool) -> None:
    """Its point is at the end. It is gold once it has a target."""
    length, colour = math.dist(start, end), theme.GOLD if locked else theme.CREAM
    if length < _HEAD_LENGTH:
        return
    bend = start.toward(end, 0.3)
    bend = bend._replace(y=bend.y - min(200, 0.36 * abs(end.x - start.x)))

    def lay(name: str, share: float, scale: float, back: float = 0) -> None:
        behind, ahead = start.toward(bend, share), bend.toward(end, share)
        x, y = behind.toward(ahead, share)
        heading = math.atan2(ahead.y - behind.y, ahead.x - behind.x)
        x, y = x - back * math.cos(heading), y - back * math.sin(heading)
        canvas.picture(piece(name), x, y, scale=scale, angle=math.degrees(heading) or 1e-6, tint=colour)

    count = max(1, round(length / _CHEVRON_GAP))
    for share in ((at + 1.5 * time % 1) / count for at in range(count)):
        if share < 1 - _HEAD_LENGTH / length / 1.4:
            lay("chevron", share, 0.7 + 0.5 * share)
    lay("arrowhead", 1, 1, back=42)


def paint_preview(canvas: Canvas, preview: Preview, animator: DuelAnimator) -> None:
    for life in preview.life:
        x, y = animator.place_of(life.seat)
        words = f"{signed(life.change)} life{'?' if life.chance else ''}"
        fill = theme.GREEN if life.change > 0 else theme.ROSE
        canvas.pill(words, x + LIFE_AT.x + 20, y + LIFE_AT.y - 78, theme.LABEL, theme.INK, fill)
    for minion in preview.minions:
        if token := animator.tokens.get(piece_id(minion.id)):
            x, y = token.place
            fill = theme.ROSE if minion.fate in ("dies", "is exiled") else theme.GOLD
            # The first is on the side away from the other row, and none hides the numbers as they stand.
            ys = (y + 146, y + 10, y - 48) if y > BOARD.y else (y - 106, y - 48, y + 10)
            for down, words in zip(ys, _foretold(minion, token.piece.numbers), strict=False):
                words = sentence_case(words) + ("?" if minion.chance else "")
                canvas.pill(words, x, down, theme.LABEL, theme.INK, fill, room=190)


def _foretold(minion: MinionForecast, numbers: tuple[int, ...]) -> list[str]:
    if minion.fate != "stays":
        return [minion.fate]
    words = [] if (minion.attack, minion.defence) == numbers else [f"then {minion.attack}/{minion.defence}"]
    words += ["frozen"] if minion.freezes else []
    words += [f"gains {word}" for word in minion.gained] + [f"loses {word}" for word in minion.lost]
    return words
