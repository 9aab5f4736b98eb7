"""The mods folder: load order, broken mods, zips, and saves that outlive their mods."""

import shutil
import stat
import sys
import zipfile
from contextvars import Context
from datetime import datetime
from itertools import pairwise
from pathlib import Path

import pytest

from game.art.faces import card_face
from game.art.picture_cache import PictureCache
from game.logic import Match, SetupError
from game.logic.kernel.seats import Seat, Table
from game.logic.match import rules_for
from game.logic.modes.arcade_run import ArcadeRun
from game.logic.modes.scorecard import RunKind
from game.progress import WATCHED, Progress
from game.room.room import Room
from game.room.run_room import RunRoom
from game.storage import mod_loading
from game.storage.home import Home
from game.storage.mod_sharing import export, install
from game.storage.mods import Conflict, Mods, installed_content, mods_of
from game.storage.recordings import REPLAY
from game.storage.runs import SavedRun, saved_runs
from game.storage.tables import delete_table
from tests.games import GAMES
from tests.mods import add_mod, picture, zipped
from tests.rooms import saved_tables

PICTURED = {"c.yaml": "change: {ten: {art: a.png, wild: on}}", "a.png": picture()}


def worth(points):
    return f"change: {{ten: {{points: {points}}}}}"


def ten(home):
    return installed_content(home).families["ten"].faces(GAMES["crazy_eights"])[0]


def test_the_later_mod_wins_and_both_are_told(home):
    add_mod(home, "b", worth(22))
    add_mod(home, "A", worth(11))
    assert ten(home).points == 22
    assert [mod.conflicts for mod in mods_of(home).installed] == [(Conflict("ten: points", "b", "a"),)] * 2


def test_mods_that_change_different_fields_do_not_conflict(home):
    add_mod(home, "a", worth(11))
    add_mod(home, "b", "change: {ten: {wild: on}}")
    assert (ten(home).points, ten(home).wild, mods_of(home)["a"].conflicts) == (11, True, ())


def test_order_and_switches_are_remembered(home):
    for mod, points in {"a": 11, "b": 22, "c": 33}.items():
        add_mod(home, mod, worth(points))
    mods_of(home).reorder("b", 0)
    mods_of(home).switch("c", False)
    assert ten(Home(home.folder)).points == 11


def test_a_mod_may_use_the_cards_of_one_before_it(home):
    add_mod(home, "a", "cards: {imp: {wild: on}}")
    add_mod(home, "b", {"decks/d.yaml": "based_on: uno\ncards: {a:imp: 1}"})
    assert "imp" in installed_content(home).pack("uno", ("b:d",)).cards
    mods_of(home).switch("a", False)
    assert '"a" must be on' in mods_of(home)["b"].problems[0].message


def test_a_broken_mod_is_skipped_and_reported_once(home):
    add_mod(home, "a", worth(11))
    add_mod(home, "b", "change:\n  ten: {points: 22, wilde: on}")
    assert ten(home).points == ten(home).points == 11
    [notice] = home.take_notices()
    assert notice.startswith('The mod "B" is skipped: cards.yaml:2: ten: unknown key')


@pytest.mark.parametrize("half_written", ["change: {ten: {poi", "", "change: {tan: {points: 1}}"])
def test_a_mod_keeps_its_last_good_version_while_it_is_broken(home, half_written):
    add_mod(home, "a", worth(11))
    mods = mods_of(home)
    add_mod(home, "a", half_written)
    assert mods.reload() and mods["a"].problems and mods["a"].loaded and ten(home).points == 11
    add_mod(home, "a", worth(222))
    assert ten(home).points == 222 and not mods["a"].problems and not mods.reload()


def test_the_public_api_plays_the_shipped_cards_whatever_is_installed(home):
    add_mod(home, "a", worth(11))
    assert ten(home).points == 11 and Match.new("crazy_eights").rules.faces["10S"].points == 10


@pytest.mark.parametrize("wrapper", ["", "Lucky/", "Lucky\\", "outer/Lucky/"])
def test_a_zip_loads_with_or_without_a_wrapping_folder(home, wrapper):
    files = {wrapper + name: data for name, data in PICTURED.items()}
    zipped(home.folder / "mods" / "Lucky.ZIP", files | {"__MACOSX/._c.yaml": b"\0"})
    assert ten(home).art.data and mods_of(home)["lucky"].holds == "1 change"


def test_an_exported_mod_installs_elsewhere_whatever_its_zip_is_called(home, tmp_path):
    made = mods_of(home).create("Tom's Pranks")
    sent = export(mods_of(home), made).rename(tmp_path / "download (1).zip")
    friend = mods_of(Home(tmp_path / "friend"))
    assert (
        install(friend, sent).mod.name == "Tom's Pranks" and friend.content.hash == mods_of(home).content.hash
    )


def test_a_zip_left_beside_its_unpacked_folder_is_pointed_out(home):
    add_mod(home, "a", worth(11))
    zipped(home.folder / "mods" / "a.zip", {"c.yaml": worth(22)})
    assert ten(home).points == 11 and "is the same mod" in home.take_notices()[0]


def link():
    member = zipfile.ZipInfo("a.png")
    member.external_attr = stat.S_IFLNK << 16
    return member


@pytest.mark.parametrize(
    "name", ["../out.yaml", "a/../../out.yaml", "..\\out.yaml", "/out.yaml", "C:out.yaml", link()]
)
def test_a_zip_that_reaches_outside_itself_is_refused_and_nothing_is_written(home, tmp_path, name):
    with pytest.raises(SetupError, match="outside the mod"):
        install(mods_of(home), zipped(tmp_path / "a.zip", {"c.yaml": worth(1), name: "x"}))
    assert not home.folder.exists()


