import random
from dataclasses import replace

import pytest

from game.logic.content import shipped_content
from game.logic.engines import engine_of
from game.logic.errors import SetupError
from game.logic.match import rules_for
from game.logic.modes.deal_code import LONGEST, Deal
from game.logic.modes.deal_code.digits import letters_of
from tests.games import GAMES

DEAL = Deal(rules_for("landlord", 3), 0x1020_3040_5060, {"first_bidder": 2})


def dealt_from(code):
    return Deal.from_code(code, shipped_content()).dealt().state


@pytest.mark.parametrize("game", GAMES)
def test_a_code_holds_the_seed_seats_options_and_decks(game):
    chance, about = random.Random(game), GAMES[game]
    for seats in about.seats:
        options = {each.key: chance.choice(each.choices) for each in engine_of(about).switches(about)}
        decks = [chance.choice(list(shipped_content().decks_for(game))) for _ in range(seats)]
        deal = Deal(
            rules_for(game, seats, options, decks * engine_of(about).own_decks), chance.getrandbits(48), {}
        )
        assert len(deal.code) <= LONGEST
        read = Deal.from_code(deal.code, shipped_content())
        assert (read.seed, read.rules.seats, read.rules.options) == (deal.seed, seats, deal.rules.options)
        assert read.rules.pack.decks == deal.rules.pack.decks


def test_a_code_carries_what_the_last_deal_handed_on():
    deal = Deal(rules_for("president", 5, {"exchange": True}), 7, {"previous": [3, 0, 4, 2, 1]})
    assert dealt_from(deal.code) == deal.dealt().state != replace(deal, setup={}).dealt().state


def test_cards_laid_out_by_hand_have_no_code():
    assert Deal(rules_for("crazy_eights", 2), 1, {"hands": ["9H", "4D"]}).code is None


@pytest.mark.parametrize(
    "retyped",
    [
        str.lower,
        lambda code: f"  {code.replace('-', ' ')}\n",
        lambda code: code.replace("-", ""),
        lambda code: code.replace("-", "\N{EN DASH}"),
        lambda code: code.replace("0", "O").replace("1", "l"),
        lambda code: code.replace("0", "o").replace("1", "I"),
        lambda code: "".join(chr(ord(letter) + 0xFEE0) for letter in code),  # full width
    ],
)
def test_case_spaces_and_lookalikes_are_forgiven(retyped):
    deals = (replace(DEAL, seed=seed) for seed in range(DEAL.seed, DEAL.seed + 100))
    deal = next(each for each in deals if {"0", "1"} <= set(each.code))
    assert dealt_from(retyped(deal.code)) == deal.dealt().state


def test_any_one_wrong_missing_or_swapped_letter_is_refused():
    code = DEAL.code.replace("-", "")
    slips = {"", "hello", "李雷", code * 9}
    for at in range(len(code)):
        before, after = code[:at], code[at + 1 :]
        slips |= {before + letter + after for letter in ("", *"0123456789ABCDEFGHJKMNPQRSTUVWXYZ")}
        slips.add(before + after[:1] + code[at] + after[1:])
    for slip in (slip for slip in slips if letters_of(slip) != letters_of(code)):
        with pytest.raises(SetupError, match="not a deal code"):
            dealt_from(slip)


def test_a_code_for_a_deck_that_is_not_here_says_so():
    rules = rules_for("crazy_eights", 2)
    short = type(rules)(rules.game, 2, rules.options, replace(rules.pack, decks=(rules.pack.decks[0][1:],)))
    with pytest.raises(SetupError, match="cards that differ from yours"):
        dealt_from(Deal(short, 1, {}).code)


@pytest.mark.parametrize("game", GAMES)
def test_a_code_names_its_game(game):
    code = Deal(rules_for(game, GAMES[game].usual_seats), 1, {}).code
    assert code.startswith(game.upper().replace("_", "-") + "-")


def test_a_code_for_a_game_that_is_not_here_names_it(monkeypatch):
    code = Deal(rules_for("crazy_eights", 2), 1, {}).code
    others = {key: game for key, game in GAMES.items() if key != "crazy_eights"}
    monkeypatch.setitem(vars(shipped_content()), "games", others)
    with pytest.raises(SetupError, match='for "Crazy Eights", which needs its mod or a newer'):
        dealt_from(code)


def test_every_option_comes_back_even_where_two_share_a_tag():
    for game, about in GAMES.items():
        for option in engine_of(about).switches(about):
            for choice in option.choices:
                rules = rules_for(game, about.usual_seats, {option.key: choice})
                assert (
                    Deal.from_code(Deal(rules, 3, {}).code, shipped_content()).rules.options == rules.options
                )


@pytest.mark.parametrize(
    ("change", "matters"),
    [
        ({"name": "Ünï \U0001fae8", "text": "New words", "art": "🐙"}, False),
        ({"wild": True}, True),
        ({"points": 3}, True),
    ],
)
def test_only_what_a_card_does_changes_a_code(change, matters):
    rules = rules_for("crazy_eights", 2)
    faces = rules.faces | {"5H": replace(rules.faces["5H"], **change)}
    changed = type(rules)(rules.game, 2, rules.options, replace(rules.pack, faces=faces))
    assert (Deal(changed, 1, {}).code != Deal(rules, 1, {}).code) == matters
