"""The arguments that several commands share, and what their words mean."""

import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from game.identity import command_line
from game.logic.content import Content
from game.logic.content.catalogue import spelt_out
from game.logic.content.loading import deck_in_file
from game.logic.engines import engine_of
from game.logic.english import keyword, unknown
from game.logic.errors import SetupError
from game.logic.kernel.game import Game
from game.logic.kernel.options import MATCH_LENGTH
from game.logic.kernel.rules import AnyRules
from game.logic.kernel.seats import Seat
from game.logic.match import rules_for
from game.storage.home import Home
from game.storage.mods import installed_content, mods_of
from game.storage.table_mods import mods_in_force
from game.terminal.screen import inert

USUAL_LEVEL = "normal"

GAME_HELP = 'An id, as "games" lists them. A mod\'s game may go without its "mod:".'
GameName = Annotated[str, typer.Argument(metavar="GAME", help=GAME_HELP)]
RuleChoices = Annotated[
    list[str] | None, typer.Option("--rule", metavar="KEY=VALUE", help="Set an option; may be repeated.")
]
Preset = Annotated[
    str | None, typer.Option(metavar="NAME", help="Start from a named mix of options, and its deck.")
]
Deals = Annotated[
    int | None, typer.Option(metavar="N", min=1, max=99, help="End the match after this many deals.")
]
Target = Annotated[
    int | None,
    typer.Option(
        metavar="SCORE", help="End the match at this score, or this far below 0 where points are lost."
    ),
]
SharedDeck = Annotated[
    str | None,
    typer.Option("--deck", metavar="DECK", help="The table's deck: an id, a name, or a YAML or text file."),
]
FirstDeck = Annotated[
    str | None, typer.Option("--deck1", metavar="DECK", help="The first player's own deck.")
]
SecondDeck = Annotated[str | None, typer.Option("--deck2", metavar="DECK", help="The second player's.")]
Seed = Annotated[int | None, typer.Option(metavar="N", help="The same seed deals the same cards.")]
BotSeed = Annotated[int, typer.Option(metavar="N", help="The same seed plays the same games.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Windowed = Annotated[bool, typer.Option("--windowed", help="Open a window, not the full screen.")]
Mute = Annotated[bool, typer.Option("--mute", help="Play no sound.")]
Watch = Annotated[bool, typer.Option("--watch", help="Take no seat; show only the table.")]
People = Annotated[
    str | None, typer.Option("--as", metavar="Mei,Tom", help="Who is at this screen. Default: as last time.")
]
AsText = Annotated[bool, typer.Option("--text", help="Play in the terminal; needs no display.")]


def read_content() -> Content:
    """The installed cards. A broken mod is reported apart from the output, which a script may be reading."""
    home = Home.of_user()
    content = installed_content(home)
    for notice in home.take_notices():
        print(inert(notice), file=sys.stderr)
    return content


def mods_told(rules: AnyRules) -> list[str]:
    """A line for each mod that is in force at a table of the installed cards."""
    mods = mods_of(Home.of_user())
    return [*map(str, mods_in_force(mods.installed, mods.content, rules.game, rules.pack))]


def read_game(content: Content, typed: str) -> Game:
    """Raises SetupError."""
    try:
        return content.game(typed)
    except SetupError as refusal:
        raise SetupError(f'{refusal}\n"{command_line("games")}" lists every game.') from None


def read_rules(
    content: Content,
    game: str,
    seats: int | None,
    preset: str | None,
    choices: Sequence[str] | None,
    deck: str | None = None,
    own_decks: Sequence[str | None] = (),
) -> AnyRules:
    """The preset's options with each `--rule` on top, and its deck if none is named. Raises SetupError."""
    about = read_game(content, game)
    options: dict[str, object] = {}
    if preset is not None:
        presets = content.presets_for(about.id)
        if (name := {keyword(each): each for each in presets}.get(keyword(preset))) is None:
            raise SetupError(unknown("preset", preset, presets))
        options |= presets[name].model_dump()
        deck = deck or content.preset_decks_for(about.id).get(name)
    typed = {}
    for choice in choices or ():
        key, equals, value = choice.partition("=")
        if not equals:
            raise SetupError(f'--rule takes KEY=VALUE, not "{choice}"; "rules {about.id}" lists the options')
        typed[keyword(key)] = value
    if typed.keys() & MATCH_LENGTH:  # which takes the place of the preset's
        options = {key: value for key, value in options.items() if key not in MATCH_LENGTH}
    options |= typed
    named = read_decks(about, deck, own_decks, content)
    ids = {each: _deck_id(each, about, content) for each in dict.fromkeys(named)}
    decks = [ids[each] for each in named]
    return rules_for(about.id, about.usual_seats if seats is None else seats, options, decks, content)


def with_length(choices: Sequence[str] | None, deals: int | None, target: int | None) -> list[str]:
    """`--deals` and `--target` are short for the rules of those names. A target's sign is the game's."""
    length = {"deals": deals, "target": target and abs(target)}
    return [*(choices or ()), *(f"{key}={number}" for key, number in length.items() if number is not None)]


def _deck_id(named: str, game: Game, content: Content) -> str:
    """A file is read here, once, and its id then spells out its cards."""
    if not (deck := deck_in_file(named, game.id, content)):
        return named
    for note in deck.notes:
        print(inert(f"{deck.name}: {note}"), file=sys.stderr)
    return spelt_out(deck)


def read_decks(game: Game, shared: str | None, own: Sequence[str | None], content: Content) -> list[str]:
    """Where seats bring their own decks, `--deck` is for each that names none."""
    if not engine_of(game).own_decks and any(own):
        raise SetupError(f"{game.title} is played with one deck for the whole table; choose it with --deck")
    offered = content.decks_for(game.id)
    ids = {keyword(deck.name): key for key, deck in offered.items()} | {key: key for key in offered}
    named = [deck or shared or game.deck for deck in (own if any(own) else [None])]
    return [ids.get(keyword(deck), deck) for deck in named]


def read_seats(game: Game, written: str | None) -> tuple[Seat, ...]:
    """`Mei,Tom,bot:easy`; or, if nothing is written, one person and the game's usual company of bots."""
    if written is None:
        return Seat(), *[Seat(bot=USUAL_LEVEL)] * (game.usual_seats - 1)
    return tuple(map(_read_seat, _entries(written)))


def read_levels(written: str) -> list[str]:
    return [_read_seat(entry).bot or entry.lower() for entry in _entries(written)]


def _read_seat(entry: str) -> Seat:
    kind, _, level = (part.strip() for part in entry.lower().partition(":"))
    return Seat(bot=level or USUAL_LEVEL) if kind == "bot" else Seat(entry)


def _entries(written: str) -> list[str]:
    entries = [entry.strip() for entry in written.split(",")]
    if not all(entries):
        raise SetupError("--seats has an empty entry; put one comma between each two seats")
    return entries
