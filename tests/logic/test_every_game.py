"""What must hold of every game, at every seat count, under random mixes of its engine's rules."""

import json
import pickle
import random
from contextlib import suppress
from dataclasses import FrozenInstanceError, replace
from pathlib import Path

import pytest

from game.bots import make_bot
from game.bots.bot import levels_of
from game.bots.search import Expert
from game.logic import IllegalMove, Match, Move, SetupError, View
from game.logic.engines import engine_of
from game.logic.kernel.chance import Dice
from game.logic.kernel.rules import Rules
from game.logic.rules_page import rules_page
from game.room.room import first_to_act
from tests.fair_play import Referee, cards_in, check_the_end, check_view
from tests.games import GAMES
from tests.positions import model
from tests.random_play import any_move, any_rules, deal, positions, until_the_end

TABLES = [(game, seats) for game, about in GAMES.items() for seats in about.seats]
FEWEST_AND_MOST = [
    pytest.param(game, seats, marks=[pytest.mark.full] * (seats in GAMES[game].seats[1:-1]))
    for game, seats in TABLES
]
SEEDS = [0, 1, *(pytest.param(seed, marks=pytest.mark.full) for seed in range(2, 12))]
GOLDEN = Path(__file__).parent / "golden"

every_table = pytest.mark.parametrize(("game", "seats"), FEWEST_AND_MOST)
every_seed = pytest.mark.parametrize("seed", SEEDS)


@every_table
def test_an_engine_takes_a_fair_share_of_all_the_mixes_of_its_rules(game, seats):
    chance, taken = random.Random(game), 0
    for _ in range(100):
        with suppress(SetupError):
            any_rules(game, seats, chance)
            taken += 1
        if taken == 5:
            break
    assert taken == 5


@pytest.mark.parametrize(("game", "seats"), TABLES)
@every_seed
def test_play_ends_with_no_card_lost_or_shown_by_an_event_and_the_seat_to_move_never_stuck(game, seats, seed):
    match, chance = deal(game, seats, seed)
    referee = Referee(match)
    for _ in until_the_end(match):
        referee.play(*any_move(match, chance))
    check_the_end(match)


@every_table
@every_seed
def test_a_move_is_either_legal_or_refused_with_a_reason_and_no_change(game, seats, seed):
    for match, chance in positions(game, seats, seed, every=7):
        rules, before = match.rules, match.state.copy()
        for seat in {match.turn or 0, chance.randrange(seats)}:
            view = match.view(seat)
            pool = [*view.hand, *view.hand, *chance.sample(rules.pack.cards, 2)]
            for verb in ("play", "play", "play", *rules.verbs):
                cards = tuple(chance.sample(pool, min(len(pool), chance.choice([0, 1, 1, 2, 3]))))
                move = Move(verb, cards, chance.choice(["", "", "clubs", "red", "2"]))
                try:
                    match.checked(seat, move)
                except IllegalMove as refusal:
                    assert len(str(refusal)) > 10
                    with pytest.raises(IllegalMove):
                        match.play(seat, move)
                else:
                    # It may have left out the only target, or named a suit that cannot matter.
                    aims = {replace(move, target=way.target) for way in view.legal_moves}
                    aims |= {move, replace(move, choice="")}
                    ways = [*map(rules.likeness, view.legal_moves)]
                    assert any(rules.likeness(aimed) in ways for aimed in aims)
        assert match.state == before


@every_table
@every_seed
def test_saving_and_loading_changes_nothing(game, seats, seed):
    for match, chance in positions(game, seats, seed, every=9):
        twin = Match.from_json(saved := match.to_json())
        assert twin.state == match.state and twin.to_json() == saved
        view = match.view(chance.randrange(seats))
        assert View.from_data(json.loads(view.to_json())) == view == twin.view(view.seat)
        if not match.outcome:
            seat, move = any_move(match, chance)
            assert twin.play(seat, move) == match.rules.apply(match.state.copy(), seat, move)


@every_table
def test_the_view_of_the_seat_to_move_is_a_whole_and_frozen_snapshot(game, seats):
    kept = []
    for match, _ in positions(game, seats, 1, every=9):
        view = match.view(match.turn)
        assert view == replace(view) == pickle.loads(pickle.dumps(view))
        with pytest.raises(FrozenInstanceError):
            view.turn = None
        kept.append((view, view.to_json()))
    assert all(view.to_json() == then for view, then in kept)


@pytest.mark.parametrize(("game", "seats"), [("landlord", 3), ("uno", 2), ("uno", 4)])
@every_seed
def test_a_view_that_is_written_out_for_speed_is_the_usual_one(game, seats, seed):
    for match, _ in positions(game, seats, seed, every=2):
        assert match.view(match.turn) == Rules.view(match.rules, match.state, match.turn)


@every_table
@every_seed
def test_exchanging_unseen_cards_leaves_a_view_as_it_was(game, seats, seed):
    for match, chance in positions(game, seats, seed, every=3):
        check_view(match, chance)


