"""Installing a mod again: what is replaced, what stays, and where the rest goes."""

import errno
import io
import random
import sys
import zipfile
from pathlib import Path

import pytest
from PIL import ExifTags, Image

from game.logic import SetupError
from game.storage import disk
from game.storage.authoring import is_untouched, save_into
from game.storage.home import Home
from game.storage.mod_sharing import export, install, remove
from game.storage.mods import mods_of
from tests.mods import add_mod, picture, write, zipped


def card(name, points=1):
    return f"cards:\n  {name}: {{points: {points}}}\n"


def deck(*cards):
    return f"based_on: uno\ncards: {{{', '.join(f'{each}: 1' for each in cards)}}}\n"


def wild(*names):
    return "cards:\n" + "".join(f"  {name}: {{wild: on}}\n" for name in names)


def files_in(folder):
    found = (path for path in folder.rglob("*") if path.is_file() and path.name != ".installed.json")
    return {path.relative_to(folder).as_posix(): path.read_bytes().decode() for path in found}


@pytest.fixture
def send(home, tmp_path):
    def install_zip(files, name="pranks.zip"):
        report = install(mods_of(home), zipped(tmp_path / name, files))
        return "\n".join([report.headline, *report.notes])

    return install_zip


@pytest.fixture
def pranks(home):
    return home.folder / "mods" / "pranks"


@pytest.fixture
def aside(home):
    return home.folder / "set-aside"


def test_untouched_files_follow_the_new_version_and_the_players_stay(send, pranks, aside):
    send({"a.yaml": card("a"), "b.yaml": card("b"), "old/c.yaml": card("c"), "d.yaml": card("d")})
    write(pranks, {"b.yaml": card("b", 9), "mine.yaml": card("mine"), ".git/HEAD": "main"})
    (pranks / "d.yaml").unlink()
    told = send({"a.yaml": card("a", 2), "b.yaml": card("b"), "d.yaml": card("d"), "e.yaml": card("e")})
    mine = {"b.yaml": card("b", 9), "mine.yaml": card("mine"), ".git/HEAD": "main"}
    assert files_in(pranks) == {"a.yaml": card("a", 2), "e.yaml": card("e")} | mine
    assert told.splitlines()[1:] == [
        "Replaced a.yaml.",
        "Added e.yaml.",
        "Removed old/c.yaml.",
        "Kept your b.yaml and mine.yaml.",
        "Left out d.yaml, which you had deleted.",
        f"The earlier a.yaml and old/c.yaml can still be found in {aside / 'old-1' / 'pranks'}",
    ]
    assert files_in(aside / "old-1" / "pranks") == {"a.yaml": card("a"), "old/c.yaml": card("c")}
    assert not (pranks / "old").exists()


def test_where_both_changed_a_file_the_players_is_used_and_the_new_one_set_aside(home, send, pranks, aside):
    send({"a.yaml": card("a")})
    write(pranks, {"a.yaml": card("a", 9)})
    told = send({"a.yaml": card("a", 2)})
    assert (
        files_in(aside) == {"new-1/pranks/a.yaml": card("a", 2)} and str(aside / "new-1" / "pranks") in told
    )
    assert mods_of(home).content.families["pranks:a"].traits["points"] == 9
    assert "already up to date" in send({"a.yaml": card("a", 2)}) and len(files_in(aside)) == 1
    assert zipfile.ZipFile(export(mods_of(home), mods_of(home)["pranks"])).namelist() == ["pranks/a.yaml"]


