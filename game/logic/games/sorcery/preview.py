"""What a move would do to life and minions, found by trying it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from game.logic.games.sorcery.events import Left
from game.logic.games.sorcery.state import Minion, SorceryState
from game.logic.kernel.events import Event

Fate: TypeAlias = Literal["stays", "dies", "returns", "is exiled", "changes sides", "transforms"]
Trial: TypeAlias = tuple[SorceryState, Sequence[Event]]
_WAYS_OUT: dict[str, Fate] = {"returned": "returns", "exiled": "is exiled"}


@dataclass(frozen=True, slots=True)
class LifeForecast:
    seat: int
    change: int
    chance: bool = False
    """Whether it may go otherwise. Then this is the biggest change seen."""


@dataclass(frozen=True, slots=True)
class MinionForecast:
    id: int
    fate: Fate
    attack: int
    defence: int
    """Its numbers afterwards, or as it leaves."""
    chance: bool = False
    """Whether it may go otherwise. Then this is the worst seen for it."""
    freezes: bool = False
    gained: tuple[str, ...] = ()
    lost: tuple[str, ...] = ()
    """Keywords."""


@dataclass(frozen=True, slots=True)
class Preview:
    """Only what would or might change is listed."""

    life: tuple[LifeForecast, ...]
    minions: tuple[MinionForecast, ...]


def summarise(before: SorceryState, trials: Sequence[Trial]) -> Preview:
    life = []
    for seat in (0, 1):
        changes = {after.life[seat] - before.life[seat] for after, _ in trials}
        if changes != {0}:
            life.append(LifeForecast(seat, max(sorted(changes), key=abs), len(changes) > 1))
    minions = []
    for minion in before.minions:
        forecasts = list(dict.fromkeys(_forecast(minion, trial) for trial in trials))
        untouched = MinionForecast(minion.id, "stays", minion.attack, minion.defence)
        if touched := [forecast for forecast in forecasts if forecast != untouched]:
            worst = min(touched, key=lambda forecast: (forecast.fate == "stays", forecast.defence))
            minions.append(replace(worst, chance=len(forecasts) > 1))
    return Preview(tuple(life), tuple(minions))


def _forecast(minion: Minion, trial: Trial) -> MinionForecast:
    state, events = trial
    after = state.now(minion)
    fate: Fate
    if isinstance(after, Minion):
        moved = after.seat != minion.seat
        fate = "changes sides" if moved else "stays" if after.card == minion.card else "transforms"
    else:
        left = next(event for event in events if isinstance(event, Left) and event.minion.id == minion.id)
        after, fate = left.minion, _WAYS_OUT.get(left.how, "dies")
    is_in_play = fate in ("stays", "changes sides")
    freezes = is_in_play and after.frozen and not minion.frozen
    gained = tuple(word for word in after.keywords if is_in_play and word not in minion.keywords)
    lost = tuple(word for word in minion.keywords if is_in_play and word not in after.keywords)
    return MinionForecast(
        minion.id, fate, after.attack, after.defence, freezes=freezes, gained=gained, lost=lost
    )
