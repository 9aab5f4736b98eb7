"""Under every mix of UNO's options, at any seat count and hand size, play ends and no seat is stuck."""

import random
from collections import Counter

import pytest

from game.logic.games.uno import UnoOptions
from game.logic.games.uno.options import LEAST_STOCK, MOST_MOVES
from game.logic.match import rules_for

SWITCHES = [option.key for option in UnoOptions.described() if isinstance(option.default, bool)]
MIXES = range(2 ** len(SWITCHES))


def play_out(mix, seats, seed):
    """The bits of `mix` set the switches. Some tables hoard cards, to drain the stock."""
    chance = random.Random(f"{mix}/{seats}/{seed}")
    largest = min(21, (108 - LEAST_STOCK) // seats)
    options = {key: bool(mix >> bit & 1) for bit, key in enumerate(SWITCHES)}
    options["hand_size"] = chance.choice([1, 2, chance.randint(1, largest), largest])
    rules, eagerness = rules_for("uno", seats, options), chance.choice([0.02, 1, 8, 8, 50, 50])
    state, _ = rules.start(chance.getrandbits(32), {})
    for _ in range(MOST_MOVES):
        offered = [rules.legal_moves(state, seat) for seat in range(seats)]
        assert any(move.verb not in ("call", "catch") for move in offered[state.turn])
        assert [not hand for hand in state.hands] == [seat in state.out for seat in range(seats)]
        assert not any(offered[seat] for seat in state.out)
        assert bool(state.penalty) == (state.waiting == "answer")
        assert all(len(state.hands[seat]) in (1, 2) for seat in state.called)
        assert state.catchable is None or len(state.hands[state.catchable]) == 1
        moves = [(seat, move) for seat in range(seats) for move in offered[seat]]
        weights = [eagerness if move.cards else 1 for _, move in moves]
        rules.apply(state, *chance.choices(moves, weights)[0])
        if state.outcome:
            break
    assert state.outcome and 1 in state.outcome.places
    assert sum(map(Counter, state.hands), Counter(state.stock + state.pile)) == Counter(rules.pack.cards)


@pytest.mark.parametrize("seats", range(1, 11))
def test_a_sample_of_mixes_ends_with_no_seat_stuck(seats):
    for mix in [MIXES[-1], *random.Random(seats).sample(MIXES, 7)]:
        play_out(mix, seats, seed=0)


@pytest.mark.full
@pytest.mark.parametrize("seats", range(1, 11))
def test_every_mix_ends_with_no_seat_stuck(seats):
    for mix in MIXES:
        play_out(mix, seats, seed=1)
