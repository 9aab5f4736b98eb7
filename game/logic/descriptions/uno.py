"""UNO as players see it: the colour in force, a mounting penalty, and who has called."""

from collections.abc import Iterable

from game.logic.descriptions.base import WINNER
from game.logic.descriptions.shedding import SheddingDescription
from game.logic.english import ordinal
from game.logic.games.uno.commentary import answers, wanted
from game.logic.games.uno.rules import Uno
from game.logic.games.uno.scoring import GAME_POINTS, patience_points
from game.logic.games.uno.state import UnoView
from game.logic.kernel.events import Names
from game.logic.table.model import Fact, Role


class UnoDescription(SheddingDescription[Uno, UnoView]):
    def situation(self, view: UnoView, names: Names) -> str:
        top = self.faces[view.pile[-1]]
        match view.waiting:
            case "colour":
                return f"Name the colour for the opening {top.name}"
            case "answer":
                assert view.attacker is not None
                return f"{top.name} from {names[view.attacker]}: {answers(self.rules, view)}"
            case "pass":
                return "There is nothing to draw: pass"
            case "drawn":
                return "Play the card just drawn if it fits, or pass"
            case "chain":
                return f"Go on with {wanted(self.rules, view)}, or pass"
            case "play":
                return f"Play {wanted(self.rules, view)}"
            case "lead":
                return "Lead any card"

    def suit_in_force(self, view: UnoView) -> str:
        return "" if view.waiting == "lead" else view.colour

    def facts(self, view: UnoView) -> Iterable[Fact]:
        yield from super().facts(view)
        if view.penalty:
            yield Fact("penalty", "Penalty", f"+{view.penalty}")
        if self.rules.seats == 1:
            yield Fact("prize", "Prize", str(patience_points(view.history)))
        if view.options.first_out_wins:
            yield Fact("target", "Game to", str(GAME_POINTS))

    def role(self, view: UnoView, seat: int) -> Role:
        if view.outcome:
            return WINNER if self.rules.seats == 1 and view.out else Role()
        return Role("out", ordinal(view.out.index(seat) + 1)) if seat in view.out else Role()

    def says(self, view: UnoView, seat: int) -> str:
        return "UNO!" if seat in view.called else ""
