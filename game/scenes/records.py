"""The Records: each profile's statistics and head-to-head tallies, and the high scores of runs."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from game.art.cast import figure
from game.art.icons import emoji_for
from game.art.picture import Picture
from game.logic.english import counted
from game.logic.kernel.seats import Seat
from game.logic.modes.scorecard import RunKind
from game.scenes.chooser.dialog import EVERY_GAME, GameDialog
from game.scenes.forms import bin_tile
from game.scenes.high_scores import paint_high_scores
from game.scenes.portrait import medals, paint_portrait, portrait
from game.scenes.poster import Poster, installed_posters, poster_of
from game.storage.mods import installed_content
from game.storage.records import HeadToHead, Profile, Statistics, forget, load_records
from game.ui import theme
from game.ui.backdrop import Backdrop
from game.ui.canvas import Canvas
from game.ui.controls import Tile
from game.ui.dialogs import confirm
from game.ui.fields import Choice
from game.ui.geometry import FIT, Rect, at_least
from game.ui.layout import Box, Confined, Drawing, Panel, Paragraph, Slot, Text, column, padded, row
from game.ui.pager import Pager
from game.ui.pane import TitleSign
from game.ui.plates import GAP, headed, notice, page, plate, rule, tabs, top
from game.ui.scene import Scene
from game.ui.theme import Colour
from game.ui.window import Window

_PLAYERS_WIDTH, _SCORES_WIDTH, _NAME_WIDTH = 490, 570, 340
_PLAYERS_A_PAGE, _ROWS_A_PAGE, _RIVALS_A_PAGE = 10, 6, 3
_COLUMNS = "Deals", "Wins", "Rate", "Best"
_ROW, _SMALL_FACE = 52, 26


class _Figures(NamedTuple):
    name: str
    colour: Colour
    played: Statistics


class RecordsScene(Scene):
    title_sign = TitleSign("RECORDS", theme.GOLD)
    backdrop = Backdrop("palace", has_table=False, light=0.55)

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
        self.focus = "player 0" if records.profiles else "back"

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
        faces = (portrait(each.avatar, size) for each in self._records.people for size in (_SMALL_FACE, 99))
        return [*medals(), *faces] if self._profile else [*medals(), _greeter()]

    def arrange(self) -> Box:
        if self._profile:
            people = [self._player_list(), self._profile_plate(self._profile)]
        else:
            words = "Sit at a table or start a run, and your name gets its own page here."
            people = [
                plate(notice(_greeter(), "Nobody has played yet", words, theme.CYAN, 380), edge=theme.CYAN)
            ]
        return page(row(*people, self._high_scores(), gap=GAP), self.back)

    def _player_list(self) -> Box:
        tiles = (
            Tile(
                each.who.name, at_least(height=68), partial(self._show, each), id=f"player {at}",
                picture=portrait(each.who.avatar, _SMALL_FACE), chosen=each is self._profile,
            )
            for at, each in enumerate(self._players.shown)
        )  # fmt: skip
        return Confined(
            headed("Players", top(*tiles, gap=12), theme.CYAN, self._players.box()), width=_PLAYERS_WIDTH
        )

    def _high_scores(self) -> Box:
        tab = partial(Tile, rect=FIT, colour=theme.GOLD)
        kinds = (
            tab(
                str(kind),
                press=partial(setattr, self, "_kind", kind),
                id=kind.value,
                chosen=kind is self._kind,
            )
            for kind in RunKind
        )
        scores = tuple(self._records.high_scores.get(self._kind, []))
        table = Drawing(
            lambda canvas, rect: paint_high_scores(canvas, scores, rect, "High scores"), grows=True
        )
        return Confined(column(table, tabs(*kinds), gap=16), width=_SCORES_WIDTH)

    def _profile_plate(self, profile: Profile) -> Box:
        showing = poster_of(self._game, self._content).title if self._game else EVERY_GAME
        show = Choice("Show", at_least(height=56), self._ask_game, id="show", value=showing)
        if self._rows.shown:
            headings = _columns(Box(), (Text(each, theme.NOTE, theme.MIST) for each in _COLUMNS))
            figures = top(padded(headings, 16, 0), *map(_statistics, self._rows.shown), gap=5, grows=True)
        else:
            figures = _remark("No deal has been finished yet.")
        tallies = top(*(_rival(*each) for each in self._rivals.shown), gap=6)
        if not profile.rivals:
            tallies = _remark("Share a table with a friend to start a tally.")
        return plate(
            self._profile_head(profile),
            row(Slot(show, grows=True), self._rows.box(), gap=12),
            figures,
            row(column(rule("Head to head"), grows=True), self._rivals.box(), gap=12),
            column(tallies, height=_RIVALS_A_PAGE * (_ROW + 14)),
            edge=theme.CYAN,
            gap=10,
        )

    def _profile_head(self, profile: Profile) -> Box:
        who, games = profile.who, profile.games.values()
        totals = (
            counted(sum(each.deals for each in games), "deal"),
            counted(sum(each.wins for each in games), "win"),
        )
        words = column(
            Text(who.name, theme.HEADING, align="left"),
            Text(" · ".join(totals), theme.NOTE, theme.MIST, "left"),
        )
        ask = partial(self._ask_to_delete, who)
        delete = bin_tile("Delete the profile", FIT, ask, "delete")
        return row(_face(who, 54, theme.CYAN), Confined(words, grows=True), delete, gap=16)


def _greeter() -> Picture:
    return figure(emoji_for("coach"), "waving")


def _face(who: Seat, radius: float, colour: Colour) -> Box:
    def draw(canvas: Canvas, rect: Rect) -> None:
        paint_portrait(canvas, who.avatar, rect.x, rect.y, radius, colour)

    return Drawing(draw, width=2.3 * radius, height=2.1 * radius)


def _remark(words: str) -> Box:
    return Paragraph(words, theme.STRONG, theme.MIST, "centre", grows=True)


def _columns(name: Box, cells: Iterable[Box]) -> Box:
    figures = row(*(Confined(cell) for cell in cells), gap=18, even=True, grows=True)
    return row(Confined(name, width=_NAME_WIDTH - 50), figures)


@dataclass
class _Strip(Panel):
    """A row with a bar along its foot, in shares of several colours."""

    shares: tuple[tuple[float, Colour], ...] = ()

    def paint(self, canvas: Canvas, rect: Rect) -> None:
        super().paint(canvas, rect)
        left, room = rect.left + 14, rect.width - 28
        for share, colour in self.shares:
            if share:
                canvas.box(Rect.between(left, rect.bottom - 5, left + share * room, rect.bottom), colour, 2)
            left += share * room


def _strip(content: Box, *shares: tuple[float, Colour]) -> Box:
    return _Strip(content, None, theme.PANEL, 14, (16, 3), shares=shares, height=_ROW)


def _statistics(figures: _Figures) -> Box:
    name, colour, played = figures
    rate = played.wins / played.contests if played.contests else 0
    wins = (played.wins, f"{rate:.0%}") if played.contests else ("–", "–")
    cells = (
        Text(str(each).replace("-", "−"), theme.SMALL_LABEL) for each in (played.deals, *wins, played.best)
    )
    return _strip(_columns(Text(name, theme.SMALL_LABEL, colour, "left"), cells), (rate, colour))


def _rival(rival: Seat, tally: HeadToHead) -> Box:
    counts = (
        (tally.ahead, "won", theme.GREEN),
        (tally.level, "tied", theme.MIST),
        (tally.behind, "lost", theme.ROSE),
    )
    cells = (Confined(Text(f"{count} {word}", theme.NOTE, colour)) for count, word, colour in counts)
    name = Confined(Text(rival.name, theme.SMALL_LABEL, align="left"), width=_NAME_WIDTH)
    line = row(_face(rival, _SMALL_FACE, theme.EDGE), name, row(*cells, gap=16, even=True, grows=True), gap=8)
    played = max(1, tally.ahead + tally.level + tally.behind)
    return _strip(line, *((count / played, colour) for count, _, colour in counts))
