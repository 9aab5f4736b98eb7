from dataclasses import replace

import pytest

from game.logic.content import load_content, shipped_content
from game.logic.errors import SetupError
from game.storage.authoring import id_for, save_into
from game.storage.mods import mods_of
from game.storage.yaml_text import card_text, deck_text
from tests.games import GAMES

OTTER = "cards:\n  otter: {type: minion, defence: %d}\n"


@pytest.fixture
def mods(home):
    mods = mods_of(home)
    mods.create("Pets", examples=False)
    return mods


def test_every_duel_card_reads_back_as_it_was_written(tmp_path):
    faces = shipped_content().typed_faces("sorcery")
    for face in faces.values():
        (tmp_path / f"{face.family}.yaml").write_text(card_text(face.family, face), encoding="utf-8")
    assert load_content(tmp_path).typed_faces("sorcery") == faces


@pytest.mark.parametrize("name", ["No", "007", "#1: the 'best'", "../up", "龍"])
def test_any_name_survives_and_stays_inside_its_mod(mods, name):
    face = replace(shipped_content().typed_faces("sorcery")["blizzard"], name=name)
    save_into(mods, "pets", {f"cards/{id_for(name)}.yaml": card_text(id_for(name), face)})
    assert mods.content.families[f"pets:{id_for(name)}"].faces(GAMES["sorcery"])[0].name == name


def test_a_deck_names_its_own_mods_cards_without_the_prefix():
    assert "  otter: 2\n  zoo:ape: 1\n" in deck_text(
        "Wet", "sorcery", {"pets:otter": 2, "zoo:ape": 1}, "pets"
    )


def test_a_made_file_is_replaced_until_someone_edits_it(mods):
    file = mods["pets"].path / "otter.yaml"
    save_into(mods, "pets", {file.name: OTTER % 1})
    save_into(mods, "pets", {file.name: OTTER % 2})
    file.write_text(edited := file.read_text() + "# mine\n")
    with pytest.raises(SetupError, match="edited by hand"):
        save_into(mods, "pets", {file.name: OTTER % 3})
    assert file.read_text() == edited


def test_a_save_that_would_break_its_mod_is_taken_back(mods):
    (mods["pets"].path / "cards.yaml").write_text(OTTER % 1)
    with pytest.raises(SetupError, match="given twice"):
        save_into(mods, "pets", {"otter.yaml": OTTER % 2})
    assert not (mods["pets"].path / "otter.yaml").exists() and not mods["pets"].problems


def test_several_files_are_saved_all_or_none(mods):
    folder = mods["pets"].path
    save_into(mods, "pets", {"otter.yaml": OTTER % 1, "otter.png": b"one"})
    before = {file: file.read_bytes() for file in folder.iterdir()}
    with pytest.raises(SetupError, match="already another"):
        save_into(mods, "pets", {"otter.yaml": OTTER % 2, "new.png": b"new", "otter.png": b"two"})
    assert {file: file.read_bytes() for file in folder.iterdir()} == before
    save_into(mods, "pets", {"otter.yaml": OTTER % 2, "otter.png": b"one"})
    assert mods.content.typed_faces("sorcery")["pets:otter"].defence == 2


def test_only_a_made_file_is_ever_taken_away(mods):
    save_into(mods, "pets", {"otter.yaml": OTTER % 1})
    save_into(mods, "pets", {"otter.yaml": None, "mod.yaml": None, "never.yaml": None})
    assert [file.name for file in mods["pets"].path.glob("*.yaml")] == ["mod.yaml"]
