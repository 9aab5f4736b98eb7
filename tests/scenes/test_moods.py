"""How the faces at a table look. None of this needs a window."""

from functools import cache

import pytest

from game.logic import Match
from game.scenes.portrait import Expression
from game.scenes.table.moods import Moods
from game.ui.geometry import Point
from tests.games import GAMES
from tests.rooms import play_on, room_of


def place_of(seat):
    return Point(400 * seat, 0)


def faces(moods, seats, seconds=0.5):
    moods.update(seconds)
    return [moods.expression(seat, place_of, may_blink=False) for seat in range(seats)]


@cache
def seen(game):
    """For each seat and a spectator, every face after each move of a deal."""
    room = room_of(game, "Mei", *["bot:easy"] * max(1, GAMES[game].usual_seats - 1), seed=1)
    seats = len(room.table.seats)
    moods = {seat: Moods(room.match.rules) for seat in (None, *range(seats))}
    shown = {seat: [] for seat in moods}

    def listen(events):
        for seat, each in moods.items():
            each.hear([event.seen_by(seat) for event in events], room.match.view(seat))
            shown[seat].append(faces(each, seats, 1))

    room.listeners.append(listen)
    play_on(room)
    return shown


@pytest.mark.parametrize("game", GAMES)
def test_the_faces_are_the_same_whichever_hand_is_seen_or_none(game):
    shown = seen(game)
    assert all(each == shown[None] for each in shown.values())
    assert len({face.mood for table in shown[None] for face in table}) >= 3


def test_no_face_depends_on_a_hidden_card():
    def after_a_lead(second, third):
        match = Match.new("president", seats=3, setup={"hands": ["3S 4S 5S", second, third]})
        moods = Moods(match.rules)
        moods.hear(match.play(0, "3S"), match.view(1))
        return faces(moods, 3)

    assert after_a_lead("2S 2H AS", "3H 3D 4H") == after_a_lead("3H 3D 4H", "2S 2H AS")
    assert after_a_lead("2S 2H AS", "3H 3D 4H") == [
        Expression("calm", 1),
        Expression("thinking"),
        Expression("calm", -1),
    ]


def test_a_bomb_a_last_card_and_a_win_each_show_and_partners_do_not_fear_each_other():
    hands = ["3S 4S 5S", "9S 9H 9D 9C 3H", "6D 7D 8D"]
    match = Match.new("landlord", setup={"hands": hands, "kitty": "QS QH 2D", "first_bidder": 0})
    moods = Moods(match.rules)

    def after(*moves, seconds=0.5):
        for move in moves:
            moods.hear(match.play(match.turn, move), match.view(None))
        return [face.mood for face in faces(moods, 3, seconds)]

    assert after("bid 3", "3S", "9S 9H 9D 9C") == ["shocked", "smug", "thinking"]
    assert after(seconds=3) == ["worried", "calm", "thinking"]
    assert after("pass", "pass", "3H", seconds=3) == ["beaten", "happy", "happy"]


def test_a_face_blinks_now_and_then_if_it_may():
    moods, blinks = Moods(Match.new("uno").rules), []
    for _ in range(200):
        moods.update(0.05)
        blinks.append(moods.expression(0, place_of, may_blink=True).blinks)
        assert not moods.expression(0, place_of, may_blink=False).blinks
    assert 0 < sum(blinks) < 12
