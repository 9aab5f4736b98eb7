"""`simulate`: bots against bots, reported as a table or as JSON."""

import json
import sys
from collections.abc import Iterable
from dataclasses import asdict
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track
from rich.table import Column, Table

from game.bots.bot import check_level
from game.cli.arguments import GameName, Preset, RuleChoices, read_levels, read_rules
from game.logic.wording import counted
from game.room import simulation
from game.terminal.pages import section
from game.terminal.screen import Screen


def simulate(
    game: GameName,
    seats: Annotated[str, typer.Option(metavar="normal,easy", help="A bot level for each seat.")],
    games: Annotated[int, typer.Option(metavar="N", min=1, help="How many games to play.")] = 200,
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed plays the same games.")] = 0,
    rule: RuleChoices = None,
    preset: Preset = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Play bots against each other and compare them."""
    levels = read_levels(seats)
    rules = read_rules(game, len(levels), preset, rule)
    for level in levels:
        check_level(rules.game.id, level)
    results = simulation.simulate(rules, levels, games, seed)
    played = list(track(results, "Playing", total=games, console=Console(stderr=True)))
    records = simulation.summarise(levels, played)
    if as_json:
        print(json.dumps({"games": games, "players": [asdict(record) for record in records]}, indent=2))
    else:
        Screen(sys.stdout).show(section(f"{rules.game.title} · {counted(games, 'game')}", _table(records)))


def _table(records: Iterable[simulation.Record]) -> Table:
    figures = (Column(heading, justify="right") for heading in ("Wins", "95% interval", "Thinking, p99"))
    table = Table("Bot", *figures, box=None, header_style="aside", pad_edge=False)
    for record in records:
        low, high = record.ci95
        table.add_row(
            record.bot, f"{record.win_rate:.1%}", f"{low:.1%} to {high:.1%}", f"{record.think_ms_p99:.2f} ms"
        )
    return table
