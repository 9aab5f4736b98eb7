"""The Records: each profile's statistics and head-to-head tallies, and the high scores of runs."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

from game.art.picture import Picture
from game.logic.kernel.seats import Seat
from game.logic.modes.scorecard import RunKind
from game.scenes.chooser.dialog import EVERY_GAME, GameDialog
from game.scenes.high_scores import paint_high_scores
from game.scenes.portrait import medals, paint_portrait, portrait
from game.scenes.poster import Poster, installed_posters, poster_of
from game.storage.mods import installed_content
from game.storage.records import HeadToHead, Profile, Statistics, forget, load_records
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control, Tile
from game.ui.dialogs import confirm
from game.ui.fields import Choice
from game.ui.geometry import MIDDLE, Rect
from game.ui.pager import Pager
from game.ui.pane import TitleSign
from game.ui.scene import Scene
from game.ui.theme import Colour
from game.ui.window import Window

_PLAYERS, _PROFILE = Rect.between(74, 140, 464, 940), Rect.between(488, 140, 1172, 940)
_SCORES = Rect.between(1196, 140, 1846, 940)
_GAMES = Rect.between(_PROFILE.left + 24, 346, _PROFILE.right - 24, 636)
_SHOW = Rect(_GAMES.left + 250, 276, 500, 52)
_BIN = Rect(_GAMES.right - 32, _PROFILE.top + 54, 64, 64)
_TABS = Rect(_SCORES.right - 190, _SCORES.top + 46, 332, 52)
_RIVALS_Y = 668
_PLAYERS_A_PAGE, _ROWS_A_PAGE, _RIVALS_A_PAGE = 10, 6, 4
_COLUMNS = {"Deals": 330, "Wins": 240, "Rate": 145, "Best": 50}
"""Each by its distance from the row's right edge."""


class _Figures(NamedTuple):
    name: str
    colour: Colour
    played: Statistics


