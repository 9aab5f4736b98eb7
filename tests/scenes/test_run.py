"""The Arcade Run and the Records, in the real window."""

import re

import pytest
import typer

from game.logic.content import shipped_content
from game.logic.english import signed
from game.logic.kernel.seats import Seat
from game.logic.modes.scorecard import NotedRound
from game.scenes.menu.scene import Menu
from game.scenes.run.finale import Finale
from game.scenes.run.map import RunMap
from game.storage.records import welcome
from game.storage.runs import saved_runs
from game.storage.settings import Settings, save_settings
from tests.mods import add_mod
from tests.runs import play_to, run_of, shorten_deals
from tests.scenes.players import Keyboard, Mouse

short_deals = pytest.fixture(autouse=True)(shorten_deals)


@pytest.fixture
def start(launch, home):
    """Starts the game, or quits and starts it again, and gives back a player."""
    save_settings(home, Settings(speed="instant", reduced_motion=True))
    return lambda hands=Mouse: hands(launch())


def use(player, *names):
    for name in names:
        player.use(name)


def give_name(player, field, name):
    player.use(field)
    player.pilot.type(name)
    player.pilot.press("ENTER")


def finish_round(player):
    player.play_to_the_results()
    assert not player.pilot.find("Next deal")
    player.use("To the map")


def play_round(player, mode="Against one bot"):
    use(player, "Pick a game", "Crazy Eights", mode, "Play")
    finish_round(player)


def leave_machine(player):
    player.pilot.wait_until(lambda: player.pilot.find("leave"))
    player.use("leave")


def board_row(pilot, name, cells):
    """What the scoreboard shows after a name."""
    shown = pilot.shown()
    at = len(shown) - shown[::-1].index(name)
    return shown[at : at + cells]


@pytest.mark.parametrize("hands", [Mouse, Keyboard])
def test_a_whole_run_survives_quitting_in_round_three_and_in_mid_spin(start, home, hands, monkeypatch):
    player = start(hands)
    player.use("Arcade Run")
    give_name(player, "name 0", "Zoë")
    player.use("Start")
    play_round(player)
    play_round(player, "Against two bots")
    use(player, "To the machine", "Walk on", "Pick a game", "Play")
    player.pilot.wait_for_person()
    player.take_turn()
    player.pilot.wait_for_person()
    view = player.pilot.scene.view

    player = start(hands)
    use(player, "Continue", "Resume the round")
    assert player.pilot.scene.view == view
    finish_round(player)
    play_round(player)
    use(player, "To the machine", "Half", "Spin")
    spin = next(saved_runs(home)).run.decided
    assert spin and not player.pilot.find("leave")

    player = start(hands)
    use(player, "Arcade Run", "Start", "Continue", "See the spin")
    assert not player.pilot.find("Spin")
    leave_machine(player)
    use(player, "Pick a game", "Make 24", "4 cards, extended", "Play")
    player.pilot.wait(1)
    player.pilot.type("1*2*3*4")
    player.pilot.press("ENTER")
    player.pilot.wait_until(lambda: player.pilot.find("To the map"))
    player.pilot.wait(0.5)
    player.use("To the map")

    pilot = player.pilot
    pilot.wait(0.5)
    use(player, "Round by round")
    *stops, total = board_row(pilot, "Zoë", 8)
    assert stops == ["+50", "+98", "Walked on", "+50", "+50", signed(spin.change), "+22"]
    assert int(total) == 270 + spin.change and spin.bet == 124
    text = (home.folder / "results" / "[Game result] Zoë.txt").read_text(encoding="utf-8")
    assert re.findall(r"(walked on|[+−]\d+), score", text) == [stop.lower() for stop in stops]
    assert text.endswith(f"Total\n  Zoë: {total} points\n")
    assert "Round 2: Crazy Eights, Against two bots\n    1st: Zoë (Winner), 98 points" in text
    assert "Round 5: Make 24, 4 cards, extended\n    Zoë (Grade " in text and "\n      1, 2, 3, 4: " in text
    assert f"bet 124, rolled {' '.join(map(str, spin.reels))}" in text

    opened = []
    monkeypatch.setattr(typer, "launch", lambda path, locate: opened.append((path, locate)))
    use(player, "The podium")
    assert pilot.sees("[Game result] Zoë.txt") and pilot.sees("A new high score!")
    use(player, "Open the folder", "Menu")
    assert opened == [(str(home.folder / "results" / "[Game result] Zoë.txt"), True)]
    assert not pilot.find("Continue")
    player.use("Records")
    assert total in pilot.shown()


