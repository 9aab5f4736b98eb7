"""Whether all that a game's table model holds can be seen and used at the terminal."""

import io
import re

from game.logic import Match
from game.logic.engines import description_of
from game.logic.kernel.seats import Seat, Table
from game.logic.modes.series import Series
from game.room.connection import LocalConnection
from game.room.room import Room
from game.storage.home import Home
from game.terminal.game_loop import GameLoop
from game.terminal.inputs import InputLine
from game.terminal.screen import Screen
from tests.terminal.playing import TypedAhead

NAMES = ["Mei", "小雨", "Ann Lee", "Tom", "Ines", "Olu", "Zoë", "Raj", "Kim", "Bo"]


class WithoutBots(LocalConnection):
    bot_due = None


def check_terminal(match):
    """Sit at a copy of the match as the seat to move, and hold what is printed against its model."""
    seat = match.turn or 0
    room = _room(match, seat)
    model = description_of(match.rules).describe(match.view(seat), room.table, room.series.standings)
    asked = {zone: _inspect(model, zone) for zone in range(len(model.zones)) if model.zones[zone].pieces}
    cards = {piece.card: f"inspect {piece.card}" for piece in model.pieces.values() if piece.text}
    at_once, *answers = _answers(room, "board", "hand", "moves", *asked.values(), *cards.values())
    board, hand, moves, *answers = answers
    zones, texts = answers[: len(asked)], answers[len(asked) :]

    _check_board(model, board)
    assert board in at_once or model.results
    for at, answer in zip(asked, zones, strict=True):
        pieces = model.zones[at].pieces
        is_close_look = len(pieces) == 1 and model.zones[at].shape in ("row", "trick")
        _shows(answer, *(piece.title if is_close_look else piece.short for piece in pieces))
    for card, answer in zip(cards, texts, strict=True):
        _shows(answer, *{piece.text for piece in model.pieces.values() if piece.card == card})
    _shows(hand, *(piece.short for piece in model.hand), *(key for row in model.keys for key in row))
    _shows(hand, *(piece.text for piece in model.hand if not piece.is_familiar))
    if results := model.results:
        _shows(at_once, results.headline, *results.notes)
        for finish in results.finishes:
            _shows(at_once, f"{finish.place} {finish.name}")
            _shows(at_once, *(f"{each.label} {each.working} {each.note}" for each in finish.scores))
    _shows(moves, *(offer.id for offer in model.offers))
    for offer in model.offers:
        _check_offer(match, seat, offer)


def _check_board(model, board):
    _shows(board, model.prompt)
    for fact in (*model.facts, *(fact for player in model.players for fact in player.facts)):
        what, counts = zip(*fact.counts, strict=True) if fact.counts else ((), ())
        _shows(board, fact.text, " ".join(what), " ".join(map(str, counts)))
    for player in model.players:
        line = next(line for line in board.split("\n") if re.match(rf"(▶ )?(\d+ )?{player.name}\b", line))
        own = board[board.index(line) :][: len(line) + 100]  # a long line runs on to the next
        _shows(own, player.role.title, player.says, *(fact.text for fact in player.facts))
        _shows(own, "" if model.trick else str(player.cards or ""))
        assert line.startswith("▶") == (player.seat == model.turn)
    for zone in model.zones:
        in_sight = {"pile": zone.pieces[-1:], "folded": ()}.get(zone.shape, zone.pieces)
        if zone.in_play:
            _shows(board, *(word for piece in in_sight for word in piece.short.split()))
            _shows(board, *(piece.note for piece in in_sight if not zone.holds_one))
            _shows(board, *(f"{piece.typed} ready" for piece in in_sight if piece.actions))
        else:
            _shows(
                board,
                *(piece.short for piece in in_sight if piece.is_familiar),
                zone.title if in_sight else "",
            )
            _shows(
                board,
                *(f"{each.title}: {each.text}" for each in in_sight if each.text and not each.is_familiar),
            )
        _shows(board, f"{zone.title} {zone.face_down}" if zone.face_down else "")


def _check_offer(match, seat, offer):
    expected, room = Match(match.rules, match.state.copy()), _room(match, seat)
    events = expected.play(seat, offer.move)
    _answers(room, offer.id)
    made, meant = (each.view(None) for each in (room.match, expected))
    assert [*map(type, made.history)] == [*map(type, meant.history)] and events, offer
    assert made == meant or match.rules.timed, offer  # where the time at the prompt is in the view


def _room(match, seat):
    seats = [Seat(name, bot=None if at == seat else "easy") for at, name in enumerate(NAMES)]
    series = Series(0, Match(match.rules, match.state.copy()))
    return Room.laid(Table(tuple(seats[: match.rules.seats]), wager="Tea"), series, None)


def _inspect(model, at):
    zone = model.zones[at]
    return f"inspect {zone.id}" if zone.seat is None else f"inspect {model.player(zone.seat).name} {zone.id}"


def _answers(room, *lines):
    """What is printed before the first prompt, and then after each line, without the frames."""
    output, answers, to_type = io.StringIO(), [], iter(lines)

    class Reader(TypedAhead):
        def ask(self, prompt):
            if "when you are ready" in prompt:
                return InputLine("")
            rows = re.sub("[─━│┃╭╮╰╯┏┓┗┛]", " ", output.getvalue()).split("\n")
            answers.append("\n".join(" ".join(row.split()) for row in rows))
            output.seek(0)
            output.truncate()
            if (line := next(to_type, None)) is None:
                raise EOFError
            return InputLine(line)

    screen = Screen(output)
    GameLoop(WithoutBots(room), Home.of_user(), screen, Reader(None, screen)).play()
    return answers


def _shows(printed, *texts):
    for text in texts:
        assert " ".join(text.split()) in " ".join(printed.split()), printed
