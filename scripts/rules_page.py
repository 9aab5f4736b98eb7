"""The text of docs/players/rules.md, from the games' own rule sheets and options."""

from collections.abc import Iterator

from game.logic.content import shipped_content
from game.logic.engines import description_of, engine_of
from game.logic.english import listed
from game.logic.kernel.game import Game
from game.logic.kernel.options import spell
from game.logic.match import rules_for
from scripts.engines_page import option_line

_INTRODUCTION = """# Rules

These are Cardcade's house rules, which sometimes differ on purpose from better-known ones. Options
change them, and each is listed with its default. A preset is a named set of options.
During a game, R shows the rules in force.

<!-- Written by scripts/make_reference.py. -->
"""


def _section(game: Game) -> Iterator[str]:
    engine, description = engine_of(game), description_of(rules_for(game.id, game.usual_seats))
    yield f"## {game.title}\n\n`{game.id}` is for {game.players}.\n"
    yield from (f"- {paragraph}" for paragraph in description.how_to_play())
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
    return "\n".join(
        [_INTRODUCTION, *(line for game in shipped_content().games.values() for line in _section(game))]
    )
