"""What a presenter has to work with."""

from dataclasses import dataclass, field

from game.logic.kernel.seats import Table
from game.scenes.table.layout import Spot
from game.scenes.table.tableau import Tableau
from game.ui.audio import Audio
from game.ui.fireworks import Fireworks

SPEECH_SECONDS = 1.4


@dataclass
class Stage:
    table: Table
    tableau: Tableau
    fireworks: Fireworks
    audio: Audio
    spots: dict[int, Spot] = field(default_factory=dict)
    viewer: int | None = None
    turn: int | None = None
    time: float = 0
    """Stands still under reduced motion, and drives whatever drifts or pulses."""
    speech: dict[int, tuple[str, float]] = field(default_factory=dict)
    """What each seat is saying, and for how many seconds more."""

    def say(self, seat: int, words: str) -> None:
        self.speech[seat] = words, SPEECH_SECONDS

    def let_speech_fade(self, seconds: float) -> None:
        self.speech = {
            seat: (words, left - seconds) for seat, (words, left) in self.speech.items() if left > seconds
        }
