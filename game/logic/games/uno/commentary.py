"""A position of UNO in words: what is asked for, what to keep in sight, and how each seat stands."""

from typing import TYPE_CHECKING

from game.logic.english import listed, ordinal, with_article
from game.logic.games.uno.scoring import GAME_POINTS, patience_points
from game.logic.games.uno.state import UnoView
from game.logic.kernel.events import Names
from game.logic.kernel.view import finish_of

if TYPE_CHECKING:
    from game.logic.games.uno.rules import Uno


def wanted(rules: "Uno", view: UnoView) -> str:
    """What would fit now: "red, a 5 or a wild"."""
    top = rules.faces[view.pile[-1]]
    if view.waiting == "chain":
        names = [face.name for face in rules.pack.families if face.rank == view.chain]
        return listed(map(with_article, [*names[:1], "wild"]), "or")
    return listed([view.colour, *[with_article(top.name)] * (not top.wild), "a wild"], "or")


def answers(rules: "Uno", view: UnoView) -> str:
    """The ways to meet a penalty: "accept 4 cards or challenge"."""
    stack = f"stack {with_article(rules.faces[view.pile[-1]].name)}"
    ways = [f"accept and draw {view.penalty}", *[stack] * view.options.stacking]
    if view.contested:
        ways.append(f"challenge, if you think they held {view.contested}")
    return listed(ways, "or")


def situation(rules: "Uno", view: UnoView, names: Names) -> str:
    top = rules.faces[view.pile[-1]]
    match view.waiting:
        case "colour":
            return f"Name the colour for the opening {top.name}"
        case "answer":
            assert view.attacker is not None
            return f"{top.name} from {names[view.attacker]}: {answers(rules, view)}"
        case "pass":
            return "There is nothing to draw: pass"
        case "drawn":
            return "Play the card just drawn if it fits, or pass"
        case "chain":
            return f"Go on with {wanted(rules, view)}, or pass"
        case "play":
            return f"Play {wanted(rules, view)}"
        case "lead":
            return "Lead any card"


def facts(view: UnoView) -> list[str]:
    shown = [f"Penalty +{view.penalty}"] * bool(view.penalty)
    if len(view.hand_sizes) == 1:
        shown.append(f"Prize {patience_points(view.history)}")
    if view.options.first_out_wins:
        shown.append(f"Game to {GAME_POINTS}")
    return shown


def roles(view: UnoView) -> tuple[str, ...]:
    """A place for each seat that has one, and "UNO!" for each whose call stands."""
    seats = range(len(view.hand_sizes))
    if len(seats) == 1 and view.outcome:
        return ("Winner" if view.out else "",)
    if view.outcome:
        titles = {seat: finish_of(view.outcome.places, seat) for seat in seats}
    else:
        titles = {seat: ordinal(place) for place, seat in enumerate(view.out, 1)}
        titles |= dict.fromkeys(view.called, "UNO!")
    return tuple(titles.get(seat, "") for seat in seats)
