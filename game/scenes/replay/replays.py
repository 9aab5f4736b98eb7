"""The player's replays, a page at a time. Only the files on the page are read, one in each frame."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from game.logic.errors import SetupError
from game.logic.kernel.cards import Art
from game.logic.kernel.seats import Table
from game.scenes import routes
from game.scenes.chooser.dialog import EVERY_GAME, GameDialog
from game.scenes.paged_list import ROW, ListRow, PagedList
from game.scenes.poster import installed_posters, poster_of
from game.scenes.replay.code_entry import CodeEntry
from game.storage.mods import installed_content
from game.storage.replays import Replay, delete_replay, open_replay, replay_files, replayed_games
from game.ui import theme
from game.ui.actions import Action
from game.ui.backdrop import Backdrop
from game.ui.controls import Control, Tile
from game.ui.desktop import show_on_desktop
from game.ui.fields import Choice
from game.ui.geometry import FIT, at_least
from game.ui.layout import Box, Confined, Item, Panel, Paragraph, Text, column, row, spring
from game.ui.pane import TitleSign
from game.ui.theme import Colour
from game.ui.window import Window

_MOST_KEPT = 12


class ReplayRow(ListRow):
    replay: Replay | str
    """Or why it will not open. It is empty until the file has been read."""

    def shows(self) -> tuple[Art, Table] | None:
        return None if isinstance(self.replay, str) else (self.replay.rules.game.room, self.replay.table)

    def words(self) -> Box:
        if isinstance(replay := self.replay, str):
            return Paragraph(replay, theme.STRONG, self.colour)
        game, recording = replay.rules.game, replay.recording
        when = f"{recording.began.astimezone():%d %b %Y, %H:%M} · {game.deal_word} {recording.deal}"
        heading = (
            Text(game.title, theme.TITLE, self.colour),
            Text(when, theme.NOTE, theme.MIST, "left", grows=True),
        )
        return column(row(*heading, gap=20), Text(replay.result, theme.STRONG, align="left"), gap=2)


def _opened(file: Path) -> Replay | str:
    try:
        return open_replay(file)
    except SetupError as trouble:
        return str(trouble)


class Replays(PagedList[Path]):
    title_sign = TitleSign("REPLAYS", theme.CYAN)
    backdrop = Backdrop("rooftop", has_table=False, light=0.55)
    nothing_yet = "No replays yet", "Every deal you finish is kept here. Drop a friend's replay to watch it."

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._read: dict[Path, Replay | str] = {}
        self._show("")

    def turn_to(self, page: int) -> None:
        self._files = replay_files(self.window.home, self._game)
        self._read = dict(list(self._read.items())[-_MOST_KEPT:])
        self._fill(page)

    def _fill(self, page: int) -> None:
        self._unread: list[Path] = []
        super().turn_to(page)

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._unread:
            self._read[self._unread[0]] = _opened(self._unread[0])
            self._fill(self.page)

    def _show(self, game: str) -> None:
        self._game = game
        self.turn_to(0)

    def entries(self, wanted: int) -> list[Path]:
        return self._files

    def row_controls(self, at: int, entry: Path) -> Iterator[Control]:
        watch = partial(self.window.go, routes.Replay(entry))
        strip = partial(ReplayRow, "Watch", ROW, watch, id=f"replay {at}")
        if entry not in self._read:
            self._unread.append(entry)
        if isinstance(replay := self._read.get(entry, ""), str):
            yield strip(replay=replay, colour=theme.ROSE if replay else theme.EDGE)
            return
        yield strip(replay=replay, colour=Colour.of(replay.rules.game.colour))
        yield Tile("Share", at_least(140, 84), partial(self._share, entry), id=f"share {at}")

    def name_of(self, entry: Path) -> str:
        return "this replay"

    def delete(self, entry: Path) -> None:
        delete_replay(self.window.home, entry)

    def other_actions(self) -> dict[Action, str]:
        return {Action.START: "First page", Action.END: "Last page"} if self.pages > 1 else {}

    def act(self, action: Action) -> None:
        if action in (Action.START, Action.END):
            self.turn_to(self.pages if action == Action.END else 0)
        else:
            super().act(action)

    def drop(self, file: Path) -> None:
        self.window.go(routes.Replay(file))

    def corner(self) -> Item:
        content = installed_content(self.window.home)
        showing = poster_of(self._game, content).title if self._game else EVERY_GAME
        return Confined(
            Choice("Show", FIT, self._ask_for_a_game, id="show", value=showing), down=0, width=500
        )

    def foot(self) -> Iterator[Item]:
        window = self.window
        yield Tile("Enter a deal code", FIT, lambda: window.open_scene(CodeEntry(window)), id="code")
        tip = Text("Drop a friend's replay here to watch it", theme.NOTE, theme.MIST, "left", grows=True)
        where = Text(f"Page {self.page + 1} of {self.pages}", theme.STRONG)
        yield Panel(row(tip, where, gap=20), None, grows=True) if self.rows else spring()

    def _ask_for_a_game(self) -> None:
        window, content = self.window, installed_content(self.window.home)
        gone = [poster_of(game, content) for game in replayed_games(window.home) if game not in content.games]
        posters = [*installed_posters(window.home, content), *gone]
        window.open_scene(
            GameDialog(window, "Show the replays of", posters, self._game, self._show, offers_all=True)
        )

    def _share(self, file: Path) -> None:
        self.window.set_clipboard_text(str(file.absolute()))
        self.window.toast(f"Send a friend the file {file.name}. Its path is copied.")
        show_on_desktop(file)