@pytest.mark.parametrize(
    ("mine", "new", "given_up"),
    [
        ({"c.yaml": wild("a", "z")}, {"c.yaml": wild("a", "b"), "decks/d.yaml": deck("b")}, ["c.yaml"]),
        ({"x.yaml": wild("b")}, {"c.yaml": wild("a", "b")}, ["x.yaml"]),
        ({"b.yaml": wild("b")}, {"c.yaml": wild("a", "b")}, ["b.yaml"]),
        ({"decks/x.yaml": deck("a")}, {"c.yaml": wild("b")}, ["decks/x.yaml"]),
        (
            {"c.yaml": wild("a", "z"), "decks/x.yaml": deck("z")},
            {"c.yaml": wild("a", "b"), "decks/d.yaml": deck("b")},
            ["c.yaml", "decks/x.yaml"],
        ),
    ],
)
def test_only_the_files_that_would_stop_it_loading_are_set_aside(
    home, send, pranks, aside, mine, new, given_up
):
    send({"c.yaml": wild("a")})
    write(pranks, mine | {"harmless.yaml": card("h")})
    told = send(new)
    assert files_in(aside / "yours-1" / "pranks") == {name: mine[name] for name in given_up}
    assert files_in(pranks) == new | {"harmless.yaml": card("h")} and not mods_of(home)["pranks"].problems
    assert "would not load with your" in told and str(aside / "yours-1" / "pranks") in told


def test_a_version_with_mistakes_leaves_a_working_mod_as_it_was(send, pranks):
    send({"a.yaml": card("a")})
    with pytest.raises(SetupError, match=r"left as it was.*a\.yaml:2"):
        send({"a.yaml": card("a", "many")})
    assert files_in(pranks) == {"a.yaml": card("a")}


def test_a_mod_with_no_record_is_updated_and_what_differed_is_set_aside(home, send, pranks, aside):
    add_mod(home, "pranks", {"a.yaml": card("a", 9), "b.yaml": card("b"), "mine.yaml": card("mine")})
    told = send({"a.yaml": card("a", 2), "b.yaml": card("b")})
    assert files_in(pranks) == {"a.yaml": card("a", 2), "b.yaml": card("b"), "mine.yaml": card("mine")}
    assert files_in(aside) == {"old-1/pranks/a.yaml": card("a", 9)} and "can still be found" in told


def test_a_zip_in_the_mods_folder_is_set_aside_whole_and_keeps_its_place_and_switch(home, send, aside):
    old = zipped(home.folder / "mods" / "Pranks.zip", {"a.yaml": card("a")}).read_bytes()
    add_mod(home, "zoo", card("z"))
    mods_of(home).switch("pranks", False)
    assert "already up to date" in send({"a.yaml": card("a")})
    assert "still off" in send({"a.yaml": card("a", 2)})
    assert [(mod.file, mod.state) for mod in mods_of(home).installed] == [("pranks", "off"), ("zoo", "on")]
    assert (aside / "old-1" / "Pranks.zip").read_bytes() == old


@pytest.mark.parametrize(
    ("name", "wrapper"),
    [
        ("pranks (1).zip", ""),
        ("Pranks(2).ZIP", ""),
        ("pranks-main (1).zip", "pranks-main/"),
        ("pranks-master.zip", "pranks-master/"),
        ("pranks-1.2.zip", ""),
    ],
)
def test_a_zip_that_was_renamed_on_the_way_is_still_the_same_mod(home, send, name, wrapper):
    send({"a.yaml": card("a")})
    assert "Updated" in send({f"{wrapper}a.yaml": card("a", 2)}, name)
    assert [mod.id for mod in mods_of(home).installed] == ["pranks"]


@pytest.mark.parametrize("name", ["pranks-master.zip", "pranks 2.zip", "pranks (2024).zip"])
def test_another_mod_with_a_similar_name_is_installed_beside_it(home, send, name):
    send({"a.yaml": card("a")})
    assert "Installed" in send({"a.yaml": "mod: {name: Other}"}, name) and len(mods_of(home).installed) == 2


@pytest.mark.parametrize(
    "theirs",
    [
        {"b.yaml": card("b"), "mod.yaml": "mod: {name: My mod}"},
        {"a.yaml": card("a", 2), "mod.yaml": "mod: {author: Bob}"},
    ],
)
def test_a_namesake_is_installed_beside_a_mod_and_then_updates_itself(home, send, pranks, theirs):
    send(mine := {"a.yaml": card("a"), "mod.yaml": "mod: {name: My mod, author: Ann}"})
    assert "Installed" in send(theirs) and "Updated" in send(theirs | {"c.yaml": card("c")})
    assert files_in(pranks) == mine and "c.yaml" in files_in(pranks.with_name("pranks_2"))


