"""What the networks are shown. Each row is a few 64-bit words, and every bit is one input."""

from typing import TypeAlias

import numpy as np

from game.bots.landlord.deals import PLAYS, Deals
from game.bots.landlord.packed import (
    Flags,
    Numbers,
    Words,
    at_least,
    below_top,
    fewest_plays,
    holds,
    ranks_in,
    sizes,
    tallies,
)

Field: TypeAlias = tuple[Numbers, int]
"""Some bits, and how many there may be."""

POSITION_WORDS, PLAY_WORDS, TABLE_WORDS = 7, 4, 9


def position(deals: Deals) -> Words:
    """What the seat to move knows. Of the other hands, only their sum and their sizes are read."""
    seat, left, right = deals.seats
    hands, played, denied = deals.hands.T, deals.played.T, deals.denied.T
    return np.column_stack(
        [
            tallies(hands[left] + hands[right]),
            tallies(played[left]),
            tallies(played[right]),
            tallies(deals.kitty) & ~tallies(played[0]),
            tallies(PLAYS.cards[deals.top]),
            denied[left] | denied[right] << 2,
            _word(
                *_turn(deals),
                _gauge(sizes(hands[left]), 20),
                _gauge(sizes(hands[right]), 20),
                _gauge(fewest_plays(hands[seat])[0], 12),
            ),
        ]
    )


def plays(deals: Deals, row: Numbers, play: Numbers) -> Words:
    """What each play would do for the seat to move."""
    seat, left, right = deals.seats
    hands = deals.hands.T
    hand, unseen = hands[seat], hands[left] + hands[right]
    after, body, size = hand[row] - PLAYS.cards[play], PLAYS.body[play], PLAYS.size[play]
    needed, sets = fewest_plays(after)
    singles, pairs = (at_least(sets, count) & ~at_least(sets, count + 1) for count in (1, 2))
    low_singles, low_pairs = (below_top(at_least(unseen, count))[row] for count in (1, 2))
    rivals = [sizes(hands[other])[row] for other in ((left, right) if seat == 0 else (0, 0))]
    possible = np.cumsum(holds(unseen[:, None], PLAYS.body_cards), axis=1, dtype=np.int16)
    threats = np.where(
        size <= np.maximum(*rivals), possible[row, PLAYS.highest[body]] - possible[row, body], 0
    )
    return np.column_stack(
        [
            tallies(PLAYS.cards[play]),
            tallies(after),
            tallies(sets),
            _word(
                (1 << PLAYS.kind[body], 15),
                _gauge(needed, 10),
                _gauge(needed - fewest_plays(hand)[0][row] + 1, 4),
                _gauge(threats.astype(np.int64), 5),
                _gauge(ranks_in(singles & low_singles), 5),
                _gauge(ranks_in(pairs & low_pairs), 4),
                _gauge(sizes(after & ~(15 * low_singles)), 4),
                _gauge(ranks_in(at_least(after, 2) & ~low_pairs), 3),
                _gauge(sizes(after), 10),
                *(_flag(size == held) for held in rivals),
            ),
        ]
    )


def table(deals: Deals) -> Words:
    """The whole table with every hand open, from the side of the seat to move."""
    hands = deals.hands.T[deals.seats]
    needed, sets = (found.reshape(hands.shape) for found in fewest_plays(hands.ravel()))
    return np.column_stack(
        [
            *tallies(hands),
            *tallies(sets),
            tallies(PLAYS.cards[deals.top]),
            _word(*(_gauge(held, 20) for held in sizes(hands))),
            _word(
                *_turn(deals),
                (1 << PLAYS.kind[PLAYS.body[deals.top]], 15),
                *(_gauge(each, 12) for each in needed),
            ),
        ]
    )


def _turn(deals: Deals) -> list[Field]:
    """Which seat moves, and whose play it must beat."""
    holders = [_flag((deals.top > 0) & (deals.holder == seat)) for seat in deals.seats[1:]]
    return [(np.full(len(deals), 1 << deals.turn), 3), _flag(deals.top == 0), *holders]


def _gauge(amounts: Numbers, most: int) -> Field:
    return (1 << np.minimum(np.maximum(amounts, 0), most)) - 1, most


def _flag(flags: Flags) -> Field:
    return flags.astype(np.int64), 1


def _word(first: Field, *others: Field) -> Words:
    word = first[0]
    for bits, width in others:
        word = word << width | bits
    return word
