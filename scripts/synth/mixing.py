"""Combining sounds: placing them in time, balancing them, and adding echo and reverb."""

import numpy as np

from synth.waves import RATE, Signal, band, clock, noise, samples, strike

REVERB_SECONDS = 1.8


def layer(*cues: tuple[float, Signal]) -> Signal:
    """Mix sounds, each starting at its own time in seconds."""
    mix = np.zeros(max(samples(start) + len(sound) for start, sound in cues))
    for start, sound in cues:
        mix[samples(start) : samples(start) + len(sound)] += sound
    return mix


def wrap(sound: Signal, length: int) -> Signal:
    """Make a loop of `length` samples, in which whatever rings past the end is heard at the start."""
    laps = np.pad(sound, (0, -len(sound) % length)).reshape(-1, length)
    loop: Signal = laps.sum(axis=0)
    return loop


def echo(loop: Signal, seconds: float) -> Signal:
    """The fading repeats of a loop, duller than the loop so that they sit behind it."""
    repeats = np.zeros_like(loop)
    for n in range(4):
        repeats += 0.4**n * np.roll(loop, samples((n + 1) * seconds))
    return band(repeats, 300, 2500)


def reverb(loop: Signal, seconds: float = REVERB_SECONDS) -> Signal:
    """A room's answer to a loop; the convolution is circular, so the tail crosses the seam."""
    t = clock(seconds)
    # Highs die first, as they do in a furnished room.
    room = noise(t, 250, 2200) * strike(t, seconds / 6, attack=0.03)
    room += 0.5 * noise(t, 2200, 6000) * strike(t, seconds / 12, attack=0.03)
    room /= np.linalg.norm(room)
    return np.fft.irfft(np.fft.rfft(loop) * np.fft.rfft(room, len(loop)), len(loop))


def in_room(sound: Signal, seconds: float) -> Signal:
    """A one-off sound with a light reverb that rings on for `seconds`."""
    padded = np.pad(sound, (0, samples(seconds)))
    return padded + 0.22 * reverb(padded, seconds)


def loudness(sound: Signal) -> float:
    """The level in dBFS of the loudest tenth of a second, discounting the lows as the ear does."""
    window = samples(0.1)
    # Padding to a power of two keeps the transform quick whatever the sound's length.
    size = 1 << (len(sound) + window).bit_length()
    hz = np.fft.rfftfreq(size, 1 / RATE)
    heard = np.fft.irfft(np.fft.rfft(sound, size) * hz / np.hypot(hz, 200), size)
    energy = np.cumsum(np.roll(heard, window) ** 2)
    return float(10 * np.log10(np.max(energy[window:] - energy[:-window]) / window))


def at_level(sound: Signal, level: float) -> Signal:
    return sound * 10 ** ((level - loudness(sound)) / 20)
