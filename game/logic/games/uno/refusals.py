"""Why a move of UNO cannot be made, in a player's words. It reads the seat's view, so it tells no secret."""

from typing import TYPE_CHECKING

from game.logic.english import with_article
from game.logic.games.shedding import wrong_seat
from game.logic.games.uno.commentary import answers, wanted
from game.logic.games.uno.state import UnoView
from game.logic.kernel.moves import Move

if TYPE_CHECKING:
    from game.logic.games.uno.rules import Uno


def reason(rules: "Uno", view: UnoView, seat: int, move: Move) -> str:
    if not view.hand:
        return "You are out of this deal."
    if move.verb not in ("play", "colour") and (move.cards or move.choice):
        return f'Say "{move.verb}" by itself.'
    if move.verb in ("call", "catch"):
        if not view.options.calling:
            return "This table plays without calling UNO."
        return _no_call(view, seat) if move.verb == "call" else _no_catch(view, seat)
    if seat != view.turn:
        return _no_jump(rules, view, move)
    if view.waiting == "colour":
        return f"First name the colour, as in colour {rules.deck.colours[0]}."
    if move.verb == "play":
        return _no_play(rules, view, move) if len(move.cards) == 1 else "Play one card at a time."
    if view.waiting == "answer":
        if move.verb != "challenge":
            return _answer_first(rules, view)
        if not view.options.challenge:
            return "This table plays without challenges."
        top = rules.faces[view.pile[-1]]
        return f"A {'stacked ' * top.wild}{top.name} cannot be challenged."
    match move.verb:
        case "draw" | "pass" if view.waiting == "lead":
            return "You lead, so play any card."
        case "pass":
            return "Play a card or draw before you pass."
        case "draw" if view.waiting == "chain":
            return "You have played, so you cannot draw: go on, or pass."
        case "draw":
            return "You may draw only once a turn."
        case "colour":
            return "A colour is named with a wild, as you play it."
        case _:
            return f"There is nothing to {move.verb}."


def _answer_first(rules: "Uno", view: UnoView) -> str:
    return f"First answer the {rules.faces[view.pile[-1]].name}: {answers(rules, view)}."


def _no_call(view: UnoView, seat: int) -> str:
    if seat in view.called:
        return "You have already called UNO."
    return "Call UNO with two cards on your turn, or with one at any time."


def _no_catch(view: UnoView, seat: int) -> str:
    if view.catchable == seat:
        return "You cannot catch yourself: call UNO!"
    if view.waiting == "chain":
        return "Nobody can be caught in the middle of a chain."
    return "There is nobody to catch."


def _no_jump(rules: "Uno", view: UnoView, move: Move) -> str:
    top = rules.faces[view.pile[-1]]
    if not view.options.jump_in or move.verb != "play":
        return "It is not your turn."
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
    return _wrong_picks(rules, view, move)


def _no_play(rules: "Uno", view: UnoView, move: Move) -> str:
    face, top = rules.faces[move.cards[0]], rules.faces[view.pile[-1]]
    if any(legal.cards == move.cards for legal in view.legal_moves):
        return _wrong_picks(rules, view, move)
    if view.waiting == "answer" and not (view.options.stacking and face.rank == top.rank):
        return _answer_first(rules, view)
    if view.waiting == "pass":
        return "You chose to draw, so now you must pass."
    if view.waiting == "drawn" and face.card != view.drawn:
        return "After drawing, you may play only the card you drew."
    if face.card in rules.deck.wild_draws:
        return f"You may not play {with_article(face.name)} while you hold a {view.colour} card."
    if view.waiting == "drawn":
        return f"The {face.title} does not fit, so pass."
    return f"The {face.title} does not fit: play {wanted(rules, view)}."


def _wrong_picks(rules: "Uno", view: UnoView, move: Move) -> str:
    """The card may be played, but not with this colour or at this seat."""
    ways = [legal for legal in view.legal_moves if legal.cards == move.cards]
    is_needless = not ways[0].choice and move.cards[0] in rules.wilds
    if not is_needless and all(way.choice != move.choice for way in ways):
        return f"Name a colour with it, as in {ways[0]}." if ways[0].choice else "Only a wild names a colour."
    return wrong_seat(ways)
