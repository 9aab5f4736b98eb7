"""What the results tell beyond places and points: the cards that won, and who owes the wager."""

import re
from dataclasses import replace

import pytest

from game.logic.engines import description_of
from game.logic.games.sorcery.events import PlayerDamaged
from game.logic.games.tricks.events import TookTrick
from tests.rooms import last_deal_of, play_on, room_of


def results_of(room, wager=""):
    description, table = description_of(room.match.rules), replace(room.table, wager=wager)
    return description.describe(room.match.view(None), table, room.series.standings).results


def cards_of(results):
    return tuple(piece.card for piece in results.clincher.pieces)


def test_the_winning_play_is_the_winners_last_and_not_the_deals():
    room = room_of("president", "Mei", "Tom", "Ann", hands=["9S 9H", "3S 4S", "5S 6S"])
    room.play(0, "9S 9H")
    results = results_of(play_on(room))
    assert results.clincher.title == "The winning play" and {*cards_of(results)} == {"9S", "9H"}


def test_a_game_of_tricks_shows_its_last_trick():
    room = play_on(room_of("whist", "Mei", *["bot:easy"] * 3, seed=1))
    *_, last = (event for event in room.match.view(None).history if isinstance(event, TookTrick))
    assert cards_of(results_of(room)) == last.cards


def test_a_duel_shows_the_lethal_card_unless_it_was_given_up():
    room = room_of("sorcery", "Mei", "Tom", seed=1)
    room.listeners.append((heard := []).append)
    clincher = results_of(play_on(room)).clincher
    assert any(isinstance(event, PlayerDamaged) for event in heard[-1])
    assert clincher.title == "The lethal card" and clincher.pieces[0].title in clincher.text
    assert clincher.text in [event.tell(room.table.names) for event in heard[-1]]
    room = room_of("sorcery", "Mei", "Tom", seed=1)
    room.play(room.match.turn, "forfeit")
    assert results_of(room).clincher is None


@pytest.mark.parametrize(("answer", "values"), [("1*2*3*4", [1, 2, 3, 4]), ("skip", None)])
def test_make_24_shows_the_winners_best_sum_if_there_is_one(answer, values):
    room = room_of("make24", "Mei", puzzles=["1 2 3 4"])
    room.play(0, answer)
    clincher = results_of(room).clincher
    assert (clincher and sorted(map(int, re.findall(r"\d+", clincher.text.split("=")[0])))) == values
    assert not (clincher and clincher.pieces)


def test_whoever_comes_last_owes_the_wager():
    room = play_on(room_of("president", "Mei", "Tom", "Ann", hands=["9S", "KS", "3S 4S"]))
    assert results_of(room, "Tea").notes == ("The wager: Tea", "Ann owes it.")
    assert results_of(room).notes == ()


@pytest.mark.parametrize(("deals", "verdict"), [(2, "Tom owes it."), (3, "Tom would owe it, so far.")])
def test_in_a_match_with_an_end_the_wager_goes_by_the_totals(deals, verdict):
    room = play_on(last_deal_of("Mei", "Tom", "Ann", earlier=[(0, -40, 9)], deals=deals))
    assert results_of(room, "Tea").notes[-1] == verdict
