"""A duel's legal moves by the things on screen: what can act, and what it can be aimed at."""

from collections.abc import Sequence

from game.logic.games.sorcery import DuelMove, SorceryView, Spot
from game.logic.kernel.cards import Card
from game.scenes.table.hand_input import slot_id


def piece_id(number: int) -> str:
    return f"piece {number}"


def player_id(seat: int) -> str:
    return f"player {seat}"


class Orders:
    """Things are named by the ids of their controls."""

    def __init__(self, view: SorceryView, shown: Sequence[Card]) -> None:
        """`shown` is the view's hand, in the order that it has on screen."""
        self._view = view
        self.places: list[int] = []
        """For each card on screen, its place in the view's hand, by which moves know it."""
        for card in shown:
            self.places.append(
                next(at for at, held in enumerate(view.hand) if held == card and at not in self.places)
            )
        self.spots = {player_id(seat): Spot(seat, "player") for seat in view.order}
        for seat, (board, ritual) in enumerate(zip(view.boards, view.rituals, strict=True)):
            self.spots |= {piece_id(minion.id): Spot(seat, "minion", at) for at, minion in enumerate(board)}
            self.spots |= {piece_id(ritual.id): Spot(seat, "ritual")} if ritual else {}
        self._ids = {spot: control for control, spot in self.spots.items()}
        self.plain = {move.verb: move for move in view.legal_moves if move.place is None}
        self.by_source: dict[str, list[DuelMove]] = {}
        for move in view.legal_moves:
            if move.place is not None:
                self.by_source.setdefault(self.source_of(move), []).append(move)
        self._playable = {move.cards[0] for move in view.legal_moves if move.verb == "play"}

    def is_playable(self, card: str) -> bool:
        return card in self._playable

    def source_of(self, move: DuelMove) -> str:
        assert move.place is not None and self._view.seat is not None
        if move.cards:
            return slot_id(self.places.index(move.place))
        return self._ids[Spot(self._view.seat, "minion", move.place)]

    def targets(self, moves: Sequence[DuelMove]) -> dict[str, DuelMove]:
        """A move that is aimed at nothing has its own source for a target."""
        return {self._ids[move.aim] if move.aim else self.source_of(move): move for move in moves}

    def deeds(self, source: str) -> list[list[DuelMove]]:
        """The source's moves, grouped into the different things it can do."""
        groups: dict[tuple[str, int], list[DuelMove]] = {}
        for move in self.by_source.get(source, ()):
            groups.setdefault((move.verb, move.ability), []).append(move)
        return list(groups.values())
