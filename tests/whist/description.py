"""Whist as players see it: a card in front of each seat, and the tricks that each side has taken."""

from game.logic.descriptions.base import Description
from game.logic.table.model import Fact


class WhistDescription(Description):
    def situation(self, view, names):
        return f"Follow {suit}" if (suit := self.rules.suit_led(view.trick)) else "Lead any card"

    def why_not(self, view, move):
        return f"Play one card, and follow {self.rules.suit_led(view.trick) or 'suit'} if you can."

    def zones(self, view, names):
        for seat in view.order:
            yield self.zone(
                "front", f"{names[seat]} played", [card for at, card in view.trick if at == seat], seat
            )

    def facts(self, view):
        yield Fact("tricks", "Tricks", f"{view.taken[0]} to {view.taken[1]}")
