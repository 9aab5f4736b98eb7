"""UNO as players see it: the colour in force, a mounting penalty, and who has called."""

from collections.abc import Iterable
from dataclasses import replace

from game.logic.descriptions.base import WINNER
from game.logic.descriptions.log import logged
from game.logic.descriptions.shedding import SheddingDescription
from game.logic.english import listed, ordinal, with_article
from game.logic.games.uno import events
from game.logic.games.uno.options import CATCH_COST, CHALLENGE_COST, MOST_MOVES
from game.logic.games.uno.rules import Uno
from game.logic.games.uno.scoring import GAME_POINTS, PATIENCE_COST, PATIENCE_POINTS, patience_points
from game.logic.games.uno.state import UnoView
from game.logic.kernel.cards import card_title
from game.logic.kernel.moves import Move
from game.logic.kernel.telling import Names, in_words
from game.logic.table.model import Fact, Role


class UnoDescription(SheddingDescription[Uno, UnoView]):
    def situation(self, view: UnoView, names: Names) -> str:
        top = self.faces[view.pile[-1]]
        match view.waiting:
            case "colour":
                return f"Name the colour for the opening {top.name}"
            case "answer":
                assert view.attacker is not None
                return f"{top.name} from {names[view.attacker]}: {self._answers(view)}"
            case "pass":
                return "There is nothing to draw: pass"
            case "drawn":
                return "Play the card just drawn if it fits, or pass"
            case "chain":
                return f"Go on with {self._wanted(view)}, or pass"
            case "play":
                return f"Play {self._wanted(view)}"
            case "lead":
                return "Lead any card"

    def _wanted(self, view: UnoView) -> str:
        """What would fit now: "red, a 5 or a wild"."""
        top = self.faces[view.pile[-1]]
        if view.waiting == "chain":
            names = [face.name for face in self.rules.pack.families if face.rank == view.chain]
            return listed(map(with_article, [*names[:1], "wild"]), "or")
        return f"{view.colour}{'' if top.wild else f', {with_article(top.name)}'} or a wild"

    def _answers(self, view: UnoView) -> str:
        """The ways to meet a penalty."""
        ways = [f"accept and draw {view.penalty}"]
        if view.options.stacking:
            ways.append(f"stack {with_article(self.faces[view.pile[-1]].name)}")
        if view.contested:
            ways.append(f"challenge, if you think they held {view.contested}")
        return listed(ways, "or")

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

    def page_facts(self) -> dict[str, object]:
        rules, families = self.rules, self.rules.pack.families
        return super().page_facts() | {
            "alone": rules.seats == 1,
            "wild_draws": self.families_where(lambda face: face.card in rules.deck.wild_draws),
            "reverses": self.families_where(lambda face: rules.does(face.card, "reverse")),
            "stacks": self.families_where(lambda face: rules.deck.penalties[face.card]),
            "hands_move": rules.swaps | rules.passes,
            "worth": ["numbers at face value"]
            + [f"{face.name} {face.points}" for face in families if face.name != str(face.points)],
            "challenge_cost": CHALLENGE_COST,
            "catch_cost": CATCH_COST,
            "most_moves": MOST_MOVES,
            "patience_points": PATIENCE_POINTS,
            "patience_cost": PATIENCE_COST,
            "game_points": GAME_POINTS,
        }

    # Refusals.

    def refusal(self, view: UnoView, move: Move) -> str:
        """A shout that fails deserves a better answer than that it is not your turn."""
        return super().refusal(view, move) if view.turn in (None, view.seat) else self.why_not(view, move)

    def why_not(self, view: UnoView, move: Move) -> str:
        if not view.hand:
            return "You are out of this deal."
        if move.verb not in ("play", "colour") and (move.cards or move.choice):
            return f'Say "{move.verb}" by itself.'
        if move.verb in ("call", "catch"):
            return _no_call(view, move)
        if view.seat != view.turn:
            return self._no_jump(view, move)
        if view.waiting == "colour":
            return f"First name the colour, as in colour {self.rules.suits[0]}."
        if move.verb == "play":
            return self._no_play(view, move) if len(move.cards) == 1 else "Play one card at a time."
        top = self.faces[view.pile[-1]]
        match move.verb, view.waiting:
            case "challenge", "answer" if view.options.challenge:
                return f"A {'stacked ' if top.wild else ''}{top.name} cannot be challenged."
            case "challenge", "answer":
                return "This table plays without challenges."
            case _, "answer":
                return self._answer_first(view)
            case "draw" | "pass", "lead":
                return "You lead, so play any card."
            case "pass", _:
                return "Play a card or draw before you pass."
            case "draw", "chain":
                return "You have played, so you cannot draw: go on, or pass."
            case "draw", _:
                return "You may draw only once a turn."
            case "colour", _:
                return "A colour is named with a wild, as you play it."
        return f"There is nothing to {move.verb}."

    def _answer_first(self, view: UnoView) -> str:
        return f"First answer the {self.faces[view.pile[-1]].name}: {self._answers(view)}."

    def _no_jump(self, view: UnoView, move: Move) -> str:
        top = self.faces[view.pile[-1]]
        if not view.options.jump_in or move.verb != "play":
            return self.why_not_now(view)
        if view.penalty:
            return "Nobody may jump in until the penalty is answered."
        if view.waiting == "lead":
            return "Nobody may jump in on a cleared pile."
        if top.wild:
            return "Nobody may jump in on a wild."
        if move.cards != (top.card,):
            return f"It is not your turn, and only another {top.title} may jump in."
        if top.card not in view.hand:
            return f"Jumping in takes the other {top.title}."
        return self._wrong_picks(view, move)

    def _no_play(self, view: UnoView, move: Move) -> str:
        face, top = self.faces[move.cards[0]], self.faces[view.pile[-1]]
        if any(legal.cards == move.cards for legal in view.legal_moves):
            return self._wrong_picks(view, move)
        if view.waiting == "answer" and not (view.options.stacking and face.rank == top.rank):
            return self._answer_first(view)
        if view.waiting == "pass":
            return "You chose to draw, so now you must pass."
        if view.waiting == "drawn" and face.card != view.drawn:
            return "After drawing, you may play only the card you drew."
        if face.card in self.rules.deck.wild_draws:
            return f"You may not play {with_article(face.name)} while you hold a {view.colour} card."
        if view.waiting == "drawn":
            return f"The {face.title} does not fit, so pass."
        return f"The {face.title} does not fit: play {self._wanted(view)}."

    def _wrong_picks(self, view: UnoView, move: Move) -> str:
        """The card may be played, but not with this colour or at this seat."""
        way = next(legal for legal in view.legal_moves if legal.cards == move.cards)
        if not way.choice and way.cards[0] in self.rules.wilds:  # any colour may be named, to no purpose
            move = replace(move, choice="")
        wrong_colour = f"Name a colour with it, as in {way}." if way.choice else "Only a wild names a colour."
        return self.wrong_seat(view, move) or wrong_colour


def _no_call(view: UnoView, move: Move) -> str:
    if not view.options.calling:
        return "This table plays without calling UNO."
    if move.verb == "call" and view.seat in view.called:
        return "You have already called UNO."
    if move.verb == "call":
        return "Call UNO with two cards on your turn, or with one at any time."
    if view.catchable == view.seat:
        return "You cannot catch yourself: call UNO!"
    if view.waiting == "chain":
        return "Nobody can be caught in the middle of a chain."
    return "There is nobody to catch."


@in_words.register
def _tell(event: events.Buried, names: Names) -> str:
    return logged(event, names, title=card_title(event.name, event.suit))