class RecordsScene(Scene):
    title_sign = TitleSign("RECORDS", theme.GOLD)

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._content = installed_content(window.home)
        self._posters = installed_posters(window.home, self._content)
        self._game = ""
        """The one at which everyone's figures are compared, if any."""
        self._load()

    def _load(self) -> None:
        self._records = records = load_records(self.window.home)
        self._players = Pager("players", list(records.profiles.values()), _PLAYERS_A_PAGE)
        self._kind = next((kind for kind in RunKind if records.high_scores.get(kind)), RunKind.CLASSIC)
        self._show(next(iter(records.profiles.values()), None))
        self.focus = self.controls()[0].id

    def _show(self, profile: Profile | None) -> None:
        self._profile, profiles = profile, self._records.profiles
        rivals = [(profiles[other].who, tally) for other, tally in profile.rivals.items()] if profile else []
        rivals.sort(key=lambda rival: -(rival[1].ahead + rival[1].level + rival[1].behind))
        self._rivals = Pager("rivals", rivals, _RIVALS_A_PAGE)
        self._compare(self._game)

    def _compare(self, game: str) -> None:
        self._game, self._rows = game, Pager("rows", self._figures(game), _ROWS_A_PAGE)

    def _figures(self, game: str) -> list[_Figures]:
        """Of everyone who has played that game, or else of each game that this person has."""
        if game:
            players = (each for each in self._records.profiles.values() if game in each.games)
            return [
                _Figures(
                    each.who.name, theme.CYAN if each is self._profile else theme.CREAM, each.games[game]
                )
                for each in sorted(players, key=lambda each: -each.games[game].wins)
            ]
        played = self._profile.games if self._profile else {}
        return [
            _Figures(poster.title, poster.accent, played[poster.game])
            for poster in self._games()
            if poster.game in played
        ]

    def _games(self) -> list[Poster]:
        """Those that are installed, and then any that someone played before its mod went."""
        played = dict.fromkeys(game for each in self._records.profiles.values() for game in each.games)
        gone = (poster_of(game, self._content) for game in played if game not in self._content.games)
        return [*self._posters, *gone]

    def _ask_game(self) -> None:
        title, games = "Compare everyone at", self._games()
        self.window.open_scene(
            GameDialog(self.window, title, games, self._game, self._compare, offers_all=True)
        )

    def _ask_to_delete(self, who: Seat) -> None:
        note = "Their statistics, tallies and high scores go for good. Saved games and replays stay."
        confirm(self.window, f"Delete {who.name}?", "Delete", partial(self._delete, who), note, "Keep")

    def _delete(self, who: Seat) -> None:
        forget(self.window.home, who)
        self._load()

    def pictures(self) -> Iterable[Picture]:
        return [*medals(), *(portrait(person.avatar) for person in self._records.people)]

    def own_controls(self) -> Iterator[Control]:
        for row, profile in enumerate(self._players.shown):
            who, rect = profile.who, Rect(_PLAYERS.x, _PLAYERS.top + 122 + 69 * row, _PLAYERS.width - 40, 60)
            show, chosen = partial(self._show, profile), profile is self._profile
            yield Tile(who.name, rect, show, id=f"player {row}", icon=who.avatar, chosen=chosen)
        yield from self._players.controls(_PLAYERS.right - 20, _PLAYERS.top + 46)
        if self._profile:
            label, ask = "Delete the profile", partial(self._ask_to_delete, self._profile.who)
            yield Tile(label, _BIN, ask, id="delete", icon="delete", wordless=True, colour=theme.PINK)
            showing = poster_of(self._game, self._content).title if self._game else EVERY_GAME
            yield Choice("Show", _SHOW, self._ask_game, id="show", value=showing)
            yield from self._rows.controls(_GAMES.right, _SHOW.y)
        yield from self._rivals.controls(_GAMES.right, _RIVALS_Y)
        for kind, tab in zip(RunKind, _TABS.columns(len(RunKind), 10), strict=True):
            choose, chosen = partial(setattr, self, "_kind", kind), kind is self._kind
            yield Tile(str(kind), tab, choose, id=kind.value, colour=theme.GOLD, chosen=chosen)
        yield Button("Back", Rect(MIDDLE, 1004, 260, 72), self.back, id="back", colour=theme.LILAC)

    def paint_behind(self, canvas: Canvas) -> None:
        canvas.headed_panel(_PLAYERS, "Players", theme.CYAN)
        scores = tuple(self._records.high_scores.get(self._kind, []))
        canvas.still(paint_high_scores, scores, _SCORES, "High scores")
        canvas.panel(_PROFILE, theme.CYAN if self._profile else theme.EDGE, 30)
        if self._profile:
            shown = self._profile.who, *(rival for rival, _ in self._rivals.shown)
            rows = tuple(row.name for row in self._rows.shown)
            canvas.repeat((self, shown, self._game, rows), self._paint_profile, canvas, self._profile)
        else:
            canvas.text("Nobody has played yet", _PROFILE.x, _PROFILE.y - 40, theme.TITLE)
            note = "Sit at a table or start a run, and your name gets its own page here."
            canvas.paragraph(note, _PROFILE.grown(-60).moved(0, 40), theme.STRONG, theme.MIST, "centre")

    def _paint_profile(self, canvas: Canvas, profile: Profile) -> None:
        left, y = _GAMES.left, _PROFILE.top + 58
        paint_portrait(canvas, profile.who.avatar, left + 40, y, 38, theme.CYAN)
        canvas.text(profile.who.name, left + 96, y, theme.TITLE, align="left", room=_GAMES.width - 180)
        for heading, inset in _COLUMNS.items():
            canvas.text(heading, _GAMES.right - inset, _GAMES.top - 18, theme.NOTE, theme.MIST)
        step = _GAMES.height / _ROWS_A_PAGE
        if not self._rows.shown:
            canvas.text("No deal has been finished yet.", _GAMES.x, _GAMES.y, theme.STRONG, theme.MIST)
        for at, figures in enumerate(self._rows.shown):
            row = Rect(_GAMES.x, _GAMES.top + step * (at + 0.5), _GAMES.width, step - 5)
            _paint_statistics(canvas, *figures, row)
        canvas.text("Head to head", left + 4, _RIVALS_Y, theme.LABEL, theme.CYAN, align="left")
        if not profile.rivals:
            note = "Share a table with a friend to start a tally."
            canvas.text(note, _GAMES.x, _RIVALS_Y + 130, theme.STRONG, theme.MIST)
        for at, (rival, tally) in enumerate(self._rivals.shown):
            _paint_rival(canvas, rival, tally, Rect(_GAMES.x, _RIVALS_Y + 60 + 55 * at, _GAMES.width, 48))


def _paint_statistics(canvas: Canvas, title: str, accent: Colour, played: Statistics, row: Rect) -> None:
    canvas.box(row, theme.INK, 14)
    canvas.text(title, row.left + 18, row.y, theme.SMALL_LABEL, accent, align="left", room=245)
    wins = (played.wins, f"{played.wins / played.contests:.0%}") if played.contests else ("–", "–")
    figures = (played.deals, *wins, played.best)
    for figure, inset in zip(figures, _COLUMNS.values(), strict=True):
        words = str(figure).replace("-", "−")
        canvas.text(words, row.right - inset, row.y, theme.SMALL_LABEL, room=86)


def _paint_rival(canvas: Canvas, rival: Seat, tally: HeadToHead, row: Rect) -> None:
    canvas.box(row, theme.INK, 14)
    paint_portrait(canvas, rival.avatar, row.left + 30, row.y, 19, theme.EDGE)
    canvas.text(rival.name, row.left + 62, row.y, theme.SMALL_LABEL, align="left", room=236)
    counts = (
        (f"{tally.ahead} won", theme.GREEN),
        (f"{tally.level} tied", theme.MIST),
        (f"{tally.behind} lost", theme.ROSE),
    )
    for at, (words, colour) in enumerate(counts):
        canvas.text(words, row.right - 230 + 106 * at, row.y, theme.NOTE, colour, align="right", room=100)
