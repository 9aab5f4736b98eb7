"""Waiting for the network's thread in a way that Ctrl-C can break into on Windows."""

from game.net.loop_thread import wait_in_steps


def test_a_wait_with_no_end_is_made_of_short_ones():
    steps = []
    assert wait_in_steps(lambda seconds: steps.append(seconds) or len(steps) == 3, None)
    assert len(steps) == 3 and all(0 < seconds < 1 for seconds in steps)


def test_a_wait_whose_time_is_up_looks_once():
    steps = []
    assert not wait_in_steps(steps.append, 0)
    assert steps == [0]
