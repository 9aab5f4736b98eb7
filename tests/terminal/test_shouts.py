from game.logic.games.matching import Matching
from game.logic.kernel.events import Played
from game.logic.kernel.moves import Move
from game.logic.kernel.telling import Gist
from game.logic.match import rules_for
from tests.terminal.playing import ERASE, moves_made, piped, room_with, typed

CATCH = Move("catch", gist=Gist("matching.catch"))


class Catchable(Matching):
    """The least game with a move out of turn: a person may catch whoever has just played, who draws."""

    verbs = ("draw", "catch")
    people = ()

    def shouts(self, view, seat):
        last = view.history[-1]
        return (CATCH,) if seat in self.people and isinstance(last, Played) and last.seat != seat else ()

    def legal_moves(self, state, seat):
        return super().legal_moves(state, seat) + self.shouts(state, seat)

    def resolve(self, state, seat, move):
        if move == CATCH:
            return self.draw(state, state.history[-1].seat, 1, forced=True)
        return super().resolve(state, seat, move)


def table_of(seats):
    usual = rules_for("crazy_eights", 3)
    rules = Catchable(usual.game, 3, usual.options, usual.pack)
    rules.people = [at for at, name in enumerate(seats.split(",")) if name != "bot"]
    return room_with(rules, seats, "3H KC", "4H QC", "5H JC 2C", stock="9H AD KD QD JD")


def test_a_person_is_asked_before_the_next_bot_acts():
    room = table_of("bot,bot,Mei")
    assert 'to type "catch"' in typed(room, "catch")
    assert moves_made(room)[2:5] == [
        "Fox plays the 3 of hearts",
        "Fox must draw 1 card",
        "Owl plays the 4 of hearts",
    ]


def test_enter_lets_the_chance_go():
    room = table_of("bot,bot,Mei")
    typed(room, "")
    assert moves_made(room)[2:] == ["Fox plays the 3 of hearts", "Owl plays the 4 of hearts"]


def test_a_move_that_keeps_the_turn_is_followed_by_another_prompt():
    room = table_of("bot,bot,Mei")
    typed(room, "", "catch", "5H")
    assert moves_made(room)[4:6] == ["Owl must draw 1 card", "Mei plays the 5 of hearts"]


def test_a_piped_line_is_taken_out_of_turn_if_it_is_such_a_move():
    room = table_of("bot,bot,Mei")
    piped(room, "catch")
    assert moves_made(room)[3] == "Fox must draw 1 card"


def test_any_other_piped_line_keeps_until_its_turn():
    room = table_of("bot,bot,Mei")
    assert "Line" not in piped(room, "5H")
    assert moves_made(room)[4] == "Mei plays the 5 of hearts"


def test_anyone_may_shout_by_name_without_lifting_the_cover():
    room = table_of("Mei,Tom,Ann")
    cover = typed(room, "", "3H", "catch", "ann: catch").split(ERASE)[-1]
    assert 'Say who, as in "Tom: catch".' in cover
    assert moves_made(room)[-1] == "Mei must draw 1 card"
    assert "♣" not in cover
    assert "♦" not in cover


def test_a_script_shouts_by_name_too():
    room = table_of("Mei,bot,Ann")
    piped(room, "3H\nAnn: catch")
    assert moves_made(room)[3:5] == ["Mei must draw 1 card", "Fox plays the 4 of hearts"]
