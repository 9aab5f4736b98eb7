import os
import shutil
import sys
import zipfile

import pytest
import typer

from game.scenes.workshop.mod_list import ModList
from tests.mods import write as write_files
from tests.mods import zipped

CHANGE = "change:\n  blizzard: {cost: %d}\n"


def cost(pilot):
    return pilot.scene.content.typed_faces("sorcery")["blizzard"].cost


def test_the_lower_mod_wins_a_conflict_until_it_is_moved_or_switched_off(shop, write, eventually):
    write("cheap/mod.yaml", CHANGE % 1)
    write("dear/mod.yaml", CHANGE % 9)
    shop.click("Mods")
    eventually(lambda: shop.find("dear up"))
    assert cost(shop) == 9 and shop.sees("dear loads later")
    shop.click("dear up")
    assert cost(shop) == 1 and shop.sees("cheap loads later")
    shop.tab_to("cheap on")
    shop.press("SPACE")
    assert cost(shop) == 9 and not shop.sees("Conflicts")


def test_a_zip_dropped_on_the_menu_is_installed_and_can_be_exported(pilot, home, tmp_path):
    with zipfile.ZipFile(tmp_path / "Cheap Snow.zip", "w") as archive:
        archive.writestr("mod.yaml", CHANGE % 1)
    pilot.drop(tmp_path / "Cheap Snow.zip")
    assert isinstance(pilot.scene, ModList) and cost(pilot) == 1
    pilot.click("Export as a zip")
    assert zipfile.is_zipfile(home.folder / "exports" / "cheap_snow.zip")
    pilot.click("Back")


def test_a_dropped_file_that_is_no_mod_is_refused_in_words(shop, tmp_path):
    (tmp_path / "holiday.zip").write_text("not a zip")
    shop.drop(tmp_path / "holiday.zip")
    assert shop.sees("holiday.zip") and not shop.scene.mods.installed


def test_every_example_installs_and_the_offer_then_goes(shop):
    shop.click("Mods")
    while shop.find("Examples"):
        shop.click("Examples")
        shop.click("answer 0")
    installed = shop.scene.mods.installed
    assert installed and all(mod.loaded for mod in installed)


def test_a_new_mods_folder_can_be_opened(shop, home, monkeypatch):
    opened = []
    monkeypatch.setattr(typer, "launch", lambda path, locate: opened.append((path, locate)))
    for step in ("Mods", "New mod", "Create", "Open its folder"):
        shop.click(step)
    assert opened == [(str(home.folder / "mods" / "my_mod"), False)]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux allows such names")
def test_a_folder_whose_name_is_no_text_does_not_stop_the_watch_on_files(shop, write, eventually):
    write(os.fsdecode(b"f\xe9e/mod.yaml"), "cards: [")
    eventually(lambda: shop.sees("f?e/mod.yaml"))
    write("cheap/mod.yaml", CHANGE % 1)
    eventually(lambda: cost(shop) == 1)


@pytest.mark.parametrize("deleted", ["mods", "mods/cheap"])
def test_edits_are_still_seen_after_a_folder_is_deleted_and_made_again(
    shop, home, write, eventually, deleted
):
    usual = cost(shop)
    write("cheap/mod.yaml", CHANGE % 1)
    eventually(lambda: cost(shop) == 1)
    shutil.rmtree(home.folder / deleted)
    eventually(lambda: cost(shop) == usual)
    for price in (7, 18):
        write("cheap/mod.yaml", CHANGE % price)
        eventually(lambda price=price: cost(shop) == price)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux allows such names")
def test_a_linked_folder_is_watched_whatever_its_files_are_called(shop, home, tmp_path, eventually):
    odd = [os.fsdecode(b"\xff.yaml"), "two\nlines.yaml", "x" * 250 + ".yaml"]
    work = write_files(tmp_path / "work", dict.fromkeys(odd, "back: 🎈") | {"mod.yaml": CHANGE % 1})
    (work / ".#mod.yaml").symlink_to("an editor's lock")
    (home.folder / "mods" / "linked").symlink_to(work)
    eventually(lambda: cost(shop) == 1)
    write_files(work, {"two\nlines.yaml": "back: ["})
    eventually(lambda: shop.sees("linked/two?lines.yaml:"))
    write_files(work, {"two\nlines.yaml": "back: 🎈", ".draft": CHANGE % 7})
    (work / ".draft").replace(work / "mod.yaml")
    eventually(lambda: cost(shop) == 7)


def test_remove_asks_first_and_says_where_the_mod_went(shop, home, write, eventually):
    write("cheap/mod.yaml", CHANGE % 1)
    shop.click("Mods")
    eventually(lambda: shop.find("Remove"))
    for step in ("Remove", "Cancel"):
        shop.click(step)
    assert cost(shop) == 1
    for step in ("Remove", "confirm"):
        shop.click(step)
    assert shop.sees("To get it back") and (home.folder / "set-aside/removed-1/cheap/mod.yaml").exists()
    shop.click("Done")
    assert cost(shop) != 1 and shop.sees("No mods yet")


def test_a_dropped_update_tells_where_the_other_version_is(shop, write, tmp_path):
    shop.drop(zipped(tmp_path / "cheap.zip", {"mod.yaml": CHANGE % 1}))
    write("cheap/mod.yaml", CHANGE % 7)
    shop.drop(zipped(tmp_path / "cheap (1).zip", {"mod.yaml": CHANGE % 2}))
    assert shop.sees("both changed mod.yaml") and shop.find("Open set-aside")
    shop.click("Done")
    assert cost(shop) == 7


def test_an_update_that_only_adds_offers_no_set_aside_folder(shop, tmp_path):
    shop.drop(zipped(tmp_path / "cheap.zip", {"mod.yaml": CHANGE % 1}))
    shop.drop(zipped(tmp_path / "cheap (1).zip", {"mod.yaml": CHANGE % 1, "more.yaml": "back: 🎈"}))
    assert shop.sees("Added more.yaml") and not shop.find("Open set-aside")


def test_warnings_and_the_games_that_a_change_touches_are_shown(shop, write, eventually):
    write("ours/cards.yaml", "change:\n  two: {wild: on}\ncards:\n  imp: {wild: on}\n")
    eventually(lambda: shop.sees("Warning: ours/cards.yaml:4: no deck holds imp"))
    shop.click("Mods")
    assert shop.sees("1 warning") and shop.sees("What it changes") and shop.sees("President")
    assert not shop.sees("mistake")
    shop.click("mistakes")
    assert shop.sees("What to mend")
    shop.click("Close")
