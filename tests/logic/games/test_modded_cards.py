"""Cards do what their YAML says, in play, in the bots' eyes and on the rules page."""

import pytest

from game.bots import make_bot
from game.logic import Match
from game.logic.content import load_content, shipped_content
from tests.positions import content_with, how_to_play, legal, play, position, refusal, sizes

STOCK = "5H 3C 4C 6C 9C 10C JC KC"
both_games = pytest.mark.parametrize("game", ["president", "crazy_eights"])


@pytest.fixture
def sevens(tmp_path):
    """The shipped cards with one more line under the sevens."""
    return lambda line: content_with(tmp_path, "    rank: 7\n", f"    rank: 7\n    {line}\n")


def doing(effects):
    return f"abilities: [{{when: played, do: [{effects}]}}]"


def page(game, content=None):
    return how_to_play(Match.new(game, content=content))


def after_a_seven(game, content):
    """Four seats of two cards each, once seat 0 has played a 7 with cards to be drawn."""
    if game == "crazy_eights":
        match = position(game, "7H 3S 4S", "9S 9D", "10S 10D", "JS JD", content=content, stock=STOCK)
    else:
        # President has no stock, so a first trick leaves spent cards to draw from.
        match = position(game, "AS AH AC AD 7H 3S 4S", "9S 9D", "10S 10D", "JS JD", content=content)
        play(match, "A A A A", "pass", "pass", "pass")
    play(match, "7H")
    return match


def test_wild_sevens_go_on_anything_in_crazy_eights(sevens):
    hands = ("7S 9S", "4C 4S")
    assert legal(position("crazy_eights", *hands, stock=STOCK)) == ["draw"]
    match = position("crazy_eights", *hands, stock=STOCK, content=sevens("wild: true"))
    play(match, "7S clubs")
    assert legal(match) == ["4C", "draw"]


def test_the_bot_saves_a_seven_once_it_is_wild(sevens):
    def choice(content):
        match = position("crazy_eights", "7H 9H 9S 10S", "4C 4S", stock=STOCK, content=content)
        return str(make_bot("crazy_eights", seed=1, content=content).choose(match.view(0)))

    assert (choice(None), choice(sevens("wild: true"))) == ("7H", "9H")


def test_the_rules_page_names_the_wild_cards(sevens):
    content = sevens("wild: true")
    assert "7s" not in page("crazy_eights") and "wild" not in page("president")
    assert "7s and 8s are wild" in page("crazy_eights", content)
    assert "7s are wild" in page("president", content)


def test_in_president_a_wild_takes_the_rank_of_the_cards_it_joins(sevens):
    content = sevens("wild: true")
    match = position("president", "QS QH 3S", "7S KS JS", "4S", content=content)
    play(match, "Q Q")
    assert legal(match) == ["KS 7S", "pass"]
    assert refusal(match, "J 7") == "That does not beat a pair of Queens."


def test_the_president_bot_goes_out_with_the_help_of_a_wild(sevens):
    content = sevens("wild: true")
    match = position("president", "KS 7S", "3S 4S", "5S 6S", content=content)
    assert str(make_bot("president", seed=1, content=content).choose(match.view(0))) == "KS 7S"


@both_games
@pytest.mark.parametrize(
    ("effect", "held"),
    [
        ("{draw: 2}", [4, 2, 2, 2]),
        ("{draw: 2, to: next player}", [2, 4, 2, 2]),
        ("{draw: 1, to: other players}", [2, 3, 3, 3]),
    ],
)
def test_a_card_may_make_players_draw(game, effect, held, sevens):
    match = after_a_seven(game, sevens(doing(effect)))
    assert (sizes(match), match.turn) == (held, 1)


@both_games
@pytest.mark.parametrize(
    ("effect", "turn"), [("skip", 2), ("{skip: 2}", 3), ("reverse", 3), ("reverse, skip", 2)]
)
def test_a_card_may_skip_and_reverse(game, effect, turn, sevens):
    assert after_a_seven(game, sevens(doing(effect))).turn == turn


@both_games
def test_effects_happen_in_order_and_are_told_on_the_rules_page(game, sevens):
    content = sevens(doing("{draw: 2, to: next player}, {skip: 1}"))
    match = after_a_seven(game, content)
    assert (sizes(match), match.turn) == ([2, 4, 2, 2], 2)
    assert "a 7, the next player draws 2 cards and is skipped." in page(game, content)


@both_games
@pytest.mark.parametrize("seed", range(3))
def test_bots_finish_a_deal_with_every_word_on_one_card(game, seed, sevens):
    content = sevens("wild: true\n    " + doing("{draw: 2, to: other players}, reverse, {skip: 3}"))
    match, bot = Match.new(game, 3, seed, content=content), make_bot(game, seed=seed, content=content)
    for _ in range(500):
        if not match.outcome:
            play(match, bot.choose(match.view(match.turn)))
    assert match.outcome


def test_twos_clear_only_because_their_yaml_says_so(tmp_path):
    content = content_with(tmp_path, "played, do: [clear]", "played, do: []", "games/president.yaml")
    match = position("president", "2S 3S", "4S", "5S", content=content)
    play(match, "2S")
    assert match.turn == 1


def test_a_wild_card_needs_no_suit_named_in_a_deck_without_suits(tmp_path):
    (tmp_path / "cards.yaml").write_text("cards: {sun: {}, star: {wild: true}}")
    (tmp_path / "sky.yaml").write_text("game: crazy_eights\ncards: {sun: 20, star: 4}")
    setup = {"hands": ["star sun", "sun"], "stock": "sun sun sun"}
    content = load_content(tmp_path, shipped_content())
    match = Match.new("crazy_eights", 2, setup=setup, decks="sky", content=content)
    assert legal(match) == ["sun", "star", "draw"]


def test_a_saved_match_keeps_its_modded_cards(sevens):
    match = position("crazy_eights", "7S 9S", "4C", stock=STOCK, content=sevens("wild: true"))
    assert "7S clubs" in legal(Match.from_json(match.to_json()))
