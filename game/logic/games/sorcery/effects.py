"""What each effect does when it happens, and how the queue of triggers runs."""

from dataclasses import replace

from game.logic.games.sorcery import events as told
from game.logic.games.sorcery.duel import Duel, Trigger
from game.logic.games.sorcery.options import FULL_HAND, MOST_TRIGGERS
from game.logic.games.sorcery.pieces import Minion, Piece, Player, Ritual
from game.logic.games.sorcery.reach import Cause, holds, times, within_reach
from game.logic.games.sorcery.standing import as_printed
from game.logic.kernel.cards import Ability, Effect
from game.logic.kernel.targets import TARGETS

_LOOP = 100
"""How many of the latest triggers are searched for the cards that feed each other."""


def run_triggers(duel: Duel) -> None:
    """Settle what has just been done, then fire the queue one trigger at a time, settling after each."""
    duel.settle()
    while duel.queue and not duel.state.outcome:
        if len(duel.fired) >= MOST_TRIGGERS:
            culprits = [*duel.fired[-_LOOP:], *(trigger.source.name for trigger in duel.queue)]
            duel.tell(told.TriggersDropped(tuple(sorted(set(culprits)))))
            duel.queue.clear()
        else:
            _fire(duel, duel.queue.popleft())


def _fire(duel: Duel, trigger: Trigger) -> None:
    source, ability, subject = trigger
    present = duel.state.now(source)
    if isinstance(present, Minion | Ritual) and present.card == source.card:
        source = present
    elif not (ability.when == "leaves" and isinstance(subject, Minion) and subject.id == source.id):
        return
    charges = ability.cost or 1
    if not holds(duel.state, ability, source.seat) or (
        isinstance(source, Ritual) and source.charges < charges
    ):
        return
    duel.fired.append(source.name)
    duel.tell(told.Triggered(source.seat, source.id, source.card, source.name))
    if isinstance(source, Ritual):
        duel.charge(source, -charges)
    perform(duel, ability, Cause(source.seat, source, subject))
    duel.settle()


def perform(duel: Duel, ability: Ability, cause: Cause) -> None:
    state = duel.state
    for effect in ability.do:
        pieces, target = within_reach(state, effect, cause), TARGETS[effect.to]
        if target.pick == "random" and len(pieces) > target.number:
            pieces = state.dice.shuffled(pieces)[: target.number]
        over = times(state, effect, cause.seat)
        if effect.verb in ("destroy", "return"):
            _remove(duel, effect, pieces)
        elif over:
            for piece in pieces:
                _affect(duel, effect, over, piece, cause.seat)


def _remove(duel: Duel, effect: Effect, pieces: list[Piece]) -> None:
    """Minions go together, so that none of them sees another leave."""
    minions = [piece for piece in pieces if isinstance(piece, Minion)]
    if effect.verb == "return":
        going: list[Minion] = []
        for minion in minions:
            if len(duel.state.hands[minion.seat]) + sum(m.seat == minion.seat for m in going) < FULL_HAND:
                going.append(minion)
        duel.leave(going, "returned")
        return
    for piece in pieces:
        if isinstance(piece, Ritual):
            duel.end_ritual(piece)
    duel.leave(minions, "destroyed")


def _affect(duel: Duel, effect: Effect, over: int, piece: Piece, seat: int) -> None:
    """An effect that reaches the wrong kind of piece, as `it` may, does nothing."""
    amount = effect.amount * over
    match effect.verb, piece:
        case "damage", Minion() | Player() as victim:
            duel.damage(victim, amount)
        case "heal", Minion() | Player() as patient:
            duel.heal(patient, amount)
        case "charge", Ritual() as ritual:
            duel.charge(ritual, amount)
        case _, Minion() as minion:
            _affect_minion(duel, effect, over, minion, seat)
        case _, Player(player):
            _affect_player(duel, effect, amount, player)


def _affect_minion(duel: Duel, effect: Effect, over: int, minion: Minion, seat: int) -> None:
    state, faces = duel.state, duel.book.faces
    match effect.verb:
        case "gain":
            gains = minion.gains[0] + effect.amount * over, minion.gains[1] + effect.defence * over
            duel.changed(minion, duel.standing(replace(minion, gains=gains)))
        case "give" if effect.what not in minion.given:
            duel.changed(minion, duel.standing(replace(minion, given=(*minion.given, effect.what))))
        case "actions":
            duel.changed(minion, state.put(replace(minion, actions=max(0, minion.actions + effect.amount))))
        case "disenchant" if minion.enchantments:
            *kept, newest = minion.enchantments
            state.pile.append(newest)
            bare = state.put(replace(minion, enchantments=tuple(kept)))
            duel.tell(told.Disenchanted(bare, newest, faces[newest].name))
        case "transform":
            state.pile += (minion.card, *minion.enchantments)
            changeling = duel.standing(as_printed(faces[effect.what], minion.seat, minion.id))
            duel.tell(told.Transformed(changeling, minion.name))
        case "take control" if minion.seat != seat and duel.has_room(seat):
            state.take(minion)
            convert = replace(minion, seat=seat, fresh=True, actions=0, allowance=0)
            state.boards[seat] += (convert,)
            duel.tell(told.ChangedSides(duel.standing(convert)))


def _affect_player(duel: Duel, effect: Effect, amount: int, seat: int) -> None:
    state = duel.state
    match effect.verb:
        case "magic":
            duel.add_magic(seat, amount)
        case "draw":
            duel.draw(seat, amount)
        case "discard":
            for _ in range(min(amount, len(state.hands[seat]))):
                duel.discard(seat, state.dice.shuffled(list(range(len(state.hands[seat]))))[0])
        case "summon":
            while amount and duel.has_room(seat):
                duel.enter(seat, effect.what, "summoned")
                amount -= 1
        case "revive":
            while amount and state.graveyards[seat] and duel.has_room(seat):
                *rest, top = state.graveyards[seat]
                state.graveyards[seat] = tuple(rest)
                duel.enter(seat, top, "revived")
                amount -= 1
