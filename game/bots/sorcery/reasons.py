"""What is true in favour of a Sorcery move, found by trying it."""

from collections.abc import Iterator

from game.bots.reasons import Reason
from game.logic.games.sorcery import DuelMove, Minion, Sorcery, SorceryState, SorceryView
from game.logic.games.sorcery.preview import MinionForecast, Preview
from game.logic.kernel.chance import Dice

_DEEDS = {
    "dies": "destroys", "changes sides": "steals", "returns": "returns", "is exiled": "returns",
    "transforms": "transforms",
}  # fmt: skip
"""By a minion's fate, how the ids of the phrases that tell it begin."""


def reasons_for(rules: Sorcery, view: SorceryView, move: DuelMove, wins: bool) -> Iterator[Reason]:
    """The weightiest first."""
    seat = view.seat or 0
    before = rules.guess(view, Dice(0))
    after = before.copy()
    rules.apply(after, seat, move)
    if wins:
        yield Reason("wins_duel" if after.outcome else "leads_to_win")
    if move.verb == "end":
        yield _for_ending(view, seat)
    preview = rules.preview(view, move)
    yield from _sure_gains(view, seat, move, preview)
    if after.dice.rolls == before.dice.rolls:
        yield from _quiet_gains(before, after, seat, move)
    for minion, forecast in _touched(view.boards[1 - seat], preview, by_chance=True):
        if forecast.fate != "stays":
            yield Reason("may_remove", **_phrases(forecast.fate, [minion.name]))
        elif forecast.defence < minion.defence:
            yield Reason("may_wound", name=minion.name)
    if move.verb == "play":
        yield Reason("uses_card", name=rules.faces[move.cards[0]].name)
    yield Reason("uses_action" if move.verb in ("use", "attack") else "is_legal")


def _for_ending(view: SorceryView, seat: int) -> Reason:
    verbs = {move.verb for move in view.legal_moves}
    if "play" in verbs:
        return Reason("keeps_cards")
    if "use" in verbs and view.magic[seat]:
        return Reason("keeps_magic", magic=view.magic[seat])
    if verbs & {"use", "attack"}:
        return Reason("keeps_minions")
    return Reason("nothing_to_do")


def _touched(
    board: tuple[Minion, ...], preview: Preview, by_chance: bool = False
) -> list[tuple[Minion, MinionForecast]]:
    forecasts = {each.id: each for each in preview.minions if each.chance == by_chance}
    return [(minion, forecasts[minion.id]) for minion in board if minion.id in forecasts]


def _sure_gains(view: SorceryView, seat: int, move: DuelMove, preview: Preview) -> Iterator[Reason]:
    mine, theirs = _touched(view.boards[seat], preview), _touched(view.boards[1 - seat], preview)
    at_risk = _touched(view.boards[seat], preview, by_chance=True)
    lost = [minion.name for minion, forecast in mine if forecast.fate == "dies"]
    for fate in _DEEDS:
        names = [minion.name for minion, forecast in theirs if forecast.fate == fate]
        if len(names) > 1:
            yield Reason("removes_several", **_phrases(fate, names))
        elif names and lost:
            yield Reason("removes_at_cost", **_phrases(fate, names), lost=lost)
        elif names:
            survives = move.verb == "attack" and not at_risk
            yield Reason("removes_and_survives" if survives else "removes", **_phrases(fate, names))
    changes = {each.seat: each.change for each in preview.life if not each.chance}
    if (blow := changes.get(1 - seat, 0)) < 0:
        yield Reason("hits_enemy", before=view.life[1 - seat], after=view.life[1 - seat] + blow)
    for minion, now in mine:
        if now.fate == "stays" and now.attack + now.defence > minion.attack + minion.defence:
            yield Reason("strengthens", name=minion.name, before=_numbers(minion), after=_numbers(now))
    for minion, now in theirs:
        if now.fate == "stays" and now.attack + now.defence < minion.attack + minion.defence:
            yield Reason("weakens", name=minion.name, before=_numbers(minion), after=_numbers(now))
    for minion, now in theirs:
        if now.freezes:
            yield Reason("freezes", minion=Reason("their_minion", name=minion.name))
        if "shield" in now.lost:
            yield Reason("breaks_shield", minion=Reason("their_minion", name=minion.name))
    if changes.get(seat, 0) > 0:
        yield Reason("heals", life=view.life[seat] + changes[seat])


def _quiet_gains(before: SorceryState, after: SorceryState, seat: int, move: DuelMove) -> Iterator[Reason]:
    """What a preview leaves out."""
    if arrivals := [minion for minion in after.boards[seat] if minion.id > before.last_id]:
        if len(arrivals) == 1:
            yield Reason("adds_minion", name=arrivals[0].name, numbers=_numbers(arrivals[0]))
        yield Reason("adds_minions", count=len(arrivals))
    if (drawn := len(before.decks[seat]) - len(after.decks[seat])) > 0:
        yield Reason("draws", drawn=drawn)
    if after.magic[seat] > before.magic[seat]:
        yield Reason("raises_magic", magic=after.magic[seat])
    if (ritual := after.rituals[seat]) and ritual != before.rituals[seat] and move.verb == "play":
        yield Reason("begins_ritual", name=ritual.name, charges=ritual.charges)
    if (ritual := before.rituals[1 - seat]) and not after.rituals[1 - seat]:
        yield Reason("ends_ritual", name=ritual.name)
    for minion in before.minions:
        if isinstance(now := after.now(minion), Minion):
            named = Reason("your_minion" if minion.seat == seat else "their_minion", name=minion.name)
            if minion.seat == seat and now.actions > minion.actions:
                yield Reason("gives_action", minion=named)
            if words := [word for word in now.keywords if word not in minion.keywords]:
                yield Reason("gives_keywords", minion=named, keywords=words)
            if now.silenced and not minion.silenced:
                yield Reason("silences", minion=named)
            if len(now.enchantments) < len(minion.enchantments):
                yield Reason("disenchants", minion=named)


def _phrases(fate: str, names: list[str]) -> dict[str, Reason]:
    return {
        way: Reason(f"{_DEEDS[fate]}_{way}", name=names[0], count=len(names)) for way in ("named", "counted")
    }


def _numbers(minion: Minion | MinionForecast) -> str:
    return f"{minion.attack}/{minion.defence}"
