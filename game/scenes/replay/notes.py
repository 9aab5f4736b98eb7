"""What the viewer says in words: the log so far, a review's verdict, and the better move."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.analysis.review import Finding, Review, costliest
from game.art.lettering import width_of, wrapped
from game.logic.english import counted
from game.logic.kernel.view import is_draw, winners_of
from game.scenes.replay import layout
from game.scenes.replay.timeline import paint_mark
from game.scenes.table.afterword import review_question
from game.storage.replays import Replay
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import CachedControl, Control
from game.ui.geometry import Point, Rect

_LINE, _GAP = 30, 10
_VERDICT = Rect(layout.SIDE_BODY.x, layout.SIDE_BODY.top + 150, layout.SIDE_BODY.width - 16, 0)


def percent(chance: float) -> str:
    """Like a hint, it never promises a win nor rules one out."""
    return "<1%" if chance < 0.01 else ">99%" if chance > 0.99 else f"{chance:.0%}"


def verdict(costly: int, name: str, *, won: bool, is_whole: bool, drew: bool = False) -> str:
    """With no name, it speaks to the player."""
    who, whom = name or "You", name or "you"
    these = "this move" if costly == 1 else "these moves"
    if costly:
        return f"{who} won, though {these} put it at risk." if won else f"Perhaps: {these} cost {whom} most."
    if not is_whole:
        return "No costly move so far, but there was no time to weigh them all."
    if won:
        return f"{who} won, and the expert found nothing clearly better. Well played!"
    if drew:
        return f"It was a draw, and the expert found no move that clearly cost {whom} a win."
    return f"The expert found no move that clearly cost {whom}. Sometimes it is just the cards."


def paint_verdict(
    canvas: Canvas, replay: Replay, seat: int, findings: Sequence[Finding], review: Review
) -> None:
    area, name = layout.SIDE_BODY, "" if list(replay.table.people) == [seat] else replay.table.names[seat]
    won, drew = seat in winners_of(replay.outcome.places), is_draw(replay.outcome.places)
    canvas.text(
        review_question(replay, seat), area.x, area.top + 42, theme.TITLE, theme.GOLD, room=area.width
    )
    words = verdict(len(costliest(findings)), name, won=won, is_whole=review.is_whole, drew=drew)
    canvas.paragraph(words, _VERDICT, theme.STRONG, align="centre")
    share = "" if len(findings) == review.turns else f"{len(findings)} of "
    basis = f"Estimates for {share}{counted(review.turns, 'move')}, from what could be seen at the time."
    canvas.paragraph(basis, _VERDICT._replace(y=area.bottom - 50), theme.NOTE, theme.MIST, "centre")


class _CostlyMove(CachedControl):
    number: int
    finding: Finding
    names: tuple[str, ...]
    chosen: bool

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        rect, finding = self.rect.moved(0, 2 if pushed else 0), self.finding
        edge = theme.ROSE if self.chosen else theme.EDGE.toward(theme.ROSE, highlight)
        canvas.panel(rect, edge, 18, theme.INK, glow=highlight)
        left, right, y = rect.left + 16, rect.right - 16, rect.top + 30
        paint_mark(canvas, self.number, Point(left + 16, y))
        canvas.text(f"Move {finding.at + 1}", left + 46, y, theme.LABEL, align="left")
        rows = (
            (finding.played, finding.chance, theme.ROSE),
            (finding.best.move, finding.best.chance, theme.GREEN),
        )
        for row, (word, (move, chance, colour)) in enumerate(zip(("Played", "Better"), rows, strict=True), 1):
            middle, room = y - 8 + 56 * row, rect.width - 120
            first, *rest = wrapped(f"{word}: {move.named(self.names)}", *theme.NOTE, room)
            for words, down in [(first, -13), (" ".join(rest), 13)] if rest else [(first, 0)]:
                canvas.text(words, left, middle + down, theme.NOTE, colour, align="left", room=room)
            canvas.text(percent(chance), right, middle, theme.SMALL_LABEL, colour, align="right")


def costly_moves(
    replay: Replay, findings: Sequence[Finding], at: int, go_to: Callable[[int], None]
) -> Iterator[Control]:
    area, move = layout.SIDE_BODY, partial(_CostlyMove, names=tuple(replay.table.names))
    for number, finding in enumerate(costliest(findings), 1):
        rect, go = Rect(area.x, area.top + 134 + 186 * number, area.width, 172), partial(go_to, finding.at)
        label, chosen = f"Costly move {number}", finding.at == at
        yield move(label, rect, go, id=f"costly {number}", number=number, finding=finding, chosen=chosen)


def paint_better_move(canvas: Canvas, finding: Finding, names: Sequence[str], x: float, foot: float) -> None:
    best, room = finding.best, 940
    reason = wrapped(best.why, *theme.NOTE, room)
    height = 56 + _LINE * len(reason)
    words = f"Better: {best.move.named(names)} · {percent(best.chance)} to win, not {percent(finding.chance)}"
    strong, note = canvas.look.sized(theme.STRONG), canvas.look.sized(theme.NOTE)
    width = min(room, max(width_of(words, *strong), *(width_of(line, *note) for line in reason)))
    panel = Rect(x, max(foot, height) - height / 2, width + 48, height)
    canvas.panel(panel, theme.GREEN, 22, theme.INK, glow=0.6)
    canvas.text(words, x, panel.top + 26, theme.STRONG, theme.GREEN, room=room)
    for row, line in enumerate(reason):
        canvas.text(line, x, panel.top + 60 + _LINE * row, theme.NOTE, room=room)
