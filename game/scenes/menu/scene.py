"""The menu: an arcade hall with a cabinet for each of the main games, and the way to everything else."""

import random
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

from game.art.cards import card_back
from game.art.hall import glass
from game.art.picture import Picture
from game.art.svg import emoji
from game.scenes import routes
from game.scenes.menu.exhibits import Cabinet, Exhibit, Fixture, GoldenDoors, RunCabinet, halos
from game.scenes.menu.library import Library
from game.scenes.menu.overview import Overview, cached_overview, read_overview
from game.scenes.menu.plates import ContinueTile, Feature, loading_plate
from game.scenes.menu.preloader import Preloader
from game.scenes.menu.screens import paint_screen, round_at
from game.scenes.menu.stands import game_stands, stand
from game.scenes.menu.zoom import close_up, hall_view, zoom_into
from game.scenes.portrait import portrait
from game.scenes.poster import Poster
from game.ui import theme
from game.ui.backdrop import Backdrop
from game.ui.canvas import Canvas
from game.ui.controls import Control, Tile
from game.ui.geometry import FIT, Rect, at_least
from game.ui.layout import Aligned, Box, Pinned, column, padded, row, spring
from game.ui.pane import Pane, TitleSign
from game.ui.route import Route
from game.ui.scene import Scene
from game.ui.window import Window

DEMO_AFTER_SECONDS = 60
DEMO_GAMES = 6
"""It shows no more than this in one absence, so that the window soon comes to rest."""
_BAR_AFTER_SECONDS = 1
"""A few small mods are loaded sooner, and a bar for them would only flicker."""
_FLOOR = Rect.between(252, 600, 1668, 1060)
"""Between the two props in the foreground."""
_DOOR = at_least(height=60)
_DOORS = (
    ("lan_party", "LAN party", routes.Lan()),
    ("workshop", "Workshop", routes.Workshop()),
    ("replay", "Replays", routes.Replays()),
    ("records", "Records", routes.Records()),
    ("settings", "Settings", routes.Settings()),
)
_MORE = Poster("more games", "More games", "", "#6f9cff")
_MOST_NAMED, _MOST_SHOWN = 6, 12
"""Of the games without a cabinet: on the plate, and by turns on the screen that they share."""


