"""`simulate` and `balance`: bots against bots, reported as a table or as JSON."""

import json
import sys
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import Progress, track

from game.analysis import simulation
from game.analysis.balance import BalanceRun, Matchup, lab_game, verdict
from game.bots.bot import check_level
from game.cli import arguments
from game.logic.english import counted
from game.terminal.pages import section, tabulated
from game.terminal.screen import Screen


def simulate(
    game: arguments.GameName,
    seats: Annotated[str, typer.Option(metavar="normal,easy", help="A bot level for each seat.")],
    games: Annotated[int, typer.Option(metavar="N", min=1, help="How many games to play.")] = 200,
    seed: arguments.BotSeed = 0,
    rule: arguments.RuleChoices = None,
    preset: arguments.Preset = None,
    deck: arguments.SharedDeck = None,
    deck1: arguments.FirstDeck = None,
    deck2: arguments.SecondDeck = None,
    as_json: arguments.AsJson = False,
) -> None:
    """Play bots against each other and compare them."""
    content, levels = arguments.read_content(), arguments.read_levels(seats)
    rules = arguments.read_rules(content, game, len(levels), preset, rule, deck, (deck1, deck2))
    for level in levels:
        check_level(rules.game, level)
    results = simulation.simulate(rules, levels, games, seed)
    played = list(track(results, "Playing", total=games, console=Console(stderr=True)))
    records = simulation.summarise(levels, played)
    draws = sum(game.is_draw for game in played)
    decks = rules.pack.deck_names if len(rules.pack.deck_names) > 1 else [""] * len(records)
    players = [*zip(records, decks, strict=True)]
    if as_json:
        figures = [asdict(record) | ({"deck": own} if own else {}) for record, own in players]
        print(json.dumps({"games": games, "draws": draws, "players": figures}, indent=2))
    else:
        rows = [
            {
                "Bot": record.bot,
                "Deck": own,
                **_wins(record),
                "Thinking, p99": f"{record.think_ms_p99:.2f} ms",
            }
            for record, own in players
        ]
        drawn = f", {draws} drawn" if draws else ""
        _report(f"{rules.game.title} · {counted(games, 'game')}{drawn}", rows)


def balance(
    deck: Annotated[str, typer.Argument(metavar="DECK", help="An id, a name, or a YAML or text file.")],
    games: Annotated[
        int, typer.Option(metavar="N", min=1, max=100_000, help="Games against each deck.")
    ] = 40,
    level: Annotated[
        str, typer.Option("--bots", metavar="LEVEL", help="The level of both bots.")
    ] = arguments.USUAL_LEVEL,
    seed: arguments.BotSeed = 0,
    as_json: arguments.AsJson = False,
) -> None:
    """Have bots play a Sorcery deck against every other."""
    content = arguments.read_content()
    named = arguments.read_rules(content, lab_game(content).id, None, None, None, deck).pack.deck_ids[0]
    with BalanceRun(content, named, games, level, seed) as run, Progress(console=Console(stderr=True)) as bar:
        task = bar.add_task("Playing", total=run.total)
        for played in run.collect():
            bar.advance(task, played)
    if as_json:
        rivals = [{"deck": matchup.rival, **_figures(matchup)} for matchup in run.matchups]
        print(json.dumps({"deck": run.name, **_figures(run.overall), "rivals": rivals}, indent=2))
    else:
        matchups = *run.matchups, run.overall
        rows = [
            {"Against": matchup.rival, **_wins(matchup), "Draws": str(matchup.draws)} for matchup in matchups
        ]
        _report(f"{run.name} · {counted(run.total, 'game')} · {verdict(run.overall)}", rows)


def _figures(matchup: Matchup) -> dict[str, object]:
    return {
        "games": matchup.games,
        "draws": matchup.draws,
        "win_rate": matchup.win_rate,
        "ci95": matchup.ci95,
    }


def _wins(record: simulation.BotResult | Matchup) -> dict[str, str]:
    low, high = record.ci95
    return {"Wins": f"{record.win_rate:.1%}", "95% interval": f"{low:.1%} to {high:.1%}"}


def _report(heading: str, rows: Sequence[Mapping[str, str]]) -> None:
    figures = "Wins", "95% interval", "Thinking, p99", "Draws"
    Screen(sys.stdout).show(section(heading, tabulated(rows, figures)))
