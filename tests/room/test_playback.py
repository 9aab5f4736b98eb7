import pytest

from game.room.playback import Playback
from tests.games import GAMES
from tests.replays import replay_of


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


def test_playing_stops_at_the_end(home):
    playback = Playback(replay_of("crazy_eights", home), 0)
    playback.tick(60)
    assert playback.at == 0
    playback.is_playing = True
    for _ in range(1000):
        playback.tick(1)
    assert playback.is_over and not playback.is_playing
