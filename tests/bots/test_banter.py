"""What bots say, and how seldom."""

from dataclasses import replace
from functools import cache

import pytest

from game.bots import banter
from game.bots.banter import QUIET_EVENTS, Banter, Moment, moments
from game.logic import Match
from game.logic.kernel.rivals import PLAIN_VOICE, RIVALS
from game.logic.kernel.seats import Seat, Table, introduce
from tests.games import GAMES
from tests.rooms import play_on, room_of


@cache
def talk(game, seed):
    """For each seat and a spectator, what is heard in a deal: when, from whom, and whether at its end."""
    room = room_of(game, "Mei", *["bot:normal"] * max(1, GAMES[game].usual_seats - 1), seed=seed)
    heard = {seat: [] for seat in (None, *range(len(room.table.seats)))}
    banters = {seat: Banter(room.table) for seat in heard}

    def listen(events):
        for seat, talker in banters.items():
            view = room.match.view(seat)
            if reaction := talker.hear([event.seen_by(seat) for event in events], view):
                heard[seat].append((len(view.history), reaction, bool(view.outcome)))

    room.listeners.append(listen)
    play_on(room)
    return heard


def test_every_character_has_lines_for_every_moment():
    for lines in (PLAIN_VOICE, *(rival.voice for rival in RIVALS.values())):
        assert set(lines) == set(Moment) and all(lines.values())


@pytest.mark.parametrize("game", GAMES)
def test_what_is_said_is_the_same_whichever_hand_is_seen_or_none(game):
    deals = [talk(game, seed) for seed in range(3)]
    assert any(heard[None] for heard in deals)
    assert all(said == heard[None] for heard in deals for said in heard.values())


@pytest.mark.parametrize("game", GAMES)
def test_only_bots_speak_and_a_silence_follows_until_the_deal_ends(game):
    for seed in range(3):
        last = -QUIET_EVENTS
        for when, reaction, is_over in talk(game, seed)[None]:
            assert reaction.seat != 0 and (is_over or when - last >= QUIET_EVENTS)
            last = when


def test_a_bomb_is_a_coup_for_its_player_and_a_blow_to_whoever_it_beats():
    hands = ["3S 4S 5S", "9S 9H 9D 9C 3H 4H", "6D 7D 8D"]
    match = Match.new("landlord", setup={"hands": hands, "kitty": "QS QH 2D", "first_bidder": 0})
    match.play(0, "bid 3")
    assert not list(moments(match.play(0, "3S"), match.view(None)))
    assert set(moments(match.play(1, "9 9 9 9"), match.view(None))) == {(Moment.HIT, 0), (Moment.COUP, 1)}


def test_a_catch_is_a_moment_for_both():
    match = Match.new(
        "uno", 2, setup={"hands": ["red-5 red-6", "red-1 blue-2"], "stock": "red-9 blue-3 blue-4"}
    )
    assert list(moments(match.play(0, "red-5"), match.view(None))) == [(Moment.LAST_CARD, 0)]
    assert set(moments(match.play(1, "catch"), match.view(None))) == {(Moment.CAUGHT, 0), (Moment.COUP, 1)}


@pytest.mark.parametrize(
    ("seat", "voice"),
    [
        (replace(introduce([Seat(bot="easy")])[0], name="Renard"), RIVALS["fox"].voice),
        (Seat("Renard", bot="easy"), PLAIN_VOICE),
    ],
)
def test_a_rival_keeps_its_voice_under_any_name(monkeypatch, seat, voice):
    monkeypatch.setattr(banter, "_CHANCES", dict.fromkeys(Moment, 1))
    match = Match.new("president", 3, setup={"hands": ["3S", "5S 6S", "7S 8S"]})
    table = Table(introduce([seat, Seat(), Seat()]))
    assert Banter(table).hear(match.play(0, "3S"), match.view(None)).words in voice[Moment.WON]


def test_a_last_card_is_nothing_to_remark_on_in_a_game_of_tricks():
    match = Match.new("whist", setup={"hands": ["2C 3C", "4C 5C", "6C 7C", "8C 9C"]})
    assert not [*moments(match.play(0, "2C"), match.view(None))]
