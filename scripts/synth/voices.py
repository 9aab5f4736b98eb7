"""The pitched instruments, each a function from a frequency and a duration to one note."""

from collections.abc import Callable

import numpy as np

from synth.waves import Signal, clock, gate, glide, phase, saw, sine, strike

Voice = Callable[[float, float], Signal]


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
    # Like a singer's, the vibrato arrives only once a note is held.
    sung = hz * (1 + glide(t, 0, 0.006, 0.5) * sine(t, 5.5))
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
