"""Where effects meet the other rules: penalties, sets, chains, calls, jumping in and going out."""

import pytest

from game.bots.bot import bot_for
from game.logic import Match
from game.logic.engines import description_of
from game.logic.games.shedding.rules import MOST_DRAWN_TO_ACT
from tests.logic.games.shedding.cards import abilities, table_with
from tests.positions import how_to_play, legal, model, play, refusal, sizes

both_engines = pytest.mark.parametrize("game", ["uno", "president"])
REST = ("blue-5 blue-5 blue-9", "blue-5 blue-9", "blue-9 blue-9 blue-9 blue-5")


def deal(game, do, hand="red-zap red-5 red-9 blue-5", *others, when="played", rules=(), top="", wild=()):
    written = f"{{when: {when}, do: [{do}]}}"
    table = table_with(
        game,
        {"zap": abilities(written)},
        4,
        {"challenge": False} | dict(rules) if game == "uno" else rules,
        wild=wild,
    )
    stock = {"stock": f"red-5 {top} " + "blue-9 " * 12} if game == "uno" else {}
    return Match.dealt(table, 1, {"hands": [hand, *others, *REST[len(others) :]], **stock})


def told(events):
    return [event.tell("ABCD") for event in events]


@pytest.mark.parametrize("rules", [{}, {"stacking": True}])
@pytest.mark.parametrize(
    ("do", "held", "turn"),
    [
        ("{draw: 2, to: next player}, reverse", [3, 5, 2, 4], 3),
        ("reverse, {draw: 2, to: next player}, skip", [3, 3, 2, 6], 2),
        ("skip, {draw: 2, to: next player}", [3, 5, 2, 4], 2),
        ("{draw: 2, to: next player}, pass hands", [4, 3, 5, 2], 1),
        ("{draw: 1, to: next player}, reverse, {draw: 2, to: next player}", [3, 4, 2, 6], 3),
    ],
)
def test_effects_happen_as_written_whether_or_not_draws_stack(do, held, turn, rules):
    play(match := deal("uno", do, rules=rules), "red-zap", *["accept"] * len(rules))
    assert (sizes(match), match.turn) == (held, turn)


def test_the_rest_of_a_card_happens_before_the_card_that_is_stacked_on_it():
    match = deal(
        "uno",
        "{draw: 2, to: next player}, reverse",
        "red-zap red-5",
        "blue-zap red-9",
        rules={"stacking": True},
    )
    assert told(play(match, "red-zap", "blue-zap"))[-2:] == ["Play changes direction", "A faces 4 cards"]
    play(match, "accept")
    assert (sizes(match), match.turn, match.view(0).direction) == ([5, 1, 2, 4], 2, 1)


def test_the_rest_of_a_card_outlives_a_challenge_that_catches_its_player():
    match = deal("uno", "{draw: 4, to: next player}, reverse, skip", rules={"challenge": True}, wild=["zap"])
    play(match, "red-zap blue", "challenge")
    assert (sizes(match), match.turn, match.view(0).direction) == ([7, 3, 2, 4], 1, -1)


def test_a_card_whose_condition_fails_cannot_be_stacked():
    zap = abilities("{when: played, if: {holding: 9}, do: [{draw: 2, to: next player}]}")
    table = table_with("uno", {"zap": zap}, 3, {"stacking": True})
    hands = ["red-zap red-9 red-5", "blue-zap blue-5 blue-5", "blue-5"]
    play(match := Match.dealt(table, 1, {"hands": hands, "stock": "red-5 red-5 red-5"}), "red-zap")
    assert legal(match) == ["accept"]


@both_engines
def test_of_tied_players_the_one_who_plays_soonest_leads(game):
    play(
        match := deal(
            game, "{steal: 1, from: leading player}", "red-zap red-5", *REST[:1], "red-9 red-9", "red-5 red-9"
        ),
        "red-zap",
    )
    assert sizes(match) == [2, 3, 1, 2]


@both_engines
def test_a_hand_that_an_effect_empties_goes_out_after_the_cards_player(game):
    rules = {"first_out_wins": False}
    match = deal(game, "{discard: 1, to: other players}", "red-zap", REST[0], "red-9", rules=rules)
    assert told(play(match, "red-zap"))[-2:] == ["A is out and comes 1st", "C is out and comes 2nd"]
    assert match.turn == 1


@both_engines
def test_giving_the_last_cards_away_goes_out_with_nothing_to_pick(game):
    assert "A is out and comes 1st" in told(play(deal(game, "{give: 2}", "red-zap red-5 red-9"), "red-zap"))


@both_engines
def test_while_cards_are_picked_nothing_else_may_be_done(game):
    play(match := deal(game, "{give: 2}", rules={"jump_in": True} if game == "uno" else {}), "red-zap")
    assert refusal(match, "red-5") == 'First pick one card to give, as in "give red-5".'
    assert refusal(match, "give blue-9") == "You have no blue 9." and not legal(match, 1)
    restored = Match.from_json(match.to_json())
    play(restored, "give red-9", "give blue-5")
    assert (restored.view(0).hand, restored.turn) == (("red-5",), 1)
    assert refusal(restored, "give blue-5").startswith(("No card is asking", "There is nothing to give"))