def test_a_game_night_goes_round_the_couch_and_into_the_records(start, home):
    player = start()
    pilot = player.pilot
    use(player, "Arcade Run", "Game night", "add")
    give_name(player, "name 0", "李雷")
    give_name(player, "name 1", "a/b")
    player.use("Start")
    play_round(player, "House rules")
    assert pilot.sees("a/b trails, and picks")
    play_round(player, "House rules")
    use(player, "To the machine", "Walk on")
    assert pilot.sees("a/b may bet")
    use(player, "To the machine", "Walk on")
    for spins in (0, 2, 0):
        play_round(player, "House rules")
        use(player, *["To the machine", "Walk on"] * spins)

    pilot.wait(0.5)
    assert isinstance(pilot.scene, Finale) and pilot.sees("李雷 wins the run")
    use(player, "Round by round")
    assert (board_row(pilot, "李雷", 8)[-1], board_row(pilot, "a/b", 8)[-1]) == ("400", "350")
    files = list((home.folder / "results").iterdir())
    assert len(files) == 2
    assert files[0].read_text(encoding="utf-8").endswith("李雷: 400 points, 1st\n  a/b: 350 points, 2nd\n")
    use(player, "Menu", "Records", "a/b")
    assert pilot.sees("李雷 2 won 0 tied 3 lost") and pilot.sees("Crazy Eights 5 2 40%")


def test_a_finished_run_offers_another_to_the_same_people(start, home):
    play_to(run_of(home, "Mei", "Tom"))
    player = start()
    player.use("Continue")
    player.pilot.wait(0.5)
    player.use("Run again")
    assert player.pilot.sees("Round 1 of 5") and {"Mei", "Tom"} <= set(player.pilot.shown())


def test_saving_and_leaving_works_before_and_within_a_round(start):
    player = start()
    use(player, "Arcade Run", "Start", "Save and leave")
    assert isinstance(player.pilot.scene, Menu) and player.pilot.sees("Round 1 · Player 1 has 0 points")
    use(player, "Continue", "Pick a game", "Play", "Pause", "Save and leave")
    assert isinstance(player.pilot.scene, RunMap) and player.pilot.find("Resume the round")


def test_starting_anew_ends_only_that_names_run(start, home):
    for name in ("mei", "Mei"):
        play_to(run_of(home, name), "Round 2")
    player = start()
    use(player, "Arcade Run", "known 0", "mei", "Start")
    assert player.pilot.sees("mei has a run under way")
    player.use("Start anew")
    assert {saved.run.card.summary for saved in saved_runs(home)} == {
        "Round 1 · mei has 0 points",
        "Round 2 · Mei has 50 points",
    }


def test_a_guest_is_offered_the_game_night_they_are_part_of(start, home):
    run_of(home, "Mei", "Tom")
    player = start()
    use(player, "Arcade Run", "known 0", "Tom", "Start")
    assert player.pilot.sees("leaves it to Mei")


def test_two_players_with_one_name_are_refused(start):
    player = start()
    use(player, "Arcade Run", "Game night", "add")
    give_name(player, "name 1", "Player 1")
    player.use("Start")
    assert player.pilot.sees('Two seats are called "Player 1"')


def test_escaping_from_a_spin_neither_undoes_it_nor_tells_its_result(start, home):
    play_to(run_of(home, "Mei"), "Spin 1")
    player = start()
    use(player, "Continue", "To the machine", "All in", "Spin")
    player.pilot.press("ESCAPE")
    assert player.pilot.find("See the spin") and board_row(player.pilot, "Mei", 3) == ["+50", "+50", "100"]


