from dataclasses import replace

import pytest

from game.logic import Match
from game.room.room import Room
from game.storage.replays import open_replay, replay_files
from tests.rooms import play_on, room_of, saved_tables


def replays(home):
    return [open_replay(file).recording for file in replay_files(home)]


def all_seeing(match):
    return replace(match.view(None), open_hands=match.rules.all_hands(match.state))


@pytest.mark.parametrize(
    "table",
    [
        {"game": "crazy_eights", "rules": {"action_cards": True, "reshuffle": True}},
        {
            "game": "president",
            "rules": {"exchange": True, "revolution": True},
            "hands": ["3S 4S 9S 9H 9C 9D", "5S 5H KS 2S", "6S 7S JS AS AH"],
            "previous": [0, 2, 1],
        },
    ],
    ids=lambda table: table["game"],
)
def test_a_deal_reruns_from_its_recording_and_each_frame_is_the_all_seeing_view(table, home):
    options = dict(table)
    play_on(room_of(options.pop("game"), "Mei", "bot:easy", "bot:normal", home=home, **options), 4)
    room = play_on(Room(next(saved_tables(home)), home))  # a break in the middle leaves no seam

    [recording] = replays(home)
    match, frames = Match.restore(recording.opening), recording.frames()
    assert next(frames)[1] == all_seeing(match)
    for step, frame in zip(recording.steps[1:], frames, strict=True):
        events = match.advance(step.seconds) + match.play(step.seat, step.move)
        assert frame == (events, all_seeing(match))
    assert match.state == room.match.state


def test_each_finished_deal_gets_a_replay_of_its_own(home):
    room = room_of("crazy_eights", "Mei", "Tom", home=home, hands=["9H", "4D"], stock="5H 3C")
    play_on(room).next_deal()
    assert [recording.deal for recording in replays(home)] == [1]
    play_on(room)
    assert sorted(recording.deal for recording in replays(home)) == [1, 2]
