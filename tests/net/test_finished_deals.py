"""Whose records and replays a deal at a LAN party reaches."""

from dataclasses import replace

import pytest

from game.logic.kernel.seats import Seat
from game.net import Status, hosted_tables
from game.net.finished_deals import keep_deal
from game.storage.records import load_records
from game.storage.replays import open_replay, replay_files
from tests.games import GAMES, small_table
from tests.net.parties import play_out, room_at, start, until
from tests.net.proxy import Proxy
from tests.net.wires import forfeited


def deals(home):
    profiles = load_records(home).profiles.values()
    return {each.who.name: sum(game.deals for game in each.games.values()) for each in profiles if each.games}


def is_settled(host):
    return not any(host._server._owed.to(member) for member in host._server.roster.members)


@pytest.mark.parametrize("game", GAMES)
def test_a_guest_keeps_the_same_result_and_replay_as_the_host(evening, home, game):
    host = evening.host(game, seats=small_table(game))
    toms, zeds = map(evening.other_home, ["Tom", "Zed"])
    guests = [evening.join(host, "Mei"), evening.join(host, "Tom", home=toms)]
    play_out(start([*guests, evening.join(host, "Zed", home=zeds, watching=True)]))
    (own,), (hosts,) = replay_files(toms), replay_files(home)
    assert open_replay(own).frames == open_replay(hosts).frames
    tom, mei = load_records(toms).profiles.values()
    assert tom.who.name == "Tom" and tom == load_records(home).profiles[tom.who.profile]
    assert [*tom.rivals] == [mei.who.profile] and not mei.games
    until(lambda: is_settled(host))
    assert (deals(home), deals(zeds), replay_files(zeds)) == ({"Mei": 1, "Tom": 1}, {}, [])


def test_two_guests_with_one_data_folder_each_count_every_deal_once(evening, home):
    host, shared = evening.host("landlord"), evening.other_home("shared")
    players = start([evening.join(host, "Mei", "Ana", home=shared), evening.join(host, "Tom", home=shared)])
    play_out(players)
    for player in players:
        player.connection.next_deal()
    until(lambda: all(not player.view.outcome for player in players))
    play_out(players)
    until(lambda: deals(shared) == {"Mei": 2, "Ana": 2, "Tom": 2} and len(replay_files(shared)) == 2)


def test_a_deal_that_ends_while_the_line_is_down_comes_later_and_counts_once(evening, home):
    host, toms = evening.host("sorcery"), evening.other_home("Tom")
    proxy = evening.enter_context(Proxy(host.port))
    mei, tom = start([evening.join(host, "Mei"), evening.join(host, "Tom", home=toms, port=proxy.port)])
    while mei.view.turn != 0:
        tom.act()
    proxy.go_down()
    until(lambda: tom.guest.status == Status.RECONNECTING)
    mei.connection.send(0, "forfeit")
    until(lambda: mei.view.outcome)
    assert deals(toms) == {}
    proxy.down = False
    until(lambda: deals(toms) == {"Tom": 1} and is_settled(host))
    host.close()
    host.wait_closed()
    again = evening.host(next(hosted_tables(home)), port=host.port)
    until(lambda: is_settled(again))
    assert deals(toms) == {"Tom": 1} and len(replay_files(toms)) == 1


def test_a_stand_ins_deal_counts_for_nobody(evening, home):
    host, toms = evening.host("landlord"), evening.other_home("Tom")
    mei, tom = start([evening.join(host, "Mei"), evening.join(host, "Tom", home=toms)])
    tom.guest.leave()
    play_out([mei])
    until(lambda: is_settled(host))
    assert deals(home) == {"Mei": 1}
    until(lambda: evening.join(host, "Tom", home=toms).connection)
    assert deals(toms) == {}


@pytest.mark.parametrize(
    ("moves", "counts"), [("", True), ("PPP", True), ("PBBP", True), ("BBP", False), ("PPPB", False)]
)
def test_a_deal_is_a_persons_own_if_they_made_half_the_moves_and_the_last(evening, moves, counts):
    host, _ = evening.table("uno", "Mei", seats=1)
    recording = room_at(host).recording
    steps = [replace(recording.steps[0], seat=0, stand_in=who == "B") for who in moves]
    assert replace(recording, steps=steps).played_by_people == (0,) * counts


def test_the_record_comes_only_after_the_end_of_the_deal(evening):
    wire, _ = forfeited(evening, evening.host("sorcery"))
    *_, before, _ = wire.heard
    assert before["updates"][0]["view"]["outcome"]


def test_a_record_that_does_not_fit_leaves_nothing(evening):
    (_, record), toms = forfeited(evening, evening.host("sorcery")), evening.other_home("Tom")
    for change in ({"seats": (1,)}, {"seats": (7,)}, {"replay": record.replay[:-40]}):
        with pytest.raises(ValueError, match=r"other seats|cut short"):
            keep_deal(toms, record.model_copy(update=change), {})
    assert (deals(toms), replay_files(toms)) == ({}, [])
    keep_deal(toms, record, {})
    assert Seat("Tom").profile in load_records(toms).profiles
