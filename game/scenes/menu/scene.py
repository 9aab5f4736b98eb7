"""The menu: a tile for each game, the Arcade Run, the last thing played, and the way to everything else."""

import random
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

from game.art.lettering import sign
from game.art.picture import Picture
from game.art.svg import emoji
from game.scenes import routes
from game.scenes.chooser.grid import GameChooser
from game.scenes.chooser.tiles import paint_strip
from game.scenes.menu.overview import Overview, cached_overview, read_overview
from game.scenes.menu.preloader import Preloader
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Button, CachedControl, Control, Tile
from game.ui.geometry import Rect
from game.ui.loading import paint_progress
from game.ui.pane import TitleSign
from game.ui.route import Route
from game.ui.scene import Scene
from game.ui.scrolling import Scroll
from game.ui.window import Window

DEMO_AFTER_SECONDS = 60
DEMO_GAMES = 6
"""It shows no more than this in one absence, so that the window soon comes to rest."""
_BAR_AFTER_SECONDS = 1
"""A few small mods are loaded sooner, and a bar for them would only flicker."""
_GAMES, _STRIP = Rect.between(74, 164, 1846, 712), Rect.between(74, 730, 1846, 826)
_RUN, _CONTINUE = Rect.between(74, 844, 1146, 956), Rect.between(1164, 844, 1846, 956)
_FOOT = Rect.between(74, 974, 1846, 1046)
_CREDITS, _SETTINGS, _QUIT = (Rect(x, 76, 200, 60) for x in (174, 1526, 1746))


