"""“Try it”: a table with a given card in hand, which is neither saved nor counted."""

from game.logic.content import Content
from game.logic.content.catalogue import spelt_out
from game.logic.content.definitions import Deck, Entry
from game.logic.engines import engine_of
from game.logic.errors import SetupError
from game.logic.kernel.seats import Seat, Table
from game.logic.match import rules_for
from game.room.room import Room
from game.scenes.sitting import sit_down
from game.ui.window import Window

_COPIES = 4
_MOST_DEALS = 500


def trial_deck(content: Content, family: str, game: str) -> Deck:
    """The game's usual deck, with the card on top if it lacks it."""
    usual = content.decks[content.games[game].deck]
    copies = max(1, _COPIES // max(1, len(content.families[family].suits)))
    top = (
        ()
        if family in usual.counts and not engine_of(content.games[game]).own_decks
        else (Entry(family, copies),)
    )
    return Deck("trial", "Trial", (game,), (*top, *usual.entries))


def try_card(window: Window, content: Content, family: str, game: str) -> None:
    """Raises SetupError."""
    about = content.games[game]
    decks = [spelt_out(trial_deck(content, family, game)), *[about.deck] * engine_of(about).own_decks]
    rules = rules_for(game, about.usual_seats, about.sandbox, decks, content)
    seats = Seat("You"), *[Seat(bot="easy")] * (about.usual_seats - 1)
    # Dealing until it turns up needs no knowledge of how each game deals.
    for _ in range(_MOST_DEALS):
        room = Room.new(rules, Table(seats, "Trying a card", id=""), home=None)
        if any(rules.faces[card].family == family for card in room.match.view(0).hand):
            sit_down(window, room)
            return
    raise SetupError(f"{_MOST_DEALS} deals never brought this card to hand")
