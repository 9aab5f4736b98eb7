"""What a player can do in a duel, and sees there."""

from itertools import combinations

import pytest

from game.logic.kernel.seats import Seat, Table
from game.logic.match import rules_for
from game.room.room import Room
from game.scenes import routes
from game.ui.geometry import Point
from tests.logic.games.sorcery.test_triggers import LOOP
from tests.scenes.legibility import flaws
from tests.sorcery_positions import with_cards

BOARD = Point(900, 600)


def duel(pilot, mine, theirs=("Recharge",), opening=(), **rules):
    """Mei against Tom in testing mode, after some moves, with the cover lifted."""
    room = pilot.sit(
        "sorcery", ["Mei", "Tom"], rules={"testing": True, **rules}, decks=[list(mine), list(theirs)]
    )
    for move in opening:
        room.play(room.match.turn, move)
    pilot.wait(0.1)
    pilot.wait_for_person()
    pilot.press("ENTER")
    pilot.wait(0.5)
    return room


def boards(room):
    return [[f"{m.name} {m.attack}/{m.defence}" for m in board] for board in room.match.view(None).boards]


@pytest.fixture
def standoff(pilot):
    mine = ["Earth Elemental", "Novice Pyromancer", "Giant Strength", "Blizzard", "Banish"]
    return duel(pilot, mine, ["Bone Golem"], ["play 1", "play 1", "end", "play 1", "end"])


def test_a_minion_is_played_by_dragging_it_to_the_board_and_not_by_dropping_it_elsewhere(pilot):
    room = duel(pilot, ["Earth Elemental"])
    pilot.drag("card 0", Point(1400, 1000))
    assert boards(room) == [[], []]
    pilot.drag("card 0", BOARD)
    assert boards(room) == [["Earth Elemental 4/4"], []]


def test_aiming_previews_the_fight_and_letting_go_makes_it(pilot, standoff):
    assert pilot.shown().count("ready over") == 2
    pilot.drag("Earth Elemental", "Bone Golem", drop=False)
    assert {"Dies", "Then 4/3"} <= set(pilot.shown()) and boards(standoff)[1]
    pilot.drag("Earth Elemental", "Bone Golem")
    assert boards(standoff) == [["Earth Elemental 4/3", "Novice Pyromancer 0/1"], []]


def test_a_fight_is_shown_in_the_order_it_resolves(pilot, standoff):
    pilot.click("Earth Elemental")
    pilot.click("Bone Golem")
    for step in ("−4", "−1"):
        pilot.wait_until(lambda step=step: step in pilot.shown() and "bone-golem" in pilot.cards(), seconds=1)
    pilot.wait_until(lambda: not pilot.find("Bone Golem"), seconds=1)
    pilot.click("graveyard 1")
    assert pilot.sees("Tom's graveyard") and pilot.sees("Bone Golem")


def test_the_other_player_can_be_attacked_by_keys(pilot, standoff):
    pilot.tab_to("Earth Elemental")
    pilot.press("ENTER")
    assert pilot.sees("−4 life")
    pilot.press("RIGHT", "LEFT", "ENTER")
    assert standoff.match.view(0).life == (20, 16)


def test_a_minion_with_an_ability_asks_what_to_do(pilot, standoff):
    pilot.click("Novice Pyromancer")
    pilot.click(next(each for each in pilot.scene.controls() if each.label.startswith("Pay 1")))
    pilot.click("Bone Golem")
    assert boards(standoff)[1] == ["Bone Golem 1/2"]


def test_a_wrong_target_says_why_and_escape_lowers_the_arrow_before_it_pauses(pilot, standoff):
    pilot.click("Earth Elemental")
    pilot.click("seat 0")
    assert standoff.match.view(0).life == (20, 20) and pilot.sees("attack")
    pilot.press("ESCAPE")
    assert pilot.sees("Your turn") and not pilot.sees("PAUSED")


def test_a_card_that_costs_too_much_is_dimmed_and_says_so(pilot):
    duel(pilot, ["Earth Elemental", "Blizzard"], opening=["play 1"], testing=False)
    assert pilot.scene.shown.hand.sprites[0].dimmed
    pilot.click("card 0")
    assert pilot.sees("costs 3")


