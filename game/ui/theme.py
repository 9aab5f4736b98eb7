"""Colours, type and timings."""

from typing import NamedTuple

from game.art.fonts import Font


class Colour(NamedTuple):
    red: float
    green: float
    blue: float
    alpha: float = 1

    @classmethod
    def of(cls, code: str) -> "Colour":
        return cls(*(byte / 255 for byte in bytes.fromhex(code.removeprefix("#"))))

    def faded(self, alpha: float) -> "Colour":
        return Colour(self.red, self.green, self.blue, self.alpha * alpha)

    def toward(self, other: "Colour", share: float) -> "Colour":
        red, green, blue, alpha = self
        return Colour(
            red + (other.red - red) * share,
            green + (other.green - green) * share,
            blue + (other.blue - blue) * share,
            alpha + (other.alpha - alpha) * share,
        )


NIGHT, DUSK = Colour.of("#0c0824"), Colour.of("#3a2186")
INK, PANEL, EDGE = Colour.of("#1b1440"), Colour.of("#251a58"), Colour.of("#7563d6")
RAISED, RULE = Colour.of("#35278a"), Colour.of("#463a94")
"""A row or a chosen tile that lies on a plate, and a line between its parts."""
CREAM, MIST, LILAC = Colour.of("#fff8e7"), Colour.of("#c9c0f5"), Colour.of("#b9b0e8")
GOLD, CYAN, PINK = Colour.of("#ffc83d"), Colour.of("#35e0ff"), Colour.of("#ff4f8b")
ORANGE, GREEN, VIOLET = Colour.of("#ff9142"), Colour.of("#7dff8a"), Colour.of("#b18cff")
ROSE, RED, WINE = Colour.of("#ff9db8"), Colour.of("#e0284c"), Colour.of("#5a1a40")
PLAYERS = GOLD, CYAN, PINK, GREEN
"""Tells the people of a run apart."""
TEAMS = ORANGE, CYAN, VIOLET, ROSE
"""Tells pairs of partners apart."""
WHITE, BLACK = Colour(1, 1, 1), Colour(0, 0, 0)


class Type(NamedTuple):
    font: Font
    size: float


HEADING, TITLE, LABEL, SMALL_LABEL = (Type(Font.NAME, size) for size in (52, 42, 32, 26))
BODY, STRONG, NOTE = Type(Font.TEXT, 28), Type(Font.BOLD, 28), Type(Font.BOLD, 24)
BANNER, SIGN = Type(Font.SIGN, 120), Type(Font.SIGN, 36)
LINE_SPACING, LABEL_SPACING = 1.36, 1.16
"""From line to line in running text, and in the few words of a label."""
TEXT_SCALES = {"normal": 1, "large": 1.25, "largest": 1.5}
SMALL_SIZES = NOTE.size, SMALL_LABEL.size, BODY.size, LABEL.size
"""The sizes of type that the text size setting enlarges, though never past a title's."""

PACES = {"1x": 1, "2x": 2, "4x": 4, "instant": 1000}
"""How much faster animations run at each speed setting."""
HOVER_SECONDS = 0.1
SHIFT_SECONDS = 0.12
SCROLL_SECONDS = 0.06
FLIGHT_SECONDS = 0.23
FADE_SECONDS = 0.18
SHAKE_SECONDS, SHAKE_PIXELS = 0.25, 8
HOP_SECONDS, CHART_SECONDS = 0.6, 1.8
DEAF_SECONDS = 0.4
"""How long results ignore a press, so that one meant for the scene before cannot whisk them away."""
TOAST_SECONDS = 7
REMARK_SECONDS, REACTION_SECONDS = 6, 2.5
LETTERS_A_SECOND = 90
STAGGER_SECONDS, POP_GAP_SECONDS = 0.04, 0.15
BRISK_STEP_SECONDS, TAUGHT_STEP_SECONDS = 0.16, 0.7
"""Between the steps of a sum: one that a person gave themselves, and one that is new to them."""
VERDICT_SECONDS = 1.8
TRICK_SECONDS = 1.0
"""For which a whole trick lies on the table before it is gathered."""
PATIENCE_SECONDS = 0.08
"""For which a frame waits for a job, before a progress bar takes over."""
WATCH_SECONDS = 0.15
"""Between looks for files that have been saved."""
REST_AFTER_SECONDS, UNFOCUSED_REST_AFTER_SECONDS = 10, 1
FRAME_SECONDS, UNFOCUSED_FRAME_SECONDS, RESTING_TICK_SECONDS = 1 / 60, 1 / 15, 0.2
