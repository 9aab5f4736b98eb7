"""What an action card's text promises, worked out on counts of cards with none of the engines' code.

Seat 0 sets the card off. Where chance or a player decides, every way is kept.
"""

from dataclasses import dataclass, replace
from itertools import permutations

SEATS = 5
KEEPERS = ("clear", "skip everyone", "play again")


@dataclass(frozen=True)
class Sketch:
    sizes: tuple[int, ...]
    reds: tuple[int | None, ...]
    """In each hand, while that is known. The card is red, or names red."""
    stock: tuple[bool, ...]
    """Whether each is red, from the top."""
    direction: int = 1
    skipped: tuple[int, ...] = ()
    missing: tuple[int, ...] = ()
    peeks: tuple[object, ...] = ()
    shown: frozenset[int] = frozenset()
    flipped: bool = False
    handed: int = 0
    """Cards that went from one hand to another, which may leave every size as it was."""
    finally_: frozenset[str] = frozenset()

    def after(self, seat, step=1):
        return (seat + step * self.direction) % SEATS

    def holder_after(self, seat, but=()):
        ring = (self.after(seat, step) for step in range(1, SEATS + 1))
        return next((at for at in ring if self.sizes[at] and at not in but), None)

    def changed(self, seat, by, reds=None):
        known = None if None in (reds, self.reds[seat]) else self.reds[seat] + reds
        put = lambda row, value: (*row[:seat], value, *row[seat + 1 :])  # noqa: E731
        return replace(self, sizes=put(self.sizes, self.sizes[seat] + by), reds=put(self.reds, known))

    def drawing(self, seat, count):
        return replace(self.changed(seat, count, sum(self.stock[:count])), stock=self.stock[count:])

    def moving(self, routes):
        source = {to: at for at, to in routes.items()}
        sizes, reds = (
            tuple(row[source.get(at, at)] for at in range(SEATS)) for row in (self.sizes, self.reds)
        )
        return replace(self, sizes=sizes, reds=reds, shown=frozenset(routes.get(at, at) for at in self.shown))


def seats_meant(to, sketch, start, chosen):
    """Each list of seats that the phrase may come to. `start` has the sizes as the card was set off."""
    ring = [1, 2, 3, 4] if "other" in to else [1, 2, 3, 4, 0]
    if "random" in to:
        return permutations(ring, min(len(ring), int(to[0]) if to[0].isdecimal() else 1))
    if to.startswith(("leading", "trailing")):
        return [[(min if to.startswith("leading") else max)(ring, key=start.__getitem__)]]
    named = {"you": 0, "next player": sketch.after(0), "previous player": sketch.after(0, -1)}
    return [[(named | {"chosen player": chosen})[to]] if to.endswith(("you", "player")) else sorted(ring)]


def on_a_seat(sketch, verb, n, seat):
    sizes = sketch.sizes
    giver, taker = (0, seat) if verb.startswith("give") else (seat, 0)
    match verb:
        case "draw":
            return sketch.drawing(seat, n)
        case "draw until colour":
            return sketch.drawing(seat, sketch.stock.index(True) + 1)
        case "miss turn":
            return replace(sketch, missing=sketch.missing + (seat,) * n)
        case "discard" | "discard chosen":
            return sketch.changed(seat, -min(n, sizes[seat]))
        case "give cards" | "give random" | "steal" | "demand":
            n = min(n, sizes[giver])
            return replace(sketch.changed(giver, -n).changed(taker, n), handed=sketch.handed + n)
        case "swap hands" if sizes[0] and sizes[seat]:
            return sketch.moving({0: seat, seat: 0})
        case "peek" if sizes[seat]:
            return replace(sketch, peeks=(*sketch.peeks, seat))
        case "reveal" if sizes[seat]:
            return replace(sketch, shown=sketch.shown | {seat})
    return sketch


