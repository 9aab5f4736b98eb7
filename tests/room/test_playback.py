import pytest

from game.room.playback import Playback
from game.storage.replays import open_replay
from tests.games import GAMES
from tests.replays import THROWN_AWAY, file_of, replay_of
from tests.rooms import room_of


@pytest.mark.parametrize("game", GAMES)
def test_a_seat_is_shown_its_own_hand_and_no_other_unless_all_are_open(game, home):
    replay = replay_of(game, home)
    closed, opened = Playback(replay, 1), Playback(replay, 1, all_open=True)
    for match in replay.rerun():
        shown, real = closed.receive().view, match.view(1)
        assert (shown.hand, shown.open_hands, shown.pile) == (real.hand, real.open_hands, real.pile)
        assert opened.receive().view.open_hands == match.rules.all_hands(match.state)
        closed.step()
        opened.step()
    assert closed.is_over and closed.receive() is None


def test_a_hand_that_was_played_face_up_is_the_only_other_one_shown(home):
    seats = "Mei", "bot:easy", "bot:easy"
    room = room_of("landlord", *seats, home=home, rules={"open_hand": True}, **THROWN_AWAY)
    for move in ("bid 3", "show", "3 4 5 6 7"):
        room.play(0, move)
    playback = Playback(open_replay(file_of(room, home)), 1)
    for shown in ((), (), (("3S", "4S", "5S", "6S", "7S"), (), ())):
        assert playback.receive().view.open_hands == shown
        playback.step()


def test_playing_stops_at_the_end(home):
    playback = Playback(replay_of("crazy_eights", home), 0)
    playback.tick(60)
    assert playback.at == 0
    playback.is_playing = True
    for _ in range(1000):
        playback.tick(1)
    assert playback.is_over and not playback.is_playing
