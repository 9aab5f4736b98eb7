"""Crazy Eights as players see it."""

from collections.abc import Iterable

from game.logic.descriptions.shedding import SheddingDescription
from game.logic.english import listed, with_article
from game.logic.games.crazy_eights import (
    HAND_SIZE,
    LEAST_WIN_AFTER_RESHUFFLE,
    CrazyEights,
    CrazyEightsView,
)
from game.logic.kernel.moves import Move
from game.logic.kernel.telling import Names
from game.logic.table.model import Fact


class CrazyEightsDescription(SheddingDescription[CrazyEights, CrazyEightsView]):
    def situation(self, view: CrazyEightsView, names: Names) -> str:
        return f"Play {self._wanted(view)}"

    def _wanted(self, view: CrazyEightsView) -> str:
        ranks = [face.name for face in self.rules.pack.families if face.rank == view.rank and not face.wild]
        return listed([view.suit, *map(with_article, ranks[:1])], "or") if view.suit else "any card"

    def suit_in_force(self, view: CrazyEightsView) -> str:
        return view.suit

    def facts(self, view: CrazyEightsView) -> Iterable[Fact]:
        yield from super().facts(view)
        if wilds := self.families_where(lambda face: face.wild):
            yield Fact("wilds", f"{wilds} are wild")
        if not view.options.penalty_scoring:
            yield Fact("prize", "Prize", str(self.rules.prize(view.drawn)))

    def why_not(self, view: CrazyEightsView, move: Move) -> str:
        if move.verb != "play" or len(move.cards) != 1:
            return "Play one card, or draw."
        if reason := self.wrong_seat(view, move):
            return reason
        face = self.faces[move.cards[0]]
        if face.wild and self.rules.suits:
            return f"Name a suit with it, as in {face.card} {self.rules.suits[0]}."
        if self.rules.fits(face.card, view.suit, view.rank):
            return "Only a wild card names a suit."
        return f"The {face.title} does not fit: play {self._wanted(view)}."

    def page_facts(self) -> dict[str, object]:
        worth = ", ".join(f"{face.rank} = {face.points}" for face in self.rules.pack.families)
        return super().page_facts() | {"dealt": HAND_SIZE, "least": LEAST_WIN_AFTER_RESHUFFLE, "worth": worth}
