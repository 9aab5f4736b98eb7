"""Profiles with their statistics, and the high scores: one file, so a deal counts for all or for none."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import partial

from game.logic.kernel.codec import Json, dump, load
from game.logic.kernel.seats import Seat, Table, tidy_name
from game.logic.kernel.view import Outcome, winners_of
from game.logic.modes.scorecard import RunKind, Scorecard
from game.logic.modes.series import Series
from game.storage.formats import Format
from game.storage.home import Home
from game.storage.recordings import Recording

HIGH_SCORES_KEPT = 10
KINDS_OF_VERSION_1 = {"Classic": "classic", "Game night": "game_night"}


@dataclass
class Statistics:
    """One person at one game."""

    deals: int = 0
    contests: int = 0
    """The deals with an opponent, which are the only ones that can be won."""
    wins: int = 0
    best: int = 0

    def add(self, places: Sequence[int], seat: int, points: int) -> None:
        self.best = max(self.best, points) if self.deals else points
        self.deals += 1
        if len(places) > 1:
            self.contests += 1
            self.wins += seat in winners_of(places)


@dataclass
class HeadToHead:
    """How often one person has finished ahead of another, level with them, and behind."""

    ahead: int = 0
    level: int = 0
    behind: int = 0

    def add(self, own_place: int, their_place: int) -> None:
        self.ahead += own_place < their_place
        self.level += own_place == their_place
        self.behind += own_place > their_place


@dataclass
class Profile:
    who: Seat
    games: dict[str, Statistics] = field(default_factory=dict)
    rivals: dict[str, HeadToHead] = field(default_factory=dict)
    """By profile id."""


@dataclass(frozen=True, slots=True)
class HighScore:
    who: Seat
    score: int
    began: datetime
    """When the run began, which also tells it from any other."""


@dataclass
class Records:
    profiles: dict[str, Profile] = field(default_factory=dict)
    """By profile id, the last to play first."""
    high_scores: dict[RunKind, list[HighScore]] = field(default_factory=dict)
    """The best first."""
    counted: dict[str, int] = field(default_factory=dict)
    """The last deal counted at each table, by its id; or as a guest, by its id and the seat."""

    @property
    def people(self) -> list[Seat]:
        return [profile.who for profile in self.profiles.values()]

    def greet(self, seats: Iterable[Seat]) -> None:
        """Make the people's profiles, or bring them to the front as they are."""
        present = {
            seat.profile: self.profiles.get(seat.profile, Profile(seat)) for seat in seats if seat.profile
        }
        self.profiles = present | self.profiles

    def welcome(self, seats: Sequence[Seat]) -> None:
        """Greet people who have just chosen their faces."""
        self.greet(seats)
        for seat in seats:
            if seat.profile:
                self.profiles[seat.profile].who = seat

    def add(
        self, table: Table, game: str, outcome: Outcome, seats: Sequence[int], among: Sequence[int]
    ) -> None:
        """Count a deal for the people in `seats`, who played it `among` those."""
        self.greet(table.seats[at] for at in seats)
        profiles = {at: self.profiles[table.seats[at].profile] for at in seats}
        for at, profile in profiles.items():
            statistics = profile.games.setdefault(game, Statistics())
            statistics.add(outcome.places, at, outcome.points[at])
            for other in sorted(set(among) - {at}):
                rival = table.seats[other]
                self.profiles.setdefault(rival.profile, Profile(rival))
                tally = profile.rivals.setdefault(rival.profile, HeadToHead())
                tally.add(outcome.places[at], outcome.places[other])


def _key_high_scores_by_id(data: Json) -> Json:
    named = data.get("high_scores", {})
    return {**data, "high_scores": {KINDS_OF_VERSION_1[name]: entries for name, entries in named.items()}}


RECORDS = Format[Records]("records", dump, partial(load, Records), (_key_high_scores_by_id,))


def load_records(home: Home) -> Records:
    return home.read("records.json", RECORDS) or Records()


def _change(home: Home, change: Callable[[Records], None]) -> bool:
    return home.update("records.json", RECORDS, Records, change)


def welcome(home: Home, seats: Iterable[Seat]) -> None:
    _change(home, partial(Records.welcome, seats=tuple(seats)))


def with_own_faces(home: Home, seats: Iterable[Seat]) -> tuple[Seat, ...]:
    """Each person who has not just chosen a face wears the one in their profile."""
    faces = {who.name: who.avatar for who in load_records(home).people}
    return tuple(
        seat if seat.bot or seat.avatar else replace(seat, avatar=faces.get(tidy_name(seat.name), ""))
        for seat in seats
    )


def forget(home: Home, who: Seat) -> None:
    """Delete a person's profile, with their high scores and everyone's tallies against them."""

    def remove(records: Records) -> None:
        records.profiles.pop(who.profile, None)
        for profile in records.profiles.values():
            profile.rivals.pop(who.profile, None)
        for entries in records.high_scores.values():
            entries[:] = [entry for entry in entries if entry.who.profile != who.profile]

    _change(home, remove)


def count_deal(home: Home, table: Table, series: Series, seats: Sequence[int] | None = None) -> None:
    """Add a finished deal to the profiles of its people, or those in `seats`, unless it is there already."""
    outcome, deal, game = series.match.outcome, series.standings.deal, series.match.rules.game.id
    played = table.people if seats is None else seats
    if not outcome or not table.people:
        return

    def count(records: Records) -> None:
        if records.counted.get(table.id, 0) < deal:
            records.counted[table.id] = deal
            records.add(table, game, outcome, played, played)

    _change(home, count)


def count_as_guest(home: Home, recording: Recording, outcome: Outcome, seats: Sequence[int]) -> None:
    """Add a deal that was hosted elsewhere, for the seats played from here, unless it is there already."""
    table, deal = recording.table, recording.deal
    key = f"{table.id} {min(seats)}"  # a guest may share a data folder with another, or with the host

    def count(records: Records) -> None:
        if all(records.counted.get(each, 0) < deal for each in (table.id, key)):
            records.counted[key] = deal
            records.add(table, recording.opening.game.id, outcome, seats, recording.played_by_people)

    _change(home, count)


def discount_first_deal(home: Home, table: Table) -> None:
    """Keep it out of the records, since its cards may have been seen before."""
    _change(home, lambda records: records.counted.update({table.id: 1}))


def enter_high_scores(home: Home, card: Scorecard) -> bool:
    """Enter a finished run, unless it is there already, and say whether it is on disk.

    Of equal scores the earlier stays ahead.
    """
    entries = [HighScore(who, score, card.began) for who, score in zip(card.people, card.scores, strict=True)]

    def enter(records: Records) -> None:
        distinct = dict.fromkeys([*records.high_scores.get(card.kind, []), *entries])
        records.high_scores[card.kind] = sorted(distinct, key=lambda entry: -entry.score)[:HIGH_SCORES_KEPT]

    return _change(home, enter)
