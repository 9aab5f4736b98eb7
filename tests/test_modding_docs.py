"""The tutorial, the example mods, the reference and the schemas are true of the game."""

import json
import re
from pathlib import Path

import jsonschema
import pytest
import yaml

from game.analysis.simulation import simulate
from game.logic import Match
from game.logic.match import rules_for
from game.resources import ASSETS, CONTENT
from game.storage.home import Home
from game.storage.mod_sharing import export, install
from game.storage.mods import mods_of
from scripts.make_reference import generated
from tests.mods import picture, write

PAGES = Path(__file__).parent.parent / "docs" / "modders"
TUTORIAL, GAMES_PAGE = ((PAGES / name).read_text(encoding="utf-8") for name in ("first-mod.md", "games.md"))


def files_in(page):
    return {name: text for text, name in re.findall(r"```\w+\n(# (\S+)\n.*?)```", page, re.DOTALL)}


STEPS = files_in(TUTORIAL)


def play_every_modded_deck(content):
    for deck in (deck for deck in content.decks.values() if ":" in deck.id):
        for game in deck.games:
            seats = 2 if game == "sorcery" else 3
            rules = rules_for(game, seats, decks=deck.id, content=content)
            assert next(simulate(rules, ["easy", "normal", "easy"][:seats], 1, seed=1))


def validate(text, kind):
    schema = json.loads((CONTENT / "schema" / f"{kind}.json").read_text(encoding="utf-8"))
    jsonschema.validate(yaml.safe_load(text), schema)


def follow_the_tutorial(home, files):
    mods = mods_of(home)
    write(
        mods.create("family", game=mods.content.game("crazy_eights")).path,
        files | {"gran.jpg": picture(kind="JPEG")},
    )
    return mods_of(home)


def test_the_tutorial_makes_grans_eights_and_leaves_crazy_eights_alone(home):
    mods = follow_the_tutorial(home, dict([*STEPS.items()][:3]))
    assert (mods["family"].problems, mods["family"].warnings, mods["family"].changes) == ((), (), ())
    hands = [["2H", "QH", "9C"], ["2S", "QS"], ["3D", "4D", "gran"]]
    setup = {"hands": hands, "stock": ["5H", *(f"{rank}C" for rank in "345679")]}
    match = Match.new("grans_eights", 3, setup=setup, content=mods.content)
    for seat, move in [(0, "2H"), (1, "call"), (1, "2S"), (2, "accept")]:
        match.play(seat, move)
    assert (match.view(0).hand_sizes, match.view(0).turn) == ((2, 1, 7), 0)
    assert Match.new("grans_eights", 3, content=mods.content).view(0).hand_sizes == (5, 5, 5)
    assert rules_for("crazy_eights", 3, content=mods.content).faces == rules_for("crazy_eights", 3).faces


def test_the_whole_tutorial_makes_a_mod_that_plays_on_a_second_data_folder(home, tmp_path):
    mods = follow_the_tutorial(home, STEPS)
    theirs = mods_of(Home(tmp_path / "friend"))
    mod = install(theirs, export(mods, mods["family"])).mod
    assert (mod.problems, mod.warnings) == ((), ())
    assert mod.holds == "1 game, 2 cards, 1 change, 2 decks, 1 preset and a card back"
    play_every_modded_deck(theirs.content)


def test_the_tutorials_mistake_reads_as_it_is_printed(home):
    mods = follow_the_tutorial(home, STEPS | {"cards.yaml": STEPS["cards.yaml"].replace("draw", "drew")})
    assert f"family/{mods['family'].problems[0]}\n" in TUTORIAL


def test_the_games_on_their_page_play_at_every_table(home):
    mods = mods_of(home)
    write(mods.create("family").path, files_in(GAMES_PAGE))
    mods.reload()
    assert not mods["family"].problems
    for game in map(mods.content.game, ["grans_eights", "oh_well"]):
        for seats in game.seats:
            rules = rules_for(game.id, seats, content=mods.content)
            assert next(simulate(rules, ["normal"] * seats, 1, seed=1))


def test_the_mistake_on_the_games_page_reads_as_it_is_printed(home):
    mistaken = files_in(GAMES_PAGE)["games.yaml"].replace("stacking:", "pass_locks:")
    write(mods_of(home).create("family").path, {"games.yaml": mistaken})
    assert f"family/{mods_of(home)['family'].problems[0]}\n" in GAMES_PAGE


def test_the_example_mods_install_together_and_play(home):
    mods = mods_of(home)
    assert [install(mods, example.path).mod.loaded for example in mods.examples()] == [True] * 4
    assert not mods.examples()
    play_every_modded_deck(mods.content)
    assert next(simulate(rules_for("grans_eights", 3, content=mods.content), ["normal"] * 3, 1, seed=1))


def test_the_reference_and_the_schemas_are_current():
    stale = [path.name for path, text in generated().items() if path.read_text(encoding="utf-8") != text]
    assert not stale, "run: python -m scripts.make_reference"


@pytest.mark.parametrize(
    "path",
    [
        *CONTENT.glob("*.yaml"),
        *(file for kind in ("cards", "decks", "games") for file in CONTENT.glob(f"{kind}/*.yaml")),
        *ASSETS.rglob("*.yaml"),
    ],
    ids=lambda path: path.name,
)
def test_a_shipped_file_fits_the_schema_that_it_points_to(path):
    text = path.read_text(encoding="utf-8")
    validate(text, re.match(r"# yaml-language-server: \$schema=.*schema/(\w+)\.json", text)[1])


def test_the_schema_catches_a_misspelt_effect():
    validate(STEPS["cards.yaml"], "cards")
    with pytest.raises(jsonschema.ValidationError):
        validate(STEPS["cards.yaml"].replace("draw", "drew"), "cards")
