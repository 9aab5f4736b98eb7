"""The text of docs/players/rules.md, from the games' own rule sheets and options."""

from collections.abc import Iterator

from game.logic.content import shipped_content
from game.logic.engines import description_of, engine_of
from game.logic.english import listed
from game.logic.kernel.game import Game
from game.logic.kernel.options import spell
from game.logic.match import rules_for
from game.logic.rules_page import match_end
from game.logic.wording import kind_of
from scripts.engines_page import option_line

_INTRODUCTION = """# Rules

These are Cardcade's house rules, which sometimes differ on purpose from better-known ones. Options
change them, and each is listed with its default. A preset is a named set of options.
Any table may be a match of so many deals or to a score. During a game, R shows the rules in force.

<!-- Written by scripts/make_reference.py. -->
"""


def _contents(games: list[Game]) -> Iterator[str]:
    yield "| Game | Id | Players | Kind | Minutes a deal |\n|---|---|---|---|---|"
    for game in games:
        link = f"[{game.title}](#{game.title.lower().replace(' ', '-')})"
        seats = game.players.removesuffix(" players")
        yield f"| {link} | `{game.id}` | {seats} | {kind_of(game.engine).capitalize()} | {game.minutes} |"
    yield ""


def _at_most_seats(game: Game, usual: list[str]) -> Iterator[str]:
    """Where the largest table has more packs, it has rules of its own."""
    largest = rules_for(game.id, game.seats[-1])
    if largest.pack.copies > 1:
        yield f"\n### With {largest.seats} players\n\nThese rules are different:\n"
        yield from (f"- {each}" for each in description_of(largest).how_to_play() if each not in usual)


def _section(game: Game) -> Iterator[str]:
    engine, description = engine_of(game), description_of(rules_for(game.id, game.usual_seats))
    yield f"## {game.title}\n"
    yield from (f"- {paragraph}" for paragraph in description.how_to_play())
    if description.rules.target:
        yield f"- {match_end(description.rules)}"
    yield from _at_most_seats(game, description.how_to_play())
    if options := engine.switches(game):
        yield "\n### Options\n"
        yield from (option_line(game, option) for option in options)
    yield ""
    for name, changes in game.presets.items():
        settings = listed(f"`{key}={spell(value)}`" for key, value in changes.items())
        yield f"The **{name}** preset sets {settings}."
    examples = listed((f"`{move}`" for move in description.examples.split(", ")), "or")
    yield f"\nIn a terminal, type moves such as {examples}.\n"


def page() -> str:
    games = list(shipped_content().games.values())
    return "\n".join([_INTRODUCTION, *_contents(games), *(line for game in games for line in _section(game))])
