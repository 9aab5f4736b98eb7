from pathlib import Path

import pytest
import typer

from game.scenes.replay.replays import Replays
from game.storage.replays import open_replay, replay_files
from tests.replays import blundered, recorded
from tests.scenes.players import Controller, Keyboard, Mouse

by_each = pytest.mark.parametrize(
    "player", [Mouse, Keyboard, pytest.param(Controller, marks=pytest.mark.full)]
)


@by_each
def test_a_replay_can_be_found_watched_shared_and_deleted(pilot, home, player, monkeypatch):
    shown, use = [], player(pilot).use
    monkeypatch.setattr(typer, "launch", lambda path, locate: shown.append(path))
    file, other = blundered(home), recorded("make24", home)
    for name in ("Replays", "Show", "Landlord"):
        use(name)
    assert pilot.sees("Fox and Owl won") and not pilot.find("replay 1")
    use("replay 0")
    assert pilot.sees("Move 1 of 3")
    use("Back")
    use("share 0")
    assert shown == [str(file)] == [pilot.window.get_clipboard_text()]
    use("delete 0")
    use("Keep it")
    assert file.exists()
    use("delete 0")
    use("Delete")
    assert replay_files(home) == [other] and pilot.sees("No replays yet")


def test_a_damaged_replay_says_so_in_the_list_and_when_dropped(pilot, home):
    file = blundered(home)
    file.write_bytes(file.read_bytes()[:300])
    pilot.drop(file)
    assert pilot.sees("is cut short")
    pilot.wait(20)
    pilot.click("Replays")
    assert pilot.sees("is cut short")
    pilot.click("replay 0")
    assert isinstance(pilot.scene, Replays)


def test_of_a_thousand_replays_a_start_reads_none_and_the_menu_one_page(launch, home, monkeypatch):
    file, touched = blundered(home), []
    for number in range(999):
        file.with_name(f"1999-{number:03}.replay").hardlink_to(file)

    def watch(name):
        method = getattr(Path, name)

        def watched(path, *arguments, **how):
            touched.extend([name] * ("replays" in path.relative_to(path.anchor).parts))
            return method(path, *arguments, **how)

        monkeypatch.setattr(Path, name, watched)

    for name in ("open", "glob", "iterdir"):
        watch(name)
    pilot = launch()
    pilot.wait(1)
    assert touched == []
    pilot.click("Replays")
    assert touched == ["glob", "open"]
    pilot.wait(1)
    assert touched == ["glob", *["open"] * 6]
    pilot.click("Older")
    pilot.press("PAGEDOWN")
    assert pilot.sees("Page 3 of 167")
    pilot.press("END")
    assert pilot.sees("Page 167 of 167") and not pilot.find("Older")


@by_each
def test_a_friend_enters_the_code_and_holds_the_same_cards(pilot, home, player):
    replay, use = open_replay(recorded("landlord", home)), player(pilot).use
    use("Replays")
    use("Enter a deal code")
    pilot.window.set_clipboard_text(replay.code[1:])
    use("Paste")
    use("Deal")
    assert pilot.sees("That is not a deal code")
    if player is not Keyboard:
        pilot.window.set_clipboard_text(f" {replay.code}\n")
        use("Paste")
        use("Deal")
    else:
        pilot.press("ESCAPE")
        use("Enter a deal code")
        pilot.type(replay.code.lower().replace("-", " "))
        pilot.press("ENTER")
    use("Seat 2")
    assert pilot.scene.view.hand == replay.frames[0][1].open_hands[1]
