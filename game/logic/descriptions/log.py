"""The words for the moves and events that all games share."""

from game.logic.english import counted, ordinal
from game.logic.kernel import events
from game.logic.kernel.cards import card_title
from game.logic.kernel.moves import Move
from game.logic.kernel.telling import Gist, Names, in_words
from game.logic.wording import entry, filled


def title_of(gist: Gist) -> str:
    """A play in a sentence: "a pair of 9s"."""
    return named(gist, "title")


def named(gist: Gist, form: str, **more: str) -> str:
    name, last = (gist.names[0], gist.names[-1]) if gist.names else ("", "")
    facts = {"name": name, "last": last, "card": card_title(name, gist.suit), **more}
    return filled(entry("plays", gist.key)[form], facts | gist._asdict())


@in_words.register
def _label(move: Move, names: Names) -> str:
    if move.gist is None:
        return ""
    label = named(move.gist, "label", choice=move.choice)
    if move.cards and move.choice:
        label += f", naming {move.choice}"
    if move.target is not None:
        label += f", swapping with {names[move.target] if names else f'seat {move.target}'}"
    return label


@in_words.register
def _tell(event: events.Event, names: Names) -> str:
    match event:
        case events.Dealt():
            return "The cards are dealt"
        case events.TurnedUp(_, name, suit):
            return f"The {card_title(name, suit)} is turned up"
        case events.Played(seat, _, gist, choice):
            return f"{names[seat]} plays {title_of(gist)}" + (f" and names {choice}" if choice else "")
        case events.Passed(seat):
            return f"{names[seat]} passes"
        case events.Drew(seat, count, _, forced):
            return f"{names[seat]} {'must draw' if forced else 'draws'} {counted(count, 'card')}"
        case events.Gave(seat, to, count):
            return f"{names[seat]} gives {names[to]} {counted(count, 'card')}"
        case events.Skipped(seat):
            return f"{names[seat]} is skipped"
        case events.Reversed():
            return "Play changes direction"
        case events.Cleared(leader):
            return f"The pile clears: {names[leader]} leads"
        case events.SwappedHands([(seat, chosen), _]):
            return f"{names[seat]} swaps hands with {names[chosen]}"
        case events.PassedHands():
            return "Everyone passes their hand along"
        case events.DiscardedSuit(seat, cards, suit):
            return f"{names[seat]} discards {counted(len(cards), 'card')}: all their {suit}"
        case events.KeptTurn(seat):
            return f"{names[seat]} plays again"
        case events.Refilled():
            return "The pile is shuffled into a new stock"
        case events.WentOut(seat, place):
            return f"{names[seat]} is out and comes {ordinal(place)}"
    raise NotImplementedError(f"no description tells of {event!r}")