def test_a_setting_removes_the_machine_from_new_runs(start):
    player = start()
    use(player, "Settings", "Slot machine in runs", "Done", "Arcade Run", "Start")
    assert player.pilot.sees("Round 5") and not player.pilot.sees("Spin")


def test_a_round_can_be_played_against_an_expert(start):
    player = start()
    use(player, "Arcade Run", "Game night", "Start", "Pick a game", "Landlord", "Bots: Normal", "Play")
    player.pilot.wait(0.1)
    assert player.pilot.sees("Shark") and player.pilot.sees("Expert bot")


def test_the_rules_shown_are_those_of_the_mode_chosen(start):
    player = start()
    use(player, "Arcade Run", "Game night", "Start", "Pick a game", "Crazy Eights", "Party")
    player.pilot.press(*["PAGEDOWN"] * 9)
    assert player.pilot.sees("Options in force · Party") and player.pilot.sees("2nd 50")


@pytest.mark.parametrize("hands", [Mouse, Keyboard])
def test_the_records_reach_every_profile_and_both_tables(start, home, hands):
    play_to(run_of(home, "Mei", "Tom")).wrap_up()
    welcome(home, [Seat(f"Guest {number}", "🐸") for number in range(10)])
    player = start(hands)
    use(player, "Records", "More players", "Tom")
    assert player.pilot.sees("Mei 2 won 0 tied 3 lost") and player.pilot.sees("400")
    player.use("Classic")
    assert not player.pilot.sees("400")


def test_the_results_of_a_round_show_what_it_pays_in_the_run(start, home):
    play_to(run_of(home, "Mei", "Tom"), "Round 2")
    player = start()
    use(player, "Continue", "Pick a game", "Crazy Eights", "Play")
    player.play_to_the_results()
    shown = player.pilot.shown()
    assert "Run points" in shown and "Tally" not in shown
    paid = {
        name: [*filter(re.compile(r"\+?\d+").fullmatch, board_row(player.pilot, name, 6))]
        for name in ("Mei", "Tom")
    }
    player.use("To the map")
    card = next(saved_runs(home)).run.card
    for at, person in enumerate(card.people):
        assert paid[person.name][:2] == [signed(card.points_of(at)[-1]), str(card.scores[at])]


def test_a_deleted_profile_takes_its_scores_and_tallies_with_it(start, home):
    play_to(run_of(home, "Mei", "Tom")).wrap_up()
    player = start()
    use(player, "Records", "Tom", "Delete the profile", "Keep")
    assert player.pilot.find("Tom")
    use(player, "Delete the profile", "Delete")
    assert not player.pilot.sees("Tom") and player.pilot.sees("Mei")
    use(player, "Delete the profile", "Delete")
    assert player.pilot.sees("Nobody has played yet") and not player.pilot.sees("Mei")


def test_a_run_that_everyone_ties_is_a_draw(pilot, home):
    card = run_of(home, "Mei", "Tom", machine=False).run.card
    card.entries += [NotedRound("uno", "House rules", (), (50, 50))] * 5
    pilot.window.open_scene(Finale(pilot.window, card, [], lambda: None))
    pilot.wait(3)
    assert pilot.sees("A draw") and pilot.shown().count("Draw") == 2
    assert not pilot.sees("stage first") and not pilot.scene.is_happy


def test_mods_join_a_run_only_by_a_switch_that_says_what_it_costs(start, home):
    player = start()
    use(player, "Arcade Run")
    assert not player.pilot.find("Play with mods")
    add_mod(home, "rich", "slot_machine: {pays: 9}")
    use(player, "Back", "Arcade Run", "Start")
    assert next(saved_runs(home)).run.card.machine == shipped_content().machine
    assert not player.pilot.sees("No high score")
    use(player, "Save and leave", "Arcade Run", "Play with mods")
    assert player.pilot.sees("No high score")
    use(player, "Start", "Start anew")
    assert player.pilot.sees("Classic with mods") and player.pilot.sees("No high score")
    assert next(saved_runs(home)).run.card.machine.pays == 9