def test_inspecting_a_minion_lists_its_enchantments(pilot, standoff):
    pilot.drag("giant-strength", "Bone Golem")
    pilot.wait_for_person()
    pilot.click("Bone Golem")
    assert pilot.sees("3/5, printed 1/3") and pilot.sees("Giant Strength:")


def test_a_hint_aims_the_move_and_enter_makes_it(pilot, standoff):
    before = standoff.moves_made
    pilot.press("H")
    assert pilot.sees("Hint:") and standoff.moves_made == before
    pilot.press("ENTER")
    assert standoff.moves_made == before + 1


def test_testing_mode_draws_and_discards(pilot):
    room = duel(pilot, ["Air Elemental"] * 5 + ["Blizzard"])
    pilot.click("card 0")
    pilot.click("Discard")
    pilot.click("Draw")
    assert room.match.view(0).hand[-1] == "blizzard" and boards(room) == [[], []]


def test_the_screen_is_passed_even_to_a_person_with_no_cards(pilot, standoff):
    pilot.press("E")
    pilot.wait_for_person()
    assert pilot.sees("Pass to Tom")


def test_forfeiting_asks_first(pilot, standoff):
    pilot.click("Forfeit")
    pilot.press("ENTER")
    assert not standoff.match.outcome
    pilot.click("Forfeit")
    pilot.click("Forfeit")
    assert standoff.match.outcome.places == (2, 1)
    pilot.wait(4)
    pilot.click("Next duel")
    pilot.wait_for_person()
    assert not pilot.sees("forfeits")


def test_a_drawn_duel_is_nobodys_win_even_with_no_cards_to_deal(pilot):
    room = pilot.sit("sorcery", ["bot:easy", "bot:easy"], decks=[[], []], rules={"fatigue": False})
    pilot.wait(1)
    room.match.state.turns[:] = [249, 249]
    pilot.wait_until(lambda: pilot.find("Next duel"))
    pilot.wait(3)
    assert pilot.sees("Duel 1 is a draw") and not pilot.sees("Winner")
    assert pilot.shown().count("Draw") == 2 and not pilot.sees("stage first")


def test_a_move_with_one_target_needs_no_aiming(pilot):
    room = pilot.sit("sorcery", ["Mei", "bot:easy"], decks=[["Dawn Hare", "Giant Strength"], []])
    for _ in range(2):
        pilot.wait_for_person()
        pilot.click("card 0")
    pilot.wait_for_person()
    pilot.hover("Dawn Hare")
    assert boards(room) == [["Dawn Hare 4/3"], []] and pilot.sees("−4 life")
    pilot.click("Dawn Hare")
    assert room.match.view(None).life == (20, 16)


def test_drawing_at_will_moves_no_other_button(pilot):
    duel(pilot, ["Air Elemental"] * 7)
    places = [pilot.find(name).rect for name in ("end", "hint")]
    pilot.click("card 0")
    pilot.click("Play")
    pilot.wait_for_person()
    assert pilot.find("draw") and [pilot.find(name).rect for name in ("end", "hint")] == places
    rects = [control.rect for control in pilot.scene.controls() if not control.id.startswith("card ")]
    apart = (
        abs(a.x - b.x) * 2 >= a.width + b.width or abs(a.y - b.y) * 2 >= a.height + b.height
        for a, b in combinations(rects, 2)
    )
    assert all(apart)


def test_a_card_that_can_only_be_discarded_is_dimmed_says_why_and_is_not_lost_by_a_drag(pilot):
    room = duel(pilot, ["Giant Strength", "Air Elemental"])
    assert pilot.scene.shown.hand.sprites[0].dimmed
    pilot.drag("card 0", Point(960, 470))
    assert room.moves_made == 0
    pilot.click("card 0")
    assert pilot.sees("needs a minion") and pilot.find("Discard")


def test_a_mulligan_is_picked_from_the_hand_and_hidden_from_the_other_player(pilot):
    hand = ["Hill Mammoth", "Blizzard", "Slag Dragon", "Haste", "Enrage", "Banish", "Unsummon"]
    room = duel(pilot, hand, mulligan=True)
    for card in ("card 0", "card 1", "card 2", "card 1"):
        pilot.click(card)
    assert pilot.shown().count("Swap") == 2
    pilot.click("Swap 2 cards")
    assert room.match.view(0).hand == ("blizzard", "haste", "enrage", "banish", "unsummon")
    pilot.wait_for_person()
    pilot.press("ENTER")
    pilot.wait(0.5)
    assert set(pilot.cards()) <= {"recharge"}
    pilot.press("E")
    assert room.match.view(0).turns == (1, 0)


