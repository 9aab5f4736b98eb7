"""All that a release stored opens whole, today and after any change of format."""

import gzip
import json
import shutil
from dataclasses import dataclass, replace
from pathlib import Path

import pytest

from game.analysis.review import decisions
from game.logic import Match, upgrades
from game.logic.content import shipped_content
from game.logic.engines import engine_of
from game.logic.kernel import card_text
from game.logic.kernel.codec import dump
from game.logic.kernel.events import Event
from game.logic.modes.deal_code import Deal
from game.logic.modes.scorecard import RunKind
from game.logic.upgrades import Upgrade, version1
from game.room.retry import take_over
from game.room.room import Room
from game.room.run_room import RunRoom
from game.storage.formats import Format
from game.storage.home import Home
from game.storage.mods import installed_content
from game.storage.recordings import REPLAY
from game.storage.records import RECORDS, load_records
from game.storage.replays import open_replay, replay_files
from game.storage.runs import RUN, saved_runs
from game.storage.settings import SETTINGS, load_settings
from game.storage.tables import TABLE
from tests.games import GAMES
from tests.replays import play_out
from tests.rooms import saved_tables

RELEASE = Path(__file__).parent / "4cf84b6"


def stored(name):
    return json.loads((RELEASE / name).read_bytes())


DEALS = stored("deals.json")
CODES = stored("codes.json") + json.loads((RELEASE / "../../storage/formats/deal-codes-2.json").read_bytes())


@pytest.fixture
def home(home):
    """The release's data folder, which must open without a word of complaint."""
    shutil.copytree(RELEASE / "home", home.folder, dirs_exist_ok=True)
    yield home
    assert not list(home.folder.rglob("*.damaged*"))


def hands_of(match):
    return [list(match.view(seat).hand) for seat in range(match.rules.seats)]


def holds_all_of(now, then):
    """Whether every stored value is still there. A later version may have added others."""
    if isinstance(then, dict):
        return all(key in now and holds_all_of(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds_all_of, now, then))
    return now == then


