"""Runs a window as pyglet would, but on a clock of its own and without filling a pixel."""

from game.ui import theme


class Loop:
    """It ticks at whatever rate the window asks for."""

    def __init__(self, window):
        self.window, self.step, self.frames, self.ticks = window, theme.FRAME_SECONDS, 0, 0
        window.set_update_rate = lambda step: setattr(self, "step", step)
        window._enable_event_queue = False  # as pyglet sets it for its loop
        window.scene_canvas.finish = lambda: None
        window.flip = lambda: setattr(self, "frames", self.frames + 1)

    def run(self, seconds):
        """Returns how many frames were drawn."""
        self.frames = self.ticks = 0
        while seconds > 1e-6:
            seconds -= self.step
            self.ticks += 1
            self.window.on_update(self.step)
            self.window.draw(self.step)
        return self.frames
