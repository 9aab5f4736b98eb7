"""The duel with nobody to play it."""

from game.logic.games.sorcery import DuelMove, SorceryView, Spot
from game.logic.kernel.moves import Move
from game.room.connection import Connection
from game.scenes.games.sorcery import layout
from game.scenes.games.sorcery.presenter import DuelPresenter
from game.scenes.games.sorcery.sidebar import paint_log
from game.scenes.table.watched_cards import WatchedCards
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.window import Window


class WatchedDuel(WatchedCards):
    view: SorceryView
    _aimed_at: Spot | None = None

    def __init__(self, window: Window, connection: Connection) -> None:
        super().__init__(window, connection, DuelPresenter)

    def view_changed(self) -> None:
        super().view_changed()
        self._aimed_at = None
        self._light({})

    def point_out(self, move: Move) -> None:
        super().point_out(move)
        assert isinstance(move, DuelMove) and self.view.seat is not None
        halos, aim = {}, move.aim
        if move.place is not None and not move.cards:
            halos[self.view.boards[self.view.seat][move.place].id] = theme.GOLD
        if aim and aim.kind == "minion":
            halos[self.view.boards[aim.seat][aim.place].id] = theme.PINK
        elif aim and aim.kind == "ritual" and (ritual := self.view.rituals[aim.seat]):
            halos[ritual.id] = theme.PINK
        self._aimed_at = aim
        self._light(halos)

    def _light(self, halos: dict[int, theme.Colour]) -> None:
        assert isinstance(self.show.presenter, DuelPresenter)
        for number, token in self.show.presenter.tokens.items():
            token.sprite.halo = halos.get(number)

    def paint_news(self, canvas: Canvas, prompt: str) -> None:
        canvas.still(paint_log, tuple(self.show.log))
        self.show.hud.paint_line(canvas, prompt, theme.CREAM)
        if (aim := self._aimed_at) and aim.kind == "player":
            canvas.box(layout.player(near=aim.seat == self.show.near), theme.PINK, 26, outline=5)

    def _prompt(self) -> str:
        return "" if self.view.turn is None else f"{self.connection.table.names[self.view.turn]}'s turn"
