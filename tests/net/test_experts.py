"""A host's experts think in the worker, so that the server goes on serving."""

from game.room.room import EXPERT_LOST
from tests.net.parties import play_out, room_at, until
from tests.workers import jammed_then_killed


def test_chat_is_served_while_an_expert_thinks_and_the_deal_outlives_the_worker(evening, in_worker):
    with jammed_then_killed(in_worker):
        host, [mei] = evening.table("landlord", "Mei", bots="expert")
        until(lambda: mei.act() or room_at(host).is_thinking)
        mei.guest.say("take your time")
        until(lambda: "take your time" in [line.text for line in mei.guest.chat])
        assert room_at(host).is_thinking
    play_out([mei])
    assert [line.text for line in mei.guest.chat if line.is_warning] == [EXPERT_LOST]