class Menu(Scene):
    backdrop = Backdrop()
    title_sign = TitleSign("CARDCADE", theme.PINK, y=104, size=112, has_plate=False)

    def __init__(self, window: Window, *, from_cache: bool = False) -> None:
        """`from_cache` shows it as it was last time, and loads the games once it has been seen."""
        super().__init__(window)
        cached = cached_overview(window.home) if from_cache else None
        self._preloader = Preloader(window.home) if cached else None
        self._early_request: Callable[[], object] | None = None
        self._is_seen = False
        self._touches, self._idle_seconds = window.activity.touches, 0.0
        self._featured = ""
        """The id of the game or the exhibit that the plate tells of."""
        saved, slots = self._to(routes.SavedTables()), self._to(routes.PracticeSlots())
        self._fixtures: list[Exhibit] = [
            Fixture("Saved tables", FIT, saved, id="saved", stand=stand("saved-tables"), colour=theme.CYAN),
            Fixture("Slot machine", FIT, slots, id="slots", stand=stand("slot-machine"), colour=theme.PINK),
        ]
        self._show(cached or read_overview(window.home))
        self.focus = self._featured if self._featured in self._exhibits else "play"
        if window.waiting:  # for mods, which the overview then lacks
            window.waiting.afterwards(lambda: self._show(read_overview(window.home)))

    def _show(self, overview: Overview) -> None:
        self._overview = overview
        self._posters = {poster.game: poster for poster in overview.posters}
        self._others = [poster for poster in overview.posters if poster.game not in game_stands()]
        exhibits = sorted(self._make_exhibits(), key=lambda each: each.stand.x)
        self._exhibits = {each.id: each for each in exhibits}
        if self._featured not in self._posters | self._exhibits:
            self._featured = overview.posters[0].game
        self.rearrange()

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

    def _through(self, exhibit_id: str, open_scene: Callable[[], Pane | None]) -> Callable[[], None]:
        """The scene opens at once, and the view zooms into the exhibit on top of it."""

        def enter() -> None:
            window, scene, exhibit = self.window, open_scene(), self._exhibits.get(exhibit_id)
            is_straight_in = scene is window.scene  # and not by way of a progress bar
            if scene and exhibit and is_straight_in and not window.settings.reduced_motion:
                poster = self._posters.get(exhibit_id, _MORE) if isinstance(exhibit, Cabinet) else None
                zoom_into(window, exhibit, poster, self._paint_lettering)

        return partial(self._once_loaded, enter)

    def _into(self, exhibit_id: str, route: Route) -> Callable[[], None]:
        return self._through(exhibit_id, partial(self.window.go, route))

    def _open_library(self) -> Pane:
        self.window.open_scene(library := Library(self.window, self._overview.posters))
        return library

    def _continue(self) -> None:
        if self._overview.resume:  # the cache may have offered a table that has gone since
            self.window.go(self._overview.resume)

    def drop(self, file: Path) -> None:
        self._to(routes.Dropped(file))()

    def back(self) -> None:
        self._early_request = None
        self.move_focus("quit")

    # What stands in it.

    def _make_exhibits(self) -> Iterator[Exhibit]:
        for game, place in game_stands().items():
            if poster := self._posters.get(game):
                play = self._into(game, routes.Setup(game))
                yield Cabinet(
                    poster.title, FIT, play, id=game, stand=place, colour=poster.accent, note=poster.players
                )
        count, browse = f"{len(self._others)} more", self._through(_MORE.game, self._open_library)
        yield Cabinet(
            _MORE.title,
            FIT,
            browse,
            id=_MORE.game,
            stand=stand("more-games"),
            colour=_MORE.accent,
            note=count,
        )
        best = {kind: f"Best {score:,}" for kind, score in self._overview.best.items()}
        run, note = self._into("run", routes.NewRun()), best.get("classic", "Five rounds")
        yield RunCabinet("Arcade Run", FIT, run, id="run", stand=stand("run-cabinet"), note=note)
        night, note = (
            self._into("night", routes.NewRun(game_night=True)),
            best.get("game_night", "1–4 friends"),
        )
        yield GoldenDoors("Game night", FIT, night, id="night", stand=stand("golden-doors"), note=note)

    @property
    def _lit(self) -> Exhibit:
        """Where the featured thing is to be found."""
        return self._exhibits.get(self._featured) or self._exhibits[_MORE.game]

    def _feature(self) -> Feature:
        if poster := self._posters.get(game := self._featured):
            play, read = self._into(game, routes.Setup(game)), self._to(routes.Rules(game))
            return Feature(poster.title, poster.facts, poster.blurb, poster.accent, play, read=read)
        if (exhibit := self._lit).pitch:
            return Feature(exhibit.label, "", exhibit.pitch, exhibit.colour, exhibit.press)
        names = ", ".join(poster.title for poster in self._others[:_MOST_NAMED])
        unnamed = len(self._others) - _MOST_NAMED
        blurb, facts = (
            f"{names} and {unnamed} more." if unnamed > 0 else names,
            f"{len(self._posters)} in all",
        )
        return Feature(exhibit.label, facts, blurb, exhibit.colour, exhibit.press, verb="Browse")

    def arranged_for(self) -> object:
        progress = self._preloader and self._preloader.progress
        is_slow = progress and progress.words and self.age > _BAR_AFTER_SECONDS
        return (progress.words, progress.share) if progress and is_slow else self._featured

    def arrange(self) -> Box:
        news = self.arranged_for()
        plate = loading_plate(*news) if isinstance(news, tuple) else self._feature().plate(self._lit.stand)
        doors = (
            Tile(label, _DOOR, self._to(route), id=icon, icon=icon, is_centred=True)
            for icon, label, route in _DOORS
        )
        credits = Aligned(Tile("Credits", _DOOR, self._to(routes.Credits()), id="credits"), down=-1)
        leave = Aligned(Tile("Quit", _DOOR, self.window.quit, id="quit"), down=-1)
        plates, corners = row(plate), row(credits, spring(), leave)
        if unfinished := self._overview.unfinished:
            resume = partial(self._once_loaded, self._continue)
            onward = ContinueTile("Continue", FIT, resume, id="continue", what=unfinished)
            if onward.is_in_the_corner(self.look):
                corners = row(onward, spring(), credits, leave, gap=18)
            else:
                plates = row(plate, Aligned(onward, down=1), gap=20)
        floor = column(spring(), plates, Aligned(row(*doors, gap=18, even=True)), gap=14)
        return padded(column(Pinned(floor, _FLOOR), corners, spring()), 20, 16)

    def own_controls(self) -> list[Control]:
        return [*self._exhibits.values(), *self._fixtures, *self.placed.controls]

    def pictures(self) -> Iterable[Picture]:
        yield from (
            art for game in game_stands() if game in self._posters for art in self._posters[game].art()
        )
        yield from (emoji(icon, Tile.icon_size(_DOOR)) for icon, *_ in _DOORS)
        yield from (*halos(), glass(), card_back())
        if unfinished := self._overview.unfinished:
            yield portrait(unfinished.avatar)
        if not self.is_loading:
            yield hall_view()

    def update(self, seconds: float) -> None:
        if self.focus in self._exhibits:
            self._featured = self.focus
        super().update(seconds)
        self._follow_loading()
        activity = self.window.activity
        if activity.touches != self._touches or not (activity.is_focused and activity.is_shown):
            self._touches, self._idle_seconds = activity.touches, 0
        # There is one demo for each absence, so that a window left alone comes to rest.
        if self._idle_seconds < DEMO_AFTER_SECONDS <= self._idle_seconds + seconds:
            games = [*self._posters]
            self._to(routes.Demo(random.sample(games, min(len(games), DEMO_GAMES))))()
        self._idle_seconds += seconds

    def paint(self, canvas: Canvas) -> None:
        self._is_seen = True
        # The exhibit that the plate tells of stays lit while the focus is on the plate.
        on_plate = max(self._highlights.get(button, 0) for button in ("play", "rules"))
        lights = {key: self._highlights.get(key, 0) for key in self._exhibits}
        lights[self._lit.id] = min(1, lights[self._lit.id] + on_plate)
        if not self.is_loading:
            canvas.is_ready(close_up(self._lit.stand))  # for the zoom that may follow
        with canvas.ambient():
            cabinets = (each for each in self._exhibits.values() if isinstance(each, Cabinet))
            for at, cabinet in enumerate(cabinets):
                poster = self._posters.get(cabinet.id) or self._other_on_show(canvas, at)
                paint_screen(canvas, poster, cabinet.stand, at, self.drift, lights[cabinet.id])
        for exhibit in self._exhibits.values():
            exhibit.show(canvas, lights[exhibit.id], exhibit.id == self._pushed)
        self.paint_controls(canvas, self._fixtures)
        self.placed.paint(canvas)
        self.title_sign.paint(canvas)
        self.paint_controls(canvas, self.placed.controls)

    def _paint_lettering(self, canvas: Canvas) -> None:
        for exhibit in (*self._exhibits.values(), *self._fixtures):
            exhibit.paint_words(canvas, 0)
        self.title_sign.paint(canvas)

    def _other_on_show(self, canvas: Canvas, place: int) -> Poster:
        """The backs of some cards, and then each game that has no cabinet in turn."""
        shown = [_MORE, *self._others[:_MOST_SHOWN]]
        return shown[round_at(place, self.drift) % len(shown)].as_far_as_drawn(canvas)
