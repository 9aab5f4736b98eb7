"""The pitched instruments, each a function from a frequency and a duration to one note."""

from collections.abc import Callable

import numpy as np

from synth.waves import Signal, clock, gate, glide, noise, phase, saw, sine, strike

Voice = Callable[[float, float], Signal]


def _sung(t: Signal, hz: float, scoop: float = 0) -> Signal:
    """Like a singer's, the vibrato arrives only once a note is held. It may start flat by a share."""
    return hz * (1 + glide(t, 0, 0.006, 0.5) * sine(t, 5.5) - glide(t, scoop, 0, 0.035))


def synth_bass(hz: float, seconds: float) -> Signal:
    t = clock(seconds)
    return (saw(t, hz, glide(t, 1500, 380, 0.07)) + 0.4 * sine(t, hz)) * gate(t, 0.005, 0.05)


def upright_bass(hz: float, seconds: float) -> Signal:
    t = clock(seconds + 0.05)
    # The upper harmonics carry the line on laptop speakers, which cannot play the fundamental.
    return saw(t, hz, glide(t, 800, 300, 0.12)) * strike(t, 0.8, attack=0.008)


def pad(hz: float, seconds: float) -> Signal:
    t = clock(seconds + 0.35)
    strings = saw(t, hz, 1500) + 0.6 * saw(t, hz * 1.004, 1500) + 0.6 * saw(t, hz * 0.9965, 1500)
    return strings * gate(t, 0.2, 0.45)


def lead(hz: float, seconds: float) -> Signal:
    t = clock(seconds + 0.08)
    sung = _sung(t, hz)
    cutoff = glide(t, 4200, 2200, 0.15)
    tone = saw(t, sung, cutoff) + 0.35 * saw(t, sung * 1.005, cutoff)
    return tone * glide(t, 1, 0.7, 0.15) * gate(t, 0.012, 0.11)


def pluck(hz: float, seconds: float) -> Signal:
    t = clock(seconds + 0.15)
    return saw(t, hz, glide(t, 4500, 700, 0.05)) * strike(t, 0.11)


def electric_piano(hz: float, seconds: float) -> Signal:
    t = clock(seconds + 0.15)
    angle = phase(t, hz)
    tine: Signal = np.sin(angle + glide(t, 1.5, 0.4, 0.3) * np.sin(angle))
    return tine * glide(t, 1, 0, 1.3) * gate(t, 0.005, 0.18)


def vibraphone(hz: float, seconds: float) -> Signal:
    t = clock(seconds + 0.4)
    # A vibraphone bar is tuned so that its first overtone lies two octaves up.
    bar = sine(t, hz) * strike(t, 0.9, attack=0.004) + 0.2 * sine(t, 4 * hz) * strike(t, 0.14)
    return bar * (1 + 0.16 * sine(t, 4.2))


def bell(hz: float, seconds: float) -> Signal:
    t = clock(seconds + 0.3)
    ring = float(t[-1]) / 4
    return (
        sine(t, hz) * strike(t, ring)
        + 0.3 * sine(t, 2 * hz) * strike(t, ring / 2)
        + 0.1 * sine(t, 4.2 * hz) * strike(t, ring / 5)
    )


def flute(hz: float, seconds: float) -> Signal:
    t = clock(seconds + 0.06)
    angle = phase(t, _sung(t, hz, scoop=0.015))
    breath = noise(t, hz, 4 * hz) * glide(t, 0.14, 0.035, 0.06)
    tone: Signal = np.sin(angle) + 0.25 * np.sin(2 * angle) + 0.12 * np.sin(3 * angle) + breath
    return tone * gate(t, 0.04, 0.1)


def horn(hz: float, seconds: float) -> Signal:
    t = clock(seconds + 0.03)
    # Brass grows brighter as it grows louder.
    cutoff = glide(t, hz, 3.5 * hz, 0.04)
    return (saw(t, hz, cutoff) + 0.3 * saw(t, hz * 1.003, cutoff)) * gate(t, 0.03, 0.08)


def saxophone(hz: float, seconds: float) -> Signal:
    t = clock(seconds + 0.03)
    sung, cutoff = _sung(t, hz, scoop=0.04), glide(t, 1200, 2600, 0.04)
    # Taking out some of the even harmonics leaves a reed's hollow sound.
    reed = saw(t, sung, cutoff) - 0.3 * saw(t, 2 * sung, cutoff) + 0.03 * noise(t, 1500, 5000)
    return reed * glide(t, 1, 0.75, 0.2) * gate(t, 0.02, 0.06)


def _string(t: Signal, hz: float | Signal, cutoff: Signal, place: float) -> Signal:
    """Plucked at a share of its length, which silences each harmonic that is at rest there."""
    wave = saw(t, hz, cutoff)
    late: Signal = np.interp(t - place / np.mean(hz), t, wave, left=0)
    return wave - late


def zither(hz: float, seconds: float) -> Signal:
    t = clock(seconds + 0.7)
    return _string(t, _sung(t, hz), glide(t, 5000, 1100, 0.15), 0.14) * strike(t, 0.4)


def harpsichord(hz: float, seconds: float) -> Signal:
    t = clock(seconds + 0.05)
    cutoff = glide(t, 6000, 3000, 0.3)
    return (_string(t, hz, cutoff, 0.1) + 0.4 * _string(t, 2 * hz, cutoff, 0.1)) * strike(t, 0.45)


def twang(hz: float, seconds: float) -> Signal:
    t = clock(seconds + 0.08)
    string = _string(t, _sung(t, hz, scoop=0.02), glide(t, 3400, 1500, 0.12), 0.2) * strike(t, 0.4)
    return np.tanh(1.3 * string)


def marimba(hz: float, seconds: float) -> Signal:
    t = clock(seconds + 0.3)
    return sine(t, hz) * strike(t, 0.2) + 0.35 * sine(t, 4 * hz) * strike(t, 0.035)


def steel_pan(hz: float, seconds: float) -> Signal:
    t = clock(seconds + 0.3)
    # The octave blooms a moment after the stroke.
    bloom = 0.7 * sine(t, 2.004 * hz) * strike(t, 0.2, attack=0.03)
    return sine(t, hz) * strike(t, 0.3, attack=0.005) + bloom + 0.25 * sine(t, 3.01 * hz) * strike(t, 0.09)
