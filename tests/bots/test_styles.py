"""A rival's style shows in its moves, and only among those that its level rates about equal."""

from functools import cache
from random import Random

import pytest

from game.analysis.simulation import play_out
from game.bots.bot import bot_for, decide, strategy_for
from game.bots.styles import STYLES
from game.logic import Match
from game.logic.kernel.rivals import MANNERS, RIVALS
from game.logic.kernel.seats import Seat, introduce
from tests.rooms import room_of

GAMES = "president", "uno", "landlord", "hearts", "sorcery"


@cache
def toss_ups(game):
    """The rules, and the first few views of `normal` play in which a style has a choice of force."""
    found = []
    for seed in range(20):
        match = Match.new(game, seed=seed)
        rules = match.rules
        for _ in play_out(match, {at: bot_for(rules, "normal", seed) for at in range(rules.seats)}):
            if match.turn is not None:
                strategy = strategy_for(rules, view := match.view(match.turn), "normal", Random(0))
                if len({*map(strategy.force, strategy.about_equal())}) > 1:
                    found.append(view)
            if len(found) == 16:
                return rules, found
    return rules, found


def forces(game, style):
    rules, views = toss_ups(game)
    judges = (strategy_for(rules, view, "normal", Random(0)) for view in views)
    return [judge.force(decide(rules, judge.view, "normal", 0, style)) for judge in judges]


def test_every_style_has_its_words_and_a_rival():
    assert {*STYLES} == {*MANNERS} == {rival.style for rival in RIVALS.values()}
    assert [seat.style for seat in introduce([Seat(), Seat(bot="easy"), Seat("Al", bot="easy")])] == [
        "",
        RIVALS["fox"].style,
        "",
    ]


@pytest.mark.parametrize("game", GAMES)
def test_each_style_shows_in_the_moves(game):
    played = {style: forces(game, style) for style in ("", *STYLES)}
    assert sum(played["hoarding"]) <= sum(played[""]) <= sum(played["vengeful"]) <= sum(played["bold"])
    assert sum(played["hoarding"]) <= sum(played["dogged"]) <= sum(played["bold"])
    assert played["hoarding"] != played["bold"] and played["tricky"] != played[""]


def test_the_vengeful_and_the_dogged_go_by_how_the_deal_stands():
    played = {style: [forces(game, style) for game in GAMES] for style in ("", *STYLES)}
    assert played[""] != played["vengeful"] != played["bold"]
    assert played["hoarding"] != played["dogged"] != played["bold"]


@pytest.mark.parametrize("style", STYLES)
def test_no_style_passes_up_a_win(style):
    match = Match.new("president", seats=3, setup={"hands": ["3S 3H", "4S 5S", "6S 7S"]})
    assert len(decide(match.rules, match.view(0), "normal", 0, style).cards) == 2


@pytest.mark.parametrize(("game", "level"), [("make24", "expert"), ("make24", "easy"), ("uno", "random")])
def test_a_style_has_no_say_where_moves_are_not_weighed(game, level):
    match = Match.new(game, seed=1)
    view = match.view(match.turn)
    assert len({decide(match.rules, view, level, 0, style) for style in ("", *STYLES)}) == 1


@pytest.mark.parametrize("game", GAMES)
def test_without_a_style_a_seat_plays_as_any_bot_of_its_seed(game):
    rules, views = toss_ups(game)
    for view in views[:4]:
        bot = bot_for(rules, "normal", 7)
        bot.delay(view)
        assert decide(rules, view, "normal", 7) == bot.choose(view)


def test_an_expert_keeps_to_moves_that_its_search_cannot_part():
    rules, (view, *_) = toss_ups("hearts")
    expert = strategy_for(rules, view, "expert", Random(0))
    assert expert.about_equal()[0] == expert.ranked()[0]
    assert {*expert.about_equal()} <= {*expert.shortlist()}


def test_a_room_plays_each_rival_in_its_style(monkeypatch):
    asked = []
    monkeypatch.setattr("game.room.room.ponder", lambda _, view, *how: asked.append((view.seat, how[-1])))
    room = room_of("uno", "bot:normal", "bot:normal", seed=1)
    [(seat, style)] = asked
    assert style == RIVALS[room.table.seats[seat].rival].style
