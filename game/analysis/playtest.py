"""Bots try a game out: how long a deal is, who wins it, and which of its rules never fire."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from game.analysis.bouts import Bout, Study, Tally
from game.analysis.firing import Feature, features_of, unfired
from game.analysis.simulation import GameResult, simulate
from game.bots.bot import check_level
from game.logic.content import Content
from game.logic.kernel.chance import derive_seed
from game.logic.kernel.rules import AnyRules
from game.logic.match import Match, Snapshot

USUAL_DEALS = 300
SKILLED, WEAKER = "normal", ("easy", "random")
_A_BOUT = 10
_A_MATCH = 20
"""Deals that are watched as one match, which is enough for the rules of a long one to come into play."""


class Length(NamedTuple):
    """Of a deal between equal bots, in moves: the 10th percentile, the median and the 90th."""

    short: int
    usual: int
    long: int


class Playtest(Study):
    """Three kinds of deal take turns, so that a test that is cut short has something to say of each."""

    def __init__(self, content: Content, rules: AnyRules, deals: int, level: str, seed: int = 0) -> None:
        """Equal bots of that level play `deals`, and more are played for the rest. Raises SetupError."""
        check_level(rules.game, level)
        self.rules, self._deals, self._seed = rules, deals, seed
        self._table = Match.dealt(rules, 0, {}).snapshot()  # which carries only the cards needed
        self._lengths: list[int] = []
        self.anyone, self.first_seat = Tally("Anyone"), Tally("The first to move")
        self.holders: dict[str, Tally] = {}
        """By family, how those who were dealt a card fared."""
        self.skill = {weaker: Tally(weaker) for weaker in WEAKER if rules.seats > 1}
        """Of one skilled bot, at a table of those of that level."""
        self.unfired, self.watched = features_of(rules, content), 0
        """The features that have made no difference yet, and in how many deals."""
        self.has_features = bool(self.unfired)
        rounds = -(-deals // (3 * rules.seats))
        kinds = [self._equal_bouts(deals, level), *(self._skill_bouts(each, rounds) for each in self.skill)]
        turns = zip_longest(*kinds, self._watched_bouts(deals))
        total = 2 * deals + len(self.skill) * rounds * rules.seats
        super().__init__((bout for turn in turns for bout in turn if bout), total)

    @property
    def count(self) -> str:
        return f"{self.first_seat.games:,} of {self._deals:,} {self.rules.game.deal_word}s"

    @property
    def length(self) -> Length:
        moves = sorted(self._lengths) or [0]
        return Length(moves[len(moves) // 10], moves[len(moves) // 2], moves[-1 - len(moves) // 10])

    @property
    def cards(self) -> list[Tally]:
        """The `holders`, best first."""
        return sorted(self.holders.values(), key=lambda tally: -tally.win_rate)

    def _equal_bouts(self, deals: int, level: str) -> Iterator[Bout]:
        """Each deal is shuffled afresh, or else the intervals would be too narrow."""
        for done in range(0, deals, _A_BOUT):
            seeds = [derive_seed(self._seed, deal) for deal in range(done, min(deals, done + _A_BOUT))]
            yield Bout(
                len(seeds), partial(_played, self._table, [level] * self.rules.seats, 1, seeds), self._tally
            )

    def _tally(self, results: Sequence[GameResult]) -> None:
        for result in results:
            self._lengths.append(result.moves)
            self.first_seat.add(result.wins[result.opener])
            self.first_seat.draws += result.is_draw
            for has_won, hand in zip(result.wins, result.hands, strict=True):
                self.anyone.add(has_won)
                faces = [self.rules.faces[card] for card in hand] if all(result.hands) else []
                for family, name in {face.family: face.name for face in faces}.items():
                    self.holders.setdefault(family, Tally(name)).add(has_won)

    def _skill_bouts(self, weaker: str, rounds: int) -> Iterator[Bout]:
        """In a round, the skilled bot plays the same cards from every seat."""
        seats = self.rules.seats
        levels, at_once = [SKILLED, *[weaker] * (seats - 1)], max(1, _A_BOUT // seats)

        def tally(results: Sequence[GameResult]) -> None:
            for result in results:
                self.skill[weaker].add(result.wins[0])

        for done in range(0, rounds, at_once):
            seeds = [
                derive_seed(self._seed, weaker, each) for each in range(done, min(rounds, done + at_once))
            ]
            yield Bout(len(seeds) * seats, partial(_played, self._table, levels, seats, seeds), tally)

    def _watched_bouts(self, deals: int) -> Iterator[Bout]:
        """Only what has not fired yet is watched, so these soon cost little or nothing."""

        def tally(count: int, idle: set[str]) -> None:
            self.unfired = [each for each in self.unfired if each.words in idle]
            self.watched += count

        for done in range(0, deals, _A_MATCH):
            count, seed = min(_A_MATCH, deals - done), derive_seed(self._seed, "watched", done)
            yield Bout(
                count, partial(_watched, self._table, self.unfired, count, seed), partial(tally, count)
            )


def _played(table: Snapshot, levels: Sequence[str], games: int, seeds: Sequence[int]) -> list[GameResult]:
    rules = table.rules()
    return [result for seed in seeds for result in simulate(rules, levels, games, seed)]


def _watched(table: Snapshot, features: Sequence[Feature], deals: int, seed: int) -> set[str]:
    return unfired(table.rules(), features, deals, seed) if features else set()