@every_table
@every_seed
def test_a_guessed_state_gives_the_same_view_back(game, seats, seed):
    for match, chance in positions(game, seats, seed, every=3):
        view = match.view(chance.choice([None, *range(seats)]))
        guess = match.rules.guess(view, Dice(chance.randrange(10**9)))
        assert match.rules.view(guess, view.seat) == view
        assert cards_in(guess) == cards_in(match.state)


@every_table
@every_seed
def test_notation_round_trips_in_any_case_and_every_move_has_a_label(game, seats, seed):
    for match, chance in positions(game, seats, seed, every=3):
        for seat in range(seats):
            moves = match.view(seat).legal_moves
            assert len(set(map(str, moves))) == len(moves)
            for move in chance.sample(moves, min(len(moves), 8)):
                assert move.label
                assert match.checked(seat, f"  {str(move).swapcase().replace(' ', '   ')} ") == move


@every_table
@every_seed
def test_the_table_can_always_be_put_into_words(game, seats, seed):
    names = [f"P{seat}" for seat in range(seats)]
    for match, _ in positions(game, seats, seed, every=3):
        shown = model(match, match.turn, names)
        assert match.outcome or shown.situation
        assert len(shown.players) == seats and all(fact.text for fact in shown.facts)
    assert all(event.tell(names) for event in match.view(None).history)
    assert all(all(paragraphs) for paragraphs in rules_page(match.rules).sections.values())


def finish(match, levels):
    bots = {seat: make_bot(match.rules.game.id, level, seat) for seat, level in enumerate(levels)}
    for _ in until_the_end(match):
        seat = first_to_act(match, bots)[1]
        match.play(seat, bots[seat].choose(match.view(seat)))
    return match.outcome


@every_table
@every_seed
def test_bots_of_every_quick_level_finish_a_deal(game, seats, seed):
    levels = [level for level in levels_of(GAMES[game]) if level != "expert"]
    assert finish(deal(game, seats, seed)[0], [levels[(at + seed + 2) % len(levels)] for at in range(seats)])


@every_table
@pytest.mark.parametrize("seed", SEEDS[1:4])
def test_an_expert_moves_legally_in_the_middle_of_a_deal_and_at_its_end(game, seats, seed):
    choices = [
        (seat, Match(match.rules, match.state.copy()))
        for match, _ in positions(game, seats, seed)
        for seat in range(seats)
        if not match.outcome and match.rules.legal_moves(match.state, seat)
    ]
    for seat, match in (random.Random(seed).choice(choices), choices[-1]):
        move = make_bot(game, "expert", seed).choose(match.view(seat))
        assert match.checked(seat, str(move)) == move


@pytest.mark.full
@every_table
def test_an_expert_finishes_a_deal(game, seats):
    assert finish(deal(game, seats, 1)[0], ["expert", *["normal"] * (seats - 1)])


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_the_four_levels_and_an_expert_that_can_advise(game):
    assert list(levels_of(GAMES[game])) == ["random", "easy", "normal", "expert"]
    assert issubclass(levels_of(GAMES[game])["expert"], Expert)


@pytest.mark.parametrize("game", GAMES)
def test_every_preset_can_be_dealt(game):
    for options in engine_of(GAMES[game]).presets(GAMES[game]).values():
        assert Match.new(game, seed=1, rules=options.model_dump()).rules.options == options


def playthrough(game, moves=None):
    """A deal from seed 2026 as text. Without moves, `normal` bots supply them."""
    match = Match.new(game, seed=2026)
    names = ["Ann", "Ben", "Cy", "Di", "Ed", "Flo"][: match.rules.seats]
    bots = {seat: make_bot(game, seed=seat) for seat in range(len(names))}
    lines = [f"# {name}: {' '.join(match.view(seat).hand)}" for seat, name in enumerate(names)]
    lines += [f"# {event.tell(names)}" for event in match.opening]
    while not match.outcome:
        if moves is None:
            seat = first_to_act(match, bots)[1]
            move = str(bots[seat].choose(match.view(seat)))
        else:
            seat, move = moves.pop(0)
        told = "; ".join(event.tell(names) for event in match.play(seat, move))
        lines.append(f"{seat} {move:<22} # {told}")
    return "\n".join([*lines, f"# places {match.outcome.places}, points {match.outcome.points}", ""])


@pytest.mark.parametrize("game", GAMES)
def test_the_golden_playthrough_reads_as_it_did(game):
    path = GOLDEN / f"{game}.txt"
    if not path.exists():
        path.write_text(playthrough(game), encoding="utf-8")
        pytest.fail(f"wrote {path.name}: read it, and commit it if the play is right")
    golden = path.read_text(encoding="utf-8")
    written = [line.partition("#")[0].split(maxsplit=1) for line in golden.splitlines() if line[0] != "#"]
    assert playthrough(game, [(int(seat), move.strip()) for seat, move in written]) == golden
