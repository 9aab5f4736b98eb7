"""Bots think in the worker, and a table goes on without it."""

from dataclasses import replace

import pytest

from game.bots.bot import decide
from game.bots.hints import Hints
from game.bots.thinking import THINKER, Thought, ponder
from game.logic import Match
from game.logic.kernel.seats import Table
from game.room.room import EXPERT_LOST, Room
from tests.games import GAMES
from tests.rooms import room_of
from tests.workers import jammed_then_killed, kill

EXPERTS = ["bot:expert"] * 3
SHORT = {"hands": ["3S 3H 4C 9S", "5S 5H 6C KS", "7S 8S JH 2C"], "kitty": "QS QH 2D"}


def played(room, moves=1000):
    while room.bot_due is not None and room.moves_made < moves:
        room.tick(room.bot_due, patient=True)
    return room.match.view(None).history


def test_a_bot_that_is_still_thinking_holds_up_nothing_but_its_own_move(held):
    room = room_of("landlord", *EXPERTS, **SHORT)
    room.tick(100)
    assert room.is_thinking and room.moves_made == 0
    held.finish()
    room.tick(0.01)
    assert room.moves_made == 1


def test_slow_thinking_is_not_charged_to_a_bot_where_time_is_scored(held):
    slow, quick = (room_of("make24", "bot:expert", "bot:expert") for _ in range(2))
    for _ in range(5):
        slow.tick(100)
    held.finish()
    assert played(slow, 1) == played(quick, 1)


def test_a_thought_about_an_earlier_position_is_never_played(held):
    room = room_of("uno", "Mei", "bot:normal", hands=["red-5 red-6", "red-1 blue-2"], stock="red-9 blue-3")
    room.play(0, "red-5")  # without a call, which the bot sets out to catch
    room.play(0, "call")
    held.finish()
    room.tick(100)
    assert room.moves_made == 3 and room.match.view(0).hand == ("red-6",)


def test_a_seed_gives_the_same_deal_in_the_worker_as_here(in_worker, monkeypatch):
    there = played(room_of("landlord", *EXPERTS, **SHORT))
    monkeypatch.setattr(THINKER, "uses_worker", False)
    assert len(there) > 5 and there == played(room_of("landlord", *EXPERTS, **SHORT))


@pytest.mark.parametrize("level", ["normal", pytest.param("expert", marks=pytest.mark.full)])
@pytest.mark.parametrize("game", GAMES)
def test_every_game_opens_alike_in_the_worker_and_here(in_worker, monkeypatch, game, level):
    seats = [f"bot:{level}"] * max(2, GAMES[game].usual_seats)
    there = played(room_of(game, *seats), 4)
    monkeypatch.setattr(THINKER, "uses_worker", False)
    assert there == played(room_of(game, *seats), 4)


def test_when_the_worker_is_killed_experts_play_as_normal_bots_and_say_so_once(in_worker, home):
    kill(in_worker)
    orphaned = room_of("landlord", *EXPERTS, home=home)
    same_rivals = tuple(replace(seat, bot="normal") for seat in orphaned.table.seats)
    normal = Room.new(orphaned.match.rules, Table(same_rivals), None, 1)
    assert played(orphaned) == played(normal) and orphaned.match.outcome
    assert home.take_notices() == [EXPERT_LOST]


def test_thoughts_that_waited_for_a_lost_worker_do_not_each_wait_for_another(in_worker):
    with jammed_then_killed(in_worker):
        thoughts = [Thought(int, "7", instead=lambda: 0) for _ in range(3)]
    assert [thought.result() for thought in thoughts] == [0, 0, 0]


def test_without_the_worker_a_hint_is_a_normal_bots_and_after_a_rest_the_expert_is_back(
    in_worker, monkeypatch
):
    match = Match.new("landlord", setup=SHORT)
    rules, view = match.rules, match.view(match.turn)
    kill(in_worker)
    hint = Hints(rules, view).next()
    assert "normal bot" in hint.why and not hint.odds and hint.move in view.legal_moves
    in_worker.submit(int).result()
    monkeypatch.setattr(THINKER, "REST", 0)
    thought = ponder(rules, view, "expert", 1)
    assert thought.result() == decide(rules, view, "expert", 1) and not thought.fell_back


def test_a_fault_in_a_thought_is_logged_and_costs_only_that_thought(in_worker, caplog):
    assert Thought(int, "seven", instead=lambda: 0).result() == 0
    assert Thought(int, "7", instead=lambda: 0).result() == 7
    assert "seven" in caplog.text
