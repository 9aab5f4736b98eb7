"""Pegging as players see it: the pile, the count, and each side's points."""

from game.logic.descriptions.base import Description
from game.logic.table.model import Fact
from tests.pegging.rules import LIMIT


class PeggingDescription(Description):
    def situation(self, view, names):
        return f"Add up to {LIMIT - view.count}"

    def why_not(self, view, move):
        return f"Play one card that keeps the count within {LIMIT}."

    def facts(self, view):
        yield Fact("count", "Count", str(view.count))
        yield Fact("pegs", "Pegs", f"{view.pegs[0]} to {view.pegs[1]}")