@pytest.mark.parametrize("deal", DEALS, ids=lambda deal: deal["code"])
def test_a_seed_a_code_and_a_saved_middle_all_give_the_same_game(deal):
    moves = deal["moves"]
    starts = [
        (Match.new(**deal["new"]), moves),
        (Deal.from_code(deal["code"], shipped_content()).dealt(), moves),
    ]
    assert [hands_of(match) for match, _ in starts] == [deal["hands"]] * 2
    if "halfway" in deal:
        starts.append((Match.from_json(deal["halfway"]), moves[len(moves) // 2 :]))
    for match, rest in starts:
        for seat, move in rest:
            match.play(seat, move)
        assert (list(match.outcome.places), list(match.outcome.points)) == (deal["places"], deal["points"])


def check_every_code(home):
    modded = installed_content(home)
    for entry in CODES:
        new, deal = (
            entry["new"],
            Deal.from_code(entry["code"], modded if entry["modded"] else fresh_content()),
        )
        assert (deal.rules.game.id, deal.seed, deal.setup) == (new["game"], new["seed"], new["setup"])
        assert holds_all_of(dump(deal.rules.options), new["rules"])
        assert [" ".join(hand) for hand in hands_of(deal.dealt())] == entry["hands"]


def fresh_content():
    return replace(shipped_content())


def test_the_code_of_every_deck_deals_its_cards(home):
    check_every_code(home)


def test_a_code_outlives_new_wording_new_options_and_new_games(home, monkeypatch):
    def reworded(face, names):
        face = card_text.with_text(face, names)
        abilities = tuple(replace(ability, text="Reworded") for ability in face.abilities)
        return replace(face, text=face.text and "Reworded", abilities=abilities)

    monkeypatch.setattr("game.logic.content.catalogue.with_text", reworded)
    for name in reversed(list(GAMES)):
        about = GAMES[name]
        grown = type(
            "Grown", (engine_of(about).options_type,), {"__annotations__": {"new": bool}, "new": False}
        )
        monkeypatch.setattr(engine_of(about), "options_type", grown)
    monkeypatch.setitem(vars(installed_content(home)), "games", dict(reversed(GAMES.items())))
    check_every_code(home)


def test_every_table_opens_whole_and_plays_on(home):
    tables = {saved.table.id: saved for saved in saved_tables(home)}
    assert sorted(tables) == sorted(file.stem for file in (RELEASE / "home/tables").glob("*.json"))
    scripts = stored("tables.json")
    for saved in tables.values():
        assert all(saved.series.match.rules.pack.images.values())
        then = stored(f"home/tables/{saved.table.id}.json")["data"]
        assert holds_all_of(dump(saved.table), then["table"])
        assert saved.series.match.state.hands == then["match"]["state"]["hands"]
        if not saved.series.match.outcome and saved.table.name in scripts:
            assert play_out(Room(saved, None)).match.outcome
    assert scripts.keys() <= {saved.table.name for saved in tables.values()}
    assert home.take_notices() == []


def test_every_run_opens_and_plays_on(home):
    runs = list(saved_runs(home))
    assert len(runs) == 2
    for saved in runs:
        then = stored(f"home/runs/{saved.run.card.people[0].profile}.json")["data"]
        assert holds_all_of(dump(saved.run.card) | {"kind": str(saved.run.card.kind)}, then["card"])
        room, rounds = RunRoom.resume(saved, home), len(saved.run.card.entries)
        play_out(room.open_table())
        room.settle()
        assert len(room.run.card.entries) == rounds + 1
    assert home.take_notices() == []


def test_records_settings_and_mods_open_whole(home):
    records = dump(load_records(home))
    records["high_scores"] = {str(RunKind(kind)): best for kind, best in records["high_scores"].items()}
    assert holds_all_of(records, stored("home/records.json")["data"])
    assert holds_all_of(dump(load_settings(home)), stored("home/settings.json")["data"])
    assert {"deep_sea:the_deep", "mayhem:mayhem", "palace_coup:palace_coup"} <= {
        *installed_content(home).decks
    }
    assert home.take_notices() == []


@pytest.mark.parametrize("game", stored("logs.json"))
def test_a_replay_is_watched_reviewed_and_taken_over(game, home):
    [file] = replay_files(home, game)
    replay = open_replay(file)
    told = [event.tell(replay.table.names) for events, _ in replay.frames for event in events]
    assert told == stored("logs.json")[game]
    assert Deal.from_code(replay.code, shipped_content()).dealt().state == take_over(replay, 0, 0).match.state
    assert decisions(replay, replay.player)
    assert play_out(take_over(replay, replay.player, replay.moves // 2)).match.outcome


IMP = {"id": 1, "seat": 0, "card": "imp", "name": "Imp", "attack": 2, "defence": 3, "full_defence": 3}
IMP |= {"printed": [1, 3], "actions": 2, "abilities": [{"text": "heal 1", "cost": 4}]}


@pytest.mark.parametrize(
    "news",
    [
        "looks no different",
        "gains guard, gains rush and loses venom",
        "has 2 actions and is no longer silenced",
        "can be activated for 4 magic",
    ],
)
def test_a_stored_sentence_about_a_minion_becomes_facts_that_read_the_same(news):
    event = {"is": "MinionChanged", "minion": IMP, "attack_change": 0, "defence_change": 0, "news": news}
    [upgraded] = version1.steps([event], {"game": "sorcery", "pack": {"faces": {}}})
    assert Event.from_data(upgraded).tell("AB") == f"Imp {news}"


@pytest.mark.parametrize(
    ("cards", "title"),
    [
        ("BJ RJ", "the rocket"),
        ("4S 9S 9H 9C", "a trio of 9s with a single"),
        ("4S 4H 9S 9H 9C", "a trio of 9s with a pair"),
        ("4S 4H 8S 8H 8C 8D", "four 8s with two singles"),
        ("4S 5H 8S 8H 8C 8D", "four 8s with two singles"),
        ("4S 4H 5S 5H 8S 8H 8C 8D", "four 8s with two pairs"),
        ("4S 4H 5S 5H 6S 6H", "a pair run from 4 to 6"),
        ("4S 5H KS KH KC AS AH AC", "a plane from King to Ace with singles"),
    ],
)
def test_a_stored_name_of_a_play_becomes_facts_that_read_the_same(cards, title):
    event = {"is": "Played", "seat": 0, "cards": cards.split(), "title": title}
    [upgraded] = version1.steps([event], {"game": "landlord", "pack": dump(Match.new("landlord").rules.pack)})
    assert Event.from_data(upgraded).tell("A") == f"A plays {title}"


def test_a_review_outlives_a_new_field_in_the_view(home, monkeypatch):
    replay = open_replay(replay_files(home, "president")[0])

    @dataclass(frozen=True, kw_only=True)
    class ViewWithNews(replay.rules.view_type):
        news: str = "today's"

    monkeypatch.setattr(type(replay.rules), "view_type", ViewWithNews)
    monkeypatch.setattr(replay.rules.state_type, "news", "today's", raising=False)
    assert decisions(replay, replay.player)


# What happens when a format does change.

FILES = {
    "home/tables/d22f1d7c72c0.json": TABLE,
    "home/runs/81f3bf42a93cf18d.json": RUN,
    "home/replays/2026-12-27-130621-president-d22f1d7c72c0-1.replay": REPLAY,
    "home/records.json": RECORDS,
    "home/settings.json": SETTINGS,
}


def document_of(name):
    raw = (RELEASE / name).read_bytes()
    return json.loads(gzip.decompress(raw) if name.endswith(".replay") else raw)


def opened(kind, document):
    """As far as the game ever looks into it."""
    unsealed = Format(kind.name, kind.dump, kind.load, kind.upgrades) if kind is REPLAY else kind
    value = unsealed.decode(json.dumps(document).encode())
    saved = getattr(value, "table", None) if kind is RUN else value
    if recording := value if kind is REPLAY else getattr(saved, "recording", None):
        return dump(Match.restore(recording.opening).state), list(recording.frames()), kind.encode(value)
    return kind.dump(value)


def renamed(data, old, new):
    return json.loads(
        json.dumps(data).replace(f'"{old}":', f'"{new}":').replace(f'"is": "{old}"', f'"is": "{new}"')
    )


@pytest.mark.parametrize("name", list(FILES)[:3])
def test_one_upgrade_reaches_every_match_within_a_file(name, monkeypatch):
    def upgrade(data):
        return renamed(renamed(data, "heap", "pile"), "Given", "Dealt")

    document = document_of(name)
    older = renamed(renamed(document, "pile", "heap"), "Dealt", "Given")
    with pytest.raises(ValueError, match="may be from a newer"):
        opened(FILES[name], older)
    monkeypatch.setattr(
        upgrades, "UPGRADES", [*upgrades.UPGRADES, Upgrade(upgrade, lambda steps, _: upgrade(steps))]
    )
    assert opened(FILES[name], older) == opened(FILES[name], document)


def records_within(data, path=()):
    """Each object in the data, but only one of those that are alike."""
    if isinstance(data, dict):
        yield frozenset(data), path
    parts = data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ()
    for key, part in parts:
        yield from records_within(part, (*path, key))


@pytest.mark.parametrize("name", FILES)
def test_a_field_that_is_not_understood_is_an_error_wherever_it_stands(name):
    document = document_of(name)
    for path in dict(records_within(document["data"])).values():
        part = document["data"]
        for key in path:
            part = part[key]
        if path[-1:] not in [("images",), ("counted",), ("setup",)]:  # their keys are data
            part["novelty"] = "x"
            with pytest.raises(ValueError):
                opened(FILES[name], document)
                pytest.fail(f"ignored in {path}")
            del part["novelty"]


def test_a_state_that_lacks_a_field_gets_no_default():
    saved = json.loads(DEALS[0]["halfway"])
    del saved["state"]["pile"]
    with pytest.raises(ValueError, match='lacks its "pile"'):
        Match.from_json(json.dumps(saved))


@pytest.mark.parametrize("name", [name for name in FILES if name.endswith(".json")])
def test_a_file_that_is_not_understood_is_named_and_left_as_it_is(name, home):
    document, within = document_of(name), name.removeprefix("home/")
    value = home.read(within, FILES[name])
    document["data"]["novelty"] = 1
    (home.folder / within).write_text(text := json.dumps(document))
    later = Home(home.folder)
    assert later.read(within, FILES[name]) is None
    [notice] = later.take_notices()
    assert within in notice and "'novelty'" in notice
    later.write(within, FILES[name], value)
    assert "Could not save" in later.trouble and (home.folder / within).read_text() == text
