"""What a matching game asks of the seat with the turn, in words."""

from collections.abc import Collection

from game.logic.descriptions.shedding import kinds_among
from game.logic.english import listed, with_article
from game.logic.games.matching import Matching, MatchingView
from game.logic.kernel.cards import Card
from game.logic.kernel.telling import Names

_LONGEST_ANSWERS = 60
"""Characters that fit beside the rest of a prompt."""


def suit_word(rules: Matching) -> str:
    """Whether its cards come in suits or in colours."""
    return next((suit.kind for suit in rules.pack.suits.values()), "suit")


def situation(rules: Matching, view: MatchingView, names: Names) -> str:
    top = rules.faces[view.pile[-1]]
    match view.waiting:
        case "colour":
            return f"Name the {suit_word(rules)} for the opening {top.name}"
        case "roulette":
            return f"{top.name}: name a {suit_word(rules)}, and draw until it comes"
        case "answer":
            assert view.attacker is not None
            ways = answers(rules, view)
            ways = ways if len(ways) <= _LONGEST_ANSWERS else answers(rules, view, in_brief=True)
            return f"{rules.faces[view.threat].name} from {names[view.attacker]}: {ways}"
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


def wanted(rules: Matching, view: MatchingView) -> str:
    """What would fit now: "red, a 5 or a wild"."""
    assert view.turn is not None
    is_chain, wilds = view.waiting == "chain", rules.wilds_of[view.turn]
    if not (view.suit or is_chain):
        return "any card"
    of_rank = rules.kinds.of_rank[view.chain if is_chain else view.rank] - wilds
    ways = [] if is_chain else [view.suit]
    ways += [with_article(face.name) for face in rules.faces.values() if face.card in of_rank][:1]
    return listed([*ways, "a wild"] if wilds - rules.legal.barred_by_top(view) else ways, "or") or "nothing"


def answers(rules: Matching, view: MatchingView, *, in_brief: bool = False) -> str:
    """The ways to meet a penalty."""
    assert view.turn is not None
    ways = {"accept": f"accept and draw {view.penalty}"}
    if stacks := rules.penalties.stacks_on(view.turn, view.threat):
        least = min(rules.kinds.penalties[card] for card in stacks)
        ways["stack"] = f"stack {_any_of(rules, stacks, f'a draw of {least} or more')}"
    if cancellers := rules.penalties.cancellers(view.turn, view.threat):
        ways["cancel"] = f"cancel with {_any_of(rules, cancellers, 'a card that can')}"
    if view.contested:
        ways["challenge"] = f"challenge, if you think they held {view.contested}"
    return listed([ways["accept"], *list(ways)[1:]] if in_brief else ways.values(), "or")


def _any_of(rules: Matching, cards: Collection[Card], in_short: str) -> str:
    kinds = kinds_among(rules.pack, cards, one=True)
    return listed(kinds, "or") if len(kinds) <= 2 else in_short
