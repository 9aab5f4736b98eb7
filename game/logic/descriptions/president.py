"""President as players see it: the play to beat, on top of the rest of the trick."""

from collections.abc import Iterable

from game.logic.descriptions.shedding import SheddingDescription
from game.logic.english import counted
from game.logic.games.president import President, PresidentView
from game.logic.kernel.events import Names
from game.logic.table.model import Fact, Role, Zone


class PresidentDescription(SheddingDescription[President, PresidentView]):
    picks_sets = True

    def situation(self, view: PresidentView, names: Names) -> str:
        if view.debts:
            return f"Give {names[view.debts[0].to]} any {counted(view.debts[0].count, 'card')}"
        if view.last_player is None:
            return "Lead any card or set"
        if view.last_player == view.turn:
            return f"Play again: beat {self.rules.name_of(view.trick[-1])}, or pass"
        return f"Beat {self.rules.name_of(view.trick[-1])} from {names[view.last_player]}"

    def zones(self, view: PresidentView, names: Names) -> Iterable[Zone]:
        *beaten, top = view.trick or [()]
        yield self.zone("beaten", "Beaten", [card for play in beaten for card in play])
        yield self.zone(
            "pile", "To beat" if view.last_player is None else f"{names[view.last_player]} played", top
        )

    def facts(self, view: PresidentView) -> Iterable[Fact]:
        yield from super().facts(view)
        if view.upside_down:
            yield Fact("revolution", "Revolution: low beats high")

    def role(self, view: PresidentView, seat: int) -> Role:
        """A seat keeps its title from the last deal until it earns a new one."""
        place, last = (
            view.places[seat] or (view.order.index(seat) + 1 if view.ranked else 0),
            self.rules.seats,
        )
        titles = {0: Role(), 1: Role("president", "President"), last: Role("scum", "Scum")}
        if last >= 4:
            titles |= {2: Role("vice_president", "Vice-President"), last - 1: Role("vice_scum", "Vice-Scum")}
        return titles.get(place, Role("citizen", "Citizen"))

    def says(self, view: PresidentView, seat: int) -> str:
        return "Pass" if seat in (*view.passed, *view.locked) else ""
