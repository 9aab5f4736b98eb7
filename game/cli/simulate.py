"""`simulate`: bots against bots, reported as a table or as JSON."""

import json
import sys
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track
from rich.table import Column, Table

from game.analysis import simulation
from game.bots.bot import check_level
from game.cli.arguments import (
    AsJson,
    BotSeed,
    FirstDeck,
    GameName,
    Preset,
    RuleChoices,
    SecondDeck,
    SharedDeck,
    read_content,
    read_levels,
    read_rules,
)
from game.logic.english import counted
from game.terminal.pages import section
from game.terminal.screen import Screen


def simulate(
    game: GameName,
    seats: Annotated[str, typer.Option(metavar="normal,easy", help="A bot level for each seat.")],
    games: Annotated[int, typer.Option(metavar="N", min=1, help="How many games to play.")] = 200,
    seed: BotSeed = 0,
    rule: RuleChoices = None,
    preset: Preset = None,
    deck: SharedDeck = None,
    deck1: FirstDeck = None,
    deck2: SecondDeck = None,
    as_json: AsJson = False,
) -> None:
    """Play bots against each other and compare them."""
    levels = read_levels(seats)
    rules = read_rules(read_content(), game, len(levels), preset, rule, deck, (deck1, deck2))
    for level in levels:
        check_level(rules.game, level)
    results = simulation.simulate(rules, levels, games, seed)
    played = list(track(results, "Playing", total=games, console=Console(stderr=True)))
    records = simulation.summarise(levels, played)
    draws = sum(game.is_draw for game in played)
    names = rules.pack.deck_names
    decks = names if len(names) > 1 else ()
    if as_json:
        players = [asdict(record) for record in records]
        for player, name in zip(players, decks, strict=False):
            player["deck"] = name
        print(json.dumps({"games": games, "draws": draws, "players": players}, indent=2))
    else:
        heading = f"{rules.game.title} · {counted(games, 'game')}"
        if draws:
            heading += f", {draws} drawn"
        Screen(sys.stdout).show(section(heading, _table(records, decks)))


def _table(records: Iterable[simulation.Record], decks: Sequence[str]) -> Table:
    figures = (Column(heading, justify="right") for heading in ("Wins", "95% interval", "Thinking, p99"))
    table = Table("Bot", *["Deck"] * bool(decks), *figures, box=None, header_style="aside", pad_edge=False)
    for at, record in enumerate(records):
        low, high = record.ci95
        table.add_row(
            record.bot,
            *decks[at : at + 1],
            f"{record.win_rate:.1%}",
            f"{low:.1%} to {high:.1%}",
            f"{record.think_ms_p99:.2f} ms",
        )
    return table
