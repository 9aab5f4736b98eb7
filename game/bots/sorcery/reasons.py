"""One true sentence in favour of a Sorcery move, found by trying it."""

from collections.abc import Iterator

from game.logic.english import counted, listed
from game.logic.games.sorcery import DuelMove, Minion, Sorcery, SorceryState, SorceryView
from game.logic.games.sorcery.preview import MinionForecast, Preview
from game.logic.kernel.chance import Dice

_LONGEST = 90
_FATES = {
    "dies": "destroys their {}",
    "changes sides": "wins their {} over to your side",
    "returns": "clears their {} off the board",
    "transforms": "turns their {} into something else",
}


def reason(rules: Sorcery, view: SorceryView, move: DuelMove, wins: bool) -> str:
    """The weightiest that is short enough, since a mod's names may be of any length."""
    return next(each for each in _reasons(rules, view, move, wins) if len(each) <= _LONGEST)


def _reasons(rules: Sorcery, view: SorceryView, move: DuelMove, wins: bool) -> Iterator[str]:
    seat = view.seat or 0
    before = rules.guess(view, Dice(0))
    after = before.copy()
    rules.apply(after, seat, move)
    if wins:
        yield "It wins the duel." if after.outcome else "It leads to a sure win this turn."
    if move.verb == "end":
        yield _for_ending(view, seat)
    preview = rules.preview(view, move)
    yield from _sure_gains(view, seat, move, preview)
    if after.dice.rolls == before.dice.rolls:
        yield from _quiet_gains(before, after, seat, move)
    for minion, forecast in _touched(view.boards[1 - seat], preview, by_chance=True):
        if forecast.fate != "stays":
            yield f"With luck it {_FATES[forecast.fate].format(minion.name)}."
        elif forecast.defence < minion.defence:
            yield f"With luck it wounds their {minion.name}."
    if move.verb == "play":
        yield f"It puts {rules.faces[move.cards[0]].name} to use, and makes room in your hand."
        yield "It puts a card to use."
    yield "It puts a minion's action to use." if move.verb in ("use", "attack") else "The rules allow it."


def _for_ending(view: SorceryView, seat: int) -> str:
    verbs = {move.verb for move in view.legal_moves}
    if "play" in verbs:
        return "It keeps your cards and magic for a better moment."
    if "use" in verbs and view.magic[seat]:
        return f"It keeps your {view.magic[seat]} magic for a later turn."
    if verbs & {"use", "attack"}:
        return "It keeps your minions out of any more fights this turn."
    return "You have no card to play and no minion ready to act."


def _touched(
    board: tuple[Minion, ...], preview: Preview, by_chance: bool = False
) -> list[tuple[Minion, MinionForecast]]:
    forecasts = {each.id: each for each in preview.minions if each.chance == by_chance}
    return [(minion, forecasts[minion.id]) for minion in board if minion.id in forecasts]


def _sure_gains(view: SorceryView, seat: int, move: DuelMove, preview: Preview) -> Iterator[str]:
    mine, theirs = _touched(view.boards[seat], preview), _touched(view.boards[1 - seat], preview)
    at_risk = _touched(view.boards[seat], preview, by_chance=True)
    lost = [minion.name for minion, forecast in mine if forecast.fate == "dies"]
    for fate, deed in _FATES.items():
        if names := [minion.name for minion, forecast in theirs if forecast.fate == fate]:
            if len(names) == 1:
                if lost:
                    yield f"It {deed.format(*names)}, at the cost of your {listed(lost)}."
                elif move.verb == "attack" and not at_risk:
                    yield f"It {deed.format(*names)}, and your attacker survives."
                yield f"It {deed.format(*names)}."
            yield f"It {deed.replace('their {}', '{} of their minions').format(len(names))}."
    changes = {each.seat: each.change for each in preview.life if not each.chance}
    if (blow := changes.get(1 - seat, 0)) < 0:
        yield f"It takes the enemy from {view.life[1 - seat]} life down to {view.life[1 - seat] + blow}."
    for minion, now in mine:
        if now.fate == "stays" and now.attack + now.defence > minion.attack + minion.defence:
            yield f"It raises your {minion.name} from {_numbers(minion)} to {_numbers(now)}."
    for minion, now in theirs:
        if now.fate == "stays" and now.attack + now.defence < minion.attack + minion.defence:
            yield f"It wears their {minion.name} down from {_numbers(minion)} to {_numbers(now)}."
    if changes.get(seat, 0) > 0:
        yield f"It brings your life back up to {view.life[seat] + changes[seat]}."


def _quiet_gains(before: SorceryState, after: SorceryState, seat: int, move: DuelMove) -> Iterator[str]:
    """What a preview leaves out."""
    if arrivals := [minion for minion in after.boards[seat] if minion.id > before.last_id]:
        if len(arrivals) == 1:
            yield f"It adds {arrivals[0].name}, {_numbers(arrivals[0])}, to your side."
        yield f"It adds {counted(len(arrivals), 'minion')} to your side."
    if (drawn := len(before.decks[seat]) - len(after.decks[seat])) > 0:
        yield f"It draws {counted(drawn, 'card')}."
    if after.magic[seat] > before.magic[seat]:
        yield f"It raises your magic to {after.magic[seat]}."
    if (ritual := after.rituals[seat]) and ritual != before.rituals[seat] and move.verb == "play":
        yield f"It leaves {ritual.name} working for you, with {counted(ritual.charges, 'charge')}."
    if (ritual := before.rituals[1 - seat]) and not after.rituals[1 - seat]:
        yield f"It ends their ritual, {ritual.name}."
    for minion in before.minions:
        if isinstance(now := after.now(minion), Minion):
            named = f"{'your' if minion.seat == seat else 'their'} {minion.name}"
            if minion.seat == seat and now.actions > minion.actions:
                yield f"It gives {named} an extra action this turn."
            if words := [word for word in now.keywords if word not in minion.keywords]:
                yield f"It gives {named} {listed(words)}."
            if now.silenced and not minion.silenced:
                yield f"It silences {named}."
            if len(now.enchantments) < len(minion.enchantments):
                yield f"It strips an enchantment from {named}."


def _numbers(minion: Minion | MinionForecast) -> str:
    return f"{minion.attack}/{minion.defence}"
