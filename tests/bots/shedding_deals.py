"""Deals of the shedding games under any house rules, with or without invented cards."""

import random

from game.bots.bot import bot_for
from game.logic import Match
from game.logic.engines import engine_of
from game.room.room import first_to_act
from tests.games import GAMES
from tests.logic.games.test_action_cards import EFFECTS, with_cards


def odd_deal(folder, game, seed):
    """Seed 0 is the usual table. Odd seeds have invented cards."""
    chance, about = random.Random(seed), GAMES[game]
    if not seed:
        return Match.new(game, about.usual_seats, 1)
    switches = [each.key for each in engine_of(about).switches(about) if isinstance(each.default, bool)]
    options = {name: chance.random() < 0.5 for name in switches}
    seats = about.seats[-(seed // 2) % len(about.seats)]
    cards = {
        f"zap{letter}": (", ".join(chance.sample(EFFECTS, chance.randint(1, 2))), f"wild: {letter in 'ab'}")
        for letter in "abcdef"
    }
    mod = {"decks": "d", "content": with_cards(folder, game, cards, copies=2)} if seed % 2 else {}
    setup = {"previous": list(range(seats))} if game == "president" else None
    return Match.new(game, seats, seed, options, setup=setup, **mod)


def turns(match, most, levels=("easy", "normal", "random")):
    """Each seat that is about to act, while the bots play on."""
    bots = {seat: bot_for(match.rules, levels[seat % len(levels)], seat) for seat in range(match.rules.seats)}
    for _ in range(most):
        if match.outcome:
            return
        _, seat = first_to_act(match, bots)
        yield seat
        match.play(seat, bots[seat].choose(match.view(seat)))
