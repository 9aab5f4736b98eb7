"""`simulate` and `balance`: bots against bots, reported as a table or as JSON."""

import json
import os
import sys
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from difflib import get_close_matches
from typing import Annotated, TypeVar

import typer
from rich.console import Console, Group
from rich.progress import Progress, track
from rich.text import Text

from game.analysis import simulation
from game.analysis.balance import USUAL_GAMES, BalanceRun, verdict
from game.analysis.bouts import Study, Tally
from game.analysis.findings import CARDS_HEADING, INTERVALS, findings
from game.analysis.playtest import USUAL_DEALS, Playtest
from game.bots.bot import check_level
from game.cli import arguments
from game.logic.content import Content
from game.logic.english import counted, keyword
from game.logic.errors import SetupError
from game.terminal.pages import section, tabulated
from game.terminal.screen import Screen

StudyT = TypeVar("StudyT", bound=Study)
_GAMES_HELP = f"Default: {USUAL_DEALS} deals of a game, or {USUAL_GAMES} games against each deck."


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
    subject: Annotated[
        str, typer.Argument(metavar="GAME|DECK", help="A game's id, or a Sorcery deck's id, name or file.")
    ],
    games: Annotated[int | None, typer.Option(metavar="N", min=1, max=100_000, help=_GAMES_HELP)] = None,
    level: Annotated[
        str, typer.Option("--bots", metavar="LEVEL", help="The level of the bots.")
    ] = arguments.USUAL_LEVEL,
    seats: Annotated[int | None, typer.Option(metavar="N", help="Default: the game's usual number.")] = None,
    seed: arguments.BotSeed = 0,
    rule: arguments.RuleChoices = None,
    preset: arguments.Preset = None,
    deck: arguments.SharedDeck = None,
    as_json: arguments.AsJson = False,
) -> None:
    """Have bots try a game out, or play a Sorcery deck against every other."""
    content = arguments.read_content()
    if not _names_a_game(content, subject):
        if deck:
            raise SetupError(f'--deck goes with a game, and "{subject}" is not one')
        subject, deck = content.duels[0].id, subject
    rules = arguments.read_rules(content, subject, seats, preset, rule, deck)
    if rules.own_decks:
        _report_field(_finished(BalanceRun(content, rules, games or USUAL_GAMES, level, seed)), as_json)
    else:
        _report_playtest(_finished(Playtest(content, rules, games or USUAL_DEALS, level, seed)), as_json)


def _names_a_game(content: Content, typed: str) -> bool:
    """Or is a slip for one. A duel's deck comes before a game of the same name."""
    decks = content.decks_for(content.duels[0].id).values()
    named = {
        keyword(name): False for deck in decks for name in (deck.id, deck.id.rpartition(":")[2], deck.name)
    }
    named = {name: True for game in content.games for name in (game, game.rpartition(":")[2])} | named
    nearest = get_close_matches(keyword(typed), named, n=1)
    return bool(nearest) and named[nearest[0]] and not os.path.isfile(typed)  # noqa: PTH113 (Path's may raise)


def _finished(study: StudyT) -> StudyT:
    with study, Progress(console=Console(stderr=True)) as bar:
        task = bar.add_task("Playing", total=study.total)
        for played in study.collect():
            bar.advance(task, played)
    return study


def _report_field(run: BalanceRun, as_json: bool) -> None:
    if as_json:
        rivals = [{"deck": each.name, "draws": each.draws, **_figures(each)} for each in run.matchups]
        overall = {"deck": run.name, "draws": run.overall.draws, **_figures(run.overall)}
        print(json.dumps({**overall, "rivals": rivals}, indent=2))
    else:
        matchups = *run.matchups, run.overall
        rows = [{"Against": each.name, **_wins(each), "Draws": str(each.draws)} for each in matchups]
        _report(f"{run.name} · {counted(run.total, 'game')} · {verdict(run.overall)}", rows)


def _report_playtest(test: Playtest, as_json: bool) -> None:
    rules = test.rules
    if as_json:
        figures = {
            "game": rules.game.id,
            "deck": rules.pack.deck_names[0],
            "seats": rules.seats,
            "games": test.first_seat.games,
            "draws": test.first_seat.draws,
            "moves": test.length._asdict(),
            "fair_share": test.anyone.win_rate,
            "first_seat": _figures(test.first_seat),
            "skill": [{"against": each.name, **_figures(each)} for each in test.skill.values()],
            "cards": [{"card": each.name, **_figures(each)} for each in test.cards],
            "never_fired": [each.words for each in test.unfired],
        }
        print(json.dumps(figures, indent=2))
        return
    title = f"{rules.game.title} · {rules.pack.deck_names[0]} · {counted(rules.seats, 'seat')}"
    verdicts = (section(heading, Text("\n".join(said))) for heading, said in findings(test).items())
    Screen(sys.stdout).show(Group(section(title, INTERVALS), *verdicts))
    if rows := [{"Card": each.name, "Hands": str(each.games), **_wins(each)} for each in test.cards]:
        _report(CARDS_HEADING, rows)


def _figures(tally: Tally) -> dict[str, object]:
    return {"games": tally.games, "win_rate": tally.win_rate, "ci95": tally.ci95}


def _wins(record: simulation.BotResult | Tally) -> dict[str, str]:
    low, high = record.ci95
    return {"Wins": f"{record.win_rate:.1%}", "95% interval": f"{low:.1%} to {high:.1%}"}


def _report(heading: str, rows: Sequence[Mapping[str, str]]) -> None:
    figures = "Wins", "95% interval", "Thinking, p99", "Draws", "Hands"
    Screen(sys.stdout).show(section(heading, tabulated(rows, figures)))
