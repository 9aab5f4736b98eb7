"""A new engine is entered once, and then has all three screens, bots, hints, saves, replays and codes."""

import shutil
from pathlib import Path
from random import Random

import pytest

from game.bots import make_bot
from game.logic import IllegalMove, Match, wording
from game.logic.content import load_content, shipped_content
from game.logic.engines import ENGINES, Engine, description_of
from game.logic.kernel.seats import Seat, Table
from game.logic.modes.deal_code import Deal
from game.resources import CONTENT
from game.room.room import Room
from game.scenes import routes
from tests.net.conftest import browser, evening, phone  # noqa: F401
from tests.net.table_checks import check_on_phone
from tests.pegging.description import PeggingDescription
from tests.pegging.rules import Pegging
from tests.random_play import any_move
from tests.scenes.players import Mouse
from tests.scenes.table_checks import check_window
from tests.terminal.table_checks import check_terminal

FILES = Path(__file__).parent / "pegging"


@pytest.fixture
def content(monkeypatch, tmp_path):
    """What shipping it would do: one entry in ENGINES, and two files in content/."""
    monkeypatch.setitem(ENGINES, "pegging", Engine(Pegging, PeggingDescription))
    for folder in (CONTENT, FILES):
        shutil.copytree(folder / "wording", tmp_path / "content" / "wording", dirs_exist_ok=True)
    monkeypatch.setattr(wording, "CONTENT", tmp_path / "content")
    return load_content(FILES / "games", shipped_content())


def after(moves, content):
    match, chance = Match.new("pegging", seed=4, content=content), Random(4)
    for _ in range(moves):
        match.play(*any_move(match, chance))
    return match


def test_it_has_rules_to_read_and_reasons_for_refusals(content):
    match = after(1, content)
    assert "Everyone gets 6 cards" in description_of(match.rules).how_to_play()[0]
    with pytest.raises(IllegalMove, match="one card that keeps the count"):
        match.play(1, " ".join(match.view(1).hand[:2]))


def test_bots_of_every_level_play_it_and_it_is_saved_whole(content, hasty_experts):
    match = Match.new("pegging", seed=1, rules={"hand_size": 3}, content=content)
    bots = [
        make_bot("pegging", level, 1, content=content) for level in ("random", "easy", "normal", "expert")
    ]
    while match.turn is not None:
        match.play(match.turn, bots[match.turn].choose(match.view(match.turn)))
        match = Match.from_json(match.to_json())
    assert match.outcome.points == match.state.pegs * 2 != (0, 0, 0, 0)
    assert Deal.from_code(Deal(match.rules, 9, {}).code, content).rules.options == match.rules.options


def test_the_terminal_lays_it_out(content):
    check_terminal(after(7, content))


def test_a_phone_lays_it_out(content, phone, evening):  # noqa: F811
    met = check_on_phone(phone, evening, "pegging", content=content, options={"hand_size": 3})
    assert {("fact", "count"), ("fact", "team")} <= met


def test_the_window_lays_it_out_and_plays_it_through_to_its_replay(content, pilot):
    check_window(pilot, after(7, content), Random(0))
    rules = Match.new("pegging", rules={"hand_size": 2}, content=content).rules
    seats = Seat("Mei"), *[Seat(bot="easy")] * 3
    pilot.window.go(routes.Play(Room.new(rules, Table(seats), pilot.window.home, 1)))
    pilot.wait(0.1)
    pilot.wait_for_person()
    pilot.press("H")
    assert pilot.sees("Hint: ")
    Mouse(pilot).play_to_the_results()
    assert pilot.sees("deal 1")
    pilot.click("replay")
    pilot.press("RIGHT", "RIGHT")
    assert pilot.sees("Move 3 of 8") and pilot.sees("Pegs 0 to 0")
