from tests.replays import blundered


def test_a_replay_opens_in_the_window(cardcade, window, home):
    assert cardcade("--mute", "replay", blundered(home), "--windowed").code == 0
    [how] = window.opened
    assert how["windowed"] and how["mute"] and how["route"].replay


def test_a_damaged_replay_is_refused_before_any_window_opens(cardcade, window, home):
    file = blundered(home)
    file.write_bytes(file.read_bytes()[:200])
    result = cardcade("replay", file)
    assert (result.code, window.opened) == (2, [])
    assert f'"{file.name}" is cut short.' in result.err
