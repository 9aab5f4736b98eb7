"""The menu: a tile for each game, the Arcade Run, the last thing played, and the way to everything else."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

from game.art.lettering import sign
from game.art.picture import Picture
from game.art.svg import emoji
from game.scenes import routes
from game.scenes.menu.overview import Overview, cached_overview, read_overview
from game.scenes.menu.preloader import Preloader
from game.scenes.poster import Poster, PosterRow
from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.controls import Button, CachedControl, Control, Tile
from game.ui.geometry import MIDDLE, Rect
from game.ui.pane import TitleSign
from game.ui.route import Route
from game.ui.scene import Scene
from game.ui.window import Window

DEMO_AFTER_SECONDS = 60
_GAMES, _FOOT = Rect.between(74, 300, 1846, 700), Rect.between(74, 958, 1846, 1034)
_RUN, _CONTINUE = Rect.between(74, 748, 1246, 918), Rect.between(1276, 748, 1846, 918)
_CREDITS, _SETTINGS, _QUIT = (Rect(x, 70, 200, 60) for x in (174, 1526, 1746))
_NUMBERS = dict(enumerate(("Six", "Seven", "Eight", "Nine", "Ten"), 6))


class Menu(Scene):
    title_sign = TitleSign("CARDCADE", theme.PINK, y=104, size=136)

    def __init__(self, window: Window, *, from_cache: bool = False) -> None:
        """`from_cache` shows it as it was last time, and loads the games once it has been seen."""
        super().__init__(window)
        cached = cached_overview(window.home) if from_cache else None
        self._overview = overview = cached or read_overview(window.home)
        self._preloader = Preloader(window.home) if cached else None
        self._early_request: Callable[[], object] | None = None
        self._is_seen = False
        self._touches, self._idle_seconds = window.activity.touches, 0.0
        self.focus = self._game = overview.last_game
        self._show(overview)

    def _show(self, overview: Overview) -> None:
        self._overview, self._row = overview, PosterRow(overview.posters, _GAMES, self._game)

    def resume(self) -> None:
        self.window.home.let_go()
        self.finish_loading()
        self._show(read_overview(self.window.home))

    # While the games load.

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
            if preloader.overview.done() and preloader.overview.result() is not self._overview:
                self._show(preloader.overview.result())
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

    def scroll(self, lines: int) -> None:
        self._row.turn(1 if lines > 0 else -1)

    @property
    def _featured(self) -> tuple[Poster, Rect]:
        """The game last pointed at, whose blurb and rules are on offer."""
        places = self._row.places()
        return next((place for place in places if place[0].game == self._game), places[0])

    def _small_tiles(self) -> Iterator[Tile]:
        foot = [
            ("lan_party", "LAN party", routes.Lan(self._featured[0].game)),
            ("workshop", "Workshop", routes.Workshop()),
            ("saved", "Saved tables", routes.SavedTables()),
            ("replay", "Replays", routes.Replays()),
            ("slots", "Slot machine", routes.PracticeSlots()),
            ("records", "Records", routes.Records()),
        ]
        for (icon, label, route), rect in zip(foot, _FOOT.columns(len(foot), 30), strict=True):
            yield Tile(label, rect, self._to(route), id=icon, icon=icon)
        yield Tile("Credits", _CREDITS, self._to(routes.Credits()), id="credits", icon="credits")
        yield Tile("Settings", _SETTINGS, self._to(routes.Settings()), id="settings", icon="settings")
        yield Tile("Quit", _QUIT, self.window.quit, id="quit", icon="quit")

    def own_controls(self) -> Iterator[Control]:
        yield from self._row.tiles(lambda game: self._to(routes.Setup(game))(), self.drift)
        poster, rect = self._featured
        tab, read = Rect(rect.x, _GAMES.bottom + 8, 200, 50), self._to(routes.Rules(poster.game))
        to_continue = self._overview.to_continue
        banner = _RUN if to_continue else _RUN._replace(x=_FOOT.x, width=_FOOT.width)
        yield Tile("Rules", tab, read, id="rules", colour=poster.accent, chosen=True, shortcut=Action.RULES)
        yield from self._row.controls(_GAMES.right, 196)
        yield _RunBanner("Arcade Run", banner, self._to(routes.NewRun()), id="run")
        if to_continue:
            (name, summary), resume = to_continue, partial(self._once_loaded, self._continue)
            yield _ContinueTile("Continue", _CONTINUE, resume, id="continue", name=name, summary=summary)
        yield from self._small_tiles()

    def pictures(self) -> Iterable[Picture]:
        cards = [card for poster in self._overview.posters for card in poster.pictures()]
        icons = [emoji(tile.icon, Tile.icon_size(tile.rect)) for tile in self._small_tiles()]
        return [*cards, *icons, *_RunBanner.pictures()]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if any(poster.game == self.focus for poster in self._row.shown):
            self._game = self.focus
        self._follow_loading()
        activity = self.window.activity
        if activity.touches != self._touches or not (activity.is_focused and activity.is_shown):
            self._touches, self._idle_seconds = activity.touches, 0
        # There is one demo for each absence, so that a window left alone comes to rest.
        if self._idle_seconds < DEMO_AFTER_SECONDS <= self._idle_seconds + seconds:
            self._to(routes.Demo())()
        self._idle_seconds += seconds

    def paint_behind(self, canvas: Canvas) -> None:
        self._is_seen = True
        count, (poster, _) = len(self._overview.posters), self._featured
        tagline = f"{_NUMBERS.get(count, count)} card games, one couch"
        canvas.text(tagline, MIDDLE, 196, theme.Type(theme.STRONG.font, 32), theme.MIST)
        if self.focus in (poster.game, "rules"):
            canvas.text(poster.blurb, MIDDLE, 246, theme.NOTE, poster.accent, room=_GAMES.width)


class _RunBanner(CachedControl):
    @staticmethod
    def pictures() -> tuple[Picture, Picture]:
        return emoji("slot_machine", 120), sign("ARCADE RUN", 52, theme.ORANGE)

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        rect, (machine, title) = self.rect, self.pictures()
        canvas.panel(rect, theme.GOLD, 30, glow=highlight)
        canvas.picture(machine, rect.left + 100, rect.y)
        canvas.picture(title, rect.left + 168 + title.width / 2, rect.y - 26)
        pitch = "Five rounds, two spins, one high score"
        canvas.text(pitch, rect.left + 190, rect.y + 36, theme.STRONG, theme.MIST, align="left")
        Button("Start", Rect(rect.right - 166, rect.y - 2, 250, 72), id=self.id).paint(
            canvas, highlight, pushed
        )


class _ContinueTile(CachedControl):
    name: str
    summary: str

    def paint(self, canvas: Canvas, highlight: float, pushed: bool) -> None:
        rect = self.rect.moved(0, 3 if pushed else 0)
        canvas.panel(rect, theme.GREEN, 30, glow=highlight)
        left, room = rect.left + 36, rect.width - 72
        indent = 20 + canvas.text(self.label, left, rect.y - 38, theme.TITLE, theme.GREEN, align="left")
        canvas.text(
            self.name, left + indent, rect.y - 34, theme.SMALL_LABEL, align="left", room=room - indent
        )
        canvas.paragraph(self.summary, Rect(rect.x, rect.y + 30, room, 0), theme.NOTE, theme.MIST)
