import pytest

from game.logic import IllegalMove, Match
from game.logic.content import load_content, shipped_content
from game.logic.kernel.notation import unpacked
from game.logic.kernel.seat_names import with_seat_numbers
from game.resources import ASSETS
from tests.positions import play, position, refusal

STOCK = "red-5 " + "yellow-1 " * 9


def mod(name):
    return load_content(ASSETS / "mods" / name, shipped_content(), mod=name)


def read(match, text):
    return str(match.checked(match.turn, text))


def landlord():
    hand = "3S 3H 3D 4S 4H 4D 5S 6S 7S 10S 10H JS QS KS AS"
    match = position("landlord", hand, "8S", "8H", kitty="2S BJ RJ")
    play(match, "ＢＩＤ３")
    return match


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("4445", "4 4 4 5"),
        *((typed, "4 4 4 5") for typed in ("444+5", "444带5")),
        ("444 33", "3 3 4 4 4"),
        ("3-4-5-6-7", "3 4 5 6 7"),
        *((typed, "10 J Q K A") for typed in ("TJQKA", "10jqka", "0JQKA", "A,K,Q,J,T", "１０ＪＱＫＡ")),
        *((typed, "10 10") for typed in ("1010", "tt", "00", "10、10", "ten and ten")),
        *((typed, "BJ RJ") for typed in ("王炸", "双王", "小王大王", "XD", "d x", "bjrj", "Rocket!")),
        *((typed, "RJ") for typed in ("大王", "D", "red joker")),
        *((typed, "3 3 3 RJ") for typed in ("333D", "3 3 3 d", "333大王")),
        *((typed, "3H 3D") for typed in ("3h3d", "3♥3♦", "♥️3 ♦️3", "H3 D3", "3 of hearts, 3 ♦")),
        ("3D", "3D"),
        ("king", "K"),
    ],
)
def test_sets_are_read_as_people_type_them(typed, meant):
    match = landlord()
    assert read(match, typed) == read(match, meant)


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("joker", "could be BJ or RJ"),
        ("555", "that many 5s"),
        ("334z", '"334z" is not a card'),
        ("333♦", "is not a card"),
        ("3" * 401, "400 characters"),
    ],
)
def test_what_cannot_be_read_says_why(typed, reason):
    assert reason in refusal(landlord(), typed)


def test_ranks_that_run_together_in_two_ways_are_not_guessed_at():
    assert unpacked("1122", {"11", "2"}) == ["11", "2", "2"]
    with pytest.raises(IllegalMove, match="Put spaces"):
        unpacked("1" * 400, {"1", "11"})


@pytest.mark.parametrize(
    ("spellings", "meant"),
    [
        ("r8|R8|red 8|8 red|8r|Red8|ｒ８|red_8|play red 8.", "red-8"),
        ("r0|0 red", "red-0"),
        ("rs|red skip|skip red", "red-skip"),
        ("rr|r rev|reverse red", "red-reverse"),
        ("r+2|red +2|red draw 2|Red Draw Two|draw 2 red|rd2", "red-draw2"),
        ("w g|wg|green wild|WILD, GREEN", "wild green"),
        ("+4 blue|w4b|wild draw four blue|wild draw 4 b|wild +4 blue|blue wild-draw4", "wild-draw4 blue"),
        ("Draw|ｄｒａｗ", "draw"),
    ],
)
def test_uno_cards_are_read_as_people_type_them(spellings, meant):
    hand = "red-8 red-0 red-skip red-reverse red-draw2 wild wild-draw4"
    match = position("uno", hand, "blue-1", stock=STOCK)
    assert {read(match, typed) for typed in spellings.split("|")} == {meant}


def test_uno_words():
    match = position("uno", "red-8 blue-8", "blue-1", stock="wild red-1")
    assert {read(match, typed) for typed in ("green", "color green", "colour g")} == {"colour green"}
    play(match, "red")
    assert read(match, "UNO!") == "call"
    assert refusal(match, "8") == "Say which 8, as in red-8."


@pytest.mark.parametrize(
    ("spellings", "meant"),
    [
        ("TH|0h|10♥|♡10|ten of hearts|h10|10 hearts", "10H"),
        ("8s c|8♠♣|8sc|8 of spades, clubs|clubs 8S", "8S clubs"),
        ("8S D", "8S diamonds"),
    ],
)
def test_crazy_eights_cards_are_read_as_people_type_them(spellings, meant):
    match = position("crazy_eights", "10H 8S 3C", "4D", stock="5H 6D")
    assert {read(match, typed) for typed in spellings.split("|")} == {meant}


def test_a_rank_and_a_suit_are_one_card_and_never_a_wild_naming_that_suit():
    match = position("crazy_eights", "8S 3C", "4D", stock="5H 6D")
    assert refusal(match, "8 hearts") == "You have no 8 of hearts."


def test_make24_takes_a_t_for_ten_and_full_width_words():
    match = Match.new("make24", 1, setup={"puzzles": ["T 4 3 A", "1 2 3 4"]})
    play(match, "(t-4)(3+a)", "ＳＫＩＰ")
    assert match.outcome.points[0] > 0


@pytest.mark.parametrize(
    ("game", "name"), [("uno", "mayhem"), ("president", "palace_coup"), ("crazy_eights", "palace_coup")]
)
def test_every_legal_move_of_a_modded_deck_reads_back_as_itself(game, name):
    content = mod(name)
    for seed in range(3):
        match = Match.new(game, 3, seed, decks=name, content=content)
        for turn in range(120):
            if match.outcome:
                break
            moves = match.view(match.turn).legal_moves
            assert [match.checked(match.turn, str(move)) for move in moves] == list(moves)
            match.play(match.turn, moves[turn * seed % len(moves)])


