"""Raw material for sounds: oscillators, noise, envelopes and filters."""

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]

RATE = 44_100
# Harmonics stop well short of half the sample rate, so nothing aliases and nothing is shrill.
HIGHEST_HARMONIC_HZ = 10_000


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    """The time of each sample: the `t` that the other functions take."""
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def phase(t: Signal, hz: float | Signal) -> Signal:
    # Summing the frequency, rather than multiplying by time, keeps a changing pitch true.
    return 2 * np.pi * np.cumsum(np.broadcast_to(hz, t.shape), dtype=np.float64) / RATE


def sine(t: Signal, hz: float | Signal) -> Signal:
    return np.sin(phase(t, hz))


def saw(t: Signal, hz: float | Signal, cutoff: float | Signal) -> Signal:
    """A sawtooth summed from its harmonics, through a low-pass filter that may move."""
    angle, top = phase(t, hz), float(np.max(hz))
    wave = np.zeros_like(t)
    for n in range(1, int(min(HIGHEST_HARMONIC_HZ, 5 * np.max(cutoff)) / top) + 1):
        wave += np.sin(n * angle) / n * _rolloff(n * top / np.asarray(cutoff))
    return wave


def noise(t: Signal, low: float, high: float) -> Signal:
    """Noise of unit power between two frequencies; the same arguments always give the same noise."""
    white = np.random.default_rng([len(t), round(low), round(high)]).standard_normal(len(t))
    hiss = band(white, low, high)
    return hiss / float(np.std(hiss))


def band(signal: Signal, low: float, high: float) -> Signal:
    """Keep what lies between two frequencies, treating the signal as a loop."""
    hz = np.maximum(np.fft.rfftfreq(len(signal), 1 / RATE), 1e-6)
    return np.fft.irfft(np.fft.rfft(signal) * _rolloff(low / hz) * _rolloff(hz / high), len(signal))


def glide(t: Signal, start: float, end: float, pace: float) -> Signal:
    """A value that settles from `start` towards `end`, two thirds of the way after `pace` seconds."""
    return end + (start - end) * np.exp(-t / pace)


def strike(t: Signal, decay: float, attack: float = 0.002) -> Signal:
    """The envelope of something hit or plucked."""
    return np.exp(-t / decay) * gate(t, attack, release=float(t[-1]) / 4)


def swell(t: Signal, peak: float) -> Signal:
    """An envelope that rises for the fraction `peak` of its length and falls for the rest."""
    length = float(t[-1])
    return gate(t, length * peak, length * (1 - peak))


def gate(t: Signal, attack: float, release: float) -> Signal:
    """An envelope that eases in from silence and out to silence."""
    ramp: Signal = np.clip(np.minimum(t / attack, (t[-1] - t) / release), 0, 1)
    return np.sin(ramp * np.pi / 2) ** 2


def _rolloff(ratio: Signal) -> Signal:
    """The gain of a third-order Butterworth filter at `ratio` times its cutoff."""
    return 1 / np.sqrt(1 + ratio**6)
