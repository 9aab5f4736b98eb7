"""What the viewer says in words: the log so far, a review's verdict, and the better move."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.analysis.review import Finding, Review, costliest
from game.logic.english import counted
from game.logic.kernel.moves import Move
from game.logic.kernel.view import is_draw, winners_of
from game.scenes.replay.timeline import paint_mark
from game.scenes.table.afterword import review_question
from game.scenes.table.hint_panels import paint_advice
from game.storage.replays import Replay
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import CachedControl, Control
from game.ui.geometry import FIT, Point, Rect
from game.ui.layout import Box, Drawing, Panel, Paragraph, Text, column, row
from game.ui.look import Look
from game.ui.theme import Colour

_COSTLY_HEIGHT = 164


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


def verdict_box(replay: Replay, seat: int, findings: Sequence[Finding], review: Review) -> Box:
    name = "" if list(replay.table.people) == [seat] else replay.table.names[seat]
    won, drew = seat in winners_of(replay.outcome.places), is_draw(replay.outcome.places)
    words = verdict(len(costliest(findings)), name, won=won, is_whole=review.is_whole, drew=drew)
    heading = Text(review_question(replay, seat), theme.TITLE, theme.GOLD)
    return column(heading, Paragraph(words, theme.STRONG, align="centre"), gap=8)


def basis_box(findings: Sequence[Finding], review: Review) -> Box:
    share = "" if len(findings) == review.turns else f"{len(findings)} of "
    basis = f"Estimates for {share}{counted(review.turns, 'move')}, from what could be seen at the time."
    return Paragraph(basis, theme.NOTE, theme.MIST, "centre")


class _CostlyMove(CachedControl):
    number: int
    finding: Finding
    names: tuple[str, ...]
    chosen: bool

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        finding = self.finding
        mark = Drawing(lambda canvas, at: paint_mark(canvas, self.number, Point(at.x, at.y)), width=36)
        lines = column(
            row(mark, Text(f"Move {finding.at + 1}", theme.LABEL, align="left", grows=True), gap=10),
            self._line("Played", finding.played, finding.chance, theme.ROSE),
            self._line("Better", finding.best.move, finding.best.chance, theme.GREEN),
        )
        edge = theme.ROSE if self.chosen else theme.EDGE.toward(theme.ROSE, highlight)
        tile = Panel(lines, edge, theme.PANEL, padding=(14, 8), glow=highlight)
        tile.paint(canvas, self.rect.moved(0, 2 if pushed else 0))

    def _line(self, word: str, move: Move, chance: float, ink: Colour) -> Box:
        words = Paragraph(f"{word}: {move.named(self.names)}", theme.NOTE, ink, grows=True)
        return row(words, Text(percent(chance), theme.SMALL_LABEL, ink), gap=8, grows=True)


def costly_moves(
    replay: Replay, findings: Sequence[Finding], at: int, go_to: Callable[[int], None]
) -> Iterator[Control]:
    move = partial(_CostlyMove, names=tuple(replay.table.names))
    for number, finding in enumerate(costliest(findings), 1):
        label, go, chosen = f"Costly move {number}", partial(go_to, finding.at), finding.at == at
        size = FIT._replace(height=_COSTLY_HEIGHT)
        yield move(label, size, go, id=f"costly {number}", number=number, finding=finding, chosen=chosen)


def paint_better_move(canvas: Canvas, finding: Finding, names: Sequence[str], place: Rect) -> None:
    best = finding.best
    words = f"Better: {best.move.named(names)} · {percent(best.chance)} to win, not {percent(finding.chance)}"

    def heading(look: Look) -> Box:
        return Text(words, look.sized(theme.STRONG), theme.GREEN, "left")

    paint_advice(canvas, heading, best.why, theme.GREEN, place)
