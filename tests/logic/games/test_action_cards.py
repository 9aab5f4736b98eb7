"""Each action, and any mix of them, in UNO, Crazy Eights and President."""

import random
from collections import Counter

import pytest

from game.bots import make_bot
from game.bots.bot import bot_for
from game.logic import Match, SetupError
from game.logic.engines import engine_of
from game.room.room import first_to_act
from tests.games import GAMES
from tests.mods import modded
from tests.positions import legal, model, play, refusal, sizes

SHEDDING = ["uno", "crazy_eights", "president"]
EFFECTS = [
    *("{draw: 2, to: next player}", "{draw: 1, to: other players}", "{draw: 1}", "{skip: 1}", "reverse"),
    *("swap hands", "pass hands", "discard colour", "clear", "play again"),
]
every_game = pytest.mark.parametrize("game", SHEDDING)


def with_cards(folder, game, cards, copies=1):
    """Each card is given as its effects and whatever else it says."""
    suits = "colours: [red, blue]" if game == "uno" else "suits: [hearts, spades]"
    entries = (
        f"  {key}: {{{suits}, strength: {at}, abilities: {{when: played, do: [{do}]}}, {more}}}\n"
        for at, (key, (do, more)) in enumerate(cards.items(), 1)
    )
    deck = f"game: {game}\nbased_on: {GAMES[game].deck}\ncards: {dict.fromkeys(cards, copies)}"
    return modded(folder, {"cards.yaml": "cards:\n" + "".join(entries), "decks/d.yaml": deck})


class Deal:
    """Three seats. Cards are written with a suit, and in UNO hearts are red and spades blue."""

    def __init__(self, folder, game, effects, hand="zapH 4H 5H 6S", more="", rules=None):
        self.game, self.content = game, with_cards(folder, game, {"zap": (effects, more)})
        setup = {"hands": [self.cards(each) for each in (hand, "9H 9S", "3S 4S 5S 6H 7S")]}
        setup |= {} if game == "president" else {"stock": self.cards("3H 7H 7H 7H 7H 7H 7H 7H")}
        self.match = Match.new(game, 3, 1, rules, setup=setup, decks="d", content=self.content)

    def cards(self, text):
        colours = {"H": "red", "S": "blue"} if self.game == "uno" else {}
        return " ".join(f"{colours[w[-1]]}-{w[:-1]}" if w[-1] in colours else w for w in text.split())

    def play(self, *moves):
        return play(self.match, *map(self.cards, moves))

    def advice(self):
        return str(make_bot(self.game, seed=1, content=self.content).choose(self.match.view(0)))


@every_game
@pytest.mark.parametrize(
    ("effect", "held", "turn"),
    [
        ("{skip: 1}", [3, 2, 5], 2),
        ("reverse", [3, 2, 5], 2),
        ("pass hands", [5, 3, 2], 1),
        ("discard colour", [1, 2, 5], 1),
        ("play again", [3, 2, 5], 0),
        ("clear", [3, 2, 5], 0),
    ],
)
def test_an_action_does_the_same_in_each_game(tmp_path, game, effect, held, turn):
    deal = Deal(tmp_path, game, effect)
    deal.play("zapH")
    assert (sizes(deal.match), deal.match.turn) == (held, turn)


@every_game
def test_a_swap_needs_a_seat(tmp_path, game):
    deal = Deal(tmp_path, game, "swap hands")
    assert refusal(deal.match, deal.cards("zapH")).startswith("Choose seat 1 or 2")
    deal.play("zapH 2")
    assert sizes(deal.match) == [5, 2, 3]


@every_game
def test_any_card_may_be_led_on_a_cleared_pile(tmp_path, game):
    deal = Deal(tmp_path, game, "clear")
    deal.play("zapH")
    assert deal.cards("6S") in legal(deal.match)


@every_game
def test_discarding_the_rest_of_the_hand_goes_out(tmp_path, game):
    deal = Deal(tmp_path, game, "discard colour, play again", "zapH 4H 5H")
    assert any(event.tell("ABC") == "A is out and comes 1st" for event in deal.play("zapH"))
    assert deal.match.turn != 0


@every_game
def test_a_bot_swaps_a_long_hand_for_the_shortest(tmp_path, game):
    deal = Deal(tmp_path, game, "swap hands", "zapH 4H 5H 6S 7S 9S")
    assert deal.advice() == deal.cards("zapH 1")


def test_a_wild_discards_the_colour_that_it_names(tmp_path):
    deal = Deal(tmp_path, "uno", "discard colour", more="wild: on")
    deal.play("zapH blue")
    assert deal.match.view(0).hand == ("red-4", "red-5")


def test_playing_again_waits_for_the_answer_to_a_penalty(tmp_path):
    deal = Deal(tmp_path, "uno", "{draw: 2, to: next player}, play again", rules={"stacking": True})
    deal.play("zapH", "accept")
    assert (sizes(deal.match), deal.match.turn) == ([3, 4, 5], 0)


def test_in_president_passing_on_your_own_play_lets_the_others_answer(tmp_path):
    deal = Deal(tmp_path, "president", "play again", rules={"pass_locks": True})
    deal.play("zapH", "pass", "9H", "pass")
    assert deal.match.turn == 0 and deal.match.view(0).trick


def test_in_president_a_number_after_a_swap_is_a_seat_unless_it_repeats_the_rank(tmp_path):
    content = modded(tmp_path, {"c.yaml": "change: {three: {abilities: {when: played, do: swap hands}}}"})
    match = Match.new("president", 4, setup={"hands": ["3S 3H 2S", "4S", "5S", "6S"]}, content=content)
    assert [str(match.checked(0, typed)) for typed in ("3 3 2", "3S 3", "3 2")] == ["3S 3H 2", "3S 3", "3S 2"]
    assert refusal(match, "3 3").endswith("as in 3S 3H 1.")


@every_game
@pytest.mark.parametrize(
    "seed", [*range(6), *(pytest.param(n, marks=pytest.mark.full) for n in range(6, 100))]
)
def test_a_deal_with_any_mix_of_actions_ends_with_every_card_kept(tmp_path, game, seed):
    chance, about = random.Random(seed), GAMES[game]
    cards = {
        f"zap{letter}": (", ".join(chance.sample(EFFECTS, chance.randint(1, 3))), f"wild: {letter in 'ab'}")
        for letter in "abcdef"
    }
    content, seats = with_cards(tmp_path, game, cards, copies=2), chance.choice(about.seats)
    options = {option.key: chance.choice(option.choices) for option in engine_of(about).switches(about)}
    try:
        match = Match.new(game, seats, seed, options, decks="d", content=content)
    except SetupError:  # hands too large for so many seats
        match = Match.new(game, seats, seed, options | {"hand_size": 7}, decks="d", content=content)
    bots = {seat: bot_for(match.rules, ("normal", "random", "easy")[seat % 3], seed) for seat in range(seats)}
    for _ in range(2500):
        if match.outcome:
            return
        seat = first_to_act(match, bots)[1]
        view = match.view(seat)
        assert model(match, view.seat).situation and match.view(match.turn).hand
        move = bots[seat].choose(view)
        assert match.checked(seat, str(move)) == move
        match.play(seat, move)
        assert Counter(card for zone in match.state.zones() for card in zone) == Counter(
            match.rules.pack.cards
        )
    pytest.fail("the deal did not end")


def test_in_president_dozens_of_one_rank_make_only_four_plays():
    match = Match.new("president", 3, setup={"hands": ["6S " * 150, "4S", "5S"]})
    assert legal(match) == ["6S", "6S 6S", "6S 6S 6S", "6S 6S 6S 6S"]
