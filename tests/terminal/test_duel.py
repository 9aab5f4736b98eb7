"""Sorcery at the terminal."""

import re

import pytest

from tests.rooms import room_of
from tests.terminal.playing import ERASE, piped, typed

MINE = ["Earth Elemental", "Giant Strength", "Dark Ritual", "Novice Pyromancer", "Blizzard"]
THEIRS = ["Bone Golem", "Air Elemental", "Unsummon"]
OPENING = ["play 1", "play 1 1 1", "play 1", "play 1", "end", "play 1", "play 1", "end", "attack 1 2"]


def duel(mine=MINE, theirs=THEIRS, opening=OPENING, seats=("Mei", "Tom")):
    room = room_of("sorcery", *seats, rules={"testing": True}, decks=[mine, theirs])
    for move in opening:
        room.play(room.match.turn, move)
    return room


def answer_to(line, room=None):
    return piped(room or duel(), line).partition(f"Mei> {line}\n")[2]


def test_the_board_shows_both_sides_as_they_stand():
    board = answer_to("board")
    assert re.search(r"2 Tom .* Life 20 +Magic \d +Deck 0 +Graveyard 1 +Hand 1", board)
    assert board.index("Bone Golem") < board.index("Earth Elemental") < board.index("▶ 1 Mei")
    assert " 2/4 " in board and " 6/5 " in board and "+Giant Strength" in board
    assert "Dark Ritual, 4 charges" in board
    assert "2 ready" in board and "1 ready" not in board
    assert "Blizzard" not in board


def test_the_hand_is_numbered_with_costs_and_rules_text():
    assert re.search(r"\[1\] 3 magic Blizzard spell · Deal 2 damage", answer_to("hand"))


@pytest.mark.parametrize("columns", [80, 50])
def test_a_full_board_loses_no_name_to_a_narrow_terminal(monkeypatch, columns):
    monkeypatch.setenv("COLUMNS", str(columns))
    board = answer_to("board", duel(["Apprentice Summoner"] * 5, opening=["play 1"] * 5))
    assert board.count("Apprentice") == board.count("Summoner") == 5


@pytest.mark.parametrize(
    ("line", "shown"),
    [
        ("inspect 1", "6/5, printed 4/4, with 1 damage and 0 actions left"),
        ("inspect 1", "Its minion has +2/+2"),
        ("INSPECT  2", "│ Pay 1: deal 1 damage"),
        ("inspect 2 1", "Bone Golem"),
        ("inspect TOM 1", "Bone Golem"),
        ("inspect r", "4 charges left"),
        ("inspect 2 g", "Air Elemental"),
        ("inspect g", "Your graveyard: none."),
        ("inspect hand 1", "Blizzard"),
        ("inspect seat 2 grave", "Air Elemental"),
        ("inspect golem", "2/4, printed 1/3"),
        ("inspect unsummon", "Line 1: No such card is in sight."),
        ("inspect 0", "Line 1: Your minions: there is no number 0."),
        ("inspect 2 r", "Line 1: Tom's ritual: none."),
        ("inspect hand 2", "Line 1: Your hand: there is no number 2."),
        ("inspect 3 1", "Line 1: No such card is in sight."),
        ("help", "inspect P g"),
        ("hint", "Hint 1 of"),
        ("attack 1", "Line 1: "),
    ],
)
def test_a_question_is_answered_and_makes_no_move(line, shown):
    room = duel()
    assert shown in answer_to(line, room)
    assert room.moves_made == len(OPENING)


def test_a_name_that_is_also_a_number_is_not_guessed_at():
    room = duel(seats=("Mei", "1"))
    assert "more than one way" in answer_to("inspect 1 1", room)
    assert "Earth Elemental" in answer_to("inspect seat 1 1", room)


def test_a_covered_hand_cannot_be_asked_for():
    shown = typed(duel(), "", "end", "hand", "inspect hand 1", "inspect 1").rpartition(ERASE)[2]
    assert "Pass to Tom" in shown and "Bone Golem" in shown
    assert "Unsummon" not in shown and "Blizzard" not in shown


def test_a_piped_duel_ends_on_its_last_board_and_the_results():
    shown = piped(duel(), "forfeit\nno\n").partition("Mei forfeits")[2]
    assert "Earth Elemental" in shown and re.search(r"1st +Tom", shown)


def test_a_terminal_without_unicode_gets_the_board_in_ascii():
    shown = piped(duel(), "", encoding="ascii")
    assert "########## Life 20" in shown and "?" not in shown


def test_what_is_offered_after_a_duel_is_another_duel():
    assert "Next duel?" in typed(duel(seats=("Mei", "bot:easy")), "forfeit", "n")


def test_frost_and_shields_stand_out_on_the_board():
    opening = ["end", "play 1", "play 1", "end", "play 1 2 2"]
    board = answer_to("board", duel(["Packed Snowball"], ["Figure Skater", "Woken Bear"], opening))
    assert re.search(r"Shield\W+Frozen", board)


def test_a_mulligan_is_typed():
    room = room_of("sorcery", "Mei", "Tom", rules={"mulligan": True}, decks=[MINE + THEIRS, THEIRS])
    shown = piped(room, "swap 1 2")
    assert "swap 1 3" in shown and "Mei swaps 2 cards" in shown
    assert room.match.view(0).hand[3:] == ("bone-golem", "air-elemental")
