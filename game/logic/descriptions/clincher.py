"""The cards that settled a deal, for its results. All of them were played in the open."""

from collections.abc import Sequence
from typing import NamedTuple

from game.logic.games.sorcery import events as duel
from game.logic.games.tricks.events import TookTrick
from game.logic.kernel.cards import Cards
from game.logic.kernel.events import Event, Played, WentOut


class Deciding(NamedTuple):
    title: str
    event: Event
    cards: Cards


def deciding(history: Sequence[Event], winners: Sequence[int]) -> Deciding | None:
    """None if no card did, as when the stock runs out or a duellist gives up."""
    events = list(history)
    if any(isinstance(event, duel.Defeated) and not event.forfeit for event in events):
        return _lethal(events)
    if tricks := [event for event in events if isinstance(event, TookTrick)]:
        return Deciding("The last trick", tricks[-1], tricks[-1].cards)
    for at, event in enumerate(events):
        if isinstance(event, WentOut) and event.seat in winners:
            plays = [each for each in events[:at] if isinstance(each, Played) and each.seat == event.seat]
            return Deciding("The winning play", plays[-1], plays[-1].cards) if plays else None
    return None


def _lethal(events: Sequence[Event]) -> Deciding | None:
    blows = [at for at, event in enumerate(events) if isinstance(event, duel.PlayerDamaged)]
    for event in reversed(events[: max(blows, default=-1) + 1]):
        match event:
            case duel.PlayerDamaged(fatigue=True) | duel.TurnBegan():
                return None
            case duel.Cast(card=card) | duel.Triggered(card=card):
                return Deciding("The lethal card", event, (card,))
            case duel.Attacked(minion) | duel.Used(minion):
                return Deciding("The lethal card", event, (minion.card,))
    return None