@pytest.mark.parametrize(("onto", "place"), [("Earth Elemental", 0), ("On the right", 1)])
def test_a_minion_that_acts_on_its_neighbours_is_dragged_to_its_place(pilot, onto, place):
    room = duel(pilot, ["Earth Elemental", "Huddling Penguin"], opening=["play 1"])
    pilot.drag("card 0", Point(1160, 600) if place else onto)
    pilot.wait(2)
    assert boards(room)[0].index("Huddling Penguin 1/2") == place
    assert (pilot.point_of("Huddling Penguin").x > pilot.point_of("Earth Elemental").x) == place


def test_frost_and_a_broken_shield_are_foretold_and_then_shown(pilot):
    duel(pilot, ["Packed Snowball"], ["Figure Skater"], ["end", "play 1", "end"])
    pilot.drag("card 0", "Figure Skater", drop=False)
    assert {"Frozen", "Loses shield"} <= set(pilot.shown())
    pilot.drag("card 0", "Figure Skater")
    pilot.wait(3)
    assert "frozen over" in pilot.shown() and not {"Loses shield", "shield over"} & set(pilot.shown())


def test_a_token_shows_every_state_at_once_and_pointing_shows_its_whole_card(pilot):
    mine = ["Giant Strength", "Silence", "Hot Rivet", "Packed Snowball"]
    spoilt = ["end", "play 1", "end", *["play 1 2 1"] * 4]
    duel(pilot, mine, ["Dozing Whale"], spoilt)
    states = {"guard under", "guard over", "frozen over", "silenced over", "raised attack", "lowered defence"}
    assert states | {"💪", "🤐", "🕊️", "5", "4"} <= set(pilot.shown())
    assert pilot.cards().count("dozing-whale") == 1 and not flaws(pilot, but=["card"])
    pilot.hover("Dozing Whale")
    assert pilot.shown().count("dozing-whale") == 2 and {"Frozen", "+Giant Strength"} <= set(pilot.shown())


def test_the_arena_counts_decks_and_graves_and_keeps_its_slots_on_a_plain_table(pilot):
    mine = ["Dawn Hare", "Hot Rivet", *["Haste"] * 20]
    duel(pilot, mine, ["Gate Tortoise"], ["end", "play 1", "end", "play 1"])
    assert "17" in pilot.shown() and "slot" not in pilot.shown()
    pilot.drag("Dawn Hare", Point(1300, 400), drop=False)
    assert pilot.sees("A guard must be attacked first") and "arrowhead" in pilot.shown()
    pilot.press("ESCAPE")
    pilot.window.settings.cloth = "green"
    pilot.wait(0.1)
    assert [pilot.shown().count(each) for each in ("slot", "plinth", "grave", "near-niche")] == [10, 2, 2, 1]


def test_the_blow_that_ends_a_duel_is_lethal_and_leaves_the_results_in_reach(pilot):
    room = duel(pilot, ["Dawn Hare"], opening=["play 1"])
    room.match.state.life[1] = 2
    pilot.click("Dawn Hare")
    pilot.wait_until(lambda: pilot.sees("LETHAL!"), seconds=3)
    pilot.wait_until(lambda: pilot.find("results"), seconds=5)
    assert not flaws(pilot)


def test_a_loop_of_triggers_is_not_acted_out_to_its_end(pilot, tmp_path):
    rules = rules_for("sorcery", 2, content=with_cards(tmp_path, LOOP))
    setup = {"decks": [["Caller", "Echo"], []]}
    room = Room.new(rules, Table((Seat("Mei"), Seat(bot="easy"))), pilot.window.home, 1, setup)
    pilot.window.go(routes.Play(room))
    pilot.wait_for_person()
    room.play(0, "play 1")
    room.play(0, "play 1")
    pilot.wait(12, frame=0.1)
    assert not pilot.scene.animator.busy and pilot.find("Caller") and pilot.sees("the rest are dropped")
