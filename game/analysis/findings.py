"""What a playtest found, in plain words, for the game maker, the balance lab and the command alike."""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from game.analysis.bouts import Tally
from game.analysis.playtest import SKILLED, Playtest
from game.logic.english import counted, listed

Findings: TypeAlias = Iterator[tuple[str, list[str]]]
CARDS_HEADING = "How often whoever is dealt a card wins"
INTERVALS = "The true figure lies within each range 19 times in 20."
_SECONDS_A_MOVE = 4
_MUCH = 0.25
"""How far from a fair share to winning every deal skill must surely go, to matter a lot."""


def findings(test: Playtest) -> dict[str, list[str]]:
    """Each heading is a verdict, with the figures behind it. There are none before the first deals."""
    if not test.first_seat.games:
        return {}
    figures = _length(test), _first_seat(test), _skill(test)
    parts = (_unfired(test), *figures) if test.unfired else (*figures, _unfired(test))
    return {heading: paragraphs for part in parts for heading, paragraphs in part}


def card_findings(test: Playtest, families: Iterable[str]) -> dict[str, list[str]]:
    """Of just those cards, where there is no room for a chart of all."""
    tallies = [test.holders[family] for family in dict.fromkeys(families) if family in test.holders]
    shares = [f"• {each.name}: {_share(each)}" for each in tallies]
    return {CARDS_HEADING: [*shares, f"A fair share is {test.anyone.win_rate:.0%}."]} if shares else {}


def _length(test: Playtest) -> Findings:
    (short, usual, long), word, deals = test.length, test.rules.game.deal_word, test.first_seat
    minutes = counted(max(1, round(usual * _SECONDS_A_MOVE / 60)), "minute")
    said = [
        "" if test.rules.timed else f"That is about {minutes} at {_SECONDS_A_MOVE} seconds a move.",
        f"Four in five took from {short} to {long} moves." if short < long else "They hardly vary.",
        f"Nobody won {deals.draws} of the {deals.games}." if deals.draws else "",
    ]
    yield f"A {word} takes about {counted(usual, 'move')}", [" ".join(filter(None, said))]


def _first_seat(test: Playtest) -> Findings:
    if test.rules.seats > 1:
        fair, first = test.anyone.win_rate, test.first_seat
        verdicts = {1: "Going first helps", 0: "Going first shows no clear edge", -1: "Going first hurts"}
        games = counted(first.games, test.rules.game.deal_word)
        said = f"The first to move won {_share(first)} of {games}. A fair share is {fair:.0%}."
        yield verdicts[first.against(fair)], [said]


def _skill(test: Playtest) -> Findings:
    tallies, fair = [each for each in test.skill.values() if each.games], test.anyone.win_rate
    if not tallies:
        return
    beaten = [tally.against(fair) > 0 for tally in tallies]
    if beaten[0]:
        is_much = tallies[0].ci95[0] > fair + _MUCH * (1 - fair)
        verdict = "Skill matters a lot" if is_much else "Skill matters"
    else:
        verdict = "Skill shows only against careless play" if any(beaten) else "Skill shows no clear edge"
    shares = listed(f"{_share(tally)} against {tally.name} ones" for tally in tallies)
    yield verdict, [f"A {SKILLED} bot, taking each seat in turn, won {shares}. A fair share is {fair:.0%}."]


def _unfired(test: Playtest) -> Findings:
    if not (test.has_features and test.watched):
        return
    if idle := [f"• {each.words}" for each in test.unfired]:
        deals = counted(test.watched, test.rules.game.deal_word)
        note = f"{deals} went just the same without {'any one of these' if idle[1:] else 'it'}."
        note += " A rule may be rare, or be overruled by another."
        yield f"{counted(len(idle), 'rule')} never fired", [note, *idle]
    else:
        yield "Every rule and power fired", ["Each one made a difference at least once."]


def _share(tally: Tally) -> str:
    low, high = tally.ci95
    return f"{tally.win_rate:.0%} ({low:.0%} to {high:.0%})"
