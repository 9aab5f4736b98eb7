"""What a seat may do in UNO, in its turn and out of it."""

from collections.abc import Sequence, Set

from game.logic.games.shedding import aimed
from game.logic.games.uno.deck import UnoDeck
from game.logic.games.uno.moves import CALL, CATCH, CHALLENGE, accepting, jumping_in, naming
from game.logic.games.uno.options import UnoOptions
from game.logic.games.uno.state import UnoState, UnoView
from game.logic.kernel.cards import Card, Pack
from game.logic.kernel.moves import DRAW, PASS, Move


class Offers:
    def __init__(self, options: UnoOptions, pack: Pack, deck: UnoDeck, card_order: dict[Card, int]) -> None:
        self._options, self._faces, self._deck = options, pack.faces, deck
        self._card_order = card_order.__getitem__

    def holds_colour(self, hand: Sequence[Card], colour: str) -> bool:
        return not self._deck.of_colour[colour].isdisjoint(hand)

    def playable(self, state: UnoState, hand: Sequence[Card]) -> Set[Card]:
        """The cards that the seat with the turn may play now."""
        deck, top = self._deck, state.pile[-1]
        match state.waiting:
            case "play":
                cards = deck.matching[state.colour, top].intersection(hand)
            case "drawn":
                cards = deck.matching[state.colour, top] & {state.drawn}
            case "lead":
                return frozenset(hand)
            case "chain":
                cards = (deck.of_rank[state.chain] | deck.wilds).intersection(hand)
            case "answer" if self._options.stacking:
                cards = deck.of_rank[self._faces[top].rank].intersection(hand)
            case _:
                return frozenset()
        if self._options.challenge or cards.isdisjoint(deck.wild_draws):
            return cards
        return cards - deck.wild_draws if self.holds_colour(hand, state.colour) else cards

    def in_turn(self, state: UnoState, seat: int) -> tuple[Move, ...]:
        hand = state.hands[seat]
        moves: tuple[Move, ...] = ()
        cards = self.playable(state, hand)
        for card in sorted(cards, key=self._card_order) if len(cards) > 1 else cards:
            needless = card in self._deck.wilds and not self._colour_matters(state, hand, card)
            plays = self._deck.bare_plays[card] if needless else self._deck.plays[card]
            moves += aimed(plays, seat, [*map(len, state.hands)]) if card in self._deck.swaps else plays
        match state.waiting:
            case "play":
                moves += (DRAW,)
            case "answer":
                moves += (accepting(state.penalty), *[CHALLENGE] * bool(state.contested))
            case "colour":
                moves += tuple(map(naming, self._deck.colours))
            case "lead":
                pass  # any card will do, so there is no drawing
            case _:
                moves += (PASS,)
        return moves + self.calls(state, seat, len(hand))

    def _colour_matters(self, state: UnoState, hand: Sequence[Card], wild: Card) -> bool:
        """Whether anyone will have to match it. In a patience no card has an effect."""
        alone = len(state.hands) == 1
        if len(hand) > 1:
            return alone or wild not in self._deck.fresh_leads
        goes_out = alone or wild not in self._deck.draws_for_itself
        return not (goes_out and self.next_out_ends_deal(state))

    def next_out_ends_deal(self, state: UnoState) -> bool:
        return self._options.first_out_wins or len(state.hands) - len(state.out) <= 2

    def out_of_turn(self, state: UnoState, seat: int) -> tuple[Move, ...]:
        hand = state.hands[seat]
        moves = self.calls(state, seat, len(hand))
        if self._options.jump_in and state.pile[-1] in hand:
            moves += self.jumps(state, seat, [*map(len, state.hands)])
        return moves

    # The rest go by public facts alone, so a view will do as well as the state.

    def calls(self, table: UnoState | UnoView, seat: int, held: int) -> tuple[Move, ...]:
        """Calling and catching, neither of which uses a turn."""
        moves: tuple[Move, ...] = ()
        if (held == 1 or (held == 2 and seat == table.turn)) and seat not in table.called:
            moves += (CALL,) if self._options.calling else ()
        if table.catchable is not None and table.catchable != seat and held:
            moves += (CATCH,)
        return moves

    def jumps(self, table: UnoState | UnoView, seat: int, sizes: Sequence[int]) -> tuple[Move, ...]:
        """The ways the seat could jump in, if it held the twin of the top card."""
        top = self._faces[table.pile[-1]]
        if not self._options.jump_in or top.wild or table.penalty or seat == table.turn or not sizes[seat]:
            return ()
        if table.waiting == "lead":
            return ()
        jump = (jumping_in(top),)
        return aimed(jump, seat, sizes) if top.card in self._deck.swaps else jump
