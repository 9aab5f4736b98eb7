import json
import shlex

import pytest

from game.logic.engines import engine_of
from game.logic.kernel.seats import Seat
from game.logic.match import Match, rules_for
from game.logic.modes.deal_code import Deal
from game.storage.records import welcome
from tests.games import GAMES
from tests.rooms import saved_tables


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("play presdent", 'did you mean "president"?'),
        ("play president --seats Mei,Tom", "is for 3–8 players, not 2"),
        ("play president --seats Mei,,Tom", "empty entry"),
        ("play president --seats Mei,Mei,Tom", 'two seats are called "Mei"'),
        ("play president --seats Mei,Tom,bot:genius", 'unknown bot level "genius"'),
        (f"play president --seats Mei,Tom,{'x' * 21}", "20 characters at most"),
        ("play president --rule exchange", "KEY=VALUE"),
        ("play president --rule exchang=on", 'did you mean "exchange"?'),
        ("play president --rule exchange=7", "takes on or off"),
        ("play president --preset wild", "Classic"),
        ("play president --seed many", "--seed"),
        ("play", "name a game"),
        ("resume", "There is no saved table."),
        ("rules chess", 'unknown game "chess"'),
        ("simulate president --seats normal,easy,Mei", 'unknown bot level "mei"'),
        ("simulate crazy_eights --seats normal,easy --games 0", "--games"),
        ("check nowhere.yaml", "nowhere.yaml: No such file"),
        ("shuffle", "No such command"),
    ],
)
def test_a_mistake_gets_a_short_message_and_saves_nothing(cardcade, home, arguments, message):
    ran = cardcade(*shlex.split(arguments))
    assert (ran.code, ran.out) == (2, "")
    assert message in ran.err
    assert len(ran.err.splitlines()) <= 4
    assert not list(saved_tables(home))


def test_games_lists_each_id_first_on_a_line_however_narrow_the_terminal(cardcade, monkeypatch):
    monkeypatch.setenv("COLUMNS", "20")
    assert [line.split()[0] for line in cardcade("games").out.splitlines()] == list(GAMES)


def test_the_version_is_printed(cardcade):
    ran = cardcade("--version")
    assert ran.code == 0
    assert ran.out.startswith("Cardcade ")


@pytest.mark.parametrize(
    ("arguments", "windowed", "mute"),
    [
        ("", False, False),
        ("--windowed", True, False),
        ("play president --mute", False, True),
        ("--windowed play president --mute", True, True),
    ],
)
def test_the_window_opens_as_asked(cardcade, window, arguments, windowed, mute):
    assert cardcade(*arguments.split()).code == 0
    [how] = window.opened
    assert (how["windowed"], how["mute"], bool(how["route"])) == (windowed, mute, "play" in arguments)


@pytest.mark.parametrize("arguments", ["", "--mute", "play president"])
def test_with_no_window_the_reason_is_printed_and_no_table_is_left(cardcade, window, home, arguments):
    window.failure = "No display: try --text."
    ran = cardcade(*arguments.split())
    assert (ran.code, ran.err) == (1, "No display: try --text.\n")
    assert not list(saved_tables(home))


def test_play_lays_the_table_that_is_asked_for(cardcade, window, home):
    seats = "Mei, BOT:Easy,bot"
    rules = "--preset", "cut throat", "--rule", "Same-Count=off"
    cardcade("play", "President", "--seats", seats, *rules, "--wager", "Lunch", "--name", "Club")
    [saved] = saved_tables(home)
    options = saved.series.match.rules.options
    assert [seat.bot for seat in saved.table.seats] == [None, "easy", "normal"]
    assert (saved.table.name, saved.table.wager) == ("Club", "Lunch")
    assert (options.revolution, options.same_count) == (True, False)


def test_the_same_seed_plays_the_same_game(cardcade):
    first, again, other = (
        cardcade(
            "play", "crazy-eights", "--text", "--name", "Club", "--seed", seed, script="draw\ndraw"
        ).out.partition("Saved.")[0]
        for seed in (0, 0, 1)
    )
    assert first == again != other


def test_a_table_resumes_by_name_where_the_input_ended(cardcade):
    left = cardcade("play", "crazy_eights", "--text", "--name", "Club", "--seed", 1, script="draw")
    cardcade("play", "president", "--text", "--name", "Later")
    resumed = cardcade("resume", "club", "--text")
    assert left.code == resumed.code == 0
    *_, table, hand = left.out.split("╭")
    assert table in resumed.out
    assert hand.splitlines()[1] in resumed.out


@pytest.mark.parametrize("name", ["", "Club", "--text", '"$(x)" & %y%'])
def test_the_printed_command_opens_its_own_table_whatever_is_played_later(name, cardcade, monkeypatch):
    monkeypatch.setenv("COLUMNS", "30")
    printed = cardcade("play", "president", f"--name={name}", "--text").out.splitlines()[-1]
    cardcade("play", "uno", f"--name={name}", "--text")
    words = shlex.split(printed.removeprefix("Saved. To carry on: cardcade"))
    assert cardcade(*words).out.startswith("President")