class Menu(Scene):
    title_sign = TitleSign("CARDCADE", theme.PINK, y=84, size=116)

    def __init__(self, window: Window, *, from_cache: bool = False) -> None:
        """`from_cache` shows it as it was last time, and loads the games once it has been seen."""
        super().__init__(window)
        cached = cached_overview(window.home) if from_cache else None
        self._overview = overview = cached or read_overview(window.home)
        self._preloader = Preloader(window.home) if cached else None
        self._early_request: Callable[[], object] | None = None
        self._is_seen = False
        self._touches, self._idle_seconds = window.activity.touches, 0.0
        self._chooser = GameChooser(self, overview.posters, _GAMES, 8, 2)
        self._doors = list(self._small_tiles())
        self.focus = overview.posters[0].game
        if window.waiting:  # for mods, which the overview then lacks
            window.waiting.afterwards(lambda: self._show(read_overview(window.home)))

    def _show(self, overview: Overview) -> None:
        self._overview = overview
        self._chooser.show(overview.posters)

    def resume(self) -> None:
        self.window.home.let_go()
        self.finish_loading()
        self._show(read_overview(self.window.home))

    # While the games load.

    @property
    def is_loading(self) -> bool:
        return self._preloader is not None

    def _once_loaded(self, request: Callable[[], object]) -> None:
        """One that comes early is kept, and frames go on meanwhile."""
        self._early_request = request
        if self._preloader:
            self._preloader.is_in_the_way = True
        self._follow_loading()

    def _follow_loading(self) -> None:
        if preloader := self._preloader:
            if self._is_seen and not preloader.ident:
                preloader.start()
            is_over = preloader.ident and not preloader.is_alive()
            if preloader.outcome.done() and preloader.outcome.result() is not self._overview:
                self._show(preloader.outcome.result())
            if not is_over:
                return
        request, self._early_request, self._preloader = self._early_request, None, None
        if request:
            request()

    def finish_loading(self) -> None:
        if self._preloader and self._preloader.is_alive():
            self._preloader.join()
        self._preloader = None

    # Where it leads.

    def _to(self, route: Route) -> Callable[[], None]:
        return partial(self._once_loaded, partial(self.window.go, route))

    def _continue(self) -> None:
        if self._overview.resume:  # the cache may have offered a table that has gone since
            self.window.go(self._overview.resume)

    def drop(self, file: Path) -> None:
        self._to(routes.Dropped(file))()

    def back(self) -> None:
        self._early_request = None
        self.move_focus("quit")

    def scrolls(self) -> list[Scroll]:
        return [self._chooser.scroll]

    def _small_tiles(self) -> Iterator[Tile]:
        foot = [
            ("lan_party", "LAN party", routes.Lan()),
            ("workshop", "Workshop", routes.Workshop()),
            ("saved", "Saved tables", routes.SavedTables()),
            ("replay", "Replays", routes.Replays()),
            ("slots", "Slot machine", routes.PracticeSlots()),
            ("records", "Records", routes.Records()),
        ]
        for (icon, label, route), rect in zip(foot, _FOOT.columns(len(foot), 18), strict=True):
            yield Tile(label, rect, self._to(route), id=icon, icon=icon)
        yield Tile("Credits", _CREDITS, self._to(routes.Credits()), id="credits", icon="credits")
        yield Tile("Settings", _SETTINGS, self._to(routes.Settings()), id="settings", icon="settings")
        yield Tile("Quit", _QUIT, self.window.quit, id="quit", icon="quit")

    def own_controls(self) -> Iterator[Control]:
        yield from self._chooser.controls(
            lambda game: self._to(routes.Setup(game))(), read=lambda game: self._to(routes.Rules(game))()
        )
        to_continue = self._overview.to_continue
        banner = _RUN if to_continue else _RUN._replace(x=_FOOT.x, width=_FOOT.width)
        yield _RunBanner("Arcade Run", banner, self._to(routes.NewRun()), id="run")
        if to_continue:
            (name, summary), resume = to_continue, partial(self._once_loaded, self._continue)
            yield _ContinueTile("Continue", _CONTINUE, resume, id="continue", name=name, summary=summary)
        yield from self._doors

    def pictures(self) -> Iterable[Picture]:
        icons = [emoji(tile.icon, Tile.icon_size(tile.rect)) for tile in self._doors]
        return [*self._chooser.pictures(), *icons, *_RunBanner.pictures()]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self._chooser.update()
        self._follow_loading()
        activity = self.window.activity
        if activity.touches != self._touches or not (activity.is_focused and activity.is_shown):
            self._touches, self._idle_seconds = activity.touches, 0
        # There is one demo for each absence, so that a window left alone comes to rest.
        if self._idle_seconds < DEMO_AFTER_SECONDS <= self._idle_seconds + seconds:
            games = [poster.game for poster in self._chooser.found or self._overview.posters]
            self._to(routes.Demo(random.sample(games, min(len(games), DEMO_GAMES))))()
        self._idle_seconds += seconds

    def paint_behind(self, canvas: Canvas) -> None:
        self._is_seen = True
        self._chooser.paint(canvas)
        progress = self._preloader and self._preloader.progress
        if progress and progress.words and self.age > _BAR_AFTER_SECONDS:
            canvas.panel(_STRIP)
            canvas.text(progress.words, _STRIP.x, _STRIP.y - 20, theme.STRONG, room=_STRIP.width - 60)
            paint_progress(canvas, Rect(_STRIP.x, _STRIP.y + 20, 720, 30), progress.share)
        elif poster := self._chooser.featured:
            canvas.still(paint_strip, poster, _STRIP)


class _RunBanner(CachedControl):
    @staticmethod
    def pictures() -> tuple[Picture, Picture]:
        return emoji("slot_machine", 88), sign("ARCADE RUN", 44, theme.ORANGE)

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        rect, (machine, title) = self.rect, self.pictures()
        canvas.panel(rect, theme.GOLD, 24, glow=highlight)
        canvas.picture(machine, rect.left + 70, rect.y)
        canvas.picture(title, rect.left + 116 + title.width / 2, rect.y - 18)
        pitch = "Five rounds, two spins, one high score"
        canvas.text(
            pitch, rect.left + 136, rect.y + 30, theme.NOTE, theme.MIST, align="left", room=rect.width / 2
        )
        Button("Start", Rect(rect.right - 150, rect.y - 3, 250, 68), id=self.id).paint(
            canvas, highlight, pushed
        )


class _ContinueTile(CachedControl):
    name: str
    summary: str

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        rect = self.rect.moved(0, 3 if pushed else 0)
        canvas.panel(rect, theme.GREEN, 24, glow=highlight)
        left, room = rect.left + 28, rect.width - 56
        indent = 20 + canvas.text(self.label, left, rect.y - 20, theme.TITLE, theme.GREEN, align="left")
        canvas.text(
            self.name, left + indent, rect.y - 16, theme.SMALL_LABEL, align="left", room=room - indent
        )
        canvas.text(self.summary, left, rect.y + 28, theme.NOTE, theme.MIST, align="left", room=room)
