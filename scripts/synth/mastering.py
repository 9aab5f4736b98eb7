"""Finishing a sound and writing it as a 16-bit mono WAV file."""

import wave
from pathlib import Path

import numpy as np

from synth.mixing import at_level
from synth.waves import RATE, Signal, band, clock, gate

MUSIC_RATE = 22_050
# A decibel of headroom, since a player that resamples or shifts pitch can overshoot the stored peak.
CEILING = 0.89


def master_effect(sound: Signal, level: float) -> Signal:
    return at_level(sound * gate(clock(len(sound) / RATE), 0.001, 0.008), level)


def master_loop(loop: Signal, level: float) -> Signal:
    spectrum = np.fft.rfft(at_level(band(loop, 32, 10_000), level), norm="forward")
    # Resampling through the spectrum treats the signal as periodic, so it leaves the seam intact.
    return np.fft.irfft(spectrum, round(len(loop) * MUSIC_RATE / RATE), norm="forward")


def write_wav(path: Path, sound: Signal, rate: int) -> None:
    peak = float(np.max(np.abs(sound)))
    if peak > CEILING:
        raise ValueError(f"{path.name} peaks at {peak:.2f}, above {CEILING}: lower its level")
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(rate)
        file.writeframes(np.round(sound * 32_767).astype(np.int16).tobytes())
