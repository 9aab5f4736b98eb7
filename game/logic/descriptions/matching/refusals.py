"""Why a move in a matching game is refused, judged from the view alone."""

from dataclasses import replace
from itertools import pairwise

from game.logic.descriptions.matching.prompts import answers, suit_word, wanted
from game.logic.descriptions.shedding import SheddingDescription
from game.logic.english import with_article
from game.logic.games.matching import Matching, MatchingView
from game.logic.games.matching.options import LARGEST_SET
from game.logic.kernel.cards import Face
from game.logic.kernel.moves import Move


class Refusals:
    def __init__(self, description: SheddingDescription[Matching, MatchingView], view: MatchingView) -> None:
        assert view.seat is not None
        self._description, self._rules, self._view = description, description.rules, view
        self._seat, self._own = view.seat, description.rules.seat_options[view.seat]
        self._top, self._suit = description.faces[view.pile[-1]], suit_word(description.rules)

    def why_not(self, move: Move) -> str:
        view = self._view
        if not view.hand:
            return self._description.why_not_now(view)
        if move.verb not in ("play", "colour") and (move.cards or move.choice):
            return f'Say "{move.verb}" by itself.'
        if move.verb in ("call", "catch"):
            return self._no_call(move)
        if view.seat != view.turn:
            return self._no_jump(move)
        if view.waiting in ("colour", "roulette"):
            return f"First name the {self._suit}, as in {view.legal_moves[0]}."
        return self._no_play(move) if move.verb == "play" else self._no_other(move)

    def _no_other(self, move: Move) -> str:
        view = self._view
        match move.verb, view.waiting:
            case "challenge", "answer" if view.options.challenge:
                threat = self._rules.faces[view.threat]
                return f"A {'stacked ' if threat.wild else ''}{threat.name} cannot be challenged."
            case "challenge", "answer":
                return "This table plays without challenges."
            case _, "answer":
                return self._answer_first()
            case "draw" | "pass", "lead":
                return "You lead, so play any card."
            case "pass", _ if self._own.play_drawn_card:
                return "Play a card or draw before you pass."
            case "pass", _:
                return "There is no passing: play a card, or draw."
            case "draw", "chain":
                return "You have played, so you cannot draw: go on, or pass."
            case "draw", _:
                return "You may draw only once a turn."
            case "colour", _:
                return f"A {self._suit} is named with a wild, as you play it."
        return f"There is nothing to {move.verb}."

    def _answer_first(self) -> str:
        threat = self._rules.faces[self._view.threat]
        return f"First answer the {threat.name}: {answers(self._rules, self._view)}."

    def _no_play(self, move: Move) -> str:
        view, faces = self._view, [self._rules.faces[card] for card in move.cards]
        if any(legal.cards == move.cards for legal in view.legal_moves if legal.cards):
            return self._wrong_picks(move)
        if not faces or (faces[1:] and not self._own.sets):
            return "Play one card at a time."
        if any(face.rank != faces[0].rank for face in faces):
            return "Cards that go down together must be of one rank."
        if faces[0].card not in self._rules.legal.playable(view, self._seat, view.hand):
            return self._cannot_begin(faces)
        return self._no_set(faces)

    def _cannot_begin(self, faces: list[Face]) -> str:
        rules, view, face = self._rules, self._view, faces[0]
        matches = rules.legal.matches(view, self._seat)
        if face.card in matches:
            if face.card in rules.legal.barred_by_top(view):
                return _barred(face, self._top)
            if len(view.hand) == 1 and face.not_last:
                return _not_last(face)
            return f"You may not play {with_article(face.name)} while you hold {self._card_of_suit()}."
        if view.waiting == "answer":
            return self._answer_first()
        if view.waiting == "pass":
            return "You chose to draw, so now you must pass."
        if view.waiting == "drawn":
            is_drawn = face.card == view.drawn
            only = "After drawing, you may play only the card you drew."
            return f"The {face.title} does not fit, so pass." if is_drawn else only
        if fitting := next((other for other in faces if other.card in matches), None):
            return f"The first card must fit: begin with the {fitting.title}."
        return f"The {face.title} does not fit: play {wanted(rules, view)}."

    def _card_of_suit(self) -> str:
        suit = self._view.suit
        return f"a {suit} card" if self._rules.pack.suits[suit].is_colour else f"any {suit}"

    def _no_set(self, faces: list[Face]) -> str:
        """Though its first card could be played alone."""
        if self._view.waiting == "drawn":
            return "After drawing, you may play only the card you drew."
        if len(faces) > LARGEST_SET:
            return f"No more than {LARGEST_SET} cards go down together."
        for face in (face for face in faces if face.card in self._rules.kinds.loners):
            return f"The {face.title} must go down alone."
        for under, over in pairwise(faces):
            if under.family in over.not_on:
                return _barred(over, under)
        return _not_last(faces[-1])

    def _wrong_picks(self, move: Move) -> str:
        """The cards may be played, but not with this suit or at this seat."""
        way = next(legal for legal in self._view.legal_moves if legal.cards == move.cards)
        if not way.choice and way.cards[-1] in self._rules.wilds:  # any suit may be named, to no purpose
            move = replace(move, choice="")
        wrong_suit = f"Name a {self._suit} with it, as in {way}."
        if not way.choice:
            wrong_suit = f"Only a wild card names a {self._suit}."
        return self._description.wrong_seat(self._view, move) or wrong_suit

    def _no_jump(self, move: Move) -> str:
        view, top = self._view, self._top
        if not self._own.jump_in or move.verb != "play":
            return self._description.why_not_now(view)
        if view.penalty or view.waiting == "roulette":
            return "Nobody may jump in until the penalty is answered."
        if view.swept == len(view.pile):
            return "Nobody may jump in on a cleared pile."
        if top.card in self._rules.wilds:
            return "Nobody may jump in on a wild."
        if move.cards != (top.card,):
            return f"It is not your turn, and only another {top.title} may jump in."
        if top.card not in view.hand:
            return f"Jumping in takes the other {top.title}."
        if any(legal.cards for legal in view.legal_moves):
            return self._wrong_picks(move)
        return _barred(top, top) if top.family in top.not_on else _not_last(top)

    def _no_call(self, move: Move) -> str:
        view, words = self._view, self._view.options.call_words
        if move.verb == "catch" and any(own.calling for own in self._rules.seat_options):
            if view.catchable == view.seat:
                return f'You cannot catch yourself: call "{words}"!'
            if view.waiting == "chain":
                return "Nobody can be caught in the middle of a chain."
            return "There is nobody to catch."
        if not self._own.calling:
            return "You need not call." if view.options.calling else "This table plays without calling."
        if view.seat in view.called:
            return f'You have already called "{words}".'
        return f'Call "{words}" with two cards on your turn, or with one at any time.'


def _barred(over: Face, under: Face) -> str:
    return f"The {over.title} may not go on {with_article(under.name)}."


def _not_last(face: Face) -> str:
    return f"The {face.title} may not be your last card."
