"""The player's replays, a page at a time. Only the files on the page are read."""

import math
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from game.art.lettering import sign
from game.logic.errors import SetupError
from game.logic.games import GAMES
from game.logic.wording import listed
from game.scenes.cabinets import CABINETS
from game.scenes.portrait import paint_portrait
from game.scenes.replay.code_entry import CodeEntry
from game.scenes.replay.viewer import watch_file
from game.storage.recordings import SUFFIX
from game.storage.replays import Replay, delete_replay, open_replay, replay_files
from game.ui import theme
from game.ui.actions import Action
from game.ui.canvas import Canvas
from game.ui.controls import Button, Control, Tile, steady
from game.ui.desktop import show_on_desktop
from game.ui.dialogs import UNPLACED, Question, confirm
from game.ui.fields import Choice
from game.ui.geometry import MIDDLE, Rect
from game.ui.scene import Scene
from game.ui.window import Window

_A_PAGE = 6
_FOOT_Y = 1000
_LIST = Rect.between(160, 182, 1760, 920)
_EVERY_GAME = "All games"


def is_replay(file: Path) -> bool:
    """By its name, which may have gained an ending on the way, or lost one in being unpacked."""
    return SUFFIX in file.name.lower() or file.suffix.lower() in (".gz", ".json")


@steady
@dataclass(kw_only=True)
class ReplayRow(Control):
    replay: Replay | str
    """Or why it will not open."""

    def paint(self, canvas: Canvas, heat: float, pushed: bool) -> None:
        rect, replay = self.rect.moved(0, 2 * pushed), self.replay
        accent = theme.ROSE if isinstance(replay, str) else CABINETS[replay.rules.game.id].accent
        canvas.panel(rect, theme.EDGE.toward(accent, heat), 24, glow=heat)
        left, right = rect.left + 32, rect.right - 28
        if isinstance(replay, str):
            canvas.text(replay, left, rect.y, theme.STRONG, accent, align="left", room=right - left)
            return
        game, recording, table = replay.rules.game, replay.recording, replay.table
        left += 20 + canvas.text(game.title, left, rect.y - 20, theme.LABEL, accent, align="left")
        canvas.text(replay.result, left, rect.y - 20, theme.STRONG, align="left", room=right - 540 - left)
        when = f"{recording.began.astimezone():%d %b %Y, %H:%M} · {game.deal_word} {recording.deal}"
        taken = canvas.text(when, rect.left + 32, rect.y + 26, theme.NOTE, theme.MIST, align="left")
        for at, seat in enumerate(reversed(table.seats)):
            paint_portrait(canvas, seat.avatar, right - 24 - 52 * at, rect.y - 18, 23, theme.EDGE)
        room = rect.width - 110 - taken
        canvas.text(listed(table.names), right, rect.y + 26, theme.NOTE, theme.MIST, align="right", room=room)


def _read(file: Path) -> Replay | str:
    try:
        return open_replay(file)
    except SetupError as trouble:
        return str(trouble)


class Shelf(Scene):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._show("")

    def _show(self, game: str) -> None:
        self._game = game
        self._turn_to(0)

    def _turn_to(self, page: int) -> None:
        files = replay_files(self.window.home, self._game)
        self._pages = max(1, math.ceil(len(files) / _A_PAGE))
        self._page = max(0, min(page, self._pages - 1))
        self._shown = {file: _read(file) for file in files[self._page * _A_PAGE :][:_A_PAGE]}
        if not self.control(self.focus):
            self.focus = self.controls()[0].id

    def scroll(self, lines: int) -> None:
        if 0 <= self._page + lines < self._pages:
            self._turn_to(self._page + lines)

    def other_actions(self) -> dict[Action, str]:
        return {Action.START: "First page", Action.END: "Last page"} if self._pages > 1 else {}

    def act(self, action: Action) -> None:
        if action in (Action.START, Action.END):
            self._turn_to(self._pages * (action == Action.END))
        else:
            super().act(action)

    def drop(self, file: Path) -> None:
        watch_file(self.window, file)

    def controls(self) -> list[Control]:
        window = self.window
        controls: list[Control] = []
        for row, (file, replay) in enumerate(self._shown.items()):
            y = _LIST.top + 54 + 126 * row
            strip = Rect.between(_LIST.left, y - 54, _LIST.right - 272, y + 54)
            share, delete = Rect(_LIST.right - 178, y, 156, 84), Rect(_LIST.right - 42, y, 84, 84)
            ask = partial(self._confirm, file)
            offer = Tile("Share", share, partial(self._share, file), id=f"share {row}")
            controls += [
                ReplayRow(f"replay {row}", strip, partial(watch_file, window, file), replay=replay),
                *([] if isinstance(replay, str) else [offer]),
                Tile(f"delete {row}", delete, ask, icon="🗑️", wordless=True, colour=theme.PINK),
            ]
        enter = Rect(_LIST.left + 160, _FOOT_Y, 320, 72)
        controls.append(Tile("Enter a deal code", enter, lambda: window.open_scene(CodeEntry(window))))
        controls.append(Button("Back", Rect(MIDDLE, _FOOT_Y, 260, 72), self.back, colour=theme.LILAC))
        for label, way, action in (("Newer", -1, Action.PAGE_UP), ("Older", 1, Action.PAGE_DOWN)):
            if 0 <= self._page + way < self._pages:
                rect = Rect(MIDDLE + 260 * way, _FOOT_Y, 180, 72)
                controls.append(Tile(label, rect, partial(self.scroll, way), shortcut=action))
        showing = GAMES[self._game].game.title if self._game else _EVERY_GAME
        chooser = Rect(_LIST.left + 180, 124, 360, 60)
        return [*controls, Choice("Show", chooser, self._ask_for_a_game, value=showing)]

    def _ask_for_a_game(self) -> None:
        titles = {"": _EVERY_GAME} | {game: kind.game.title for game, kind in GAMES.items()}
        answers = [
            Tile(title, UNPLACED, partial(self._show, game), chosen=game == self._game)
            for game, title in titles.items()
        ]
        self.window.open_scene(Question(self.window, "Show the replays of", answers, theme.CYAN))

    def _share(self, file: Path) -> None:
        self.window.set_clipboard_text(str(file.absolute()))
        self.window.toast(f"Send a friend the file {file.name}. Its path is copied.")
        show_on_desktop(file)

    def _confirm(self, file: Path) -> None:
        confirm(self.window, "Delete this replay?", "Delete", partial(self._delete, file), way_out="Keep it")

    def _delete(self, file: Path) -> None:
        delete_replay(self.window.home, file)
        self._turn_to(self._page)

    def paint(self, canvas: Canvas) -> None:
        canvas.picture(sign("REPLAYS", 76, theme.CYAN), MIDDLE, 96)
        if self._shown:
            page, tip = f"Page {self._page + 1} of {self._pages}", "Drop a friend's replay here to watch it"
            canvas.text(page, _LIST.right, 124, theme.STRONG, theme.MIST, align="right")
            canvas.text(tip, _LIST.right, _FOOT_Y, theme.NOTE, theme.MIST, align="right", room=430)
        else:
            canvas.panel(Rect(MIDDLE, 520, 1100, 220), radius=32)
            canvas.text("No replays yet", MIDDLE, 486, theme.HEADING)
            words = "Every deal you finish is kept here. Drop a friend's replay to watch it."
            canvas.text(words, MIDDLE, 560, theme.STRONG, theme.MIST)
        self.paint_controls(canvas)
