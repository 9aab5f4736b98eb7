"""The steps that a move is made of. Each changes the state, emits an event, and queues what it triggers."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, NamedTuple

from game.logic.games.sorcery import events
from game.logic.games.sorcery.abilities import AbilityIndex, Cause, fits
from game.logic.games.sorcery.options import FULL_BOARD, FULL_HAND, LIFE
from game.logic.games.sorcery.state import Boards, Duellist, Minion, Ritual, SorceryState, Target
from game.logic.games.sorcery.stats import as_printed, influences, restated
from game.logic.kernel.cards import Ability, Card
from game.logic.kernel.events import Drew, Event
from game.logic.kernel.view import Outcome
from game.logic.kernel.vocabulary import TRIGGERS

_OTHER_CHANGES = ("actions", "next_actions", "frozen", "silenced", "prices")
_EVERY_SHIELD = 999
"""Shields do not add up, so one blow breaks all that a minion has been given."""


class Trigger(NamedTuple):
    source: Minion | Ritual
    ability: Ability
    subject: Target
    """The minion that it watched, or the player."""
    boards: Boards
    """As they stood then."""
    causes: frozenset[int]
    """The `id` of each ability in the chain that led to it."""


class Resolver:
    """Lives for one move, so the queue is never part of a save."""

    def __init__(self, state: SorceryState, index: AbilityIndex) -> None:
        self.state, self.index = state, index
        self.events: list[Event] = []
        self.emit = self.events.append
        self.queue: deque[Trigger] = deque()
        self.causes: frozenset[int] = frozenset()
        """Those of whatever is set off now."""
        self.fallen: list[Minion] = []
        """The minions that this move has put in a graveyard, and that lie there still."""
        self.acting = state.turn
        """The seat whose minions may still act in this turn, if any."""

    def announce(self, when: str, subject: Target) -> None:
        """Queue triggers: the active seat's minions from the left, its ritual, then the other seat's."""
        state = self.state
        for seat in (1, 0) if state.turn else (0, 1):
            for source in (*state.boards[seat], state.rituals[seat]):
                if source is None or (isinstance(source, Minion) and source.silenced):
                    continue
                for ability in self.index.of(source, when):
                    if fits(subject, TRIGGERS[when][ability.who], Cause(seat, source)):
                        self.queue.append(Trigger(source, ability, subject, tuple(state.boards), self.causes))

    def settle(self) -> None:
        """After a move or a trigger: minions with no defence left die together, and so may players."""
        self.restate()
        while dead := [minion for minion in self.state.minions if minion.defence <= 0]:
            self.leave(dead, "died")  # which may end an aura that kept another alive
        if min(self.state.life) <= 0:
            self.defeat(tuple(seat for seat, life in enumerate(self.state.life) if life <= 0))

    def defeat(self, losers: tuple[int, ...], forfeit: bool = False) -> None:
        won = [seat not in losers for seat in (0, 1)]
        self.emit(events.Defeated(losers, forfeit))
        self.state.finish(Outcome((1 + won[1], 1 + won[0]), (int(won[0]), int(won[1]))))

    def call_a_draw(self) -> None:
        self.emit(events.Deadlocked())
        self.state.finish(Outcome((1, 1), (0, 0)))

    # Minions.

    def store(self, minion: Minion) -> Minion:
        """Store a changed minion, and work out what follows for its numbers."""
        self.state.put(minion)
        lasting = influences(self.state, self.index).get(minion.id, ())
        return self.state.put(restated(minion, lasting, self.index))

    def restate(self) -> None:
        lasting = influences(self.state, self.index)
        for old in self.state.minions:
            if (new := restated(old, lasting.get(old.id, ()), self.index)) is not old:
                self.changed(old, self.state.put(new))

    def changed(self, old: Minion, new: Minion) -> None:
        gained = tuple(word for word in new.keywords if word not in old.keywords)
        lost = tuple(word for word in old.keywords if word not in new.keywords)
        others = tuple(name for name in _OTHER_CHANGES if getattr(old, name) != getattr(new, name))
        self.emit(
            events.MinionChanged(
                new, new.attack - old.attack, new.defence - old.defence, gained, lost, others
            )
        )

    def ready(self, seat: int) -> None:
        """Give the seat's minions their actions for the turn."""
        self.acting = seat
        for minion in self.state.boards[seat]:
            due = self.store(replace(minion, fresh=False)) if minion.fresh else minion
            if due.next_actions or due.actions != due.allowance:
                self.state.put(replace(due, actions=max(0, due.allowance + due.next_actions), next_actions=0))

    def rest(self, seat: int) -> None:
        """As the seat's turn ends, its frozen minions thaw if they have missed a chance to act."""
        self.acting = None
        for minion in self.state.boards[seat]:
            if minion.frozen and minion.actions:
                self.changed(minion, self.state.put(replace(minion, frozen=False)))

    def add_actions(self, minion: Minion, amount: int) -> None:
        """What it cannot gain or lose in this turn, it gains or loses in its next."""
        now = max(amount, -minion.actions) if minion.seat == self.acting else 0
        changed = replace(
            minion, actions=minion.actions + now, next_actions=minion.next_actions + amount - now
        )
        self.changed(minion, self.state.put(changed))

    def has_room(self, seat: int) -> bool:
        return len(self.state.boards[seat]) < FULL_BOARD

    def enter(
        self, seat: int, card: Card, how: Literal["played", "summoned", "revived"], place: int = FULL_BOARD
    ) -> Minion:
        minion, board = as_printed(self.index.faces[card], seat, self.state.new_id()), self.state.boards[seat]
        self.state.boards[seat] = (*board[:place], minion, *board[place:])
        minion = self.store(minion)
        if how == "revived" and minion.defence > 1:
            minion = self.state.put(replace(minion, defence=1))
        self.emit(events.Entered(minion, how, board[place].id if place < len(board) else None))
        self.announce("enters", minion)
        return minion

    def leave(self, minions: Sequence[Minion], how: events.WayOut) -> None:
        """The only way off the board. Triggers are queued first, so a leaver's own keep their place."""
        state, falls = self.state, how in ("died", "destroyed")
        for minion in minions:
            self.announce("leaves", minion)
            if falls:
                self.announce("dies", minion)
        for minion in minions:
            state.take(minion)
            state.pile += minion.enchantments
            if falls:
                state.graveyards[minion.seat] += (minion.card,)
                self.fallen.append(minion)
            else:
                (state.hands[minion.seat] if how == "returned" else state.pile).append(minion.card)
            self.emit(events.Left(minion, how))
        self.restate()

    def revive(self, seat: int) -> None:
        self.enter(seat, self._unbury(seat, depth=1), "revived")

    def reclaim(self, minion: Minion) -> None:
        """Return a minion to hand if this move has put it in a graveyard, and there is room."""
        for seat, hand in enumerate(self.state.hands):
            newest_first = [each.id for each in reversed(self.fallen) if each.seat == seat]
            if minion.id in newest_first and len(hand) < FULL_HAND:
                hand.append(card := self._unbury(seat, depth=newest_first.index(minion.id) + 1))
                self.emit(events.Reclaimed(seat, card, self.index.faces[card].name))

    def _unbury(self, seat: int, depth: int) -> Card:
        """The top card of a graveyard is at a depth of 1."""
        graveyard = list(self.state.graveyards[seat])
        card = graveyard.pop(-depth)
        self.state.graveyards[seat] = tuple(graveyard)
        if depth <= len(recent := [each for each in self.fallen if each.seat == seat]):
            self.fallen.remove(recent[-depth])
        return card

    def enchant(self, old: Minion, card: Card) -> Minion:
        bare = self.state.put(replace(old, enchantments=(*old.enchantments, card)))
        self.emit(events.Enchanted(bare, card, self.index.faces[card].name))
        self.restate()
        return bare

    def damage(self, piece: Minion | Duellist, amount: int, fatigue: bool = False) -> None:
        if amount <= 0:
            return
        if isinstance(piece, Minion) and "shield" in piece.keywords:
            self.emit(events.Shielded(self.store(replace(piece, broken_shields=_EVERY_SHIELD))))
        elif isinstance(piece, Minion):
            hurt = self.state.put(replace(piece, defence=piece.defence - amount))
            self.emit(events.MinionDamaged(hurt, amount))
            self.announce("is damaged", hurt)
            self.announce("survives damage", hurt)  # which does not fire if it has died by then
        else:
            self.state.life[piece.seat] -= amount
            self.emit(events.PlayerDamaged(piece.seat, amount, self.state.life[piece.seat], fatigue))

    def heal(self, piece: Minion | Duellist, amount: int) -> None:
        amount = min(
            amount, piece.damage if isinstance(piece, Minion) else LIFE - self.state.life[piece.seat]
        )
        if amount <= 0:
            return
        if isinstance(piece, Minion):
            self.emit(
                events.MinionHealed(self.state.put(replace(piece, defence=piece.defence + amount)), amount)
            )
        else:
            self.state.life[piece.seat] += amount
            self.emit(events.PlayerHealed(piece.seat, amount, self.state.life[piece.seat]))

    # Rituals.

    def begin_ritual(self, seat: int, card: Card) -> Ritual:
        if old := self.state.rituals[seat]:
            self.end_ritual(old)
        face = self.index.faces[card]
        ritual = self.state.rituals[seat] = Ritual(self.state.new_id(), seat, card, face.name, face.charges)
        self.emit(events.RitualBegan(ritual))
        return ritual

    def end_ritual(self, ritual: Ritual) -> None:
        self.state.rituals[ritual.seat] = None
        self.state.pile.append(ritual.card)
        self.emit(events.RitualEnded(ritual))

    def charge(self, ritual: Ritual, amount: int) -> None:
        if amount := max(amount, -ritual.charges):
            charged = self.state.rituals[ritual.seat] = replace(ritual, charges=ritual.charges + amount)
            self.emit(events.RitualCharged(charged, amount))

    # Hands and magic.

    def add_magic(self, seat: int, amount: int, paid: bool = False) -> None:
        if amount := max(amount, -self.state.magic[seat]):
            self.state.magic[seat] += amount
            self.emit(events.MagicChanged(seat, amount, self.state.magic[seat], paid))

    def draw(self, seat: int, wanted: int) -> None:
        hand, deck = self.state.hands[seat], self.state.decks[seat]
        if cards := tuple([deck.pop() for _ in range(min(wanted, len(deck), FULL_HAND - len(hand)))]):
            hand += cards
            self.emit(Drew(seat, len(cards), cards))

    def discard(self, seat: int, place: int) -> None:
        card = self.state.hands[seat].pop(place)
        self.state.pile.append(card)
        self.emit(events.Discarded(seat, place, card, self.index.faces[card].name))

    def swap(self, seat: int, places: Sequence[int]) -> None:
        """A mulligan. The new cards are drawn first, so that the old ones cannot come straight back."""
        state, hand = self.state, self.state.hands[seat]
        cards = tuple(hand[place] for place in places)
        hand[:] = [card for place, card in enumerate(hand) if place not in places]
        self.emit(events.Swapped(seat, len(cards), cards))
        self.draw(seat, len(cards))
        state.decks[seat][:0] = cards
        if cards and not self.index.options.testing:
            state.decks[seat] = state.dice.shuffled(state.decks[seat])
