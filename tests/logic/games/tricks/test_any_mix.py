"""What must hold under every mix of the engine's rules, modifiers and cards."""

import random
from dataclasses import replace

import pytest

from game.logic import IllegalMove, Match, Move
from game.logic.descriptions.tricks.examples import example_trumps, examples
from game.logic.engines import description_of
from game.logic.kernel.chance import Dice
from tests.fair_play import cards_in, cards_named
from tests.positions import model
from tests.random_play import any_move, exchanged
from tests.trick_games import any_mix

BATCHES = [0, *(pytest.param(batch, marks=pytest.mark.full) for batch in range(1, 10))]
every_batch = pytest.mark.parametrize("batch", BATCHES)


def mixes(batch, count):
    for number in range(count):
        chance = random.Random(f"{batch} {number}")
        yield any_mix(chance), chance


def check_deal(match, chance):
    rules, events, state = match.rules, match.opening, match.state
    known = [set(hand) for hand in state.hands] + [set()]
    for _ in range(rules.seats * (rules.deck.hand_size + 2) + 1):
        assert cards_in(state) == sorted(rules.pack.cards)
        at = chance.randrange(rules.seats + 1)
        seat = at if at < rules.seats else None
        view = match.view(seat)
        known[at].update(view.hand)
        seen = [view, *view.history, *(event.seen_by(seat) for event in events)]
        assert cards_named(seen, rules.faces) <= {*known[at], *state.pile, state.shown}
        assert exchanged(match, seat, chance).view(seat) == view
        guess = rules.guess(view, Dice(1))
        assert rules.view(guess, seat) == view and cards_in(guess) == cards_in(state)
        if match.outcome:
            return
        assert match.view(match.turn).legal_moves
        events = match.play(*any_move(match, chance))
    pytest.fail("the deal did not end")


@every_batch
def test_every_deal_ends_with_no_seat_stuck_and_no_card_lost_or_shown(batch):
    for match, chance in mixes(batch, 25):
        check_deal(match, chance)
        finishes = model(match).results.finishes
        assert all(sum(score.points for score in each.scores) == each.points for each in finishes)
        check_deal(Match.dealt(match.rules, 1, match.rules.next_setup(match.state)), chance)


@every_batch
def test_every_card_that_is_barred_has_a_reason(batch):
    for match, chance in mixes(batch, 40):
        while not match.outcome:
            view = match.view(match.turn)
            for card in {*view.hand} - {move.cards[0] for move in view.legal_moves if move.verb == "play"}:
                with pytest.raises(IllegalMove, match=r"^[A-Z].{10,}\.$"):
                    match.play(match.turn, Move("play", (card,)))
            match.play(*any_move(match, chance))


@every_batch
def test_the_rules_page_is_whole_and_its_examples_are_allowed_or_refused_as_they_say(batch):
    for match, _ in mixes(batch, 60):
        rules = match.rules
        page = description_of(rules).how_to_play()
        assert all(
            paragraph.endswith(".") and "  " not in paragraph and " ." not in paragraph for paragraph in page
        )
        for example in examples(rules) if not rules.options.modifiers else ():
            leader = -len(example.before) % rules.seats
            earlier = [] if example.is_first else [example.hand[0]] * rules.seats
            state = replace(match.state, turn=0, yet_to_give=(), trumps=example_trumps(rules))
            state.hands[0], state.pile = [*example.hand], [*earlier, *example.before]
            state.leaders = (leader,) if example.is_first else (leader, leader)
            assert (Move("play", example.hand[:1]) in rules.legal_moves(state, 0)) == example.is_allowed
