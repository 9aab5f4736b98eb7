"""The words for the moves and events that all games share."""

from game.logic.kernel.cards import card_title
from game.logic.kernel.events import DrawnCardActs, Event, Peeked, Played, TurnedUp
from game.logic.kernel.moves import CHOOSING, Move
from game.logic.kernel.telling import Gist, Names, in_words
from game.logic.wording import entry, filled, wording


def title_of(gist: Gist) -> str:
    """A play in a sentence: "a pair of 9s"."""
    return named(gist, "title")


def named(gist: Gist, form: str, **more: str) -> str:
    name, last = (gist.names[0], gist.names[-1]) if gist.names else ("", "")
    facts = {"name": name, "last": last, "card": card_title(name, gist.suit), **more}
    return filled(entry("plays", gist.key.removesuffix(CHOOSING))[form], facts | gist._asdict())


@in_words.register
def _label(move: Move, names: Names) -> str:
    if move.gist is None:
        return ""
    label = named(move.gist, "label", choice=move.choice)
    if move.cards and move.choice:
        words = wording("common") | wording(move.gist.key.partition(".")[0])
        label += filled(words["chosen"], {"choice": move.choice})
    if move.target is not None:
        who = names[move.target] if names else f"seat {move.target}"
        label += f", swapping with {who}" if move.swaps else f", choosing {who}"
    return label


def logged(event: Event, names: Names, **more: object) -> str:
    """The event's line in content/wording/log.yaml. `more` is what it takes beside the event's fields."""
    return filled(wording("log")[type(event).__name__], vars(event) | more, names)


@in_words.register
def _tell(event: Event, names: Names) -> str:
    if isinstance(event, TurnedUp | DrawnCardActs):
        return logged(event, names, title=card_title(event.name, event.suit))
    if isinstance(event, Peeked):
        return logged(event, names, is_stock=event.at is None)
    return logged(event, names, title=title_of(event.gist) if isinstance(event, Played) else "")
