"""The player's picks in one position: it keeps them in step with the hand, and asks what they leave open."""

from collections.abc import Callable, Sequence
from functools import partial

from game.logic.kernel.cards import Card
from game.logic.kernel.moves import Move
from game.logic.table.model import Offer, Piece, Topic, seat_id
from game.logic.table.picking import Picking
from game.scenes.suits import suit_button
from game.scenes.table.shown import ShownTable
from game.ui.card_sprite import CardSprite
from game.ui.controls import Control, Tile
from game.ui.dialogs import UNPLACED, Question, confirm
from game.ui.theme import Colour
from game.ui.window import Window

_OVER_THE_HAND = 0.25
"""How far a question dims the table. Its answer depends on the cards, which must still be read."""


class Turn:
    def __init__(
        self, start: Picking, shown: ShownTable, window: Window, accent: Colour, send: Callable[[Move], bool]
    ) -> None:
        """`send` says whether the move was taken."""
        self.start = self._latest = start
        self._shown, self._hand, self._model = shown, shown.hand, start.model
        self._window, self._accent, self._send = window, accent, send
        picks = start.model.playable or ()
        self.usable = frozenset(piece.card for piece in start.model.hand if piece.pick in picks)
        self.hinted: Offer | None = None
        self.aiming: Picking | None = None
        """The picks that wait for a target, at a table whose targets can be pressed."""
        self.aims: Sequence[str] = ()

    def pieces(self) -> list[Piece | None]:
        """For each card of the hand as it is shown. An event may have taken one away."""
        twins: dict[Card | None, list[Piece]] = {}
        for piece in reversed(self._model.hand):
            twins.setdefault(piece.card, []).append(piece)
        return [same.pop() if (same := twins.get(sprite.card)) else None for sprite in self._hand.sprites]

    def of(self, sprites: Sequence[CardSprite]) -> Picking:
        pieces = dict(zip(self._hand.sprites, self.pieces(), strict=True)) if sprites else {}
        ids = [piece.id for sprite in sprites if (piece := pieces[sprite])]
        if ids != [piece.id for piece in self._latest.picked]:  # it is asked for each frame
            self._latest = self.start.of(ids)
        return self._latest

    @property
    def picking(self) -> Picking:
        return self.of(self._hand.picked)

    def show(self, picking: Picking) -> None:
        """Raise its cards."""
        sprites = {
            piece.id: sprite for sprite, piece in zip(self._hand.sprites, self.pieces(), strict=True) if piece
        }
        self._hand.picked = [sprites[piece.id] for piece in picking.picked if piece.id in sprites]
        self._shown.cards.rearrange()

    def put_back(self) -> None:
        self.aiming, self.aims = None, ()
        self.show(self.start)

    def aim(self, picking: Picking, aims: Sequence[str]) -> None:
        self.show(picking)
        self.aiming, self.aims = picking, aims
        self._window.audio.play("select")

    def commit(self, picking: Picking, note: str = "") -> None:
        """Ask the next question, or make the move."""
        if (question := picking.question) is None:
            if not (self._send(picking.move) or self._model.picks_sets or self.aiming):
                self.put_back()
        elif question.topic == "aim" and any(zone.in_play for zone in self._model.zones):
            self.aim(picking, list(question.answers))
        else:
            self._ask(picking, question.topic, question.title, question.answers, note)

    def press(self, offer: Offer) -> None:
        """Make a move that takes no picks."""
        if offer.asks_first:
            title = f"Give up the {self._model.deal_word}?" if offer.move.resigns else f"{offer.label}?"
            confirm(self._window, title, offer.label, partial(self._send, offer.move), way_out="Play on")
        elif self._send(offer.move) and not offer.is_shout:
            self.show(self.start)

    def _ask(self, picking: Picking, topic: Topic, title: str, labels: dict[str, str], note: str) -> None:
        avatars = {seat_id(each.seat): each.avatar for each in self._model.players}
        answers: list[Control] = []
        for answer, label in labels.items():
            press, name = partial(self.commit, picking.answered(topic, answer)), f"{topic} {answer}"
            if topic == "choice" and answer in self._model.suits:
                answers.append(suit_button(self._model.suits[answer], label, name, press))
            else:
                rect = UNPLACED._replace(width=900 if topic == "action" else 480, height=72)
                answers.append(
                    Tile(label, rect, press, id=name, icon=avatars.get(answer, ""), colour=self._accent)
                )
        across = {"action": 1, "choice": 3 if len(answers) in (5, 6, 9) else 4, "aim": 3}[topic]
        if across == 4 and isinstance(answers[0], Tile):  # four tiles are wider than the screen
            across = 2 if len(answers) == 4 else 3
        note = picking.picked[0].tip if topic == "aim" else note
        dialog = Question(self._window, title, answers, self._accent, across=across, note=note)
        dialog.dimming = _OVER_THE_HAND
        if self.hinted in picking.offers:
            dialog.focus = f"{topic} {self.hinted.answer(topic)}"
        self._shown.cards.come_to_rest()  # since the table stands still under the question
        self._window.open_scene(dialog)
