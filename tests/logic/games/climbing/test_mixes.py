"""Any mix of the climbing engine's rules and cards' traits makes a game that can be played to its end."""

import random
from collections import Counter
from dataclasses import replace
from itertools import combinations, filterfalse, islice

import pytest

from game.bots.bot import bot_for
from game.logic import IllegalMove, Match, Move, SetupError
from game.logic.content import shipped_content
from game.logic.engines import description_of, rules_with
from game.logic.games.climbing import Climbing, ClimbingOptions
from game.logic.kernel.cards import Ability, Effect
from game.logic.kernel.chance import Dice
from game.logic.match import rules_for
from tests.games import GAMES
from tests.positions import model
from tests.random_play import exchanged, until_the_end

CLIMBING = [key for key, game in GAMES.items() if game.engine == "climbing"]
EFFECTS = [
    *(Effect("draw", 2, to) for to in ("you", "next player", "other players")),
    *map(Effect, ("skip", "reverse", "swap hands", "pass hands", "discard colour", "clear", "play again")),
]
every_seed = pytest.mark.parametrize(
    "seed", [*range(12), *(pytest.param(n, marks=pytest.mark.full) for n in range(12, 200))]
)


def odd_pack(chance):
    """Part of one pack or two, with traits on some families and on some single cards."""
    pack = shipped_content().pack("daifugo", ("with_jokers",))
    faces = dict(pack.faces)
    for _ in range(chance.choice([0, 3, 8])):
        trait = chance.choice(["wild", "trump", "beats_joker", "leads", "strength", *["abilities"] * 3])
        values = {
            "strength": chance.randint(1, 18),
            "abilities": (Ability("played", tuple(chance.sample(EFFECTS, chance.randint(1, 3)))),),
        }
        one, is_alone = chance.choice([*faces.values()]), chance.random() < 0.3
        for card, face in faces.items():
            if card == one.card or (face.family == one.family and not is_alone):
                faces[card] = replace(face, **{trait: values.get(trait, True)})
    cards = chance.sample(pack.cards * chance.choice([1, 1, 2]), chance.choice([16, 36, 54]))
    return replace(pack, decks=(tuple(cards),), faces={card: faces[card] for card in faces if card in cards})


def odd_match(chance):
    known = ClimbingOptions.described()
    choices = {key: rule.choices for key, rule in known.items()}
    choices |= {"hand_size": [0, 0, 1, 5], "wild_rank": ["", "", "7"], "suit_order": ["", "hearts clubs"]}
    while True:
        seats, mix = chance.choice(Climbing.seat_counts), {k: chance.choice(v) for k, v in choices.items()}
        personal = chance.sample(sorted(Climbing.personal), chance.choice([0, 3]))
        modifiers = [(chance.randrange(seats), key, chance.choice(choices[key])) for key in personal]
        game = replace(GAMES["president"], seats=Climbing.seat_counts, rules=mix)
        setup = chance.choice([{}, {}, {"previous": chance.sample(range(seats), seats)}, {"first": 1}])
        try:
            return Match.dealt(rules_with(game, seats, {"modifiers": modifiers}, odd_pack(chance)), 1, setup)
        except SetupError:
            continue


@every_seed
def test_a_deal_ends_with_no_seat_stuck_and_no_card_lost_or_shown(seed):
    chance = random.Random(seed)
    match = odd_match(chance)
    rules, levels = match.rules, ("random", "random", "easy", "normal")
    bots = [bot_for(rules, levels[seat % 4 if seed % 2 else 0], seed) for seat in range(rules.seats)]
    for number in until_the_end(match):
        seat = match.turn
        view = match.view(seat)
        move = bots[seat].choose(view)
        assert move.label and match.checked(seat, str(move)) == move
        if number % 5 == 0:
            other = chance.choice([None, *range(rules.seats)])
            assert model(exchanged(match, other, chance), other) == model(match, other)
            assert rules.view(rules.guess(view, Dice(seed)), seat) == view
            assert_judged_as_listed(match, chance)
        assert all(event.tell("ABCDEFGH") for event in match.play(seat, move))
        assert Counter(card for zone in match.state.zones() for card in zone) == Counter(rules.pack.cards)
    assert match.outcome.places.count(1) == 1 and model(match).results
    assert Match.from_json(match.to_json()).state == match.state
    assert Match.dealt(rules, 2, rules.next_setup(match.state)).turn is not None


def assert_judged_as_listed(match, chance):
    view, kind_of = match.view(match.turn), match.rules.kind_of
    cards = tuple(chance.sample(view.hand, min(len(view.hand), chance.randint(1, 5))))
    ways = [way for way in view.legal_moves if sorted(map(kind_of, way.cards)) == sorted(map(kind_of, cards))]
    try:
        match.checked(view.seat, Move("play", cards))
    except IllegalMove as refusal:
        assert "cannot be made" not in str(refusal)
        assert not ways or view.debts or ways[0].target is not None
    else:
        assert ways or len(view.hand) > 13


@every_seed
def test_every_play_in_a_hand_with_a_few_wilds_is_listed_just_once(seed):
    chance = random.Random(seed)
    rules = odd_match(chance).rules
    near = rules.in_order(rules.pack.cards)[-chance.choice([14, 24, 54]) :]
    cards, is_wild = chance.sample(near, 9), rules.shapes[0].wilds.__contains__
    hand = rules.in_order([*filterfalse(is_wild, cards), *islice(filter(is_wild, cards), 3)])
    some = (cards for size in range(1, 10) for cards in combinations(hand, size))
    every = {
        str(rules.likeness(play.move)) for cards in some for play in rules.shapes[0].readings(cards, False)
    }
    listed = [str(rules.likeness(play.move)) for play in rules.plays(0, hand, False)]
    assert sorted(listed) == sorted(every)


def assert_pictures_are_true(rules):
    pictures = list(description_of(rules).illustrations())
    for picture in pictures:
        spare = rules.pack.cards[:1]
        hands = [[*picture.before, *spare], [*picture.play, *spare], *[spare] * (rules.seats - 2)]
        match = Match.dealt(rules, 1, {"hands": hands, "first": 0})
        match.play(0, Move("play", picture.before))
        assert match.turn == 1 and picture.caption
        ways = [Move("play", picture.play, target=target) for target in (None, 0)]
        assert any(rules.check(match.view(1), way) for way in ways) == picture.is_allowed, picture
    return pictures


@pytest.mark.parametrize("game", CLIMBING)
def test_a_shipped_game_has_true_pictures_of_what_it_allows_and_refuses(game):
    pictures = assert_pictures_are_true(rules_for(game, 4))
    assert 3 <= len(pictures) <= 6 and {picture.is_allowed for picture in pictures} == {True, False}


@every_seed
def test_any_mix_has_a_rules_page_with_true_pictures(seed):
    rules = odd_match(random.Random(seed)).rules
    plain = rules_with(rules.game, rules.seats, {}, rules.pack)
    assert all(paragraph.strip().endswith(".") for paragraph in description_of(plain).how_to_play())
    assert_pictures_are_true(plain)
