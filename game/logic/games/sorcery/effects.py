"""What each effect does when it happens, and how the queue of triggers runs."""

from dataclasses import replace

from game.logic.games.sorcery import events
from game.logic.games.sorcery.abilities import Cause, holds, targets_of, times
from game.logic.games.sorcery.options import FULL_HAND, MOST_REPEATS, MOST_TRIGGERS
from game.logic.games.sorcery.resolver import Resolver, Trigger
from game.logic.games.sorcery.state import Duellist, Minion, Ritual, SorceryState, Target
from game.logic.games.sorcery.stats import as_printed
from game.logic.kernel.cards import Ability, Effect
from game.logic.kernel.pronouns import PARTINGS, REMOVALS
from game.logic.kernel.targets import TARGETS

_OWN_END = (*PARTINGS, "is damaged")
"""A minion's triggers that still fire when what set them off was the end of it."""


def run_triggers(resolver: Resolver) -> None:
    """Settle what has just been done, then fire the queue one trigger at a time, settling after each."""
    resolver.settle()
    fired, repeaters, dropped = 0, list[str](), set[str]()
    while resolver.queue and not resolver.state.outcome:
        trigger = resolver.queue.popleft()
        is_repeat = id(trigger.ability) in trigger.causes
        if not (cause := _cause_of(resolver.state, trigger)):
            continue
        if fired >= MOST_TRIGGERS or (is_repeat and len(repeaters) >= MOST_REPEATS):
            dropped.add(trigger.source.name)
            continue
        fired += 1
        if is_repeat:
            repeaters.append(trigger.source.name)
        resolver.causes = trigger.causes | {id(trigger.ability)}
        _fire(resolver, trigger.ability, cause)
    resolver.causes = frozenset()
    if dropped and not resolver.state.outcome:
        resolver.emit(events.TriggersDropped(tuple(sorted({*repeaters, *dropped})), fired))


def _cause_of(state: SorceryState, trigger: Trigger) -> Cause | None:
    """None if, now that its turn has come, it cannot fire."""
    source, ability, subject, boards, _ = trigger
    present = state.now(source)
    if isinstance(present, Minion | Ritual) and present.card == source.card:
        source = present
    elif not (ability.when in _OWN_END and isinstance(subject, Minion) and subject.id == source.id):
        return None
    if isinstance(source, Ritual) and source.charges < (ability.cost or 1):
        return None
    if ability.when == "survives damage" and not state.now(subject):
        return None
    cause = Cause(source.seat, source, subject, boards)
    return cause if holds(state, ability, cause) else None


def _fire(resolver: Resolver, ability: Ability, cause: Cause) -> None:
    source = cause.source
    assert source is not None
    resolver.emit(events.Triggered(source.seat, source.id, source.card, source.name))
    if isinstance(source, Ritual):
        resolver.charge(source, -(ability.cost or 1))
    perform(resolver, ability, cause)
    resolver.settle()


def perform(resolver: Resolver, ability: Ability, cause: Cause) -> None:
    state = resolver.state
    for effect in ability.do:
        pieces, target = targets_of(state, effect, cause), TARGETS[effect.to]
        if target.pick == "random" and len(pieces) > target.number:
            pieces = state.dice.shuffled(pieces)[: target.number]
        if effect.verb == "return" and not pieces and target.pick in ("self", "it", "chosen"):
            if isinstance(gone := cause.source if target.pick == "self" else cause.it, Minion):
                resolver.reclaim(gone)
        elif effect.verb in REMOVALS:
            _remove(resolver, effect, pieces)
        elif over := times(state, effect, cause):
            for piece in pieces:
                _affect(resolver, effect, over, piece, cause.seat)


def _remove(resolver: Resolver, effect: Effect, pieces: list[Target]) -> None:
    """Minions go together, so that none of them sees another leave."""
    minions = [piece for piece in pieces if isinstance(piece, Minion)]
    match effect.verb:
        case "return":
            going: list[Minion] = []
            for minion in minions:
                held = len(resolver.state.hands[minion.seat]) + sum(m.seat == minion.seat for m in going)
                if held < FULL_HAND:
                    going.append(minion)
            resolver.leave(going, "returned")
        case "exile":
            resolver.leave(minions, "exiled")
        case _:
            for piece in pieces:
                if isinstance(piece, Ritual):
                    resolver.end_ritual(piece)
            resolver.leave(minions, "destroyed")


def _affect(resolver: Resolver, effect: Effect, over: int, piece: Target, seat: int) -> None:
    """An effect that reaches the wrong kind of piece, as `it` may, does nothing."""
    amount = effect.amount * over
    match effect.verb, piece:
        case "damage", Minion() | Duellist() as victim:
            resolver.damage(victim, amount)
        case "heal", Minion() | Duellist() as patient:
            resolver.heal(patient, amount)
        case "charge", Ritual() as ritual:
            resolver.charge(ritual, amount)
        case _, Minion() as minion:
            _affect_minion(resolver, effect, over, minion, seat)
        case _, Duellist(player):
            _affect_player(resolver, effect, amount, player)


def _affect_minion(resolver: Resolver, effect: Effect, over: int, minion: Minion, seat: int) -> None:
    state, faces = resolver.state, resolver.index.faces
    match effect.verb:
        case "gain":
            gains = minion.gains[0] + effect.amount * over, minion.gains[1] + effect.defence * over
            resolver.changed(minion, resolver.store(replace(minion, gains=gains)))
        case "give" if effect.what == "shield" and "shield" not in minion.keywords:
            given = tuple(dict.fromkeys((*minion.given, "shield")))
            resolver.changed(minion, resolver.store(replace(minion, given=given, broken_shields=0)))
        case "give" if effect.what not in minion.given:
            resolver.changed(minion, resolver.store(replace(minion, given=(*minion.given, effect.what))))
        case "actions":
            resolver.add_actions(minion, effect.amount)
        case "freeze" if not minion.frozen:
            resolver.changed(minion, state.put(replace(minion, frozen=True)))
        case "disenchant" if minion.enchantments:
            *kept, newest = minion.enchantments
            state.pile.append(newest)
            bare = state.put(replace(minion, enchantments=tuple(kept)))
            resolver.emit(events.Disenchanted(bare, newest, faces[newest].name))
        case "transform":
            state.pile += (minion.card, *minion.enchantments)
            changeling = resolver.store(as_printed(faces[effect.what], minion.seat, minion.id))
            resolver.emit(events.Transformed(changeling, minion.name))
        case "take control" if minion.seat != seat and resolver.has_room(seat):
            state.take(minion)
            convert = replace(minion, seat=seat, fresh=True, actions=0, allowance=0)
            state.boards[seat] += (convert,)
            resolver.emit(events.ChangedSides(resolver.store(convert)))


def _affect_player(resolver: Resolver, effect: Effect, amount: int, seat: int) -> None:
    state = resolver.state
    match effect.verb:
        case "magic":
            resolver.add_magic(seat, amount)
        case "draw":
            resolver.draw(seat, amount)
        case "discard":
            for _ in range(min(amount, len(state.hands[seat]))):
                resolver.discard(seat, state.dice.shuffled(list(range(len(state.hands[seat]))))[0])
        case "summon":
            while amount and resolver.has_room(seat):
                resolver.enter(seat, effect.what, "summoned")
                amount -= 1
        case "revive":
            while amount and state.graveyards[seat] and resolver.has_room(seat):
                resolver.revive(seat)
                amount -= 1
