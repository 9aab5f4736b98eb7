"""Under any mix of the engine's rules and cards, a deal ends with no seat stuck and no card lost or shown."""

import random
from collections import Counter
from contextlib import suppress
from dataclasses import replace

import pytest

from game.bots.bot import bot_for, strategy_for
from game.logic import IllegalMove, Match, Move, SetupError
from game.logic.engines import description_of
from game.logic.games.matching import Matching, MatchingOptions
from game.logic.games.matching.options import MOST_MOVES
from game.logic.kernel.cards import Ability, Effect
from game.logic.kernel.chance import Dice
from game.logic.kernel.codec import dump
from game.logic.kernel.vocabulary import VERBS
from game.logic.match import rules_for
from tests.games import GAMES
from tests.positions import model, play
from tests.random_play import exchanged

MATCHING = [game for game, about in GAMES.items() if about.engine == "matching"]
EFFECTS = [Effect(verb, to=VERBS[verb].to) for verb in sorted(Matching.words & VERBS.keys())]
EFFECTS += [Effect("draw", 2, to) for to in VERBS["draw"].targets if to in Matching.words]
EFFECTS += [Effect("skip", 2), *(Effect("draw", count, "next player") for count in (1, 2, 2, 4, 9))]


def any_value(chance, option, pack):
    if option.key == "wild_rank":
        return chance.choice(["", "", chance.choice(pack.families).rank])
    if not option.choices:
        return option.default
    return chance.choice(option.choices[: chance.choice([2, 10, 99])])


def any_face(chance, face, families):
    effects = tuple(chance.sample(EFFECTS, chance.choice([0, 1, 1, 2, 3])))
    return replace(
        face,
        wild=chance.random() < 0.3,
        not_last=chance.random() < 0.3,
        not_on=tuple(chance.sample(families, chance.choice([0, 0, 1, len(families)]))),
        abilities=(Ability("played", effects),),
    )


def any_table(seed):
    """Any rules and traits that load, on all or part of a shipped pack, with some rules for one seat."""
    chance, known = random.Random(seed), MatchingOptions.described()
    while True:
        usual = rules_for(chance.choice(MATCHING), 2)
        pack, seats, oddness = usual.pack, chance.choice([1, 2, 2, 3, 3, 4, 6, 10]), chance.random() ** 2
        families = [face.family for face in pack.families]
        odd = (any_face(chance, face, families) for face in pack.faces.values() if chance.random() < oddness)
        cards = chance.sample(pack.cards, chance.choice([8, 30, len(pack.cards), len(pack.cards)]))
        faces = pack.faces | {face.card: face for face in odd if not Matching.objection(face)}
        pack = replace(pack, decks=(tuple(cards),), faces={card: faces[card] for card in cards})
        mix = {key: any_value(chance, option, pack) for key, option in known.items()}
        own = chance.sample(sorted(Matching.personal), chance.choice([0, 0, 3]))
        mix["modifiers"] = [
            (chance.randrange(seats), key, any_value(chance, known[key], pack)) for key in own
        ]
        game = replace(usual.game, seats=Matching.seat_counts, options=tuple(known))
        with suppress(SetupError):
            rules = Matching(game, seats, MatchingOptions.read(mix), pack)
            return Match.dealt(rules, seed, {"first": chance.randrange(seats)}), chance


def positions(seed):
    """Some tables pick evenly among all moves, some hoard cards, and some are eager to play."""
    match, chance = any_table(seed)
    eagerness, seats = chance.choice([0.05, 1, 1, 8, 50, 50]), range(match.rules.seats)
    for _ in range(MOST_MOVES):
        yield match, chance
        moves = [(seat, move) for seat in seats for move in match.rules.legal_moves(match.state, seat)]
        match.play(*chance.choices(moves, [eagerness if move.cards else 1 for _, move in moves])[0])
        if match.outcome:
            yield match, chance
            return
    pytest.fail("the deal did not end")


def seeds(quick, full):
    return [*range(quick), *(pytest.param(seed, marks=pytest.mark.full) for seed in range(quick, full))]


