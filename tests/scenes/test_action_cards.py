"""Cards that ask players to pick and to look, in the window."""

import pytest

from game.logic.kernel.seats import Seat, Table
from game.room.room import Room
from game.scenes import routes
from game.storage.replays import open_replay
from tests.action_cards import party_rules
from tests.replays import file_of, play_out
from tests.scenes.players import REVEAL
from tests.scenes.test_matching import pick

TOMS = {"green-4", "blue-6"}


@pytest.fixture
def sit(pilot, tmp_path):
    def sit_down(card, rival):
        setup = {
            "hands": [f"{card} yellow-1 yellow-2 yellow-3", " ".join(sorted(TOMS))],
            "stock": "red-9 red-trap red-8",
        }
        room = Room.new(party_rules(tmp_path, 2), Table((Seat("Mei"), rival)), pilot.window.home, 1, setup)
        pilot.window.go(routes.Play(room))
        pilot.wait(0.1)
        pilot.wait_for_person()
        if pilot.find(REVEAL):
            pilot.click(REVEAL)
            pilot.wait(0.5)
        return room

    return sit_down


@pytest.mark.parametrize("leaves_by", ["Done", "Hide"])
def test_a_peek_stays_up_until_it_is_done_with_and_is_gone_before_the_cover(pilot, sit, leaves_by):
    sit("red-spy", Seat("Tom"))
    pick(pilot, "red-spy")
    pilot.wait(5)
    assert pilot.sees("Tom holds") and {*pilot.cards()} >= TOMS
    pilot.click(leaves_by)
    assert TOMS.isdisjoint(pilot.cards())
    pilot.wait_until(lambda: pilot.find(REVEAL))
    assert TOMS.isdisjoint(pilot.cards())


def test_a_revealed_hand_is_held_up_and_then_lies_face_up(pilot, sit):
    sit("red-lamp", Seat(bot="easy"))
    pick(pilot, "red-lamp")
    pilot.wait_until(lambda: pilot.sees("shows their hand") and {*pilot.cards()} >= TOMS)
    pilot.wait_for_person()
    assert {*pilot.cards()} & TOMS and pilot.find("hand 1")


def test_cards_are_given_by_clicking_them_and_the_deal_can_be_watched_again(pilot, sit):
    room = sit("red-gift", Seat(bot="easy"))
    pick(pilot, "red-gift")
    pilot.wait_until(lambda: pilot.sees("Give 2 cards to"))
    for card in ("yellow-3", "yellow-1"):
        pilot.wait_for_person()
        pick(pilot, card)
    assert room.match.view(0).hand == ("yellow-2",)
    replay = open_replay(file_of(play_out(room), pilot.window.home))
    assert any("acts at once" in event.tell("AB") for event in replay.frames[-1][1].history)
    assert len([*replay.rerun()]) == replay.moves + 1
