"""Players' names in a typed move. The rules know seats by number alone."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from game.logic.english import plain
from game.logic.errors import IllegalMove
from game.logic.kernel.cards import Cards
from game.logic.kernel.moves import Move
from game.logic.kernel.notation import LONGEST_MOVE, SEAT, words_of
from game.logic.kernel.rules import AnyRules
from game.logic.kernel.telling import Names
from game.logic.kernel.view import View
from game.logic.wording import refused


def named_in(text: str, names: Names) -> Iterator[tuple[list[str], int, list[str]]]:
    """Each seat whose name the text holds, between the words before it and those after.

    Letter case counts only between names that differ in nothing else.
    """
    words, spelt = words_of(text), [words_of(name) for name in names]
    as_typed = [plain(name) in plain(text) for name in names]
    for seat, name in enumerate(spelt):
        is_outdone = not as_typed[seat] and any(as_typed[at] for at, own in enumerate(spelt) if own == name)
        for at in range(len(words)) if name and not is_outdone else ():
            if words[at : at + len(name)] == name:
                yield words[:at], seat, words[at + len(name) :]


def readings_of(rules: AnyRules, hand: Cards, names: Names, text: str) -> dict[str, Move]:
    """Each move that the text could be, legal or not, by its spelling with no name in it."""
    spellings = [text] + [
        " ".join([*before, SEAT, str(seat + rules.first_seat), *after])
        for before, seat, after in named_in(text if len(text) <= LONGEST_MOVE else "", names)
        if before and before[-1] != SEAT
    ]
    readings = {}
    for spelling in spellings:
        with suppress(IllegalMove):
            readings[spelling] = rules.parse(spelling, hand)
    return readings


def with_seat_numbers(rules: AnyRules, view: View, seat: int, names: Names, text: str) -> str:
    """A seat's typed move, with a number for the player that it names. Raises IllegalMove if in doubt.

    In another's view it goes by the seat's shouts, and so tells nothing of any hand.
    """
    hand, legal = (view.hand, view.legal_moves) if seat == view.seat else ((), rules.shouts(view, seat))
    readings = readings_of(rules, hand, names, text)
    fitting = {way: each for each, move in readings.items() if (way := rules.listed(move, legal))}
    if len(fitting) > 1:
        ways = (f'"{_spelt_out(way, each)}" ({way.named(names)})' for way, each in fitting.items())
        raise refused("common.two_readings", ways=ways)
    if not fitting:
        for move in readings.values():
            _require_rival(rules, move, legal, names)
    return next(iter([*fitting.values(), *readings, text]))


def _spelt_out(way: Move, typed: str) -> str:
    if way.target is not None:
        return f"{replace(way, target=None)} {SEAT} {way.target}"
    return typed if SEAT in typed.split() else str(way)


def _require_rival(rules: AnyRules, move: Move, legal: Sequence[Move], names: Names) -> None:
    """The rules would refuse it too, but by seat numbers, which no table shows."""
    ways = [way for way in legal if rules.listed(replace(move, target=None), [way])]
    rivals = list(dict.fromkeys(names[way.target] for way in ways if way.target is not None))
    if rivals and all(way.choice == move.choice for way in ways):
        raise refused(
            "common.which_rival", rivals=rivals, swaps=ways[0].swaps, play=replace(ways[0], target=None)
        )
