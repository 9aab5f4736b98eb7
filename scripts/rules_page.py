"""The text of docs/rules.md, from the games' own rule sheets and options."""

from collections.abc import Iterator

from game.logic.content.games import shipped_games
from game.logic.engines import description_of, engine_of
from game.logic.kernel.game import Game
from game.logic.kernel.options import spell
from game.logic.match import rules_for

_INTRODUCTION = """# Rules

The defaults are Cardcade's house rules, on purpose, even where other rules are better known.
In a game, R shows the rules in force. `python -m scripts.make_reference` writes this page.
"""


def _section(game: Game) -> Iterator[str]:
    yield f"## {game.title}\n\n`{game.id}`, for {game.players}.\n"
    description = description_of(rules_for(game.id, game.usual_seats))
    yield from (f"- {paragraph}" for paragraph in description.how_to_play())
    if engine_of(game).options_type.described():
        yield "\n| Option | Default | Takes | Does |\n|---|---|---|---|"
    for option in engine_of(game).options_type.described():
        yield f"| `{option.key}` | {spell(option.default)} | {option.takes} | {option.about} |"
    if game.presets:
        yield "\n| Preset | Changes |\n|---|---|"
    for name in game.presets:
        changes = engine_of(game).presets(game)[name].model_dump(exclude_defaults=True)
        yield f"| {name} | {', '.join(f'`{key}={spell(value)}`' for key, value in changes.items())} |"
    yield f"\nTyped moves: {', '.join(f'`{move}`' for move in description.examples.split(', '))}.\n"


def page() -> str:
    return "\n".join([_INTRODUCTION, *(line for game in shipped_games().values() for line in _section(game))])
