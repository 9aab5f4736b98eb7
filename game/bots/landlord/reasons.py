"""One true sentence in favour of a Landlord move."""

from game.bots.landlord.odds import Odds
from game.bots.landlord.planning import Planner, without
from game.logic.english import counted
from game.logic.games.landlord import Landlord, LandlordView
from game.logic.games.landlord.combinations import EXPLOSIVES, RUN_RANKS, Combination, Kind
from game.logic.games.landlord.ladder import FULL_DECK
from game.logic.games.landlord.state import SEATS
from game.logic.kernel.moves import PASS, Move


class Reasons:
    def __init__(self, rules: Landlord, view: LandlordView) -> None:
        self._rules, self._view = rules, view
        self._hand = tuple(rules.ladder.counts(view.hand))
        others = [seat for seat in range(SEATS) if seat != view.seat]
        self._rivals = [seat for seat in others if view.landlord in (view.seat, seat, None)]
        self._partner = next((seat for seat in others if seat not in self._rivals), None)

    def for_move(self, move: Move) -> str:
        if self._view.landlord is None:
            held, dealt = (sum(counts[RUN_RANKS.stop :]) for counts in (self._hand, FULL_DECK))
            top = f"you hold {held} of the {dealt} highest cards, the 2s and jokers"
            if move == PASS:
                return f"A peasant has a partner to lean on, and {top}."
            return f"The landlord gets the kitty and the lead, and {top}."
        play = self._rules.referee.combination(move.cards)
        return self._for_play(play) if play else self._for_pass()

    def _for_pass(self) -> str:
        view = self._view
        if view.to_beat and view.to_beat.seat == self._partner:
            return "It lets your partner's play stand."
        answers = [self._rules.referee.combination(move.cards) for move in view.legal_moves if move.cards]
        if not answers:
            return "Nothing in your hand beats it."
        if all(answer and answer.kind in EXPLOSIVES for answer in answers):
            return "Only a bomb or the rocket would beat it, and that will keep."
        return "It saves your answers for a later trick."

    def _for_play(self, play: Combination) -> str:
        rules, view, sizes = self._rules, self._view, self._view.hand_sizes
        if len(play.ranks) == len(view.hand):
            return "It empties your hand and wins the deal."
        unseen = rules.unseen(view)
        planner = Planner(Odds(rules.ladder.counts(unseen), [sizes[seat] for seat in self._rivals]))
        left = len(planner.combinations(without(self._hand, play)))
        rest = f"the rest of your hand can go in {counted(left, 'play')}"
        if not rules.referee.holding(*unseen).answers(play):
            return f"Nobody can beat it, and {rest}."
        feeds = play.kind == Kind.SINGLE and self._partner is not None and sizes[self._partner] == 1
        if feeds and view.to_beat is None and max(rules.ladder.ranks(unseen)) > play.rank:
            return "Your partner has one card left, and a single may let them out."
        if play.kind != Kind.SINGLE and any(sizes[seat] == 1 for seat in self._rivals):
            return "A rival is down to one card, which cannot follow this."
        if play.kind in EXPLOSIVES:
            return f"Only a bigger blast beats it, and {rest}."
        if play.kickers:
            return f"It carries off spare cards, and {rest}."
        if play.ranks[0] == min(rules.ladder.ranks(view.hand)):
            return f"It sheds your lowest {'card' if play.kind == Kind.SINGLE else 'cards'}, and {rest}."
        deed = "tops the trick" if view.to_beat else f"sheds {counted(len(play.ranks), 'card')}"
        return f"It {deed}, and {rest}."
