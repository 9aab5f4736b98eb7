"""An Arcade Run: five rounds of one deal each, with the slot machine after the second and the fourth."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import lru_cache
from typing import NamedTuple, Self

from game.logic.content import Content, shipped_content
from game.logic.content.slots import Machine, Spin
from game.logic.engines import engine_of
from game.logic.english import counted
from game.logic.errors import IllegalMove, SetupError
from game.logic.kernel.chance import derive_seed
from game.logic.kernel.codec import dump, load
from game.logic.kernel.options import Value
from game.logic.kernel.pack import Pack
from game.logic.kernel.rules import AnyRules
from game.logic.kernel.seats import Seat, Table, introduce
from game.logic.kernel.view import Outcome, is_draw
from game.logic.match import rules_for
from game.logic.modes.deal_code.fingerprints import faces_in_play, meaning
from game.logic.modes.scorecard import NotedRound, Round, RunKind, Scorecard, Spins, Stop
from game.logic.modes.series import Series
from game.logic.rules_page import preset_name

BOT_LEVELS = "normal", "expert"
"""The usual one first. None is easier than that, so no choice of bots can flatter a high score."""
FIRST_PRIZE = 100
DRAW_PRIZE = FIRST_PRIZE // 2


@dataclass(frozen=True)
class Mode:
    """One way to play a round."""

    game: str
    name: str = field(compare=False)
    seats: int
    options: Mapping[str, Value] = field(default_factory=dict)
    deck: str | None = None

    def rules(self, content: Content | None = None) -> AnyRules:
        return rules_for(self.game, self.seats, self.options, self.deck, content)


CLASSIC_MODES = (
    Mode("crazy_eights", "Against one bot", 2),
    Mode("crazy_eights", "Against two bots", 3),
    *(
        Mode("make24", f"{cards} cards, {operators}", 1, {"cards": cards, "operators": operators})
        for operators in ("basic", "extended")
        for cards in (4, 5, 6)
    ),
)


def game_night_modes(content: Content, people: int) -> Iterator[Mode]:
    """Each preset of each game with seats for them all."""
    for game in content.games.values():
        seats = max(people, game.usual_seats, 2)  # a round pays by place, so nobody plays alone
        if seats in game.seats:
            for name, options in engine_of(game).presets(game).items():
                yield Mode(game.id, name, seats, options.model_dump(), game.preset_decks.get(name))


@lru_cache(maxsize=16)
def mode_name(kind: RunKind, rules: AnyRules) -> str:
    """Of the mode in which a round has these rules."""
    table, options = (rules.game.id, rules.seats), rules.options.model_dump().items()
    for mode in CLASSIC_MODES if kind is RunKind.CLASSIC else ():
        if (mode.game, mode.seats) == table and mode.options.items() <= options:
            return mode.name
    return preset_name(rules)


def prize(seats: int, place: int) -> int:
    """What a round of a Game night pays."""
    return round(FIRST_PRIZE * (seats - place) / (seats - 1))


def prizes(places: Sequence[int]) -> list[int]:
    return [DRAW_PRIZE if is_draw(places) else prize(len(places), place) for place in places]


def _terms(machine: Machine | None) -> object:
    return machine and (machine.odds, machine.pays, machine.free_spin)


def _play_of(pack: Pack) -> object:
    return meaning(faces_in_play(pack, pack.decks[0])), pack.decks[0]


class Payout(NamedTuple):
    points: int
    total: int
    """With those points."""


class RoundInPlay(NamedTuple):
    table: Table
    series: Series


@dataclass
class ArcadeRun:
    seed: int
    """Secret: the seed of each round and spin derives from it, and tells nothing of the next."""
    card: Scorecard
    playing: RoundInPlay | None = None
    decided: Spin | None = None
    """A spin whose lever has been pulled. It reaches the scorecard when its player moves on."""
    content: Content = field(default_factory=shipped_content, compare=False, repr=False)
    """The cards for the rounds to come. It is not saved, since a round in play has its own pack."""

    @classmethod
    def new(
        cls,
        kind: RunKind,
        people: Sequence[Seat],
        machine: Machine | None,
        seed: int,
        began: datetime,
        with_mods: bool = False,
    ) -> Self:
        """Raises SetupError."""
        if not 1 <= len(people) <= kind.most_people:
            raise SetupError(f"a {kind} run takes from 1 to {counted(kind.most_people, 'player')}")
        return cls(seed, Scorecard(kind, introduce(people), machine, began, with_mods=with_mods))

    def was_altered(self, installed: Content) -> bool:
        """Whether mods have changed its odds or how a round was played. New names and pictures do neither.

        A noted round has kept no cards, so it is taken to have had those of the round in play if that is of
        the same game, or else those that are installed.
        """
        shipped, entries = shipped_content(), self.card.entries
        dealt = [(each.game, each.ending.pack) for each in entries if isinstance(each, Round)]
        if self.playing:
            rules = self.playing.series.match.rules
            dealt.append((rules.game.id, rules.pack))
        noted = {each.game for each in entries if isinstance(each, NotedRound)} - dict(dealt).keys()
        dealt += ((game, installed.usual_pack(installed.games[game])) for game in noted)
        return _terms(self.card.machine or shipped.machine) != _terms(shipped.machine) or any(
            game not in shipped.games or _play_of(pack) != _play_of(shipped.usual_pack(shipped.games[game]))
            for game, pack in dealt
        )

    @property
    def modes(self) -> list[Mode]:
        card = self.card
        return list(
            CLASSIC_MODES
            if card.kind is RunKind.CLASSIC
            else game_night_modes(self.content, len(card.people))
        )

    @property
    def turn(self) -> int:
        """The person who spins next, or who picks the game: whoever trails, and those tied by turns."""
        card = self.card
        if card.stop and card.stop.is_spin:
            return len(self._spins_so_far)
        people, scores = len(card.people), card.scores
        played = sum(not isinstance(entry, Spins) for entry in card.entries)
        return min(range(people), key=lambda person: (scores[person], (person - played) % people))

    def played_at(self, stop: int) -> tuple[str, str] | None:
        """The game's id and the mode's name, where a round has been played or is under way."""
        match self.card.entries[stop:]:
            case [NotedRound(game, mode), *_]:
                return game, mode
            case [Round() as played, *_]:
                rules = played.match.rules
            case [] if self.playing and stop == self.card.passed:
                rules = self.playing.series.match.rules
            case _:
                return None
        return rules.game.id, mode_name(self.card.kind, rules)

    def begin_round(self, mode: Mode, level: str = BOT_LEVELS[0]) -> RoundInPlay:
        """Deal, with whoever picked in the first seat. Raises IllegalMove."""
        stop, people = self._require(spin=False), self.card.people
        if self.playing:
            raise IllegalMove("A round is already under way.")
        if mode not in self.modes or level not in BOT_LEVELS:
            raise IllegalMove("This run does not offer that game.")
        bots = [Seat(bot=level)] * (mode.seats - len(people))
        seats = introduce([*people[self.turn :], *people[: self.turn], *bots])
        series = Series.new(mode.rules(self.content), derive_seed(self.seed, "round", stop.number))
        series.deals = 1
        self.playing = RoundInPlay(Table(seats, f"Arcade Run, round {stop.number}"), series)
        return self.playing

    def payouts(self, outcome: Outcome) -> dict[int, Payout]:
        """What the round in play pays each person for ending so, by their seat."""
        assert self.playing
        card, seats, by_place = self.card, self.playing.table.seats, self.card.kind is RunKind.GAME_NIGHT
        earned = prizes(outcome.places) if by_place else outcome.points
        scores = dict(zip(map(seats.index, card.people), card.scores, strict=True))
        return {seat: Payout(earned[seat], score + earned[seat]) for seat, score in scores.items()}

    def finish_round(self) -> None:
        """Put the finished deal on the scorecard. Raises IllegalMove."""
        playing, card = self.playing, self.card
        if not playing or not (outcome := playing.series.match.outcome):
            raise IllegalMove("No round has just ended.")
        paid = {playing.table.seats[seat]: payout.points for seat, payout in self.payouts(outcome).items()}
        ending, points = playing.series.match.snapshot(), tuple(paid[person] for person in card.people)
        pack = load(Pack, {**dump(ending.pack), "images": {}})  # a mod's may be megabytes, and are not shown
        card.entries.append(Round(playing.table.seats, replace(ending, pack=pack), points))
        self.playing = None

    def spin(self, bet: int) -> Spin:
        """Decide the spin. Asking again, whatever the bet, gives the same one. Raises IllegalMove."""
        stop, card = self._require(spin=True), self.card
        assert card.machine
        seed = derive_seed(self.seed, "spin", stop.number, self.turn)
        self.decided = self.decided or card.machine.spin(card.scores[self.turn], bet, seed)
        return self.decided

    def move_on(self) -> None:
        """Leave the machine, with the spin's result if there was one. Raises IllegalMove."""
        self._require(spin=True)
        self.card.entries[self.card.passed :] = [Spins((*self._spins_so_far, self.decided))]
        self.decided = None

    @property
    def _spins_so_far(self) -> tuple[Spin | None, ...]:
        match self.card.entries[self.card.passed :]:
            case [Spins(spins)]:
                return spins
        return ()

    def _require(self, *, spin: bool) -> Stop:
        stop = self.card.stop
        if stop is None or stop.is_spin != spin:
            raise IllegalMove(f"{stop} comes next." if stop else "The run is over.")
        return stop
