"""Bots against bots, with the seats rotated over the same deals so that luck cancels out."""

import math
import statistics
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.bots.bot import Bot, bot_for
from game.logic.kernel.cards import Cards
from game.logic.kernel.chance import derive_seed
from game.logic.kernel.events import Event
from game.logic.kernel.moves import Move
from game.logic.kernel.rules import AnyRules
from game.logic.kernel.view import winners_of
from game.logic.match import Match
from game.room.room import first_to_act


@dataclass(frozen=True)
class GameResult:
    """One game, with an entry for each player in the order they were named."""

    wins: tuple[bool, ...]
    think_seconds: tuple[list[float], ...]
    opener: int = 0
    """The player who had the first turn."""
    hands: tuple[Cards, ...] = ()
    """As they were dealt."""

    @property
    def moves(self) -> int:
        return sum(map(len, self.think_seconds))

    @property
    def is_draw(self) -> bool:
        return not any(self.wins)


class Turn(NamedTuple):
    seat: int
    move: Move
    delay: float
    """On the table's clock."""
    think_seconds: float
    events: Sequence[Event] = ()

    def make(self, match: Match) -> Sequence[Event]:
        return match.advance(self.delay) + match.play(self.seat, self.move)


@dataclass(frozen=True)
class BotResult:
    bot: str
    win_rate: float
    """The share of games won, alone or not. Nobody wins a draw."""
    ci95: tuple[float, float]
    think_ms_p99: float


def simulate(
    rules: AnyRules,
    levels: Sequence[str],
    games: int,
    seed: int,
    clock: Callable[[], float] = time.perf_counter,
) -> Iterator[GameResult]:
    """Where each player has a deck, it goes round the table with them. The clock times their thinking."""
    seatings = [_decks_moved(rules, shift) for shift in range(len(levels))]
    for number in range(games):
        deal, shift = divmod(number, len(levels))
        seats = [(player + shift) % len(levels) for player in range(len(levels))]
        match = Match.dealt(seatings[shift], derive_seed(seed, deal), {})
        bots = {
            seat: bot_for(match.rules, level, derive_seed(seed, number, seat))
            for seat, level in zip(seats, levels, strict=True)
        }
        thinking: dict[int, list[float]] = {seat: [] for seat in seats}
        opener, hands = seats.index(match.turn or 0), tuple(tuple(match.state.hands[seat]) for seat in seats)
        for turn in play_out(match, bots, clock):
            thinking[turn.seat].append(turn.think_seconds)
        assert match.outcome, "a seat with the turn declined to move"
        winners = winners_of(match.outcome.places)
        yield GameResult(tuple(seat in winners for seat in seats), tuple(thinking.values()), opener, hands)


def play_out(
    match: Match, bots: Mapping[int, Bot], clock: Callable[[], float] = time.perf_counter
) -> Iterator[Turn]:
    """Let the bots finish the deal, and give each move once it has been made."""
    while quickest := first_to_act(match, bots):
        delay, seat = quickest
        began = clock()
        move = bots[seat].choose(match.view(seat))
        turn = Turn(seat, move, delay, clock() - began)
        yield turn._replace(events=turn.make(match))


def _decks_moved(rules: AnyRules, shift: int) -> AnyRules:
    pack = rules.pack
    if not shift or len(pack.decks) == 1:
        return rules
    moved = replace(
        pack,
        deck_ids=pack.deck_ids[-shift:] + pack.deck_ids[:-shift],
        decks=pack.decks[-shift:] + pack.decks[:-shift],
        deck_names=pack.deck_names[-shift:] + pack.deck_names[:-shift],
    )
    return type(rules)(rules.game, rules.seats, rules.options, moved)


def summarise(levels: Sequence[str], games: Sequence[GameResult]) -> list[BotResult]:
    records = []
    for player, level in enumerate(levels):
        rate = statistics.fmean(game.wins[player] for game in games)
        slow = p99(seconds for game in games for seconds in game.think_seconds[player])
        records.append(BotResult(level, rate, wilson_interval(rate, len(games)), slow * 1000))
    return records


def p99(times: Iterable[float]) -> float:
    ordered = sorted(times) or [0.0]
    return ordered[math.ceil(0.99 * len(ordered)) - 1]


def wilson_interval(rate: float, games: int) -> tuple[float, float]:
    """A 95% interval that treats the games as independent, which rotation makes a little cautious."""
    z = 1.96
    middle = rate + z * z / (2 * games)
    reach = z * math.sqrt(rate * (1 - rate) / games + z * z / (4 * games * games))
    low, high = ((middle + side * reach) / (1 + z * z / games) for side in (-1, 1))
    return max(0.0, low), min(1.0, high)