def test_a_zip_bomb_is_refused_before_any_of_it_is_unpacked(home, tmp_path, monkeypatch):
    with zipfile.ZipFile(tmp_path / "bomb.zip", "w") as archive:
        archive.writestr("c.yaml", worth(1))
        archive.getinfo("c.yaml").file_size = 300_000_000
    monkeypatch.setattr(zipfile.ZipFile, "open", lambda *_: pytest.fail("it was unpacked"))
    with pytest.raises(SetupError, match="200 MB"):
        install(mods_of(home), tmp_path / "bomb.zip")


def test_a_zip_that_understates_its_size_is_refused(home, tmp_path):
    with zipfile.ZipFile(tmp_path / "bomb.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("c.yaml", " " * 5_000_000)
        archive.getinfo("c.yaml").file_size = 10
    with pytest.raises(SetupError, match="not a whole zip"):
        install(mods_of(home), tmp_path / "bomb.zip")
    assert not mods_of(home).installed


def test_an_alias_bomb_is_refused(home):
    levels = "".join(f"l{n + 1}: &l{n + 1} [{f'*l{n}, ' * 10}]\n" for n in range(12))
    add_mod(home, "a", f"l0: &l0 [x]\n{levels}")
    assert "1,000,000" in mods_of(home)["a"].problems[0].message


@pytest.mark.skipif(sys.platform == "win32", reason="making a link needs Developer Mode")
def test_a_link_in_a_mods_folder_is_refused(home, tmp_path):
    (tmp_path / "mine.png").write_bytes(picture())
    (add_mod(home, "a", PICTURED["c.yaml"]) / "a.png").symlink_to(tmp_path / "mine.png")
    assert not ten(home).art and "this is a link" in home.take_notices()[0]


@pytest.mark.parametrize("name", ["", "..", "x" * 41])
def test_a_new_mod_needs_a_sensible_name(home, name):
    with pytest.raises(SetupError, match="name needs"):
        mods_of(home).create(name)


def test_a_save_and_its_replay_outlive_their_mod_and_autosaves_leave_images_alone(home):
    folder = add_mod(home, "a", PICTURED)
    art, rules = ten(home).art, rules_for("crazy_eights", 2, content=installed_content(home))
    room = Room.new(rules, Table((Seat(bot="easy"), Seat(bot="easy"))), home, seed=1)
    room.tick(9)
    [save] = home.folder.glob("tables/*.json")
    assert save.read_text().count(art.data) == 1 and art.data not in save.read_text().partition("\n")[2]

    shutil.rmtree(folder)
    room = Room(next(saved_tables(Home(home.folder))), home)
    assert room.match.rules.faces["10S"].art == art and room.match.rules.faces["10S"].wild
    while not room.match.outcome:
        room.tick(9)
    delete_table(home, room.table)
    [replay] = home.folder.glob("replays/*.replay")
    assert REPLAY.decode(replay.read_bytes()).opening.pack.faces["10S"].art == art
    assert not list(home.folder.glob("tables/*"))


def test_an_arcade_run_deals_the_installed_cards_and_saves_their_images(home):
    add_mod(home, "a", PICTURED)
    room = RunRoom(
        SavedRun(ArcadeRun.new(RunKind.CLASSIC, [Seat("Mei")], None, 1, datetime.now(), True)), home
    )
    room.begin_round(room.run.modes[0])
    assert next(saved_runs(Home(home.folder))).table.series.match.rules.faces["10S"] == ten(home)


def test_an_old_save_whose_images_are_lost_still_opens_and_draws(home, tmp_path):
    released = Path(__file__).parents[1] / "released/4cf84b6/home/tables/fdccb5446241.json"
    (home.folder / "tables").mkdir(parents=True)
    shutil.copy(released, home.folder / "tables")
    faces = next(saved_tables(home)).series.match.rules.faces.values()
    face = next(face for face in faces if face.backdrop or not isinstance(face.art, str))
    assert PictureCache(tmp_path).image(card_face(face), 1).size == (190, 266)


def test_a_switch_merges_only_the_later_mods_and_switching_back_merges_none(home, monkeypatch):
    for mod in "abc":
        add_mod(home, mod, worth(ord(mod)))
    mods, done, merged = mods_of(home), [], mod_loading.merged
    monkeypatch.setattr(
        mod_loading, "merged", lambda base, layer: done.append(layer.id) or merged(base, layer)
    )
    monkeypatch.setattr(mod_loading, "read_mod", lambda *_: pytest.fail("it was read again"))
    before = mods.content
    mods.switch("b", False)
    mods.switch("b", True)
    assert done == ["c"] and mods.content is before


@pytest.mark.parametrize("name", [".cards.yaml.swp", "cards.yaml~", "#cards.yaml#", ".git/index"])
def test_an_editors_own_files_cause_no_reload_and_are_not_exported(home, name):
    add_mod(home, "a", worth(11))
    mods = mods_of(home)
    add_mod(home, "a", {name: "cards: ["})
    assert not mods.reload() and zipfile.ZipFile(export(mods, mods["a"])).namelist() == ["a/cards.yaml"]


def test_progress_rises_in_small_steps_to_its_end(home):
    add_mod(
        home, "a", "cards:\n" + "".join(f"  imp{n}: {{wild: on, name: {'x' * 200}}}\n" for n in range(300))
    )
    mods, shares = Mods(home), [0]

    class Watched(Progress):
        def __setattr__(self, key, value):
            super().__setattr__(key, value)
            shares.append(self.share)

    Context().run(lambda: WATCHED.set(Watched()) and mods.reload())
    rises = [later - earlier for earlier, later in pairwise(shares)]
    assert 0 <= min(rises) <= max(rises) < 0.25 and shares[-1] == pytest.approx(1)
