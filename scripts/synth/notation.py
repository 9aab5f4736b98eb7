"""The text in which rhythms, melodies and chords are written.

`|` separates bars, and the symbols of a bar share its four beats equally.

    .          a rest
    -          hold the previous symbol, across a bar line if need be
    C4 Bb5     a note; C4 is middle C
    1 3 5 7 8  that degree of the bar's chord, with 8 the root an octave up
    x          the whole chord, or a drum hit
    o          the same, softly
"""

from dataclasses import dataclass, replace

BEATS_PER_BAR = 4
LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
QUALITIES = {
    "maj7": (0, 4, 7, 11), "m7": (0, 3, 7, 10), "6": (0, 4, 7, 9), "m6": (0, 3, 7, 9), "7": (0, 4, 7, 10),
    "maj": (0, 4, 7, 12), "m": (0, 3, 7, 12), "sus2": (0, 2, 7, 12),
}  # fmt: skip
DEGREES = ("1", "3", "5", "7", "8")


@dataclass(frozen=True)
class Step:
    symbol: str
    beat: float
    beats: float

    @property
    def force(self) -> float:
        return 0.5 if self.symbol == "o" else 1.0


@dataclass(frozen=True)
class Chord:
    root: int
    intervals: tuple[int, ...]

    @classmethod
    def named(cls, name: str) -> "Chord":
        root = name[:2] if name[1] in ACCIDENTALS else name[0]
        return cls(_semitones(root), QUALITIES[name.removeprefix(root)])

    def pitches(self, symbol: str, floor: int) -> list[int]:
        """What a symbol plays over this chord, built upwards from the pitch `floor`."""
        if symbol in ("x", "o"):
            # Folding every chord into one octave makes its voices move by small steps.
            return sorted({floor + (self.root + interval - floor) % 12 for interval in self.intervals})
        if symbol in DEGREES:
            return [floor + (self.root - floor) % 12 + (*self.intervals, 12)[DEGREES.index(symbol)]]
        return [pitch(symbol)]


def pitch(name: str) -> int:
    """The MIDI number of a note such as `Bb4`."""
    return _semitones(name[:-1]) + 12 * (int(name[-1]) + 1)


def hertz(midi: int) -> float:
    return 440 * 2 ** ((midi - 69) / 12)


def steps(pattern: str, bars: int) -> list[Step]:
    """Everything that sounds when a pattern repeats to fill so many bars."""
    written = [bar.split() for bar in pattern.split("|")]
    if bars % len(written):
        raise ValueError(f"A pattern of {len(written)} bars does not fit into {bars}: {pattern}")
    found: list[Step] = []
    for bar, symbols in enumerate(written * (bars // len(written))):
        beats = BEATS_PER_BAR / len(symbols)
        for index, symbol in enumerate(symbols):
            if symbol == "-":
                found[-1] = replace(found[-1], beats=found[-1].beats + beats)
            else:
                found.append(Step(symbol, bar * BEATS_PER_BAR + index * beats, beats))
    return [step for step in found if step.symbol != "."]


def _semitones(name: str) -> int:
    return LETTERS[name[0]] + ACCIDENTALS[name[1:]]
