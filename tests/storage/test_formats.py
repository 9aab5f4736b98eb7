"""Files as released versions wrote them. They must always open, so add to them and never rewrite one."""

from pathlib import Path

import pytest

from game.logic import Match
from game.logic.modes.scorecard import RunKind
from game.logic.upgrades import newest_version
from game.room.room import Room
from game.room.run_room import RunRoom
from game.storage.choices import CHOICES
from game.storage.recordings import REPLAY
from game.storage.records import RECORDS
from game.storage.runs import RUN
from game.storage.settings import SETTINGS
from game.storage.tables import TABLE
from tests.positions import legal
from tests.rooms import play_on
from tests.runs import play_to

FORMATS = Path(__file__).parent / "formats"


def every_version(name, latest):
    return pytest.mark.parametrize("file", [f"{name}-{version}.json" for version in range(1, latest + 1)])


@every_version("table", TABLE.version)
def test_a_saved_table_opens_and_plays_on(file):
    saved = TABLE.decode((FORMATS / file).read_bytes())
    assert (saved.table.names, saved.table.wager) == (["Mei", "Zoë", "Fox"], "Scum buys lunch")
    assert saved.listed.summary == "President · deal 2 · Mei leads by 1"
    assert play_on(Room(saved, None)).match.outcome


@every_version("replay", REPLAY.version)
def test_a_replay_opens_and_shows_every_hand(file):
    (_, first), *_, (_, last) = REPLAY.decode((FORMATS / file).read_bytes()).frames()
    assert first.open_hands == (("9H", "8S"), ("4D",))
    assert last.outcome.points == (50, 0)


@every_version("settings", SETTINGS.version)
def test_settings_open(file):
    settings = SETTINGS.decode((FORMATS / file).read_bytes())
    assert (settings.music, settings.speed) == (3, "2x")


@every_version("choices", CHOICES.version)
def test_the_last_choices_open(file):
    stored = CHOICES.decode((FORMATS / file).read_bytes())
    assert stored.games["president"].options == {"exchange": True}
    assert "president" in stored.met


@every_version("run", RUN.version)
def test_a_run_opens_in_mid_round_and_plays_on(file, home):
    room = RunRoom(RUN.decode((FORMATS / file).read_bytes()), home)
    assert [seat.name for seat in room.run.card.people] == ["Zoë", "李雷"]
    assert str(room.run.card.stop) == "Round 3" and room.run.card.entries[2].spins[0].bet == 10
    assert play_on(room.open_table()).series.standings.over
    room.settle()
    told = play_to(room).wrap_up()[0].read_text(encoding="utf-8")
    assert "Round 1: Crazy Eights, House rules\n    1st: Zoë (Winner), 98 points in the deal\n" in told


@every_version("records", RECORDS.version)
def test_the_records_open(file):
    records = RECORDS.decode((FORMATS / file).read_bytes())
    assert {person.name for person in records.people} == {"Zoë", "李雷"}
    assert [profile.games["crazy_eights"].deals for profile in records.profiles.values()] == [5, 5]
    assert len(records.high_scores[RunKind.GAME_NIGHT]) == 2


@every_version("match", newest_version())
def test_a_match_opens(file):
    assert legal(Match.from_json((FORMATS / file).read_bytes())) == ["9H", "draw"]
