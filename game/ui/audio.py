"""Sound effects and looping music. With no sound device, pyglet plays silence."""

import random
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import cache

import arcade
from pyglet.media import Player

from game.resources import ASSETS
from game.storage.settings import LOUDEST, Settings
from game.ui.motion import approach
from game.ui.sound_output import SoundOutput

CROSSFADE_SECONDS = 0.8
_IN_TUNE = {"win", "lose", "turn", "stinger"}
_SHORTEST_GAP = 0.035


def _sound(folder: str, name: str) -> arcade.Sound:
    return arcade.Sound(ASSETS / folder / f"{name}.wav")


@cache
def _effect(name: str) -> arcade.Sound:
    return _sound("sounds", name)


def _loudness(volume: int) -> float:
    """Squared, so that the slider's steps sound even."""
    return (volume / LOUDEST) ** 2


class Audio:
    def __init__(self, settings: Settings, *, mute: bool) -> None:
        self._settings, self._mute = settings, mute
        self._tunes: dict[str, Player] = {}
        self._levels: dict[str, float] = {}
        self._reader = ThreadPoolExecutor(1)
        self._read: dict[str, Future[arcade.Sound]] = {}
        """The tunes that are playing or about to. Each is megabytes, so no frame waits for one."""
        self._clock = 0.0
        self._last_played: dict[str, float] = {}
        self._output = SoundOutput(on_loss=self._tunes.clear)

    def play(self, name: str, pitch: float = 1) -> None:
        piled_up = self._clock - self._last_played.get(name, -1) < _SHORTEST_GAP
        if self._mute or not self._settings.effects or piled_up or not self._output.is_plugged_in():
            return
        self._last_played[name] = self._clock
        wobble = 1 if name in _IN_TUNE else random.uniform(0.95, 1.05)
        sound = _effect(name)
        with suppress(OSError):  # the output has gone, and word of that has yet to come
            sound.play(_loudness(self._settings.effects), speed=pitch * wobble)

    def update(self, seconds: float, tune: str) -> None:
        """Fade the named tune in, and any other out."""
        is_first_frame, self._clock = not self._clock, self._clock + seconds
        if self._mute or is_first_frame:  # which has enough to do
            return
        if self._output.is_plugged_in():
            with suppress(OSError):
                self._fade(seconds, tune)

    def _fade(self, seconds: float, tune: str) -> None:
        if tune not in self._tunes and self._settings.music:
            self._start(tune)
        for name, player in list(self._tunes.items()):
            wanted = name == tune and self._settings.music > 0
            self._levels[name] = approach(self._levels[name], wanted, seconds / CROSSFADE_SECONDS)
            if (volume := self._levels[name] * _loudness(self._settings.music)) != player.volume:
                player.volume = volume
            if not (wanted or self._levels[name]):
                self._read.pop(name).result().stop(self._tunes.pop(name))

    def _start(self, tune: str) -> None:
        if tune not in self._read:
            self._read = {name: self._read[name] for name in self._tunes}
            self._read[tune] = self._reader.submit(_sound, "music", tune)
        elif self._read[tune].done():
            self._tunes[tune], self._levels[tune] = self._read[tune].result().play(0, loop=True), 0
