import io
import re
from queue import SimpleQueue

import pytest

from game.logic.engines import engine_of
from game.logic.kernel.seats import Seat, Table
from game.logic.modes.series import Series
from game.room.connection import LocalConnection
from game.room.room import Room
from game.terminal.game_loop import GameLoop
from game.terminal.inputs import InputLine
from game.terminal.party import RoomInput
from game.terminal.screen import Screen
from game.terminal.table_printer import TablePrinter
from tests.games import GAMES
from tests.random_play import any_move, deal
from tests.terminal.playing import ERASE, TypedAhead, moves_made, room_with, typed


def two_people():
    return room_with("president", "Mei,bot,Tom", "3S KH QH", "4S 3D", "9C JD AD")


def test_no_screenful_holds_two_hands_or_a_hand_and_the_cover():
    screens = typed(two_people(), "", "3", "", "9", "pass", "").split(ERASE)
    holders = [("K♥" in screen, "A♦" in screen, "Pass to" in screen) for screen in screens]
    assert all(sum(shown) <= 1 for shown in holders)
    assert all(map(any, zip(*holders, strict=True)))


def test_a_covered_hand_gives_no_hints_and_takes_no_moves():
    room = two_people()
    shown = typed(room, "hint", "moves", "table", "3S")
    assert "Pass to Mei" in shown
    assert "The hands are covered" in shown
    assert not any(card in shown for card in ("3♠", "KH", "K♥"))
    assert room.moves_made == 0


def test_the_recap_tells_only_what_a_person_missed():
    *_, toms, _, meis, _ = typed(two_people(), "", "3", "", "9", "").split(ERASE)
    assert "Mei plays a 3\n  Fox plays a 4" in toms
    assert "Fox plays a 4\n  Tom plays a 9" in meis
    assert "Mei plays a 3" not in meis


def test_a_person_sees_the_card_they_drew_before_the_cover_drops():
    room = room_with("crazy_eights", "Mei,Tom", "3S", "4S", stock="9H QD KD KC")
    _, meis, cover = typed(room, "", "draw", "").split(ERASE)
    assert meis.index("New: Q♦") < meis.index("Enter covers your hand")
    assert "Pass to Tom" in cover
    assert "Q♦" not in cover


def test_cards_forced_on_a_covered_hand_are_pointed_out_to_its_holder_alone():
    hands, options = ("3H 4C 5C", "2H 6C"), {"action_cards": True}
    room = room_with("crazy_eights", "Mei,Tom", *hands, options=options, stock="9H QD KD KC JC")
    screens = typed(room, "", "3H", "", "2H", "").split(ERASE)
    assert [screen for screen in screens if "Q♦" in screen] == [screens[-2]]
    assert "New: Q♦ K♦" in screens[-2]


def test_leaving_takes_the_hand_off_the_screen():
    assert typed(two_people(), "", "quit").endswith(ERASE)


def test_hide_covers_the_hand_until_its_owner_asks_again():
    _, shown, hidden, again, _ = typed(two_people(), "", "hide", "").split(ERASE)
    assert ["K♥" in screen for screen in (shown, hidden, again)] == [True, False, True]
    assert "Pass to Mei" in hidden


def uno_table(*hands):
    return room_with("uno", "Mei,Tom,Ann", *hands, options={"jump_in": True}, stock="red-9 red-8 red-7")


def test_the_moment_to_call_comes_with_the_last_card_covered():
    room = uno_table("red-1 blue-2", "green-5 green-6", "green-1 green-2")
    moment = typed(room, "", "red-1", "call").split(ERASE)[-1]
    assert "There is a moment" in moment and "blue-2" not in moment
    assert moves_made(room)[-1] == "Mei calls UNO!"


@pytest.mark.parametrize("probe", ["Tom: red-9", "Tom: green-5", "Tom: draw"])
@pytest.mark.parametrize("lines", [[], [""]], ids=["covered", "holding"])
def test_nothing_typed_for_another_person_tells_what_they_hold(lines, probe):
    rooms = [
        uno_table("blue-1 blue-2 blue-3", toms, "green-1 green-2")
        for toms in ("red-9 green-5", "blue-7 blue-8")
    ]
    with_twin, without = (typed(room, *lines, probe) for room in rooms)
    assert with_twin == without and not any(room.moves_made for room in rooms)


def test_a_person_takes_the_screen_to_jump_in():
    room = uno_table("blue-1 blue-2 blue-3", "red-9 green-5 green-6", "green-1 green-2")
    _, _, cover, toms, _ = typed(room, "", "tom: red-9", "", "red-9").split(ERASE)
    assert "Pass to Tom" in cover and "green-5" in toms and room.match.turn == 2


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("game", [game for game in GAMES if not engine_of(GAMES[game]).timed])
def test_whenever_the_terminal_invites_someone_else_to_look_no_hand_is_on_it(game, seed, home, monkeypatch):
    seats = GAMES[game].usual_seats
    match, chance = deal(game, seats, seed)
    people = [Seat(name) for name in ("Mei", "Tom", "Ann")][: min(seats, chance.randint(2, 3))]
    table = Table((*people, *[Seat(bot="easy")] * (seats - len(people))))
    room, output, prompts = Room.laid(table, Series(seed, match), None), io.StringIO(), iter(range(80))
    on_screen, owners = set(), set()
    show_hand, erase = TablePrinter.show_hand, Screen.erase
    monkeypatch.setattr(
        TablePrinter, "show_hand", lambda self: (on_screen.add(self.view.seat), show_hand(self))
    )
    monkeypatch.setattr(Screen, "erase", lambda self: (on_screen.clear(), erase(self)))

    class Anyone(TypedAhead):
        def ask(self, prompt):
            screen = " ".join(output.getvalue().split(ERASE)[-1].split()) + prompt
            for owner in on_screen - {None}:
                owners.add(owner)
                assert "Pass to" not in screen and len(on_screen - {None}) == 1
                for other in (who.name for who in people if who.name != table.names[owner]):
                    assert not re.search(rf'{other}(>|,  ?press|: \w+")|▶ (\d )?{other}', screen)
            if next(prompts, None) is None or match.outcome:
                raise EOFError
            seat, move = any_move(match, chance)
            name = room.table.names[seat]
            return InputLine(chance.choice(["", "", "hide", f"{name}: {move}", *[str(move)] * 5]))

    screen = Screen(output)
    GameLoop(LocalConnection(room, patient=True), home, screen, Anyone(None, screen)).play()
    assert owners and not on_screen - {None}


@pytest.mark.parametrize("presses", [1, 3])
def test_in_a_room_presses_are_dropped_until_the_keys_have_rested(presses, monkeypatch):
    lines, slips = SimpleQueue(), [""] * presses
    monkeypatch.setattr("game.terminal.inputs.time.sleep", lambda _: slips and lines.put(slips.pop()))
    RoomInput(lines, None, None).forget_presses()
    assert not slips and lines.empty()


def test_a_puzzle_cannot_be_hidden_to_stop_its_clock():
    shown = typed(room_with("make24", "Mei,Tom"), "", "hide")
    assert shown.count("press Enter when you are ready") == 1
