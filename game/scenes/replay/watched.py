"""Each game's real table with nobody to play at it, for another scene to update and paint."""

from dataclasses import replace

from game.logic.moves import Move
from game.logic.sorcery import DuelMove, SorceryView, Spot
from game.room.connection import Connection
from game.scenes.cabinets import CABINETS
from game.scenes.duel import layout as duel_layout
from game.scenes.duel.presenter import DuelPresenter
from game.scenes.duel.sidebar import paint_log
from game.scenes.make24.scene import Make24Scene
from game.scenes.table.play import PlayScene
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.controls import Control
from game.ui.geometry import MIDDLE
from game.ui.window import Window


class WatchedCards(PlayScene):
    note_foot = 724
    """A note that ends here hides nothing that a move depends on."""

    _has_a_note = False

    def view_changed(self) -> None:
        self._has_a_note = False

    @property
    def is_my_turn(self) -> bool:
        return False

    def point_out(self, move: Move) -> None:
        self._has_a_note = True
        self.show.hand.pick(move.cards)
        self.show.cloth.rearrange()

    def paint(self, canvas: Canvas) -> None:
        show = self.show
        with canvas.layer(*show.stage.fireworks.offset):
            show.paint(canvas)
            self.paint_news(canvas, "" if show.animator.busy else self._prompt())
            show.paint_near_hand(canvas)
        show.stage.fireworks.paint(canvas)

    def paint_news(self, canvas: Canvas, prompt: str) -> None:
        if not self._has_a_note:  # which lies where the prompt would
            self.show.hud.paint_info(canvas, prompt, theme.CREAM)
        self.show.hud.paint_speech(canvas)

    def _prompt(self) -> str:
        turn, names = self.view.turn, self.connection.table.names
        if turn is None:
            return ""
        situation = self.connection.rules.situation(replace(self.view, seat=None, hand=()), names)
        return f"{names[turn]}'s turn · {situation}"


class WatchedDuel(WatchedCards):
    note_foot = 136
    view: SorceryView
    _aimed_at: Spot | None = None

    def view_changed(self) -> None:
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
            canvas.box(duel_layout.player(near=aim.seat == self.show.near), theme.PINK, 26, outline=5)

    def _prompt(self) -> str:
        return "" if self.view.turn is None else f"{self.connection.table.names[self.view.turn]}'s turn"


class WatchedMake24(Make24Scene):
    note_foot = 910

    def __init__(self, window: Window, connection: Connection) -> None:
        super().__init__(window, connection)
        self.is_live = True  # so that the question shows although another scene is on top

    def controls(self) -> list[Control]:
        return []

    def point_out(self, move: Move) -> None:
        """An answer uses every card, so there is none to single out."""

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if self.view.outcome and not self.spread:
            canvas.text("The round is over", MIDDLE, 480, theme.HEADING)


def watched(window: Window, connection: Connection) -> WatchedCards | WatchedMake24:
    presenter = CABINETS[connection.rules.game.id].presenter
    if presenter is None:
        return WatchedMake24(window, connection)
    return (WatchedDuel if presenter is DuelPresenter else WatchedCards)(window, connection, presenter)
