"""The words for Sorcery's moves and events."""

from collections.abc import Iterator

from game.logic.descriptions.log import named
from game.logic.english import counted, listed, with_article
from game.logic.games.sorcery import DuelMove, events
from game.logic.games.sorcery.options import MOST_TRIGGERS, MOST_TURNS
from game.logic.kernel.telling import Names, in_words

_ENTERS = {"played": "enters", "summoned": "is summoned", "revived": "rises"}


@in_words.register
def _label(move: DuelMove, names: Names) -> str:
    if move.gist is None:
        return ""
    aim = ""
    if move.aim and move.aim.kind == "player":
        aim = "yourself" if move.is_friendly else "the enemy"
    elif move.aim:
        aim = f"your {move.gist.names[-1]}" if move.is_friendly else move.gist.names[-1]
    return named(move.gist, "label", aim=aim)


def _on(aim: events.Aim | None, names: Names) -> str:
    return f" on {aim.name or names[aim.spot.seat]}" if aim else ""


@in_words.register
def _tell_of_seat(event: events.SeatEvent, names: Names) -> str:
    player = names[event.seat]
    match event:
        case events.TurnBegan(number=number):
            return f"{player} begins turn {number}"
        case events.TurnEnded(forced=forced):
            return f"{player} has no moves left this turn" if forced else f"{player} ends the turn"
        case events.Cast(name=name, aim=aim):
            return f"{player} plays {name}{_on(aim, names)}"
        case events.Discarded(name=name):
            return f"{player} discards {name}"
        case events.MagicChanged(amount=amount, paid=paid):
            return f"{player} {'pays' if paid else 'gains' if amount > 0 else 'loses'} {abs(amount)} magic"
        case events.PlayerDamaged(amount=amount, fatigue=fatigue):
            return f"{player} loses {amount} life{' to fatigue' if fatigue else ''}"
        case events.PlayerHealed(amount=amount):
            return f"{player} heals {amount}"
        case events.Triggered(name=name):
            return f"{player}'s {name} triggers"


@in_words.register
def _tell_of_minion(event: events.MinionEvent, names: Names) -> str:
    minion, owner = event.minion.name, names[event.minion.seat]
    match event:
        case events.Entered(how=how):
            return f"{minion} {_ENTERS[how]} for {owner}"
        case events.Left(how="returned"):
            return f"{minion} returns to {owner}'s hand"
        case events.Left(how=how):
            return f"{minion} dies" if how == "died" else f"{minion} is destroyed"
        case events.Attacked(aim=victim):
            return f"{minion} attacks {victim.name or names[victim.spot.seat]}"
        case events.Used(aim=aim):
            return f"{minion} uses its ability{_on(aim, names)}"
        case events.MinionDamaged(amount=amount):
            return f"{minion} takes {amount} damage"
        case events.MinionHealed(amount=amount):
            return f"{minion} heals {amount}"
        case events.MinionChanged():
            return f"{minion} {listed(_changes(event)) or 'looks no different'}"
        case events.Enchanted(name=name):
            return f"{minion} is enchanted with {name}"
        case events.Disenchanted(name=name):
            return f"{minion} loses {name}"
        case events.Transformed(old_name=name):
            return f"{name} turns into {with_article(minion)}"
        case events.ChangedSides():
            return f"{owner} takes control of {minion}"
    raise NotImplementedError


def _changes(event: events.MinionChanged) -> Iterator[str]:
    minion = event.minion
    if event.attack_change or event.defence_change:
        yield f"is now {minion.attack}/{minion.defence}"
    yield from (f"gains {keyword}" for keyword in event.gained)
    yield from (f"loses {keyword}" for keyword in event.lost)
    if "actions" in event.others:
        yield f"has {counted(minion.actions, 'action')}"
    if "silenced" in event.others:
        yield "is silenced" if minion.silenced else "is no longer silenced"
    elif "prices" in event.others:
        prices = listed(map(str, minion.prices), "or")
        yield f"can be activated for {prices} magic" if prices else "can no longer be activated"


@in_words.register
def _tell(event: events.OtherEvent, names: Names) -> str:
    match event:
        case events.RitualBegan(ritual):
            return f"{ritual.name} begins with {counted(ritual.charges, 'charge')}"
        case events.RitualCharged(ritual, amount):
            return f"{ritual.name} {'gains' if amount > 0 else 'loses'} {counted(abs(amount), 'charge')}"
        case events.RitualEnded(ritual):
            return f"{ritual.name} ends"
        case events.TriggersDropped(culprits):
            return f"After {MOST_TRIGGERS:,} triggers the rest are dropped: {listed(culprits)}"
        case events.Deadlocked():
            return f"After {MOST_TURNS} turns each, the duel is a draw"
        case events.Defeated([seat], forfeit):
            return f"{names[seat]} {'forfeits' if forfeit else 'is defeated'}"
    return "Both players fall: the duel is a draw"
