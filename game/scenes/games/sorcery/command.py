"""Turns presses in a duel into moves: the first says what is to act, and the second what it is aimed at."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.logic.games.sorcery import DuelMove, Preview, Sorcery, SorceryView
from game.logic.kernel.moves import Move
from game.scenes.games.sorcery.orders import Orders
from game.scenes.table.hand_input import pointed_card
from game.scenes.table.play import PlayScene
from game.ui import theme
from game.ui.controls import Tile
from game.ui.dialogs import UNPLACED, Question, confirm


class Command:
    """The player's options in one view. The scene makes a new one for each update."""

    def __init__(self, scene: PlayScene, view: SorceryView, inspect: Callable[[str], None]) -> None:
        assert isinstance(scene.connection.rules, Sorcery)
        self._scene, self._show, self._rules = scene, scene.show, scene.connection.rules
        self._view, self._inspect = view, inspect
        self.orders = Orders(view, self._show.hand.ordered(view.hand))
        self._previews: dict[DuelMove, Preview] = {}
        self.hinted = ""
        """What the last hint pointed at."""
        self.disarm()

    def disarm(self) -> None:
        self.source = ""
        """What is being aimed, if anything."""
        self.targets: dict[str, DuelMove] = {}
        self._show.hand.picked = []
        self._show.tableau.rearrange()

    def arm(self, moves: list[DuelMove]) -> None:
        self.source, self.targets = self.orders.source_of(moves[0]), self.orders.targets(moves)
        if (at := pointed_card(self.source)) is not None:
            self._show.hand.picked = self._show.hand.sprites[at : at + 1]
            self._show.tableau.rearrange()
        if not self._scene.by_pointer:
            self._scene.focus = next(iter(self.targets))
        self._scene.window.audio.play("select")

    def press(self, thing: str) -> None:
        self._show.animator.finish()
        if thing in self.targets:
            self._scene.send(self.targets[thing])
        elif thing == self.source:
            self.disarm()
        elif self.source and thing in self.orders.spots and thing not in self.orders.by_source:
            self._explain(replace(next(iter(self.targets.values())), aim=self.orders.spots[thing]))
        else:
            self.disarm()
            self._choose_deed(thing)

    def _choose_deed(self, source: str) -> None:
        at, spot, mine = pointed_card(source), self.orders.spots.get(source), self._scene.is_my_turn
        if at is not None and at < len(self.orders.places):  # or it has left the hand since the click
            at = self.orders.places[at]
        match self.orders.deeds(source):
            case [moves] if moves[0].verb in ("play", "attack"):
                self._begin(moves)
            case [] if mine and at is not None:
                self._explain(f"play {at + 1}")
            case [] if mine and spot and spot.kind == "minion" and spot.seat == self._view.seat:
                self._explain(f"attack {spot.place + 1}")
            case []:
                self._inspect(source)
            case deeds:
                size, window = UNPLACED._replace(width=900, height=68), self._scene.window
                answers = [
                    Tile(
                        self._name(moves[0]),
                        size,
                        partial(self._begin, moves),
                        id=f"deed {number}",
                        colour=theme.VIOLET,
                    )
                    for number, moves in enumerate(deeds)
                ]
                playable = any(moves[0].verb != "discard" for moves in deeds)
                title = "Do what?" if playable else self._rules.why_not(self._view, f"play {(at or 0) + 1}")
                window.open_scene(Question(window, title or "", answers, theme.VIOLET, across=1))

    def _begin(self, moves: list[DuelMove]) -> None:
        if len(moves) > 1:
            self.arm(moves)
        else:
            self._scene.send(moves[0])

    def _name(self, move: DuelMove) -> str:
        if move.verb != "use":
            return move.verb.title()
        ability = self._view.boards[self._view.seat or 0][move.place or 0].abilities[move.ability]
        return f"Pay {ability.cost}: {ability.text}"

    def _explain(self, move: DuelMove | str) -> None:
        self._scene.refuse(self._rules.why_not(self._view, move) or "")

    def hint(self) -> None:
        """Aim the expert's choice; asked again, its next best."""
        self._show.animator.finish()
        self.disarm()
        self._scene.focus = "Hint"  # so that an Enter pressed too soon makes no move
        self._scene.adviser.ask(self._view, self._aim_hinted, lambda: self.source)

    def _aim_hinted(self, move: Move) -> None:
        assert isinstance(move, DuelMove)
        self.disarm()
        if move.place is not None:
            self.arm([move])
        self._scene.focus = self.hinted = next(iter(self.targets), move.verb)
        self._show.hud.announce("")

    def confirm_forfeit(self) -> None:
        forfeit = partial(self._scene.send, self.orders.plain["forfeit"])
        confirm(self._scene.window, "Give up the duel?", "Forfeit", forfeit, way_out="Fight on")

    def pending(self, thing: str) -> DuelMove | None:
        """The move that pressing this would make at once."""
        if self.source:
            return self.targets.get(thing)
        moves = [move for move in self.orders.by_source.get(thing, ()) if move.verb != "discard"]
        return moves[0] if len(moves) == 1 and not self._show.animator.busy else None

    def preview(self, move: DuelMove) -> Preview:
        if move not in self._previews:
            self._previews[move] = self._rules.preview(self._view, move)
        return self._previews[move]
