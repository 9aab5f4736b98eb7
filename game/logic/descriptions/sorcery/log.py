"""The words for Sorcery's moves and events."""

from collections.abc import Iterator

from game.logic.descriptions.log import logged, named
from game.logic.english import counted, listed
from game.logic.games.sorcery import DuelMove, events
from game.logic.games.sorcery.options import MOST_TRIGGERS, MOST_TURNS
from game.logic.kernel.telling import Names, in_words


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


@in_words.register
def _tell(event: events.DuelEvent, names: Names) -> str:
    match event:
        case events.Cast(aim=aim) | events.Attacked(aim=aim) | events.Used(aim=aim):
            return logged(event, names, target=aim and (aim.name or names[aim.spot.seat]))
        case events.MagicChanged(amount=amount) | events.RitualCharged(amount=amount):
            return logged(event, names, is_gain=amount > 0, size=abs(amount))
        case events.MinionChanged():
            return logged(event, names, changes=list(_changes(event)))
        case events.Defeated(seats):
            return logged(event, names, both=len(seats) > 1)
    return logged(event, names, most_triggers=MOST_TRIGGERS, most_turns=MOST_TURNS)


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
