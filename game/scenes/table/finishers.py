"""Those whom the results put on stage: how each one stands, and the plate that tells its points."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.art.cast import Pose
from game.art.fonts import Font
from game.logic.english import signed, unsigned
from game.logic.modes.arcade_run import Payout
from game.logic.table.model import Role, Score
from game.scenes.table.badges import badge
from game.scenes.table.score_sheet import points_colour
from game.ui import theme
from game.ui.layout import Box, Figure, Grid, Paragraph, Text, column, row, spring
from game.ui.look import Look
from game.ui.plates import rule
from game.ui.theme import Type

_POINTS, _PARTNERS = Type(Font.NAME, 66), Type(Font.NAME, 34)
_ON_ONE_LINE = 24
"""The most letters of partners' names."""
_ROLE_INK = theme.GOLD.toward(theme.CREAM, 0.6)
_MOST_ITEMS = 5


@dataclass(frozen=True, eq=False, kw_only=True)
class Finisher:
    """One seat, or partners who score together."""

    name: str
    avatars: tuple[str, ...]
    place: int
    """0 if there is none to give, as in a draw."""
    pose: Pose
    role: Role
    payout: Payout | None
    headings: tuple[str, str]
    """For the payout's points and its total. A number without one is left out."""
    leads: bool = False
    """Whether its total is the best."""
    scores: Sequence[Score] = ()

    @property
    def has_won(self) -> bool:
        return self.pose in ("cheering", "gloating")

    def face(self, counted: float, look: Look, *, wraps: bool) -> Box:
        """For a podium. The points run up to their `counted` share, and long items may take more lines."""
        items = [_item(score, look, wraps=wraps) for score in self.scores[-_MOST_ITEMS:]]
        numbers = (
            column(Text(heading, look.sized(theme.NOTE), theme.MIST), number)
            for heading, number in self._numbers(counted, _POINTS if not items else theme.HEADING)
        )
        is_long = len(self.avatars) > 1 and len(self.name) > _ON_ONE_LINE
        return column(
            Paragraph(self.name, _PARTNERS, align="centre") if is_long else Text(self.name, theme.TITLE),
            row(*self._role(look.sized(theme.STRONG)), gap=8) if self.role.title else None,
            row(*numbers, gap=16, even=True) if self.payout else None,
            *([rule(), Grid(items, (12, 4))] if items else ()),
            gap=4,
        )

    def line(self, counted: float) -> Box:
        """For the list of those who have no room on the podium."""
        numbers = [number for _, number in self._numbers(counted, theme.LABEL)]
        if numbers:
            numbers.insert(-1, Text(self.headings[1], theme.NOTE, theme.MIST))
        items = " · ".join(score.working for score in self.scores)
        about = self._role(theme.NOTE) if self.role.title else [Text(items, theme.NOTE, theme.MIST, "left")]
        name = Text(self.name, theme.LABEL, align="left")
        return column(name, row(row(*about, spring(), gap=4, grows=True), *numbers, gap=10))

    def counted_points(self, counted: float) -> int:
        return round(self.payout.points * counted) if self.payout else 0

    def _role(self, style: Type) -> list[Box]:
        title, picture = Text(self.role.title, style, _ROLE_INK), badge(self.role)
        return [Figure(picture, 1.3 * style.size / picture.height), title] if picture else [title]

    def _numbers(self, counted: float, style: Type) -> list[tuple[str, Box]]:
        if not self.payout:
            return []
        (points, total), so_far = self.payout, self.counted_points(counted)
        numbers = (
            Text(signed(so_far), style, points_colour(points)),
            Text(unsigned(total - points + so_far), style, theme.GOLD if self.leads else theme.CREAM),
        )
        return [(heading, number) for heading, number in zip(self.headings, numbers, strict=True) if heading]


def pose_at(place: int, places: Sequence[int], *, is_defeat: bool, is_here: bool) -> Pose:
    """`is_defeat` is for the people at this screen, and `is_here` tells whether this is one of them."""
    if len(places) == 1:
        return "sulking" if is_defeat else "cheering"
    if max(places) == 1:
        return "waving"
    if place == 1:
        return "gloating" if is_defeat else "cheering"
    if place == max(places):
        return "sulking"
    if (is_defeat and is_here) or place == max(places) - 1 > 3:
        return "fretting"
    return "clapping" if place % 2 else "waving"


def _item(score: Score, look: Look, *, wraps: bool) -> list[Box]:
    words = score.working or score.label if score.note else f"{score.label}: {score.working}"
    kind, style = Paragraph if wraps else Text, look.sized(theme.NOTE)
    return [
        kind(words, style, theme.CREAM, "left", grows=True),
        Text(score.note, style, theme.MIST, "right"),
        Text(signed(score.points), look.sized(theme.SMALL_LABEL), points_colour(score.points), "right"),
    ]
