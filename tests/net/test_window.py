"""The window's own table, holding a remote connection."""

import pytest

from game.net.messages import Play
from game.scenes.games.tables import table_scene
from game.scenes.table.celebration import Celebration
from tests.net.parties import room_at, until
from tests.scenes.players import Mouse


@pytest.mark.full
def test_the_table_scene_shows_a_late_refusal_and_plays_a_deal_over_the_wire(pilot, evening):
    host = evening.host("landlord")
    mei = evening.join(host, "Mei")
    mei.start()
    pilot.window.open_scene(table_scene(pilot.window, until(lambda: mei.connection)))

    def frames_until(condition):
        until(lambda: pilot.wait(0.1) or condition())

    def is_asked():
        return isinstance(pilot.scene, Celebration) or (
            pilot.scene.is_my_turn and not pilot.scene.animator.busy
        )

    frames_until(is_asked)
    mei.request(Play(at="long ago", move="pass"))
    frames_until(lambda: any("table changed" in line for line in pilot.shown()))

    send = mei.connection.send

    def send_and_linger(seat, move):
        """The mouse's player checks each move at once, sooner than any network could answer."""
        send(seat, move)
        until(lambda: mei.connection._arrived)

    mei.connection.send = send_and_linger
    for _ in range(100):
        if isinstance(pilot.scene, Celebration):
            break
        Mouse(pilot).take_turn()
        frames_until(is_asked)
    assert room_at(host).match.outcome


@pytest.mark.full
def test_the_make24_scene_keeps_up_with_a_host_that_does_not_wait_for_it(pilot, evening):
    host = evening.host("make24", seats=3)
    mei = evening.join(host, "Mei")
    mei.start()
    pilot.window.open_scene(scene := table_scene(pilot.window, until(lambda: mei.connection)))

    def skip_along():
        if way_on := next(filter(pilot.find, ("Skip", "Ready", "Next")), None):
            pilot.click(way_on)
        pilot.wait(0.5)
        return isinstance(pilot.scene, Celebration)

    until(skip_along)
    pilot.wait(2)
    pilot.click("Next round")
    until(lambda: pilot.wait(0.1) or (pilot.scene is scene and not scene.view.outcome))
