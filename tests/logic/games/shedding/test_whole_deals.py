"""Whole deals with random action cards under random rules: they end, keep every card and leak none."""

import random
from contextlib import suppress
from dataclasses import replace

import pytest

from game.bots.bot import levels_of, strategy_for
from game.logic import Match, SetupError
from tests.fair_play import Referee, check_the_end, check_view
from tests.games import GAMES
from tests.logic.games.shedding.cards import abilities, any_effect
from tests.logic.games.shedding.test_promises import CONDITIONS
from tests.positions import how_to_play, model
from tests.random_play import any_move, mixed_rules, until_the_end

SHEDDING = [game for game, about in GAMES.items() if about.engine in ("matching", "climbing")]


def any_abilities(game, chance):
    written = []
    for _ in range(chance.choice([1, 1, 2])):
        test = chance.choice([*CONDITIONS, *["at least: 0 players"] * 40])
        test = f"if: {{{test}}}, " if "0 players" not in test else ""
        effects = ", ".join(any_effect(game, chance) for _ in range(chance.randint(1, 3)))
        when = chance.choice(["played", "played", "played", "drawn", "last card"])
        written.append(f"{{when: {when}, {test}do: [{effects}]}}")
    return abilities(*written) or any_abilities(game, chance)


def any_deal(seed):
    """A third of the ranks do something new, flawed or not."""
    chance = random.Random(seed)
    game = SHEDDING[seed % len(SHEDDING)]
    while True:
        seats = chance.choice(GAMES[game].seats[:5])
        usual = mixed_rules(game, seats, chance) if chance.random() < 0.5 else Match.new(game, seats).rules
        new = {
            each.family: any_abilities(game, chance) for each in usual.pack.families if chance.random() < 0.35
        }
        odd = (
            replace(face, abilities=new[face.family]) for face in usual.faces.values() if face.family in new
        )
        pack = replace(
            usual.pack, faces=usual.faces | {face.card: face for face in odd if not usual.objection(face)}
        )
        with suppress(SetupError):
            return Match.dealt(type(usual)(usual.game, seats, usual.options, pack), seed, {}), chance


def seeds(quick, full):
    marked = (pytest.param(seed, marks=pytest.mark.full) for seed in range(quick, full))
    return pytest.mark.parametrize("seed", [*range(quick), *marked])


@seeds(10, 300)
def test_a_deal_ends_with_every_card_kept_and_no_secret_told(seed):
    match, chance = any_deal(seed)
    referee, rules = Referee(match), match.rules
    assert how_to_play(match) and all(
        isinstance(f, str) for face in rules.faces.values() for f in rules.flaws(face)
    )
    for number in until_the_end(match):
        seat, move = any_move(match, chance)
        if match.state.request or number % 10 == 0:
            check_view(match, chance)
            assert match.checked(seat, str(move)) == move and model(match, seat).situation
            assert all(
                not (view := match.view(at)).request or not view.request.seen
                for at in {None, *range(rules.seats)} - {match.turn}
            )
        if number % 50 == 25:
            assert Match.from_json(match.to_json()).view(seat) == match.view(seat)
        referee.play(seat, move)
        if not (match.outcome or match.state.request):
            assert all(
                bool(hand) == rules.is_in(match.state, at) for at, hand in enumerate(match.state.hands)
            )
    check_the_end(match)


@seeds(10, 100)
def test_bots_of_every_level_choose_legal_moves_and_can_say_why(seed):
    match, chance = any_deal(seed)
    experts = 0
    for _ in zip(range(60), until_the_end(match), strict=False):
        view, level = match.view(match.turn), chance.choice([*levels_of(match.rules.game)])
        experts += level == "expert"
        level = "normal" if level == "expert" and experts > 2 and not view.request else level
        strategy = strategy_for(match.rules, view, level, chance)
        move = strategy.ranked()[0]
        assert move in view.legal_moves and strategy.delay() > 0
        assert level != "expert" or strategy.reason(move)
        match.play(match.turn, move)
