"""One true thing in favour of a move in a matching game."""

from collections.abc import Iterator

from game.bots.reasons import Reason
from game.bots.shedding.reasons import Reasons
from game.logic.games.matching import Matching, MatchingState, MatchingView, scoring
from game.logic.games.matching.events import PenaltyCancelled
from game.logic.games.matching.options import CATCH_COST, CHALLENGE_COST
from game.logic.kernel.events import Cleared, Drew, HandsMoved, Played, Skipped


class MatchingReasons(Reasons[Matching, MatchingState]):
    view: MatchingView

    def without_a_play(self) -> Iterator[Reason]:
        view, rules, named = self.view, self.rules, self.move.choice
        playable = {move.cards[0] for move in view.legal_moves if move.cards}
        match self.move.verb:
            case "call":
                yield Reason("calls", cost=CATCH_COST)
            case "catch":
                yield Reason("catches", cost=CATCH_COST)
            case "challenge":
                yield Reason("challenges", suit=view.contested, penalty=view.penalty)
            case "accept" if view.contested:
                yield Reason("accepts", cost=CHALLENGE_COST)
            case "colour" if view.waiting == "roulette":
                seen = sum(rules.faces[card].suit == named for card in (*view.hand, *view.pile))
                yield Reason("names_for_roulette", seen=seen, suit=named)
            case "colour":
                held = sum(card in rules.kinds.of_suit[named] for card in view.hand)
                yield Reason("names_suit", held=held, suit=named)
            case "pass" if view.waiting == "drawn" and not playable:
                yield Reason("drawn_card_misfits")
            case "draw" if playable and self._ends_the_deal():
                yield Reason("empties_stock")
        if not playable:
            yield Reason("cannot_match")
        if self._may_knock_out():
            yield Reason("risks_knock_out", limit=rules.hand_limit)
        if playable <= rules.wilds_of[self.seat]:
            yield Reason("only_wilds")
        yield Reason("keeps_matches")

    def _may_knock_out(self) -> bool:
        view, limit = self.view, self.rules.hand_limit
        is_open_ended = self.move.verb == "draw" and self.rules.seat_options[self.seat].draw_until_playable
        count = {"draw": 1, "accept": view.penalty}.get(self.move.verb, 0)
        return limit > 0 and (is_open_ended or len(view.hand) + count >= limit)

    def _ends_the_deal(self) -> bool:
        is_last = self.view.stock_size <= 1 and self.after.outcome is not None
        return is_last and self.rules.options.empty_stock_ends

    def for_plain_play(self) -> Iterator[Reason]:
        rules, after, turn = self.rules, self.after, self.after.turn
        face, suit, wilds = rules.faces[self.move.cards[-1]], after.suit, rules.wilds_of[self.seat]
        for event in self.events:
            if isinstance(event, PenaltyCancelled) and self.view.penalty and not after.penalty:
                yield Reason("cancels", penalty=self.view.penalty)
        if after.penalty:
            yield Reason("threatens_draw", penalty=after.penalty)
        if after.waiting == "roulette":
            yield Reason("spins_roulette")
        if self.view.turn != self.seat:
            yield Reason("jumps_in")
        if turn == self.seat and rules.seats > 1:
            yield Reason("keeps_turn")
        if turn != self.seat and any(isinstance(event, Skipped) for event in self.events):
            yield Reason("skips_rival")
        if len(self.move.cards) > 1:
            yield Reason("sheds", played=len(self.move.cards), left=len(self.left))
        if rules.options.lowest_total_wins and face.points and self.view.stock_size <= 2 * rules.seats:
            yield Reason("lowers_total", total=scoring.total(rules, self.left))
        if suit and turn is not None and turn != self.seat and self._last_drew_on(turn) == suit:
            yield Reason("rival_drew_on_suit", suit=suit)
        plain = [rules.faces[card].suit for card in self.left if card not in wilds]
        if suit and (more := plain.count(suit)):
            yield Reason("more_of_suit", suit=suit, more=more, kind=rules.pack.suits[suit].kind)
        if face.card not in wilds and len(plain) < len(self.left):
            yield Reason("saves_wild")
        if suit and suit == face.suit and face.card not in wilds:
            yield Reason("last_of_suit", suit=suit)

    def _last_drew_on(self, seat: int) -> str:
        """The suit on which a seat last chose to draw, unless it has since played it or changed hands."""
        suit = drew_on = ""
        for event in self.view.history:
            match event:
                case Played(player, (*_, card), choice=named):
                    suit = named or self.rules.faces[card].suit
                    if player == seat and suit == drew_on:
                        drew_on = ""
                case Cleared():
                    suit = ""
                case HandsMoved():
                    drew_on = ""
                case Drew(drawer, forced=False) if drawer == seat:
                    drew_on = suit
        return drew_on
