from dataclasses import replace

import pytest

from game.logic.content import shipped_content
from game.logic.errors import SetupError
from game.logic.kernel.seats import Seat, Table
from game.logic.modes.deal_code import Deal
from game.room.retry import among_bots, table_for, take_over
from game.storage.records import load_records
from game.storage.replays import open_replay
from tests.games import GAMES
from tests.replays import blundered, file_of, files_in, play_out, replay_of
from tests.rooms import room_of


@pytest.mark.parametrize("game", GAMES)
def test_a_retry_starts_from_the_recorded_position_and_writes_nothing(game, home):
    replay = replay_of(game, home)
    before, at = files_in(home), replay.moves // 2
    room = take_over(replay, 1, at)
    assert room.table.people == (1,) and room.table.names[1] == "Mei"
    assert room.match.view(1).hand == replay.frames[at][1].open_hands[1]
    assert play_out(room).series.standings.over
    assert files_in(home) == before


def test_bots_stand_in_for_the_other_people(home):
    room = play_out(room_of("crazy_eights", "Mei", "Tom", home=home))
    table = take_over(open_replay(file_of(room, home)), 1, 0).table
    assert (table.names, table.people) == (["Mei", "Tom"], (1,))


def test_a_deal_that_todays_rules_would_play_differently_cannot_be_retried(home):
    replay = open_replay(blundered(home))
    steps = replay.recording.steps
    steps[2] = replace(steps[2], move="4")
    with pytest.raises(SetupError, match="The rules have changed"):
        take_over(replay, 0, 2)


@pytest.mark.parametrize("game", ["president", "landlord", "crazy_eights"])
def test_the_code_of_a_later_deal_gives_its_cards(game, home):
    room = play_out(room_of(game, "Mei", "Tom", "Zoë", home=home))
    room.next_deal()
    dealt = room.match.state.copy()
    code = open_replay(file_of(play_out(room), home)).code
    assert Deal.from_code(code, shipped_content()).dealt().state == dealt


def test_a_deal_from_a_code_gets_a_replay_but_only_the_deals_after_it_count(home):
    deal = Deal.from_code(replay_of("crazy_eights", home).code, shipped_content())
    room = play_out(table_for(deal, Table(among_bots(deal, Seat("Tom"))), home))
    assert open_replay(file_of(room, home)).code == deal.code
    assert Seat("Tom").profile not in load_records(home).profiles
    room.next_deal()
    play_out(room)
    assert load_records(home).profiles[Seat("Tom").profile].games["crazy_eights"].deals == 1
