"""The result files of a finished run, for its players to read and keep."""

from collections.abc import Iterator
from pathlib import Path

from game.logic.content.games import shipped_games
from game.logic.content.slots import Spin
from game.logic.english import counted, listed, signed
from game.logic.kernel.view import finish_of
from game.logic.modes.scorecard import Round, Scorecard, Spins
from game.storage.home import Home


def write_results(home: Home, card: Scorecard) -> list[Path]:
    """A copy under each player's name. Any that cannot be written is left out, and tried again."""
    text = "\n".join(_lines(card)) + "\n"
    files = (
        home.write_new("results", f"[Game result] {seat.name}", text, keep_trying="result")
        for seat in card.people
    )
    return [file for file in files if file]


def _lines(card: Scorecard) -> Iterator[str]:
    names = [seat.name for seat in card.people]
    yield f"Cardcade Arcade Run: {card.kind}"
    yield f"Played by {listed(names)}, from {card.began:%Y-%m-%d %H:%M:%S}"
    for at, (stop, entry) in enumerate(zip(card.route, card.entries, strict=True), 1):
        yield ""
        match entry:
            case Round(game, mode, details, points):
                yield f"{stop}: {shipped_games()[game].title}, {mode}"
                yield from (f"    {line}" for line in details)
                earned = [signed(each) for each in points]
            case Spins(spins):
                yield f"{stop}: the slot machine"
                earned = [_tell(spin) for spin in spins]
        for person, name in enumerate(names):
            yield f"  {name}: {earned[person]}, score {card.climb_of(person)[at]}"
    yield from ("", "Total")
    for at in sorted(range(len(names)), key=lambda at: (card.places[at], names[at])):
        finish = f", {finish_of(card.places, at)}" if len(names) > 1 else ""
        yield f"  {names[at]}: {counted(card.scores[at], 'point')}{finish}"


def _tell(spin: Spin | None) -> str:
    if spin is None:
        return "walked on"
    bet = f"bet {spin.bet}" if spin.bet else "free spin"
    return f"{bet}, rolled {' '.join(map(str, spin.reels))}, {signed(spin.change)}"
