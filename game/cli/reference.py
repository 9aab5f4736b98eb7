"""`games`, `rules` and `solve`: what can be looked up without playing."""

import sys
from typing import Annotated

import typer
from rich.cells import cell_len, set_cell_size
from rich.text import Text

from game.cli import arguments
from game.game_filter import GameFilter
from game.logic.engines import engine_of, option_words
from game.logic.english import counted, keyword, listed, unknown
from game.logic.errors import IllegalMove, SetupError
from game.logic.games.make24 import Make24
from game.logic.games.make24.arithmetic import TARGET, written
from game.logic.games.make24.bank import SIZES
from game.logic.games.make24.solver import distinct_solutions
from game.logic.kernel.game import Game
from game.logic.kernel.notation import unpacked, words_of
from game.logic.kernel.options import MATCH_LENGTH, Options, spell
from game.logic.match import rules_for
from game.logic.wording import kind_of
from game.terminal.pages import glossary, rules_text, section
from game.terminal.screen import Screen

_AS_TYPED = str.maketrans("−×÷", "-*/")


def games(
    players: Annotated[int, typer.Option(metavar="N", min=0, help="Only games that seat this many.")] = 0,
    kind: Annotated[
        str, typer.Option("--kind", metavar="KIND", help="Only games of a kind, such as tricks.")
    ] = "",
    minutes: Annotated[
        int, typer.Option(metavar="N", min=0, help="Only games whose deal takes this long at most.")
    ] = 0,
) -> None:
    """List the games: id, name, players, kind and minutes a deal."""
    installed, wanted = arguments.read_content().games.values(), GameFilter(players, minutes, keyword(kind))
    if wanted.kind not in (kinds := {kind_of(game.engine) for game in installed}) and kind:
        raise SetupError(unknown("kind", kind, kinds))
    rows = [
        (game.id, game.title, game.players, kind_of(game.engine), f"{game.minutes} min")
        for game in installed
        if wanted.admits(game, kind_of(game.engine))
    ]
    widths, screen = [max(map(cell_len, column)) for column in zip(*rows, strict=True)], Screen(sys.stdout)
    for row in rows:
        screen.say_unbroken("  ".join(map(set_cell_size, row, widths)).rstrip())
    if not rows:
        print("No game fits all of that.", file=sys.stderr)


def rules(
    game: arguments.GameName,
    rule: arguments.RuleChoices = None,
    preset: arguments.Preset = None,
    deck: arguments.SharedDeck = None,
) -> None:
    """Print a game's rules, options and presets."""
    content = arguments.read_content()
    in_force = arguments.read_rules(content, game, None, preset, rule, deck)
    about, words = in_force.game, option_words(in_force.game)
    options = (
        (
            f"{option.key}={spell(getattr(in_force.options, option.key))}",
            f"{words[option.key].about} ({option.takes})",
        )
        for option in engine_of(about).switches(about)
    )
    lengths = ((f"{key}={getattr(in_force.options, key)}", words[key].about) for key in MATCH_LENGTH)
    decks = content.preset_decks_for(about.id)
    presets = (
        (name, _changes(about, mix, decks.get(name))) for name, mix in content.presets_for(about.id).items()
    )
    facts = about.title, about.players, kind_of(about.engine), f"{about.minutes} min"
    mods = arguments.mods_told(in_force)
    Screen(sys.stdout).show(
        section(" · ".join(facts), about.blurb),
        *([section("Mods in force", Text("\n".join(mods)))] if mods else []),
        rules_text(in_force),
        section("Options, for --rule", glossary([*options, *lengths])),
        section("Presets, for --preset", glossary(presets)),
    )


def _changes(game: Game, mix: Options, deck: str | None) -> str:
    usual = engine_of(game).read_options(game, {})
    changed = {key: value for key, value in mix if value != getattr(usual, key)}
    changed |= {"deck": deck} if deck else {}
    return " ".join(f"{key}={spell(value)}" for key, value in changed.items()) or "The defaults"


def solve(
    cards: Annotated[
        list[str], typer.Argument(metavar="CARD...", help="Four to six: 1 to 13, or A, T, J, Q, K.")
    ],
) -> None:
    """Print the distinct ways to make 24."""
    rules, words = rules_for("make24", 1), words_of(" ".join(cards))
    assert isinstance(rules, Make24)
    if len(words) == 1 and len(words[0]) <= 2 * max(SIZES):
        ranks = {str(face.value) for face in rules.faces.values()} | {each.lower() for each in rules.letters}
        try:
            words = unpacked(words[0], ranks, SIZES) or words
        except IllegalMove as doubt:
            raise SetupError(str(doubt)) from None
    if len(words) not in SIZES:
        raise SetupError(f"solve takes {listed(map(str, SIZES), 'or')} cards, not {len(words)}")
    values = [rules.value_named(word) for word in words]
    solutions, hand = distinct_solutions(values), " ".join(map(str, values))
    lines = [f"{written(solution).translate(_AS_TYPED)} = {TARGET}" for solution in solutions]
    verdict = counted(len(lines), "distinct solution") if lines else "no solution"
    Screen(sys.stdout).say("\n".join([*lines, f"{hand} has {verdict}."]))