def check_a_deal(seed):
    for match, _ in positions(seed):
        rules, state = match.rules, match.state
        assert sorted(card for zone in state.zones() for card in zone) == sorted(rules.pack.cards)
        gone = sorted(state.out + state.knocked_out)
        empty = [seat for seat, hand in enumerate(state.hands) if not hand]
        assert gone == empty or ((state.request or match.outcome) and {*gone} < {*empty})
        if not match.outcome:
            assert any(move.verb not in ("call", "catch") for move in rules.legal_moves(state, state.turn))
            assert state.turn not in gone and not any(rules.legal_moves(state, seat) for seat in gone)
            assert bool(state.penalty) == bool(state.threat)
            assert state.request or bool(state.penalty) == (state.waiting == "answer")
            assert all(len(state.hands[seat]) in (1, 2) for seat in state.called)
            assert state.catchable is None or len(state.hands[state.catchable]) == 1
    assert 1 in match.outcome.places and min(match.outcome.points) >= 0


@pytest.mark.parametrize("batch", seeds(4, 100))
def test_play_ends_with_no_seat_stuck_and_no_card_lost(batch):
    for seed in range(10 * batch, 10 * batch + 10):
        check_a_deal(seed)


def some_positions(seed):
    return (
        each for at, each in zip(range(90), positions(seed), strict=False) if at % 6 == 0 or each[0].outcome
    )


@pytest.mark.parametrize("seed", seeds(12, 200))
def test_nothing_hidden_shows_in_a_view_or_its_history(seed):
    for match, chance in some_positions(seed):
        seat = chance.choice([None, *range(match.rules.seats)])
        view = match.view(seat)
        twin = exchanged(match, seat, chance)
        assert twin.view(seat) == view and model(twin, seat) == model(match, seat)
        assert match.rules.view(match.rules.guess(view, Dice(seed)), seat) == view
    for event in match.view(None).history:
        assert not any(getattr(event, "hands", ())) and not (type(event).__name__ == "Drew" and event.cards)
    assert dump(Match.from_json(match.to_json()).state) == dump(match.state)


@pytest.mark.parametrize("seed", seeds(12, 200))
def test_a_move_is_legal_or_refused_with_a_reason(seed):
    for match, chance in some_positions(seed):
        for seat in (match.turn or 0, chance.randrange(match.rules.seats)):
            view = match.view(seat)
            by_rank = sorted(view.hand, key=lambda card: match.rules.faces[card].rank)
            runs = [tuple(by_rank[at : at + size]) for at in range(len(by_rank[:8])) for size in (1, 2, 3)]
            for move in (*(Move("play", run) for run in runs), *map(Move, match.rules.verbs)):
                try:
                    assert match.checked(seat, move).cards in [each.cards for each in view.legal_moves]
                except IllegalMove as reason:
                    last_card = "may not be your last card" in str(reason)
                    assert len(str(reason)) > 10 and (not last_card or len(move.cards) == len(view.hand))
            for move in view.legal_moves[:12]:
                assert move.label and match.checked(seat, str(move)) == move


@pytest.mark.parametrize("seed", seeds(8, 100))
def test_every_level_of_bot_has_a_legal_move_and_a_reason(seed):
    for at, (match, chance) in enumerate(some_positions(seed)):
        if not match.outcome:
            view = match.view(match.turn)
            for level in ("random", "easy", "normal", *(["expert"] if at == 1 else [])):
                assert bot_for(match.rules, level, seed).choose(view) in view.legal_moves
            expert = strategy_for(match.rules, view, "expert", chance)
            assert str(expert.reason(chance.choice(view.legal_moves)))


@pytest.mark.parametrize("seed", seeds(20, 200))
def test_the_rules_page_can_be_written(seed):
    rules = any_table(seed)[0].rules
    description = description_of(rules)
    assert all(description.how_to_play()) and description.examples
    for picture in description.illustrations():
        assert not Counter(picture.before + picture.play) - Counter(rules.pack.cards)


@pytest.mark.parametrize("game", MATCHING)
def test_each_illustration_is_allowed_or_refused_as_it_says(game):
    for options in Matching.presets(GAMES[game]).values():
        rules = rules_for(game, 3, options.model_dump())
        pictures = list(description_of(rules).illustrations())
        assert 3 <= len(pictures) <= 6
        for picture in pictures:
            (under,), spare = picture.before, [picture.play[0]] * 3
            face = rules.faces[under]
            top = next(
                card for card in rules.kinds.of_suit[face.suit or rules.suits[0]] if not rules.effects[card]
            )
            hands = [[under, under, under], *[[*picture.play, *spare]] * 2]
            match = Match.dealt(rules, 1, {"hands": hands, "stock": [top] * 20})
            play(match, next(move for move in match.view(0).legal_moves if move.cards == (under,)))
            if match.view(0).waiting == "chain":
                play(match, "pass")
            allowed = [move.cards for move in match.view(match.turn).legal_moves]
            assert (picture.play in allowed) == picture.is_allowed, picture
