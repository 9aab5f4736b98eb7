"""What the profiles count, and that they count it once."""

from datetime import datetime

import pytest

from game.logic.kernel.seats import Seat
from game.logic.modes.scorecard import NotedRound, RunKind, Scorecard
from game.room.room import Room
from game.storage.home import Home
from game.storage.records import HeadToHead, Statistics, enter_high_scores, load_records
from tests.rooms import play_on, room_of, saved_tables
from tests.terminal.playing import piped


def last_card(home, *seats):
    return room_of("crazy_eights", *seats, home=home, hands=["9H", "4D", "4C"][: len(seats)], stock="5H 3C")


def profile(home, name):
    return load_records(home).profiles[Seat(name).profile]


def test_a_finished_deal_counts_for_each_person_and_between_each_pair(home):
    play_on(last_card(home, "Mei", "mei", "Tom"))
    assert profile(home, "Mei").games == {"crazy_eights": Statistics(deals=1, contests=1, wins=1, best=100)}
    assert profile(home, "mei").rivals == {
        Seat("Mei").profile: HeadToHead(behind=1),
        Seat("Tom").profile: HeadToHead(level=1),
    }


def test_a_deal_in_the_terminal_counts_too(home):
    piped(last_card(home, "Mei", "bot:easy"), "9H\n", home)
    assert profile(home, "Mei").games["crazy_eights"].wins == 1


def test_bots_have_no_profiles_and_each_deal_at_a_table_counts(home):
    room = play_on(last_card(home, "Mei", "bot:easy"))
    room.next_deal()
    play_on(room)
    assert [person.name for person in load_records(home).people] == ["Mei"]
    assert profile(home, "Mei").games["crazy_eights"].deals == 2


@pytest.mark.parametrize("killed_at", ["records.json", "replays", "tables"])
def test_a_deal_counts_once_wherever_a_kill_falls(home, monkeypatch, killed_at):
    room, write = last_card(home, "Mei", "Tom"), Home._try

    def write_until_killed(self, name, *rest):
        if name.startswith(killed_at):
            raise KeyboardInterrupt
        return write(self, name, *rest)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Home, "_try", write_until_killed)
        play_on(room)
    for _ in range(2):
        play_on(Room(next(saved_tables(home)), home))
    assert profile(home, "Mei").games["crazy_eights"].deals == 1


def test_a_deal_played_alone_is_no_win():
    alone = Statistics()
    alone.add(places=[1], seat=0, points=-4)
    assert alone == Statistics(deals=1, contests=0, wins=0, best=-4)


def test_the_table_keeps_the_ten_best_and_the_earlier_of_two_alike(home):
    for day, score in enumerate([50, 90, 90, *range(10)], 1):
        entries = [NotedRound("uno", "", (), (score,))]
        enter_high_scores(
            home, Scorecard(RunKind.CLASSIC, (Seat("Mei"),), None, datetime(2026, 1, day), entries)
        )
    table = load_records(home).high_scores[RunKind.CLASSIC]
    assert [entry.score for entry in table] == [90, 90, 50, 9, 8, 7, 6, 5, 4, 3]
    assert table[0].began.day == 2


def test_a_tie_of_everyone_is_nobodys_win():
    statistics = Statistics()
    statistics.add((1, 1, 1), 1, 0)
    statistics.add((1, 1, 3), 1, 20)
    assert (statistics.contests, statistics.wins) == (2, 1)