def test_a_table_that_could_not_be_saved_is_not_called_saved(cardcade, home, full_disk):
    cardcade("play", "crazy_eights", "--text", "--seed", 1)
    full_disk.fill()
    shown = cardcade("resume", "--text", script="draw\nquit").out
    assert "Saved." not in shown and "is lost" in " ".join(shown.split())


@pytest.mark.parametrize("manner", [["--text"], []])
def test_ctrl_c_waits_for_what_is_unsaved(
    manner, cardcade, home, window, full_disk, quick_retries, monkeypatch
):
    def interrupt(*_, **__):
        raise KeyboardInterrupt

    monkeypatch.setattr("game.terminal.game_loop.GameLoop.play", interrupt)
    monkeypatch.setattr("game.cli.leaving.sleep", lambda _: full_disk.empty())
    monkeypatch.setattr("game.scenes.launch.run_window", interrupt)
    full_disk.fill()
    left = cardcade("play", "uno", *manner)
    assert left.code == 130 and "Ctrl-C again" in " ".join(left.out.split()) and list(saved_tables(home))


def test_naming_the_seats_keeps_the_faces_that_people_chose(cardcade, home):
    welcome(home, [Seat("Mei", "🐙"), Seat("Tom", "🐼")])
    cardcade("play", "uno", "--seats", "Ann, Mei ,Tom", "--text")
    assert [seat.avatar for seat in next(saved_tables(home)).table.seats] == ["🐯", "🐙", "🐼"]


@pytest.mark.parametrize("code", ["fxh2 0000 0000 4zy6 a3", Deal(rules_for("crazy_eights", 3), 5, {}).code])
@pytest.mark.parametrize("more", [[], ["crazy-eights", "--seats", "bot,Mei,Tom", "--name", "Again"]])
def test_a_deal_code_deals_its_cards(code, more, cardcade, window):
    assert cardcade("play", "--code", code, *more).code == 0
    room = window.opened[0]["route"].at
    assert room.match.state == Match.new("crazy_eights", 3, 5).state
    assert room.table.people == ((1, 2) if more else (0,))


@pytest.mark.parametrize(
    ("more", "message"),
    [
        (["uno"], "for Crazy Eights, not UNO"),
        (["--seats", "Mei,Tom"], "deals to 3 seats"),
        (["--seed", 0], "fixes the rules"),
        (["--rule", "reshuffle=on"], "fixes the rules"),
    ],
)
def test_what_contradicts_a_deal_code_is_refused(more, message, cardcade, home):
    refused = cardcade("play", "--code", "FXH2-0000-0000-4ZY6-A3", "--text", *more)
    assert refused.code == 2 and message in refused.err
    assert not list(saved_tables(home))


def test_resume_takes_the_last_table_and_lists_them_for_a_wrong_name(cardcade, window):
    for name in ("Club", "Later"):
        cardcade("play", "president", "--name", name)
    cardcade("resume")
    assert window.opened[-1]["route"].at.table.name == "Later"
    assert "Club: President · deal 1" in cardcade("resume", "Home").err


def test_resume_reports_a_damaged_save(cardcade, home):
    cardcade("play", "president", "--text")
    next(home.folder.glob("tables/*.json")).write_text("{")
    assert "damaged" in cardcade("resume", "--text").err


@pytest.mark.parametrize("game", GAMES)
def test_rules_lists_every_option_and_preset(cardcade, game):
    about, shown = GAMES[game], cardcade("rules", game).out
    assert all(f"{key}=" in shown for key in about.options)
    assert all(name in shown for name in engine_of(about).presets(about))


def test_the_rules_page_follows_the_options(cardcade):
    assert "a Queen, the next player is skipped" in cardcade("rules", "crazy_eights", "--preset", "party").out
    assert "skipped" not in cardcade("rules", "crazy_eights").out


def test_simulate_prints_only_json_with_progress_on_stderr(cardcade):
    ran = cardcade("simulate", "crazy_eights", "--seats", "bot:normal,Random", "--games", 6, "--json")
    report = json.loads(ran.out)
    assert report["games"] == 6
    assert [player["bot"] for player in report["players"]] == ["normal", "random"]
    for player in report["players"]:
        low, high = player["ci95"]
        assert low <= player["win_rate"] <= high
        assert player["think_ms_p99"] > 0
    assert "100%" in ran.err


def test_simulate_prints_a_row_for_each_bot(cardcade):
    shown = cardcade("simulate", "president", "--seats", "easy,easy,random", "--games", 3).out
    assert [line.split()[0] for line in shown.splitlines() if " ms" in line] == ["easy", "easy", "random"]


def test_check_says_what_the_shipped_content_holds(cardcade):
    ran = cardcade("check")
    assert ran.code == 0
    assert "Standard 52: 52 cards, for President, Crazy Eights" in ran.out


def test_check_reports_every_mistake_with_its_line(cardcade, tmp_path):
    (tmp_path / "mine.yaml").write_text("cards:\n  imp:\n    strenth: 1\n    wild: maybe\n")
    ran = cardcade("check", tmp_path / "mine.yaml")
    assert ran.code == 2
    assert [line.split()[0] for line in ran.err.splitlines()] == ["mine.yaml:3:", "mine.yaml:4:"]