def test_a_hand_that_an_effect_leaves_at_one_card_cannot_be_caught():
    play(match := deal("uno", "{discard: 1, to: leading other player}"), "red-zap")
    assert match.view(0).called == (2,) and "catch" not in legal(match)


def test_a_chain_goes_on_after_a_gift():
    play(match := deal("uno", "{give: 1}", "red-zap blue-zap red-5 red-9", rules={"chains": True}), "red-zap")
    play(match, "give red-5")
    assert match.turn == 0 and "blue-zap" in legal(match)


@pytest.mark.parametrize(("per", "held"), [("", 5), (", per: card played", 5), (", per: player", 11)])
def test_a_set_acts_for_each_card_but_is_counted_once(per, held):
    match = deal(
        "uno", f"{{draw: 1, to: chosen player{per}}}", "red-zap blue-zap red-5", rules={"sets": True}
    )
    play(match, "red-zap blue-zap 1")
    assert sizes(match)[1] == held


def test_whoever_jumps_in_chooses_a_player_too():
    match = deal("uno", "{steal: 1}", "red-zap red-5", REST[0], "red-zap red-9", rules={"jump_in": True})
    assert match.checked(0, "red-zap 3").named("ABCD") == "Red Zap, choosing D"
    play(match, "red-zap 3")
    match.play(2, "red-zap 1")
    assert (sizes(match), match.turn) == ([2, 2, 2, 3], 3)


@both_engines
def test_a_skip_that_is_aimed_costs_that_player_their_next_turn(game):
    play(
        match := deal(game, "{skip: 1, to: chosen player}", "red-zap red-5", "red-9 red-5 red-5"), "red-zap 2"
    )
    assert model(match).fact("missing", 2).text == "Loses 1 turn"
    assert told(play(match, "red-9"))[-1] == "C is skipped" and match.turn == 3


@both_engines
def test_a_revealed_hand_lies_face_up_until_everyone_else_has_had_a_turn(game):
    play(match := deal(game, "reveal"), "red-zap 2")
    seats = []
    while model(match).zone("hand", 2):
        seats.append(match.turn)
        play(match, "pass" if "pass" in legal(match) else legal(match)[0 if game == "president" else -1])
    assert list(dict.fromkeys(seats)) == [1, 2, 3, 0]


def test_a_card_that_is_drawn_is_shown_and_acts_before_the_turn_moves_on():
    match = deal(
        "uno",
        "reverse, {draw: 1}",
        "blue-9 blue-9",
        when="drawn",
        top="blue-zap",
        rules={"play_drawn_card": False},
    )
    assert "A has drawn a blue Zap, which acts at once" in told(play(match, "draw"))
    assert (sizes(match)[0], match.turn) == (4, 3)


def test_cards_that_draw_one_another_stop_in_the_end():
    table = table_with("uno", {"zap": abilities("{when: drawn, do: [{discard: 20}, {draw: 2}]}")}, 2)
    match = Match.dealt(table, 1, {"hands": ["red-zap red-zap", "red-5"], "stock": "red-5 blue-zap blue-zap"})
    assert sum("acts at once" in line for line in told(play(match, "draw"))) == 1 + MOST_DRAWN_TO_ACT


def test_a_last_card_ability_acts_even_where_last_cards_do_not():
    match = deal(
        "uno",
        "{draw: 2, to: other players}",
        "red-zap",
        when="last card",
        rules={"last_card_acts": False, "first_out_wins": True},
    )
    play(match, "red-zap")
    assert match.outcome and sizes(match) == [0, 5, 4, 6]


@both_engines
@pytest.mark.parametrize("level", ["normal", "expert"])
@pytest.mark.parametrize(
    ("do", "victim"), [("{give: 1, to: chosen player}", 2), ("{discard: 2, to: chosen player}", 3)]
)
def test_a_bot_burdens_the_leader_and_never_helps_a_rival_out(game, level, do, victim):
    match = deal(game, do, "red-zap red-zap red-zap blue-zap blue-zap")
    assert bot_for(match.rules, level, 1).choose(match.view(0)).target == victim


def test_the_card_and_the_rules_page_say_it_in_words():
    zap = abilities(
        "{when: played, if: {on: [blue, nine], at most: 1 card in hand}, do: [peek, {steal: 1}]}",
        "{when: drawn, if: {lacking: 5}, do: [{skip: 1, to: leading player}]}",
    )
    match = Match.dealt(table_with("uno", {"zap": zap}, 3), 1, {})
    assert description_of(match.rules).card_text("red-zap") == (
        "If it is played on blue or a 9 and you hold at most 1 card, you look at the hand of a player you "
        "choose and you steal 1 random card from that player; "
        "when drawn, if you do not hold a 5, whoever has fewest cards loses their next turn"
    )
    page = how_to_play(match)
    assert "When you draw a Zap, if you do not hold a 5" in page and "players who tie for fewest" in page
