"""A mod's game is played like any other, and what is stored of it outlives the mod."""

import pickle

import pytest

from game.analysis.review import decisions, weigh
from game.bots import make_bot
from game.bots.thinking import SentRules
from game.logic import Match, SetupError
from game.logic.kernel.seats import Seat, Table
from game.logic.match import rules_for
from game.logic.modes.deal_code import Deal
from game.room.retry import take_over
from game.room.room import Room
from game.room.run_room import RunRoom
from game.storage.home import Home
from game.storage.mod_sharing import export, install
from game.storage.mods import installed_content, mods_of
from game.storage.replays import open_replay, replay_files, replayed_games
from game.storage.runs import saved_runs
from game.storage.tables import listed_tables, open_table
from tests.modded_games import MODDED_GAMES, change_games, install_games, remove_games
from tests.rooms import play_on
from tests.runs import begin, play_to, run_of

every_game = pytest.mark.parametrize("game", MODDED_GAMES)
every_fate = pytest.mark.parametrize("fate", [remove_games, change_games])


def room_for(game, home):
    content = install_games(home)
    seats = (Seat("Mei"), *[Seat(bot="easy")] * (content.games[game].usual_seats - 1))
    return Room.new(rules_for(game, len(seats), content=content), Table(seats), home, 1)


def another_day(home):
    assert home.retry()
    home.let_go()
    return Home(home.folder)


@every_game
@pytest.mark.parametrize("level", ["random", "easy", "normal", "expert"])
def test_every_level_of_bot_plays_it(home, hasty_experts, game, level):
    content = install_games(home)
    match, bot = Match.new(game, seed=1, content=content), make_bot(game, level, 1, content=content)
    for _ in range(4 if level == "expert" else 1000):
        if match.turn is not None:
            match.play(match.turn, bot.choose(match.view(match.turn)))
    assert match.outcome or level == "expert"


def test_a_game_inherits_from_the_game_of_another_mod(home):
    faces = Match.new("the_cousins:family", content=install_games(home)).rules.faces.values()
    assert {face.rank for face in faces if face.wild and face.suit in ("moons", "hearts")} == {"7", "8", "K"}


@every_game
def test_a_worker_is_sent_the_whole_game(home, game):
    rules = Match.new(game, content=install_games(home)).rules
    arrived = pickle.loads(pickle.dumps(SentRules(rules)))
    assert (arrived.game, arrived.options, arrived.faces) == (rules.game, rules.options, rules.faces)


@every_game
@every_fate
def test_a_table_plays_on_into_its_next_deal_as_it_was_laid(home, game, fate):
    before = play_on(room_for(game, home), 3).match
    fate(home)
    home = another_day(home)
    [listed] = listed_tables(home)
    room = Room(open_table(home, listed.table), home)
    assert room.match.view(0) == before.view(0)
    play_on(room).next_deal()
    rules = play_on(room, 3).match.rules
    assert (rules.game, rules.options, rules.faces) == (
        before.rules.game,
        before.rules.options,
        before.rules.faces,
    )
    assert room.series.standings.deal == 2 and not home.take_notices()


@every_game
@every_fate
def test_a_replay_is_watched_reviewed_and_taken_over(home, hasty_experts, game, fate):
    outcome = play_on(room_for(game, home)).match.outcome
    fate(home)
    home = another_day(home)
    [file] = replay_files(home, game)
    replay = open_replay(file)
    assert replay.outcome == outcome and replayed_games(home) == [game]
    assert 0 <= weigh(replay.rules, decisions(replay, 0)[-1]).chance <= 1
    assert play_on(take_over(replay, 0, 2)).match.outcome
    assert not [path for path in home.folder.rglob("*") if ":" in path.name]


@every_fate
def test_a_game_night_keeps_the_round_that_was_played_and_the_one_in_play(home, fate):
    install_games(home)
    night = run_of(home, "Mei", "Tom", machine=False, with_mods=True)
    play_on(begin(night, "sky:stargazer"))
    night.settle()
    play_on(begin(night, "sky:family"), 2)
    fate(home)
    home = another_day(home)
    night = RunRoom.resume(next(saved_runs(home)), home)
    play_on(night.open_table())
    night.settle()
    result = play_to(night).wrap_up()[0].read_text("utf-8")
    assert "Round 1: Stargazer" in result and "Round 2: Moon Eights" in result


def test_a_deal_code_tells_when_the_mod_has_changed_or_gone(home):
    rules = rules_for("sky:family", 2, content=(content := install_games(home)))
    code = Deal(rules, 5, {}).code
    assert Deal.from_code(code, content).dealt().view(0) == Match.dealt(rules, 5, {}).view(0)
    file = home.folder / "mods" / "sky" / "games.yaml"
    file.write_text(file.read_text("utf-8").replace("playable: on", "playable: off"), "utf-8")
    with pytest.raises(SetupError, match="the same version of its mod"):
        Deal.from_code(code, installed_content(home))
    remove_games(home)
    with pytest.raises(SetupError, match="needs its mod"):
        Deal.from_code(code, installed_content(home))


def test_an_exported_game_installs_elsewhere(home, tmp_path):
    game = install_games(home).games["sky:family"]
    theirs = mods_of(Home(tmp_path / "friend"))
    assert (
        install(theirs, export(mods_of(home), mods_of(home)["sky"])).mod.holds
        == "2 games, 2 suits, 8 cards and 1 deck"
    )
    assert theirs.content.games["sky:family"] == game


def test_a_game_whose_parent_is_switched_off_says_what_it_lacks(home):
    install_games(home)
    (mods := mods_of(home)).switch("sky", False)
    assert 'the mod "sky"' in str(mods["the_cousins"].problems[0])
    assert not [game for game in mods.content.games.values() if game.is_modded]
