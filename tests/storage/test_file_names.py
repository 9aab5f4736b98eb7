from pathlib import PureWindowsPath

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.storage.file_names import file_name
from game.storage.home import Home
from game.storage.mod_sharing import export, install
from game.storage.mods import Mods


@pytest.mark.parametrize(
    ("text", "suffix", "name"),
    [
        ("Zoë's 李雷 deck", ".txt", "Zoë's 李雷 deck.txt"),
        ("Console", ".txt", "Console.txt"),
        ("Wait...", ".txt", "Wait....txt"),
        ("Nul", ".txt", "Nul_.txt"),
        ("con", "", "con_"),
        ("AUX.old", ".zip", "AUX_.old.zip"),
        ("Com1 ", ".txt", "Com1_ .txt"),
        ("lpt²", "", "lpt²_"),
        ("pets:snap", ".json", "pets%3Asnap.json"),
        ("50% a/b", "", "50%25 a%2Fb"),
        ("Wait.", "", "Wait%2E"),
        ("Wait ", "", "Wait%20"),
        ("..", "", "%2E%2E"),
        ("", ".txt", "_.txt"),
    ],
)
def test_a_name_changes_only_where_some_system_would_refuse_it(text, suffix, name):
    assert file_name(text, suffix) == name


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(["nul", "COM1", ".", " ", ":", "/", "\\", "\n", "\udce9", "李" * 50])))
def test_any_text_gives_one_visible_name_that_windows_accepts(pieces):
    name = file_name("".join(pieces))
    assert PureWindowsPath(name).parts == (name,) and not PureWindowsPath(name).is_reserved()
    assert name == name.lstrip(".").rstrip(". ") and ":" not in name and len(name.encode()) < 230


def test_an_export_called_nul_is_not_written_to_the_device(tmp_path):
    assert Home(tmp_path).write_new("exports", "Nul", "1 Imp\n").name == "Nul_.txt"


def test_a_mod_called_con_is_made_exported_and_installed_under_names_that_windows_accepts(tmp_path):
    mods, friends = Mods(Home(tmp_path / "mine")), Mods(Home(tmp_path / "theirs"))
    mods.create("Con")
    added = install(friends, export(mods, mods["con"])).mod
    assert (added.id, added.name, added.loaded) == ("con", "Con", True)
    assert not [path for path in tmp_path.rglob("*") if PureWindowsPath(path.name).is_reserved()]
