"""President as players see it: the play to beat, on top of the rest of the trick."""

from collections.abc import Iterable
from dataclasses import replace

from game.logic.descriptions.log import title_of
from game.logic.descriptions.shedding import SheddingDescription
from game.logic.english import counted
from game.logic.games.president import BOMB, President, PresidentView
from game.logic.kernel.moves import PASS, Move
from game.logic.kernel.telling import Names
from game.logic.table.model import Fact, Role, Zone


class PresidentDescription(SheddingDescription[President, PresidentView]):
    picks_sets = True

    def situation(self, view: PresidentView, names: Names) -> str:
        if view.debts:
            return f"Give {names[view.debts[0].to]} any {counted(view.debts[0].count, 'card')}"
        if view.last_player is None:
            return "Lead any card or set"
        if view.last_player == view.turn:
            return f"Play again: beat {self._top(view)}, or pass"
        return f"Beat {self._top(view)} from {names[view.last_player]}"

    def _top(self, view: PresidentView) -> str:
        return title_of(self.rules.gist(view.trick[-1]))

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
        place = view.places[seat] or (view.order.index(seat) + 1 if view.ranked else 0)
        last = self.rules.seats
        titles = {0: Role(), 1: Role("president", "President"), last: Role("scum", "Scum")}
        if last >= 4:
            titles |= {2: Role("vice_president", "Vice-President"), last - 1: Role("vice_scum", "Vice-Scum")}
        return titles.get(place, Role("citizen", "Citizen"))

    def says(self, view: PresidentView, seat: int) -> str:
        return "Pass" if seat in (*view.passed, *view.locked) else ""

    def why_not(self, view: PresidentView, move: Move) -> str:
        rules = self.rules
        if view.debts:
            return f"First give back {counted(view.debts[0].count, 'card')}."
        if move.verb == "give":
            return "There is nothing to give now."
        if move == PASS:
            return "You lead, so you cannot pass."
        if reason := self.wrong_seat(view, move):
            return reason
        if rules.likeness(replace(move, target=None)) not in map(rules.likeness, rules.plays(view.hand)):
            return "Play one to four cards of the same rank."
        top = view.trick[-1]
        low_wins = view.upside_down and rules.turns_over(rules.lead_face(top))
        if len(top) == BOMB:
            return f"Only a {'lower' if low_wins else 'higher'} bomb beats a bomb."
        if len(move.cards) != len(top):
            exactly = "exactly" if view.options.same_count else "at least"
            return f"You need {exactly} {counted(len(top), 'card')} to beat {self._top(view)}."
        return f"That does not beat {self._top(view)}{': the ranks are upside down' if low_wins else ''}."

    def page_facts(self) -> dict[str, object]:
        ladder = sorted(self.rules.pack.families, key=lambda face: (face.trump, face.strength))
        return super().page_facts() | {
            "ladder": " ".join(face.rank for face in ladder),
            "trumps": self.families_where(lambda face: face.trump),
            "jokers": self.families_where(lambda face: face.strength in self.rules.jokers),
        }
