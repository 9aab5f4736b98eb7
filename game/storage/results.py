"""The result files of a finished run, for its players to read and keep."""

from collections.abc import Iterator
from pathlib import Path

from game.logic.content.slots import Spin
from game.logic.engines import description_of
from game.logic.english import counted, listed, signed
from game.logic.kernel.view import finish_of
from game.logic.modes.arcade_run import ArcadeRun, mode_name
from game.logic.modes.scorecard import NotedRound, Round, Spins
from game.storage.home import Home


def write_results(home: Home, run: ArcadeRun) -> list[Path]:
    """A copy under each player's name. Any that cannot be written is left out, and tried again."""
    text = "\n".join(_lines(run)) + "\n"
    files = (
        home.write_new("results", f"[Game result] {seat.name}", text, keep_trying="result")
        for seat in run.card.people
    )
    return [file for file in files if file]


def _lines(run: ArcadeRun) -> Iterator[str]:
    card, names = run.card, [seat.name for seat in run.card.people]
    yield f"Cardcade Arcade Run: {card.title}"
    yield f"Played by {listed(names)}, from {card.began:%Y-%m-%d %H:%M:%S}"
    for at, (stop, entry) in enumerate(zip(card.route, card.entries, strict=True), 1):
        yield ""
        match entry:
            case Round():
                rules = entry.match.rules
                yield f"{stop}: {rules.game.title}, {mode_name(card.kind, rules)}"
                yield from (f"    {line}" for line in details_of(entry))
            case NotedRound(game, mode, details):
                yield f"{stop}: {run.content.games[game].title}, {mode}"
                yield from (f"    {line}" for line in details)
            case Spins():
                yield f"{stop}: the slot machine"
        earned = list(map(_tell, entry.spins) if isinstance(entry, Spins) else map(signed, entry.points))
        for person, name in enumerate(names):
            yield f"  {name}: {earned[person]}, score {card.climb_of(person)[at]}"
    yield from ("", "Total")
    for at in sorted(range(len(names)), key=lambda at: (card.places[at], names[at])):
        finish = f", {finish_of(card.places, at)}" if len(names) > 1 else ""
        yield f"  {names[at]}: {counted(card.scores[at], 'point')}{finish}"


def details_of(played: Round) -> Iterator[str]:
    """How the deal went, and where it left each seat."""
    description, view = description_of(played.match.rules), played.match.view(None)
    places, names = view.outcome.places, [seat.name for seat in played.seats]
    yield from description.notes(view, names)
    for seat in sorted(range(len(names)), key=places.__getitem__):
        place, held, role = finish_of(places, seat), view.hand_sizes[seat], description.role(view, seat)
        rank = f"{place}: " if len(names) > 1 else ""
        title = f" ({role.title})" if role.id else ""
        left = f", {counted(held, 'card')} left" if held and description.has_hands else ""
        yield f"{rank}{names[seat]}{title}, {counted(view.outcome.points[seat], 'point')} in the deal{left}"
        for score in description.scores(view, seat):
            base = counted(score.points - sum(points for _, points in score.bonuses), "point")
            extras = "".join(f", {name.lower()} +{points}" for name, points in score.bonuses)
            yield f"  {score.label}: {score.working} ({score.note}), {base}{extras}"


def _tell(spin: Spin | None) -> str:
    if spin is None:
        return "walked on"
    bet = f"bet {spin.bet}" if spin.bet else "free spin"
    return f"{bet}, rolled {' '.join(map(str, spin.reels))}, {signed(spin.change)}"
