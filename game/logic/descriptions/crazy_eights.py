"""Crazy Eights as players see it."""

from collections.abc import Iterable

from game.logic.descriptions.shedding import SheddingDescription
from game.logic.games.crazy_eights import CrazyEights, CrazyEightsView
from game.logic.kernel.events import Names
from game.logic.table.model import Fact


class CrazyEightsDescription(SheddingDescription[CrazyEights, CrazyEightsView]):
    def situation(self, view: CrazyEightsView, names: Names) -> str:
        return f"Play {self.rules.wanted(view.suit, view.rank)}"

    def suit_in_force(self, view: CrazyEightsView) -> str:
        return view.suit

    def facts(self, view: CrazyEightsView) -> Iterable[Fact]:
        yield from super().facts(view)
        if wilds := self.rules.families_where(lambda face: face.wild):
            yield Fact("wilds", f"{wilds} are wild")
        if not view.options.penalty_scoring:
            yield Fact("prize", "Prize", str(self.rules.prize(view.drawn)))
