"""The room that a game's file names, or brings as a picture."""

import base64
import io
import json
from pathlib import Path
from shutil import copytree

import pytest
from PIL import Image as Pillow

from game.logic import Match
from game.logic.content import ContentError
from game.logic.content.artwork import ROOM_SIZE
from game.logic.kernel.game import ROOMS
from game.logic.match import rules_for
from game.logic.modes.deal_code import Deal
from game.resources import CONTENT
from game.storage.home import Home
from game.storage.mod_sharing import export, install
from game.storage.mods import mods_of
from game.storage.replays import open_replay, replay_files
from tests.games import GAMES
from tests.mods import add_mod, modded, picture

RELEASED = Path(__file__).parents[2] / "released" / "4cf84b6" / "home"


def kitchen(room="art/kitchen.png", photo=None):
    games = f"games:\n  ours:\n    based_on: uno\n    room: {room}\n  theirs: {{based_on: ours}}\n"
    return {"games.yaml": games, "art/kitchen.png": photo or picture((400, 300))}


def opened(image):
    return Pillow.open(io.BytesIO(base64.b64decode(image.data)))


def test_every_shipped_game_names_its_room_and_every_room_has_a_game():
    for game in GAMES.values():
        assert f"\n    room: {game.room}\n" in (CONTENT / "games" / f"{game.id}.yaml").read_text("utf-8")
    assert {game.room for game in GAMES.values()} == {*ROOMS}


def test_a_game_that_names_no_room_has_its_parents_or_else_its_engines(tmp_path):
    games = """games:
      picked: {based_on: uno, room: Teahouse}
      child: {based_on: uno}
      orphan: {engine: climbing, seats: 3-4, deck: standard}
    """
    games = modded(tmp_path, {"games.yaml": games}).games
    rooms = [games[f"mod:{key}"].room for key in ("picked", "child", "orphan")]
    assert rooms == ["teahouse", "rooftop", "palace"]


@pytest.mark.parametrize(
    ("room", "said"),
    [
        ("teahous", 'unknown room "teahous"; did you mean "teahouse"?'),
        ("hall", 'unknown room "hall"; choose from'),
        ("art/kichen.png", 'there is no image "art/kichen.png"; did you mean "art/kitchen.png"?'),
        ("art/kitchen.gif", "room must be a .png or .jpg file"),
        ("../kitchen.png", "may lead outside the mod"),
    ],
)
def test_a_room_that_will_not_do_is_refused_at_its_line(tmp_path, room, said):
    with pytest.raises(ContentError) as refusal:
        modded(tmp_path, kitchen(room))
    (problem,) = refusal.value.problems
    assert (Path(problem.file).name, problem.line) == ("games.yaml", 4) and said in str(problem)


@pytest.mark.parametrize(
    ("size", "kept"), [((2000, 3000), ROOM_SIZE), ((650, 650), (650, 360)), ((1, 1), (1, 1))]
)
def test_a_picture_is_cropped_to_a_rooms_shape_and_kept_as_a_jpeg(tmp_path, size, kept):
    games = modded(tmp_path, kitchen(photo=picture(size, colour="#00808080", mode="RGBA"))).games
    assert (opened(games["mod:ours"].room).size, opened(games["mod:ours"].room).format) == (kept, "JPEG")
    assert games["mod:theirs"].room == games["mod:ours"].room


def test_one_file_can_be_both_a_room_and_a_cards_back(tmp_path):
    files = kitchen(photo=picture((1300, 720))) | {"backs.yaml": "back: {ours: art/kitchen.png}"}
    saved = Match.from_json(Match.new("ours", content=modded(tmp_path, files)).to_json()).rules
    assert (opened(saved.game.room).width, opened(saved.pack.back).width) == (1300, 380)


def test_a_picture_travels_once_in_a_save_and_whole_in_an_export(home, tmp_path):
    add_mod(home, "mod", kitchen())
    mods, friend = mods_of(home), mods_of(Home(tmp_path / "friend"))
    room, saved = mods.content.game("ours").room, Match.new("ours", content=mods.content).to_json()
    assert saved.count(room.data) == 1 and Match.from_json(saved).rules.game.room == room
    install(friend, export(mods, mods["mod"]))
    assert friend.content.game("ours").room == room


def test_a_room_changes_no_deal_code(tmp_path):
    contents = [
        modded(tmp_path / str(at), kitchen(room)) for at, room in enumerate(("diner", "art/kitchen.png"))
    ]
    first, second = (Deal(rules_for("ours", 4, content=each), 5, {}).code for each in contents)
    assert first and first == second


def test_the_games_of_old_replays_open_in_the_rooms_that_they_have_today(tmp_path):
    home = Home(copytree(RELEASED, tmp_path / "old"))
    games = {open_replay(file).rules.game for file in replay_files(home)}
    assert "uno" in {game.id for game in games}
    assert all(game.room == GAMES[game.id].room for game in games)


def test_a_save_whose_room_is_unknown_here_opens_in_its_engines():
    saved = json.loads(Match.new("landlord").to_json())
    saved["game"]["room"] = "moon"
    assert Match.from_json(json.dumps(saved)).rules.game.room == "teahouse"
