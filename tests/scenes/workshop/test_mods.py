import os
import sys
import zipfile

import pytest
import typer

from game.scenes.workshop.mod_list import ModList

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