def test_a_lone_file_with_a_mods_name_is_no_version_of_it(home, send, pranks, tmp_path):
    send(mine := {"a.yaml": wild("a"), "decks/pranks.yaml": deck("a")})
    install(mods_of(home), write(tmp_path, {"pranks.yaml": deck("skip")}) / "pranks.yaml")
    assert files_in(pranks) == mine and len(mods_of(home).installed) == 2


def test_the_players_own_work_survives_coming_back_in_a_zip(home, send, pranks, aside):
    add_mod(home, "pranks", newer := {"a.yaml": card("a", 2), "b.yaml": card("b")})
    send(newer)
    send({"a.yaml": card("a")})
    assert files_in(aside / "old-1" / "pranks") == newer


def test_a_record_in_a_folder_from_a_friend_is_not_believed(home, pranks, tmp_path):
    friend = mods_of(Home(tmp_path / "friend"))
    theirs = install(friend, zipped(tmp_path / "pranks.zip", {"a.yaml": card("a")})).mod.path
    for points in (2, 3):
        install(mods_of(home), write(theirs, {"a.yaml": card("a", points)}))
    assert files_in(pranks) == {"a.yaml": card("a", 3)}


def test_a_mod_that_windows_will_not_let_go_of_is_left_whole(home, send, pranks, monkeypatch):
    def refuse(*_):
        raise PermissionError(errno.EACCES, "Access is denied")

    send(mine := {"a.yaml": card("a")})
    monkeypatch.setattr(Path, "rename", refuse)
    monkeypatch.setattr(disk, "_PAUSES", ())
    with pytest.raises(SetupError, match="Access is denied"):
        remove(mods_of(home), mods_of(home)["pranks"])
    assert files_in(pranks) == mine


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege")
def test_the_workshop_saves_through_no_link_that_leads_out_of_the_mod(home, send, pranks, tmp_path):
    send({"a.yaml": card("a")})
    (pranks / "cards").symlink_to(outside := write(tmp_path / "outside", {"x": ""}))
    with pytest.raises(SetupError, match="outside the mod"):
        save_into(mods_of(home), "pranks", {"cards/imp.yaml": card("imp")})
    assert [file.name for file in outside.iterdir()] == ["x"]


@pytest.mark.parametrize(("name", "kind"), [("gran.jpg", "JPEG"), ("gran.png", "PNG")])
def test_an_exported_photo_is_upright_and_has_lost_its_cameras_tags(home, name, kind):
    tags, taken = Image.Exif(), io.BytesIO()
    tags[ExifTags.Base.Make], tags[ExifTags.Base.Orientation] = "SecretCam", 6
    Image.new("RGB", (80, 60)).save(taken, kind, exif=tags, comment=b"SecretPlace")
    add_mod(home, "pranks", {"a.yaml": card("a"), name: taken.getvalue(), "plain.png": picture()})
    with zipfile.ZipFile(export(mods_of(home), mods_of(home)["pranks"])) as sent:
        photo = sent.read(f"pranks/{name}")
        assert sent.read("pranks/plain.png") == picture()
    assert b"Secret" not in photo and (Image.open(io.BytesIO(photo)).size) == (60, 80)


def test_line_ends_and_letter_case_are_no_edit(send, pranks, aside):
    send({"a.yaml": card("a"), "b.yaml": card("b")})
    write(pranks, {"a.yaml": "\ufeff" + card("a").replace("\n", "\r\n")})
    assert send({"a.yaml": card("a"), "B.yaml": card("b").replace("\n", "\r\n")}).endswith("up to date.")
    send({"a.yaml": card("a", 2), "B.yaml": card("b", 2)})
    assert files_in(pranks) == {"a.yaml": card("a", 2), "B.yaml": card("b", 2)}
    assert [folder.name for folder in aside.iterdir()] == ["old-1"]


