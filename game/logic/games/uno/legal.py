"""What a seat may do in UNO, in its turn and out of it."""

from collections.abc import Sequence

from game.logic.games.shedding import aimed
from game.logic.games.uno.deck import UnoDeck
from game.logic.games.uno.moves import CALL, CATCH, CHALLENGE, accepting, jumping_in, naming
from game.logic.games.uno.options import UnoOptions
from game.logic.games.uno.state import UnoState, UnoView
from game.logic.kernel.cards import Card
from game.logic.kernel.moves import DRAW, PASS, Move
from game.logic.kernel.pack import Pack

_NONE: frozenset[Card] = frozenset()


class LegalMoves:
    def __init__(self, options: UnoOptions, pack: Pack, deck: UnoDeck) -> None:
        self._options, self._faces, self._deck = options, pack.faces, deck
        self._no_bluffs = not options.challenge

    def in_turn(self, state: UnoState, seat: int, hand: Sequence[Card]) -> tuple[Move, ...]:
        """The plays come first, in the order of the hand, in which twins must lie together."""
        deck, top = self._deck, state.pile[-1]
        others: tuple[Move, ...]
        match state.waiting:
            case "play":
                playable, others = deck.matching[state.colour, top], (DRAW,)
            case "drawn" if state.drawn in deck.matching[state.colour, top]:
                playable, others = frozenset([state.drawn]), (PASS,)
            case "drawn" | "pass":
                playable, others = _NONE, (PASS,)
            case "chain":
                playable, others = deck.of_rank[state.chain] | deck.wilds, (PASS,)
            case "lead":
                playable, others = frozenset(hand), ()
            case "answer":
                playable = deck.of_rank[self._faces[top].rank] if self._options.stacking else _NONE
                accept = accepting(state.penalty)
                others = (accept, CHALLENGE) if state.contested else (accept,)
            case "colour":
                playable, others = _NONE, tuple(map(naming, deck.colours))
        if self._no_bluffs and playable and state.waiting != "lead" and deck.holds_colour(hand, state.colour):
            playable -= deck.wild_draws
        if len(hand) <= 2 or state.catchable is not None:
            others += self.calls(state, seat, len(hand))

        plays: tuple[Move, ...] = ()
        known, before = deck.fixed_plays if len(hand) > 1 else {}, ""
        for card in hand if playable else ():
            if card in playable and card != before:
                plays += known.get(card) or self._ways(state, seat, card)
                before = card
        return plays + others

    def _ways(self, state: UnoState, seat: int, card: Card) -> tuple[Move, ...]:
        deck = self._deck
        is_bare = card in deck.wilds and not self._colour_matters(state, state.hands[seat], card)
        plays = deck.bare_plays[card] if is_bare else deck.plays[card]
        return aimed(plays, seat, [*map(len, state.hands)]) if card in deck.swaps else plays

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
        jump = (jumping_in(top.card),)
        return aimed(jump, seat, sizes) if top.card in self._deck.swaps else jump
