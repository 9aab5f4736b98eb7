"""The rules of the duel, a sentence at a time."""

import pytest

from game.logic import Match
from game.logic.match import rules_for
from game.logic.modes.series import Series
from tests.positions import legal, play, refusal
from tests.sorcery_positions import board, duel, log, with_cards

AIR, EARTH = "Air Elemental", "Earth Elemental"


# Turns.


def test_a_duel_starts_with_five_cards_and_the_first_turn_gains_magic_too():
    view = Match.new("sorcery", seed=1).view(0)
    assert (view.life, view.magic, view.hand_sizes, view.deck_sizes) == ((20, 20), (4, 3), (5, 5), (17, 17))


def test_a_turn_draws_to_the_right_of_a_hand_of_fewer_than_five():
    match = duel(f"Banish, {AIR}, Haste, Enrage, Silence, Blizzard, Recharge")
    play(match, "play 2", "end", "end", "end", "end")
    assert match.view(0).hand == ("banish", "haste", "enrage", "silence", "blizzard")


def test_seats_take_turns_to_start_and_the_second_gets_the_extra_magic():
    series = Series.new(rules_for("sorcery", 2, {"second_magic": 2}), seed=1)
    assert (series.match.turn, series.match.view(0).magic) == (0, (4, 5))
    play(series.match, "forfeit")
    series.next_deal()
    assert (series.match.turn, series.match.view(0).magic, series.standings.tally) == (1, (5, 4), (0, 1))


def test_refill_tops_magic_up_to_a_limit_that_grows_to_ten():
    match = Match.new("sorcery", rules={"refill": True}, setup={"decks": [[EARTH], []]})
    magic = [match.view(0).magic[0]]
    play(match, "play 1")
    for _ in range(8):
        play(match, "end", "end")
        magic.append(match.view(0).magic[0])
    assert magic == [3, 4, 5, 6, 7, 8, 9, 10, 10]


def test_fatigue_grows_from_the_thirtieth_turn():
    match, calm = duel(), duel(rules={"fatigue": False})
    play(match, *["end"] * 57)
    assert match.view(0).life == (20, 20)
    play(match, *["end"] * 5)
    play(calm, *["end"] * 70)
    assert (match.view(0).life, calm.view(0).life) == ((14, 17), (20, 20))


def test_without_fatigue_a_duel_that_nobody_can_win_ends_in_a_draw():
    match = duel(rules={"fatigue": False})
    while sum(match.view(0).turns) < 500:
        play(match, "end")
    assert not match.outcome
    play(match, "end")
    assert (match.outcome.places, match.outcome.points) == ((1, 1), (0, 0))
    assert match.view(0).history[-1].tell(["A", "B"]) == "After 250 turns each, the duel is a draw"


def test_a_turn_ends_by_itself_after_a_hundred_moves(tmp_path):
    content = with_cards(
        tmp_path, "top: {type: minion, defence: 1, abilities: {when: activated, do: actions}}"
    )
    match = duel(mine="Top", content=content)
    play(match, *["use 1"] * 99)
    assert match.turn == 0
    assert "Ann has no moves left this turn" in log(play(match, "use 1")) and match.turn == 1


def test_testing_mode_draws_discards_and_overspends_from_an_unshuffled_deck():
    match = Match.new("sorcery", rules={"testing": True})
    assert match.view(0).hand[:2] == ("air-elemental", "earth-elemental")
    assert "a hand holds five" in refusal(match, "draw")
    play(match, "discard 1", "draw", "play 1", "play 1")
    assert (board(match, 0), match.view(0).magic[0]) == (f"{EARTH} 4/4, Bone Golem 1/3", 0)
    assert match.view(0).hand[-1] == "novice-pyromancer" and match.view(0).graveyards == ((), ())


# Winning.


def test_a_seat_loses_at_no_life():
    match = duel(mine=EARTH, life=(20, 4))
    assert log(play(match, "attack 1"))[-1] == "Ben is defeated"
    assert (match.outcome.places, match.outcome.points, match.turn) == ((1, 2), (1, 0), None)


def test_both_falling_at_once_is_a_draw(tmp_path):
    content = with_cards(
        tmp_path, "boom: {type: spell, abilities: {when: played, do: {damage: 20, to: both players}}}"
    )
    match = duel("Boom", content=content)
    play(match, "play 1")
    assert (match.outcome.places, match.outcome.points) == ((1, 1), (0, 0))


def test_no_trigger_fires_once_the_duel_is_won():
    match = duel("Slag Dragon", theirs="Short Fuse", life=(1, 2))
    play(match, "play 1")
    assert match.outcome.points == (1, 0)


# Minions and rituals.


def test_numbers_are_gains_then_enchantments_then_auras_less_damage():
    match = duel("Enrage, Downhill Run, Howling Aunt", EARTH, AIR)
    play(match, "attack 1 1", "play 1 1 1", "play 1", "play 1")
    minion = match.view(0).boards[0][0]
    assert (minion.attack, minion.defence, minion.full_defence, minion.printed) == (11, 9, 10, (4, 4))


def test_losing_an_enchantment_can_be_fatal():
    match = duel("Disenchant", f"{AIR} + Giant Strength", AIR)
    play(match, "attack 1 1", "play 1 1 1")
    assert match.view(0).graveyards[0] == ("air-elemental",)


def test_a_minion_that_leaves_loses_enchantments_damage_and_gains():
    match = duel("Downhill Run, Unsummon", f"{EARTH} + Enrage", AIR)
    play(match, "play 1", "attack 1 1", "play 1 1 1", "play 1")
    assert board(match, 0) == f"{EARTH} 4/4" and "enrage" in match.view(0).pile


@pytest.mark.parametrize(("attacks", "left"), [(0, 1), (1, 0), (2, 0)])
def test_removing_haste_takes_an_unspent_action_back(attacks, left):
    match = duel("Haste, Disenchant", AIR)
    play(match, "play 1 1 1", *["attack 1"] * attacks, "play 1 1 1")
    assert match.view(0).boards[0][0].actions == left


def test_haste_lets_a_new_minion_act():
    match = duel(f"{AIR}, Haste")
    play(match, "play 1", "play 1 1 1")
    assert legal(match) == ["attack 1", "end", "forfeit"]


def test_an_enchantments_ability_comes_after_the_minions_own():
    match = duel(mine="Kiln Keeper + Borrowed Tongs + Magic Fatigue", theirs=EARTH)
    assert match.view(0).boards[0][0].prices == (2, 3, 2)
    play(match, "use 1.3 2 1")
    assert (board(match, 0), board(match, 1)) == ("Kiln Keeper 1/3", f"{EARTH} 4/2")


def test_a_summoner_summons_as_many_as_fit():
    match = duel(mine=f"Master Summoner, {AIR}, {AIR}, {AIR}")
    play(match, "use 1")
    assert len(match.view(0).boards[0]) == 5


def test_a_new_ritual_replaces_the_old():
    match = duel("Dark Ritual", "Standstill")
    assert log(play(match, "play 1"))[1:] == ["Standstill ends", "Dark Ritual begins with 5 charges"]


def test_healing_stops_at_the_start():
    match = duel("Moss Doctor", life=(19, 20))
    play(match, "play 1")
    assert match.view(0).life == (20, 20)