def test_what_the_workshop_saved_counts_as_an_edit_and_keeps_its_seal(home, send, pranks):
    send({"a.yaml": card("a")})
    save_into(mods_of(home), "pranks", {"cards/imp.yaml": card("imp")})
    send({"a.yaml": card("a"), "cards/imp.yaml": card("imp", 2)})
    assert is_untouched(pranks / "cards" / "imp.yaml")


@pytest.mark.parametrize("way", ["folder", "file", "export", "removal"])
def test_installing_a_mod_from_itself_leaves_the_edits_the_players(home, send, pranks, aside, way):
    send({"a.yaml": card("a")})
    write(pranks, {"a.yaml": card("a", 9)})
    mods = mods_of(home)
    if way == "removal":
        remove(mods, mods["pranks"])
        install(mods, aside / "removed-1" / "pranks")
    else:
        paths = {"folder": pranks, "file": pranks / "a.yaml", "export": export(mods, mods["pranks"])}
        assert "already" in install(mods, paths[way]).headline
    send({"a.yaml": card("a", 2)})
    assert files_in(pranks) == {"a.yaml": card("a", 9)}


@pytest.mark.parametrize("failing_move", range(5))
def test_a_failure_half_way_leaves_the_mod_as_it_was(send, pranks, monkeypatch, failing_move):
    old, new = {"a.yaml": card("a"), "b.yaml": card("b")}, {"a.yaml": card("a", 2), "c.yaml": card("c")}
    send(old)
    moves, move = iter(range(99)), Path.replace

    def failing(path, to):
        if next(moves) == failing_move:
            raise OSError(errno.EIO, "Input/output error")
        return move(path, to)

    monkeypatch.setattr(Path, "replace", failing)
    with pytest.raises(SetupError, match="Could not update"):
        send(new)
    assert files_in(pranks) == old
    send(new)
    assert files_in(pranks) == new


def test_no_edit_is_ever_lost_and_the_mod_always_loads(home, send, pranks):
    dice, names = random.Random(1), ["a", "b", "c", "d"]
    for turn in range(15):
        cards = dice.sample(names, dice.randint(1, 4))
        edits = {f"{dice.choice(names)}.yaml": card(dice.choice(names), 100 + turn)} if turn else {}
        write(pranks, edits)
        send({f"{name}.yaml": card(name, dice.randint(1, 2)) for name in cards})
        kept = {*files_in(pranks).values(), *files_in(home.folder / "set-aside").values()}
        assert {*edits.values()} <= kept and not mods_of(home)["pranks"].problems


def test_an_update_says_which_other_mod_it_spoils(home, send):
    send({"c.yaml": wild("a")})
    add_mod(home, "zoo", {"decks/d.yaml": deck("pranks:a")})
    assert "Zoo needs what the old version had" in send({"c.yaml": wild("b")})


@pytest.mark.skipif(sys.platform == "win32", reason="making a link needs Developer Mode")
def test_a_linked_folder_is_updated_where_it_is_and_only_its_link_removed(
    home, send, pranks, aside, tmp_path
):
    real = write(tmp_path / "work", {"a.yaml": card("a")})
    pranks.parent.mkdir(parents=True)
    pranks.symlink_to("../../work")
    send({"a.yaml": card("a", 2)})
    remove(mods_of(home), mods_of(home)["pranks"])
    assert files_in(real) == {"a.yaml": card("a", 2)} and (aside / "removed-1" / "pranks").samefile(real)
    assert not mods_of(Home(home.folder)).installed


def test_a_zip_saved_in_the_mods_own_folder_updates_it_and_the_mods_folder_is_no_mod(home, send, pranks):
    send({"a.yaml": card("a")})
    assert "Updated" in send({"a.yaml": card("a", 2)}, pranks / "pranks.zip")
    with pytest.raises(SetupError, match="where all the mods are kept"):
        install(mods_of(home), pranks.parent)
