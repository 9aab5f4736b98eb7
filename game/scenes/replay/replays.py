"""The player's replays, a page at a time. Only the files on the page are read."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from game.logic.errors import SetupError
from game.scenes import routes
from game.scenes.chooser.dialog import EVERY_GAME, GameDialog
from game.scenes.paged_list import FOOT_Y, LIST, ListRow, PagedList, paint_company
from game.scenes.poster import installed_posters, poster_of
from game.scenes.replay.code_entry import CodeEntry
from game.storage.mods import installed_content
from game.storage.replays import Replay, delete_replay, open_replay, replay_files, replayed_games
from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.controls import Control, Tile
from game.ui.desktop import show_on_desktop
from game.ui.fields import Choice
from game.ui.geometry import Rect
from game.ui.pane import TitleSign
from game.ui.theme import Colour
from game.ui.window import Window

_SHARE, _TITLE = 156, 420


class ReplayRow(ListRow):
    replay: Replay | str
    """Or why it will not open."""

    def paint_inside(self, canvas: Canvas, rect: Rect, edge: Colour, highlight: float) -> None:
        replay, accent, left, right = self.replay, self.colour, rect.left + 32, rect.right - 28
        if isinstance(replay, str):
            canvas.text(replay, left, rect.y, theme.STRONG, accent, align="left", room=right - left)
            return
        game, recording, table = replay.rules.game, replay.recording, replay.table
        left += 20 + canvas.text(
            game.title, left, rect.y - 20, theme.LABEL, accent, align="left", room=_TITLE
        )
        canvas.text(replay.result, left, rect.y - 20, theme.STRONG, align="left", room=right - 540 - left)
        when = f"{recording.began.astimezone():%d %b %Y, %H:%M} · {game.deal_word} {recording.deal}"
        taken = canvas.text(when, rect.left + 32, rect.y + 26, theme.NOTE, theme.MIST, align="left")
        paint_company(canvas, table, rect, room=rect.width - 110 - taken)


class Replays(PagedList[Path]):
    title_sign = TitleSign("REPLAYS", theme.CYAN, y=96)
    nothing_yet = "No replays yet", "Every deal you finish is kept here. Drop a friend's replay to watch it."

    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._show("")

    def _show(self, game: str) -> None:
        self._game = game
        self.turn_to(0)

    def entries(self, wanted: int) -> list[Path]:
        return replay_files(self.window.home, self._game)

    def row_controls(self, row: int, entry: Path, rect: Rect) -> Iterator[Control]:
        watch = partial(self.window.go, routes.Replay(entry))
        strip = partial(ReplayRow, "Watch", rect.inset(right=_SHARE + 16), watch, id=f"replay {row}")
        try:
            replay = open_replay(entry)
        except SetupError as trouble:
            yield strip(replay=str(trouble), colour=theme.ROSE)
            return
        yield strip(replay=replay, colour=Colour.of(replay.rules.game.colour))
        place = Rect(rect.right - _SHARE / 2, rect.y, _SHARE, 84)
        yield Tile("Share", place, partial(self._share, entry), id=f"share {row}")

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

    def own_controls(self) -> Iterator[Control]:
        window = self.window
        enter, chooser = Rect(LIST.left + 160, FOOT_Y, 320, 72), Rect(LIST.left + 230, 124, 460, 60)
        showing = poster_of(self._game, installed_content(window.home)).title if self._game else EVERY_GAME
        yield Tile("Enter a deal code", enter, lambda: window.open_scene(CodeEntry(window)), id="code")
        yield Choice("Show", chooser, self._ask_for_a_game, id="show", value=showing)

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

    def paint_behind(self, canvas: Canvas) -> None:
        super().paint_behind(canvas)
        if self.rows:
            page, tip = f"Page {self.page + 1} of {self.pages}", "Drop a friend's replay here to watch it"
            canvas.text(page, LIST.right, 124, theme.STRONG, theme.MIST, align="right")
            canvas.text(tip, LIST.right, FOOT_Y, theme.NOTE, theme.MIST, align="right", room=430)
