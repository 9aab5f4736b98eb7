"""Keeps pyglet's Windows driver, XAudio2, in tune and alive as speakers come and go."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import pyglet
from pyglet.media import Source, get_audio_driver


class SoundOutput:
    def __init__(self, on_loss: Callable[[], None]) -> None:
        """`on_loss` is told when every player has been deleted. Other drivers need no looking after."""
        self._on_loss = on_loss
        self._engine: Any = getattr(get_audio_driver(), "_xa2_driver", None)  # type: ignore[no-untyped-call]
        if engine := self._engine:
            # Placing a mono sound in space puts its pitch back to 1, fifteen times a second.
            engine.allow_3d, engine._x3d_handle = False, None
            pyglet.clock.unschedule(engine._calculate_3d_sources)
            # This would take the voices from players that still use them.
            pyglet.clock.unschedule(engine._check_state)

    def is_plugged_in(self) -> bool:
        """Stop the engine if the last output has gone, and start it if one has come."""
        if not (engine := self._engine):
            return True
        if engine._dead and engine._xaudio2:
            while Source._players:
                with suppress(OSError):
                    player = Source._players.pop()
                    player.pause()
                    player.delete()
            self._on_loss()
            engine._delete_driver()
        elif not engine._dead and not engine._xaudio2:
            try:
                engine._create_xa2()
            except OSError:  # it has gone again
                engine._dead = True
        return bool(engine._xaudio2) and not engine._dead