def ways(sketch, effect, start, chosen):
    verb, n, holders = effect.verb, effect.amount, [at for at in range(SEATS) if sketch.sizes[at]]
    match verb:
        case "skip":
            for _ in range(n):
                ring = (sketch.after((0, *sketch.skipped)[-1], step) for step in range(1, SEATS))
                victim = next(at for at in ring if at not in (0, *sketch.skipped))
                sketch = replace(sketch, skipped=(*sketch.skipped, victim))
            yield sketch
        case "reverse":
            yield replace(sketch, direction=-sketch.direction)
        case "flip ranks":
            yield replace(sketch, flipped=not sketch.flipped)
        case "peek stock":
            yield replace(sketch, peeks=(*sketch.peeks, f"top {n}"))
        case "pass hands" | "shuffle hands" if 0 not in holders:
            yield sketch
        case "pass hands":
            yield sketch.moving({at: sketch.holder_after(at) for at in holders})
        case "shuffle hands":
            ring, total = (
                sorted(holders, key=lambda at: (at * sketch.direction - 1) % SEATS),
                sum(sketch.sizes),
            )
            sizes = [len(range(ring.index(at), total, len(ring))) if at in ring else 0 for at in range(SEATS)]
            yield replace(sketch, sizes=tuple(sizes), reds=(None,) * SEATS, shown=frozenset())
        case "discard colour":
            for count in range(sketch.sizes[0] + 1) if sketch.reds[0] is None else [sketch.reds[0]]:
                yield sketch.changed(0, -count, -count)
        case "clear" | "skip everyone" | "play again" | "roulette" | "cancel" | "cancel own rank":
            yield replace(sketch, finally_=sketch.finally_ | {verb})
        case _:
            for seats in seats_meant(effect.to, sketch, start, chosen):
                after = sketch
                for seat in seats:
                    after = on_a_seat(after, verb, n, seat)
                yield after


def ending(sketch, is_climbing):
    """What can be seen of the table once the turn has moved on."""
    last, missing, passed = (
        sketch.finally_,
        list(sketch.missing),
        {0, *sketch.skipped} if is_climbing else set(),
    )
    is_cleared = "clear" in last and (is_climbing or sketch.sizes[0] > 0)
    keeps_turn = sketch.sizes[0] and not last.isdisjoint(KEEPERS)
    turn = 0 if keeps_turn else sketch.holder_after(0 if is_cleared else (0, *sketch.skipped)[-1], passed)
    if "roulette" in last:
        sketch = sketch.drawing(turn, sketch.stock.index(True) + 1)
        turn = sketch.holder_after(turn)
    if is_climbing and is_cleared and not keeps_turn:
        turn = sketch.holder_after(0)
    while turn in missing and not (is_cleared and not is_climbing):
        missing.remove(turn)
        passed.add(turn)
        if is_cleared or not is_climbing:
            turn = sketch.holder_after(turn)
        elif (turn := sketch.holder_after(turn, passed)) is None:
            is_cleared, turn = True, 0 if sketch.sizes[0] else sketch.holder_after(0)
    return {
        "sizes": sketch.sizes,
        "stock": len(sketch.stock),
        "handed": sketch.handed,
        "direction": sketch.direction,
        "turn": turn,
        "missing": tuple(sorted(at for at in missing if sketch.sizes[at])),
        "peeks": sketch.peeks,
        "shown": tuple(sorted(at for at in sketch.shown if sketch.sizes[at])),
        "cleared": is_cleared,
        "passed": ()
        if is_cleared or not is_climbing
        else tuple(at for at in sorted(passed) if at and sketch.sizes[at]),
        "flipped": sketch.flipped and not is_cleared,
        "cancelled": any(verb.startswith("cancel") for verb in last),
    }


def promised(sketch, effects, chosen, *, is_drawn, is_climbing):
    """Every ending that keeps the promise of these effects, taken in order."""
    start, sketches, skips = sketch.sizes, {sketch}, 0
    for effect in effects:
        if effect.verb == "skip" and is_drawn:
            steps = range(skips + 1, (skips := skips + effect.amount) + 1)
            sketches = {replace(s, missing=(*s.missing, *(s.after(0, n) for n in steps))) for s in sketches}
        else:
            sketches = {after for each in sketches for after in ways(each, effect, start, chosen)}
    return {tuple(ending(each, is_climbing).items()) for each in sketches}
