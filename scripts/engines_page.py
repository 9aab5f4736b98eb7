"""The text of docs/modders/engines.md, from the engines' own rules and their words."""

from collections.abc import Iterator

from game.logic.content import shipped_content
from game.logic.engines import ENGINES, option_words
from game.logic.english import listed
from game.logic.kernel.game import Game
from game.logic.kernel.options import MATCH_LENGTH, Option, spell

_INTRODUCTION = """# Engines and their rules

These are the words that [a game's file](games.md) may use under `rules` and `options`. Each has its
engine's default, which holds wherever the file and the game that it is based on are silent.

<!-- Written by scripts/make_reference.py. -->
"""


def option_line(game: Game, option: Option) -> str:
    default = spell(option.default) or "none"
    values = default if isinstance(option.default, bool) else f"{default}; takes {option.takes}"
    if not option.choices:
        values = f"{default}; text"
    return f"- `{option.key}` ({values}): {option_words(game)[option.key].about}"


def _section(engine: str, games: list[Game]) -> Iterator[str]:
    rules = ENGINES[engine].rules
    fewest, most = rules.seat_counts[0], rules.seat_counts[-1]
    seats = f"{fewest} to {most}" if fewest < most else most
    yield f"## {engine}\n\nIt plays {listed(game.title for game in games)}, and takes {seats} seats.\n"
    own = (option for option in rules.options_type.described().values() if option.key not in MATCH_LENGTH)
    yield from (option_line(games[0], option) for option in own)
    yield ""


def page() -> str:
    games = list(shipped_content().games.values())
    known = ENGINES[games[0].engine].rules.options_type.described()
    lines = [
        _INTRODUCTION,
        "## Every engine\n",
        *(option_line(games[0], known[key]) for key in MATCH_LENGTH),
        "",
    ]
    for engine in ENGINES:
        lines += _section(engine, [game for game in games if game.engine == engine])
    return "\n".join(lines)