# Names for seats.


def named(match, names, text, seat=0):
    return str(match.checked(seat, with_seat_numbers(match.rules, match.view(seat), seat, names, text)))


def sevens(**rules):
    hands = "red-7 red-1 wild", "red-5 blue-4", "blue-5 blue-6"
    return position("uno", *hands, stock=STOCK, rules={"seven_zero": True, **rules})


@pytest.mark.parametrize(
    ("names", "typed", "meant"),
    [
        ("Sam,Mei,Tom", "red-7 Tom", "red-7 2"),
        ("Sam,Mei,Tom", "r7, swap with ＭＥＩ", "red-7 1"),
        ("Sam,Mei,Tom", "red 7 2", "red-7 2"),
        ("Sam,Ann,Ann Lee", "7 red ann  lee", "red-7 2"),
        ("Sam,Ann,Ann Lee", "7 red ann", "red-7 1"),
        ("Player 1,Player 2,Player 3", "red-7 player 2", "red-7 1"),
        ("Sam,tom,Tom", "red-7 Tom", "red-7 2"),
        ("Sam,小明,Zoë", "r7 小明", "red-7 1"),
        ("Sam,Red,7", "red 7 red", "red-7 1"),
        ("Sam,Red,7", "red 7 7", "red-7 2"),
        ("Sam,Red,7", "wild red", "wild red"),
        ("Sam,red-1,Tom", "red-7 red-1", "red-7 1"),
        ("Sam,red-1,Tom", "red-1", "red-1"),
        ("Sam,1,2", "red-7 2", "red-7 2"),
        ("Sam,2,1", "red-7 seat 2", "red-7 2"),
    ],
)
def test_a_name_stands_for_its_seat(names, typed, meant):
    assert named(sevens(), names.split(","), typed) == meant


@pytest.mark.parametrize(
    ("names", "typed", "reason"),
    [
        ("Sam,2,1", "red-7 2", r'more than one way.*"red-7 seat 2" \(.* with 1\) or "red-7 seat 1"'),
        ("Sam,tom,Tom", "red-7 TOM", "more than one way"),
        ("Sam,Mei,Tom", "red-7", 'Choose Mei or Tom to swap hands with, as in "red-7 Mei"'),
        ("Sam,Mei,Tom", "red-7 Sam", "Choose Mei or Tom"),
        ("Sam,Mei,Tom", "red-7 Bob", '"bob" is not'),
        ("Sam,Mei,Tom", "red-1 Mei", "swaps no hands"),
    ],
)
def test_a_name_that_will_not_do_says_why(names, typed, reason):
    with pytest.raises(IllegalMove, match=reason):
        named(sevens(), names.split(","), typed)


def test_the_twin_of_a_seven_needs_no_name_with_one_rival():
    rules = {"seven_zero": True, "jump_in": True}
    match = position("uno", "red-7 red-1", "blue-1", stock="red-7 red-2", rules=rules)
    assert named(match, ["Sam", "Mei"], "r7") == "red-7 1"


def test_a_name_like_a_card_is_read_by_what_is_legal():
    setup = {"hands": ["spyS KS KH 4D", "5D", "6D"]}
    match = Match.new("president", 3, setup=setup, decks="palace_coup", content=mod("palace_coup"))
    names = ["Sam", "K", "4"]
    assert [named(match, names, typed) for typed in ("spy k", "spy 4", "k k")] == [
        "spyS 1",
        "spyS 2",
        "KS KH",
    ]


def test_a_name_like_a_number_leaves_an_answer_alone():
    match = Match.new("make24", 2, setup={"puzzles": ["3 3 8 8"]})
    assert named(match, ["3", "8"], "8 / ( 3 - 8 / 3 )") == "8 ÷ (3 − 8 ÷ 3)"


def test_a_duel_takes_names_for_its_players():
    match = Match.new("sorcery", setup={"decks": [["Dawn Hare", "Hot Rivet"], []]})
    play(match, "play1")
    meant = {
        "play 1 Mary Ann 1": "play 1 1 1",
        "play 1 tom": "play 1 2 p",
        "play 1, 2, player": "play 1 2 p",
        "attack 1 Tom": "attack 1",
    }
    assert {typed: named(match, ["Mary Ann", "Tom"], typed) for typed in meant} == meant
    with pytest.raises(IllegalMove, match="attacks the enemy"):
        named(match, ["Mary Ann", "Tom"], "attack 1 mary ann")
    with pytest.raises(IllegalMove, match="more than one way"):
        named(match, ["2", "1"], "play 1 2 p")


@pytest.mark.parametrize("typed", ["kings", "aces", "tens"])
def test_a_plural_is_not_taken_for_a_spade(typed):
    assert "is not a card" in refusal(position("president", "KS KH AS AH 10S", "3D", "4D"), typed)


@pytest.mark.parametrize(("typed", "meant"), [("red eight", "red-8"), ("draw 4 blue", "wild-draw4 blue")])
def test_uno_cards_are_read_as_they_are_said(typed, meant):
    assert read(position("uno", "red-8 wild-draw4 blue-4", "red-1 red-2", stock=STOCK), typed) == meant
