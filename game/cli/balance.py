"""`balance`: one deck against every other, reported as a table or as JSON."""

import json
import sys
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress
from rich.table import Column, Table
from rich.text import Text

from game.analysis.balance import GAME, BalanceRun, Tally, verdict
from game.cli.arguments import USUAL_LEVEL, AsJson, BotSeed, read_content, read_rules
from game.logic.english import counted
from game.terminal.pages import section
from game.terminal.screen import Screen, inert


def balance(
    deck: Annotated[str, typer.Argument(metavar="DECK", help="An id, a name, or a YAML or text file.")],
    games: Annotated[
        int, typer.Option(metavar="N", min=1, max=100_000, help="Games against each deck.")
    ] = 40,
    level: Annotated[
        str, typer.Option("--bots", metavar="LEVEL", help="The level of both bots.")
    ] = USUAL_LEVEL,
    seed: BotSeed = 0,
    as_json: AsJson = False,
) -> None:
    """Have bots play a Sorcery deck against every other."""
    content = read_content()
    named = read_rules(content, GAME.id, None, None, None, deck).pack.deck_ids[0]
    with BalanceRun(content, named, games, level, seed) as run, Progress(console=Console(stderr=True)) as bar:
        task = bar.add_task("Playing", total=run.total)
        for played in run.collect():
            bar.advance(task, played)
    if as_json:
        rivals = [{"deck": tally.rival, **_figures(tally)} for tally in run.tallies]
        print(json.dumps({"deck": run.name, **_figures(run.overall), "rivals": rivals}, indent=2))
    else:
        heading = f"{run.name} · {counted(run.total, 'game')} · {verdict(run.overall)}"
        Screen(sys.stdout).show(section(inert(heading), _table([*run.tallies, run.overall])))


def _figures(tally: Tally) -> dict[str, object]:
    return {"games": tally.games, "draws": tally.draws, "win_rate": tally.win_rate, "ci95": tally.ci95}


def _table(tallies: list[Tally]) -> Table:
    figures = (Column(heading, justify="right") for heading in ("Wins", "95% interval", "Draws"))
    table = Table("Against", *figures, box=None, header_style="aside", pad_edge=False)
    for tally in tallies:
        low, high = tally.ci95
        wins = f"{tally.win_rate:.1%}", f"{low:.1%} to {high:.1%}"
        table.add_row(Text(inert(tally.rival)), *wins, str(tally.draws))
    return table
