"""What Sorcery's bots do in plain positions."""

import pytest

from game.bots import make_bot
from game.bots.bot import levels_of
from tests.games import GAMES
from tests.sorcery_positions import board, duel, with_cards

AIR, EARTH = "Air Elemental", "Earth Elemental"

planners = pytest.mark.parametrize("level", ["normal", "expert"])


def take_turn(match, level="normal", seed=1, content=None):
    bot, moves = make_bot("sorcery", level, seed, content=content), []
    while match.turn == 0:
        moves.append(bot.choose(match.view(0)))
        match.play(0, moves[-1])
    return [str(move) for move in moves]


@pytest.mark.parametrize(
    ("hand", "mine", "theirs", "life"),
    [
        pytest.param("", f"{EARTH}, {AIR}", "Master Summoner, Short Fuse", 5, id="attacks alone"),
        pytest.param("Grumbling Peak", EARTH, "Master Summoner", 6, id="as the turn ends"),
        pytest.param("Earth Elemental, Haste", "", AIR, 4, id="a newcomer hurried"),
        pytest.param("Hot Rivet, Hot Rivet, Hot Rivet", "", "Howling Aunt", 6, id="spells alone"),
        pytest.param(
            "Enrage, Haste, Giant Strength", f"{AIR}, {EARTH}", f"{EARTH}, {AIR}", 20, id="in order"
        ),
        pytest.param("Banish", EARTH, f"Hill Mammoth, {AIR}, Grandmother Oak", 4, id="guard removed"),
        pytest.param("", f"{EARTH}, Dawn Hare, {AIR}, Bramble Boar", "Gate Tortoise", 7, id="guard fought"),
        pytest.param("Bramble Boar, Downhill Run, Dawn Hare", "", EARTH, 7, id="rush"),
        pytest.param("Blizzard", "Short Fuse, Short Fuse", "", 6, id="attacks first"),
        pytest.param("", "Short Fuse", "Gate Tortoise + Giant Strength", 2, id="dying words"),
        pytest.param("Hot Rivet", "Kiln Keeper", "Grandmother Oak", 4, id="over a guard"),
    ],
)
@planners
def test_a_planner_takes_a_lethal(level, hand, mine, theirs, life):
    match = duel(hand, mine, theirs, life=(20, life))
    take_turn(match, level)
    assert match.outcome and match.outcome.points == (1, 0)


@planners
def test_a_planner_strengthens_a_minion_before_it_attacks(level):
    assert take_turn(duel("Giant Strength", AIR), level) == ["play 1 1 1", "attack 1", "end"]


@planners
def test_a_planner_stops_what_would_kill_it(level):
    match = duel("", EARTH, "Bramble Boar", life=(3, 5))
    take_turn(match, level)
    assert board(match, 1) == ""


@planners
def test_a_planner_aims_cards_it_has_never_seen(level, tmp_path):
    content = with_cards(
        tmp_path,
        "hex: {type: enchantment, abilities: {when: turn starts, do: {damage: 3, to: self}}}\n"
        "boon: {type: enchantment, abilities: {when: turn ends, do: {damage: 2, to: enemy}}}",
    )
    match = duel("Hex, Boon", "Hill Mammoth", "Hill Mammoth", content=content)
    take_turn(match, level, content=content)
    mine, theirs = (side[0].enchantments for side in match.view(0).boards)
    assert theirs == ("hex",)
    assert mine == ("boon",) or (level == "expert" and not mine)  # it is loath to stake two cards on one


@planners
def test_a_planner_ends_its_turn_even_if_it_could_grow_for_ever(level, tmp_path):
    content = with_cards(
        tmp_path, "top: {type: minion, defence: 1, abilities: {when: activated, do: [actions, {gain: 0/1}]}}"
    )
    assert (
        take_turn(duel(mine="Top", content=content, rules={"fatigue": False}), level, content=content)[-1]
        == "end"
    )


@planners
def test_a_planner_allows_for_attacks_that_change_the_board(level, tmp_path):
    bee = "bee: {type: minion, attack: 1, defence: 1, abilities: {when: attacks, do: {destroy: neighbours}}}"
    content = with_cards(tmp_path, bee)
    match = duel("Unsummon", f"Bee, {AIR}, Bee", life=(20, 3), content=content)
    assert take_turn(match, level, content=content) and match.view(0).life[1] < 3


@pytest.mark.parametrize("level", levels_of(GAMES["sorcery"]))
def test_no_bot_forfeits(level):
    view = duel(theirs="Hill Mammoth", life=(1, 20)).view(0)
    assert {str(make_bot("sorcery", level, seed).choose(view)) for seed in range(20)} == {"end"}


@pytest.mark.parametrize("level", ["normal", "expert"])
@pytest.mark.parametrize(
    ("table", "best"),
    [
        ({"hand": "Packed Snowball", "theirs": "Air Elemental, Hill Mammoth", "life": (5, 20)}, "play 1 2 2"),
        ({"hand": "Mitten Knitter", "mine": "Earth Elemental, Hill Mammoth"}, "play 1 1 2"),
        ({"hand": "Loose Spark, Hot Rivet", "mine": "Dozing Whale, Air Elemental", "life": (20, 4)}, "wins"),
    ],
)
def test_a_bot_makes_sense_of_words_that_it_was_not_trained_on(level, table, best):
    match, bot, made = duel(**table), make_bot("sorcery", level, 1), []
    while match.turn == 0:
        made.append(str(move := bot.choose(match.view(0))))
        match.play(0, move)
    assert best in made or (best == "wins" and match.outcome)
