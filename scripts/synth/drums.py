"""The drum kit, each piece a function that returns one hit."""

from collections.abc import Callable

from synth.mixing import layer
from synth.waves import Signal, clock, glide, noise, sine, strike

Drum = Callable[[], Signal]


def kick() -> Signal:
    t = clock(0.28)
    return sine(t, glide(t, 170, 52, 0.025)) * strike(t, 0.08) + 0.05 * noise(t, 900, 3500) * strike(t, 0.006)


def snare() -> Signal:
    t = clock(0.28)
    skin = sine(t, glide(t, 260, 185, 0.015)) * strike(t, 0.04)
    return skin + 0.45 * noise(t, 900, 6500) * strike(t, 0.06)


def tom() -> Signal:
    t = clock(0.4)
    skin = sine(t, glide(t, 190, 110, 0.04)) * strike(t, 0.1)
    return skin + 0.12 * noise(t, 300, 1800) * strike(t, 0.02)


def rim() -> Signal:
    t = clock(0.1)
    return (sine(t, 440) + 0.5 * sine(t, 1270) + 0.25 * noise(t, 900, 3500)) * strike(t, 0.014, attack=0.001)


def hat() -> Signal:
    t = clock(0.12)
    return noise(t, 6500, 11_000) * strike(t, 0.022)


def brush() -> Signal:
    t = clock(0.2)
    return noise(t, 3000, 8000) * strike(t, 0.045, attack=0.014)


def cymbal() -> Signal:
    t = clock(1.8)
    return noise(t, 4000, 9500) * strike(t, 0.45, attack=0.005)


def wood_block() -> Signal:
    t = clock(0.12)
    return sine(t, 880) * strike(t, 0.022, attack=0.001) + 0.35 * sine(t, 2350) * strike(
        t, 0.008, attack=0.001
    )


def conga() -> Signal:
    t = clock(0.25)
    return sine(t, glide(t, 330, 262, 0.012)) * strike(t, 0.06) + 0.1 * noise(t, 800, 3000) * strike(t, 0.008)


def clap() -> Signal:
    t = clock(0.2)
    hand = noise(t, 900, 3800)
    return layer(
        (0, hand * strike(t, 0.005)), (0.011, hand * strike(t, 0.005)), (0.022, hand * strike(t, 0.04))
    )


def kettledrum() -> Signal:
    """Tuned to D."""
    t = clock(1.2)
    skin = sine(t, 73.4) + 0.7 * sine(t, 110) + 0.5 * sine(t, 146.8) + 0.2 * sine(t, 220)
    return skin * strike(t, 0.3, attack=0.004) + 0.25 * noise(t, 150, 900) * strike(t, 0.04)


def gong() -> Signal:
    t = clock(3.5)
    ring = sine(t, 147) + 0.6 * sine(t, 221.5) + 0.4 * sine(t, 372) + 0.3 * sine(t, 497) + 0.2 * sine(t, 745)
    return ring * strike(t, 1, attack=0.01) + 0.1 * noise(t, 700, 3000) * strike(t, 0.7, attack=0.25)
