"""The soak notices each kind of fault that it looks for, and carries on where it stopped."""

from concurrent.futures import Future
from contextlib import nullcontext
from dataclasses import replace
from types import SimpleNamespace

import pytest

from benchmarks import soak
from game.logic import SetupError
from game.logic.engines import engine_of
from game.logic.kernel.events import Dealt, Drew
from tests.games import GAMES

GAME = "uno"
ENGINE = engine_of(GAMES[GAME])


def after_each_move(monkeypatch, meddle):
    apply = ENGINE.apply

    def meddling(rules, state, seat, move):
        events = apply(rules, state, seat, move)
        meddle(state)
        return events

    monkeypatch.setattr(ENGINE, "apply", meddling)


def first_fault():
    """Over a few tables, since one may have open hands or a single seat."""
    with pytest.raises(AssertionError) as fault:
        for number in range(10):
            soak.play_table(GAME, number)
    return str(fault.value)


def test_a_lost_card_is_noticed(monkeypatch):
    after_each_move(monkeypatch, lambda state: state.stock.pop())
    assert "were lost, ['" in first_fault()


def test_a_card_from_nowhere_is_noticed(monkeypatch):
    after_each_move(monkeypatch, lambda state: state.stock.append("red-5"))
    assert "or made, ['red-5']" in first_fault()


def test_a_seat_with_no_move_is_noticed(monkeypatch):
    view = ENGINE.view
    monkeypatch.setattr(ENGINE, "view", lambda *asked: replace(view(*asked), legal_moves=()))
    assert "has no move" in first_fault()


def test_a_deal_that_goes_on_and_on_is_noticed(monkeypatch):
    monkeypatch.setattr("tests.random_play.MOST_MOVES", 30)
    monkeypatch.setattr(ENGINE, "apply", lambda *_: [])
    assert "did not end" in first_fault()


@pytest.mark.parametrize("kind", [Dealt, Drew])
def test_an_event_that_keeps_no_secret_is_noticed(monkeypatch, kind):
    monkeypatch.setattr(kind, "seen_by", lambda event, seat: event)
    assert f"by {kind.__name__}(" in first_fault()


def test_a_view_that_shows_the_top_of_the_stock_is_noticed(monkeypatch):
    view = ENGINE.view

    def peeking(rules, state, seat):
        return replace(view(rules, state, seat), deck_ids=tuple(state.stock[-1:]))

    monkeypatch.setattr(ENGINE, "view", peeking)
    assert "sees hidden cards" in first_fault()


def test_an_engine_that_refuses_every_mix_is_noticed(monkeypatch):
    def refuse(*_):
        raise SetupError("it will not do")

    monkeypatch.setattr(ENGINE, "lay_out", refuse)
    assert "refused, the last because it will not do" in first_fault()


def test_a_second_run_plays_only_what_is_missing_and_still_tells_how_to_repeat_a_fault(tmp_path, monkeypatch):
    played = []

    def submit(play, *arguments, patience):
        (job := Future()).set_result(play(*arguments))
        return job

    def play_table(game, number):
        played.append(number)
        assert number != 7, "a card was lost"
        return [10, 20]

    monkeypatch.setattr(soak, "Worker", lambda jobs: nullcontext(SimpleNamespace(submit=submit)))
    monkeypatch.setattr(soak, "play_table", play_table)
    monkeypatch.setattr(soak, "DECIDED_BY", ())
    soak.soak([GAME], 50, 1, tmp_path)
    fault, _, row, _ = soak.report(soak.soak([GAME], 100, 1, tmp_path))
    assert played == list(range(50))
    assert "a card was lost" in fault and fault.endswith("python -m benchmarks.soak uno --repeat 7")
    assert row.split() == ["uno", "98", "1,470", "20", "1"]
