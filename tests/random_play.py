"""Deals of any game, under random options and played at random."""

import random

import pytest

from game.logic import Match, SetupError
from game.logic.content import shipped_content
from game.logic.engines import engine_of
from game.logic.kernel.chance import Dice
from tests.games import GAMES

MOST_MOVES = 2500


def deal(game, seats, seed):
    """Seed 0 plays the defaults; other seeds mix the options, and play a series' second deal."""
    chance = random.Random(f"{game}{seats}{seed}")
    while True:
        mix = {each.key: chance.choice(each.choices) for each in engine_of(GAMES[game]).switches(GAMES[game])}
        offered = list(shipped_content().decks_for(game))
        decks = chance.choices(offered, k=seats) if seed and engine_of(GAMES[game]).own_decks else None
        try:
            match = Match.new(game, seats, seed, mix if seed else {}, decks=decks)
        except SetupError:
            continue  # too big a deal for this many seats
        if not seed:
            return match, chance
        while not match.outcome:
            match.play(*any_move(match, chance))
        return Match.dealt(match.rules, seed + 1000, match.rules.next_setup(match.state)), chance


def any_move(match, chance):
    """Any seat's, leaning toward cards so that deals stay short, and away from cutting them shorter."""
    moves = [(seat, move) for seat in range(match.rules.seats) for move in match.view(seat).legal_moves]
    weights = [6 if move.cards else 0.001 if move.verb == "forfeit" else 1 for _, move in moves]
    return chance.choices(moves, weights)[0]


def positions(game, seats, seed, every=1):
    match, chance = deal(game, seats, seed)
    for number in range(MOST_MOVES):
        if number % every == 0 or match.outcome:
            yield match, chance
        if match.outcome:
            return
        match.play(*any_move(match, chance))
    pytest.fail("the deal did not end")


def exchanged(match, seat, chance):
    """A twin of the match in which all that is hidden from the seat has been drawn again."""
    state, shown = match.state.copy(), match.view(seat).open_hands
    hidden = [
        state.stock,
        *getattr(state, "decks", ()),
        *(hand for at, hand in enumerate(state.hands) if at != seat and not (shown and shown[at])),
    ]
    cards = [card for zone in hidden for card in zone]
    chance.shuffle(cards)
    for zone in hidden:
        zone[:] = [cards.pop() for _ in zone]
    if hasattr(state, "questions"):
        asked, to_come = state.questions[: state.question + 1], state.questions[state.question + 1 :]
        state.questions = (*asked, *chance.sample(to_come, len(to_come)))
    state.dice = Dice(chance.randrange(10**9))
    return Match(match.rules, state)
