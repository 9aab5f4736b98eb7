"""The drum kit, each piece a function that returns one hit."""

from collections.abc import Callable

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
