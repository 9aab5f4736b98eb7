"""Wild cards at Landlord's table: how they are marked, and the readings of picks that hold them."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from game.logic.english import plural
from game.logic.games.landlord import Landlord
from game.logic.kernel.cards import Face
from game.logic.table.model import Offer, Piece
from game.logic.table.picking import Picking

WILD = "wild"
"""The id of the fact that names the wild rank, and the mark on each of its cards."""
_STAR = "★"


def as_wild(piece: Piece, stands_for: Face | None = None) -> Piece:
    sign, text = _STAR, "Wild, so it stands for any card but a joker."
    if stands_for:
        sign, text = _STAR + stands_for.rank, f"Wild, and played as one of the {plural(stands_for.name)}."
    return replace(piece, text=text, note=sign, short=piece.short + sign, marks=(WILD,))


def wilds_last(pieces: Sequence[Piece]) -> tuple[Piece, ...]:
    return tuple(sorted(pieces, key=lambda piece: WILD in piece.marks))


@dataclass(frozen=True)
class WildPicking(Picking):
    """The model offers each body that may be played, though perhaps with fewer wild cards than are picked."""

    rules: Landlord = field(kw_only=True)

    @cached_property
    def offers(self) -> list[Offer]:
        wilds = [piece.card for piece in self.picked if WILD in piece.marks]
        if not wilds or not all(piece.pick for piece in self.picked):
            return super().offers
        cache = self.rules.caches[self.rules.ladder.rank_of[wilds[0]]]
        listed = {offer.move.gist: offer for offer in self.model.offers}
        picks, chosen = tuple(piece.pick for piece in self.picked), dict(self.answers).get("choice")
        return [
            replace(listed[way.gist], move=way, picks=picks)
            for way in cache.ways(tuple(piece.card for piece in self.picked))
            if way.gist in listed and chosen in (None, way.choice)
        ]
