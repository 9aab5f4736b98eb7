"""What a tune is made of, and how it is performed as a seamless loop."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache

import numpy as np

from synth.drums import Drum
from synth.mixing import at_level, echo, layer, reverb, wrap
from synth.notation import BEATS_PER_BAR, Chord, Step, hertz, pitch, steps
from synth.voices import Voice
from synth.waves import Signal, samples

STRUM_SECONDS = 0.007
ECHO_BEATS = 0.75


@dataclass(frozen=True)
class Player:
    """A voice in the mix: `level` is in dB against the other parts, and chords are built up from `floor`."""

    voice: Voice
    level: float
    floor: str = "F3"
    room: float = 0.0
    echo: float = 0.0


@dataclass(frozen=True)
class Drummer:
    drum: Drum
    level: float
    room: float = 0.0
    echo: float = 0.0


Part = Player | Drummer


@dataclass(frozen=True)
class Section:
    """One chord a bar, and the pattern that each part repeats over them."""

    chords: str
    patterns: Mapping[Part, str]

    @property
    def harmony(self) -> list[Chord]:
        return [Chord.named(name) for name in self.chords.split()]


@dataclass(frozen=True)
class Tune:
    """Sections in order: `level` is the loudness in dBFS, and off-beats are late by `swing` of a beat."""

    bpm: float
    sections: tuple[Section, ...]
    level: float
    swing: float = 0.0

    def seconds(self, beat: float) -> float:
        return (beat + self.swing * (1 - abs(2 * (beat % 1) - 1))) * 60 / self.bpm

    def steps(self, part: Part) -> Iterator[tuple[Step, Chord]]:
        """All that a part plays, timed from the top of the tune, with the chord beneath each step."""
        start = 0
        for section in self.sections:
            harmony = section.harmony
            for step in steps(section.patterns.get(part, "."), len(harmony)):
                chord = harmony[int(step.beat // BEATS_PER_BAR)]
                yield Step(step.symbol, start + step.beat, step.beats), chord
            start += len(harmony) * BEATS_PER_BAR


def perform(tune: Tune) -> Signal:
    bars = sum(len(section.harmony) for section in tune.sections)
    length = samples(tune.seconds(bars * BEATS_PER_BAR))
    dry, to_room, to_echo = np.zeros(length), np.zeros(length), np.zeros(length)
    for part in dict.fromkeys(part for section in tune.sections for part in section.patterns):
        track = at_level(wrap(layer(*_cues(tune, part)), length), part.level)
        dry += track
        to_room += part.room * track
        to_echo += part.echo * track
    return dry + reverb(to_room) + echo(to_echo, ECHO_BEATS * 60 / tune.bpm)


def _cues(tune: Tune, part: Part) -> Iterator[tuple[float, Signal]]:
    # No two strokes are equally hard, which keeps a repeated pattern from sounding mechanical.
    touch = np.random.default_rng(0)
    for step, chord in tune.steps(part):
        start = tune.seconds(step.beat)
        force = step.force * touch.uniform(0.85, 1)
        match part:
            case Drummer(drum):
                yield start, force * drum()
            case Player(voice, floor=floor):
                seconds = round(tune.seconds(step.beat + step.beats) - start, 3)
                for finger, midi in enumerate(chord.pitches(step.symbol, pitch(floor))):
                    yield start + finger * STRUM_SECONDS, force * _note(voice, midi, seconds)


@cache
def _note(voice: Voice, midi: int, seconds: float) -> Signal:
    return voice(hertz(midi), seconds)
