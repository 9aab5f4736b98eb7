"""No bot can tell two deals apart that differ only in what its seat cannot see."""

import random

import pytest

from game.bots.bot import bot_for, levels_of
from game.logic import Match
from tests.games import GAMES
from tests.random_play import exchanged, positions

EVERY_BOT = [(game, level) for game in GAMES for level in levels_of(GAMES[game])]
SEEDS = [0, 1, *(pytest.param(seed, marks=pytest.mark.full) for seed in range(2, 6))]


def decision(match, level):
    bot, view = bot_for(match.rules, level, seed=7), match.view(match.turn)
    return bot.delay(view), bot.choose(view)


@pytest.mark.parametrize(("game", "level"), EVERY_BOT)
@pytest.mark.parametrize("seed", SEEDS)
def test_exchanging_cards_that_a_bot_cannot_see_changes_neither_its_move_nor_its_timing(game, level, seed):
    chance, pairs = random.Random(seed), []
    for match, _ in positions(game, GAMES[game].usual_seats, seed):
        if (
            not match.outcome
            and (twin := exchanged(match, match.turn, chance)).state.zones() != match.state.zones()
        ):
            pairs.append((Match(match.rules, match.state.copy()), twin))
    # Where there is most to choose from, a peek would show most.
    pairs.sort(key=lambda pair: -len(pair[0].view(pair[0].turn).legal_moves))
    assert len(pairs) >= 2
    for match, twin in pairs[: 2 if level == "expert" and seed < 2 else 8]:
        assert decision(match, level) == decision(twin, level)
