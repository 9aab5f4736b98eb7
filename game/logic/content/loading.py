"""Content files to a Content that every game it names can play with."""

from functools import cache
from pathlib import Path

from game.logic.content.catalogue import Content, spelt_out
from game.logic.content.definitions import Deck
from game.logic.content.layer import read_layer
from game.logic.content.merging import merged
from game.logic.content.sources import readable, source_at
from game.logic.english import keyword
from game.logic.errors import SetupError
from game.resources import CONTENT


@cache
def shipped_content() -> Content:
    return load_content(CONTENT, Content({}, {}, {}))


def load_content(path: str | Path, base: Content | None = None, *, mod: str = "") -> Content:
    """Read one YAML file or deck list, or a folder shaped like content/, on top of `base`.

    Its cards and decks get ids of the form `mod:card`; without a `mod`, they replace any of the same id.
    Raises ContentError with the mistakes found, and OSError if a file cannot be read.
    """
    base = base or Content(shipped_content().games, {}, {}, suits=shipped_content().suits)
    return merged(base, read_layer(source_at(Path(path)), base.games, mod))


def deck_id(named: str | Path, game: str, content: Content) -> str:
    """The id of a deck that was named by its id or its file. Raises SetupError."""
    deck = deck_in_file(named, game, content)
    return spelt_out(deck) if deck else str(named)


def deck_in_file(named: str | Path, game: str, content: Content) -> Deck | None:
    """None if what is named is no file, but an id. Raises SetupError."""
    if isinstance(named, str) and content.knows_deck(named):
        return None
    path = Path(named)
    try:
        if isinstance(named, str) and not (path.suffix or len(path.parts) > 1 or path.is_file()):
            return None  # a misspelt id, for which the pack will suggest another
        deck = None if path.is_dir() else load_content(path, content).decks.get(keyword(readable(path.stem)))
    except OSError as error:
        raise SetupError(f"{named}: {error.strerror}") from None
    if deck is None or deck is content.decks.get(deck.id) or not content.deals(game, deck):
        raise SetupError(f"{named}: this is not a deck for {content.games[game].title}")
    return deck
