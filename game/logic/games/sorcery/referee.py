"""Which moves a seat may make. A move is legal exactly when there is no objection to it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import combinations

from game.logic.games.sorcery.abilities import (
    AbilityIndex,
    Cause,
    candidates,
    choice_in,
    fits,
    holds,
    targets_of,
)
from game.logic.games.sorcery.moves import DRAW, END, FORFEIT, KEEP, DuelMove, Spot, how_to_type, swap
from game.logic.games.sorcery.options import FULL_BOARD, FULL_HAND
from game.logic.games.sorcery.state import PLAYERS, Duellist, Minion, SorceryState, Target, is_mulligan
from game.logic.kernel.cards import Ability, Card, Effect
from game.logic.kernel.targets import TARGETS, Kind, Selector
from game.logic.kernel.telling import Gist
from game.logic.wording import Refusal

_FULL = Refusal("sorcery.board_full")


class Referee:
    def __init__(self, state: SorceryState, index: AbilityIndex, seat: int) -> None:
        self.state, self.index, self.seat = state, index, seat

    def legal_moves(self) -> Iterator[DuelMove]:
        yield from self._mulligans() if is_mulligan(self.state) else self._moves_in_a_turn()
        yield FORFEIT

    def _mulligans(self) -> Iterator[DuelMove]:
        hand = self.state.hands[self.seat]
        yield KEEP
        for count in range(min(len(hand), len(self.state.decks[self.seat]))):
            yield from (swap(hand, places) for places in combinations(range(len(hand)), count + 1))

    def _moves_in_a_turn(self) -> Iterator[DuelMove]:
        hand, faces = self.state.hands[self.seat], self.index.faces
        for place, card in enumerate(hand):
            if not self._against_card(card):
                yield from self._plays(place, card)
        for place, minion in enumerate(self.state.boards[self.seat]):
            if minion.usable_actions:
                yield from self._actions(place, minion)
        if self.index.options.testing:
            if not self._against_drawing(self.seat, 0):
                yield DRAW
            for place, card in enumerate(hand):
                yield self._move("discard", place, faces[card].name, None, card)
        yield END

    def _plays(self, place: int, card: Card) -> Iterator[DuelMove]:
        name = self.index.faces[card].name
        for aim in self._aims(self._choice(card), Cause(self.seat)):
            if not self._against_playing(card, aim):
                yield self._move("play", place, name, aim, card)
        if self.index.minds_its_place(card):
            for minion in self.state.boards[self.seat]:
                move = self._move("play", place, name, minion, card)
                yield replace(move, gist=Gist("sorcery.place", (name, minion.name)))

    def _actions(self, place: int, minion: Minion) -> Iterator[DuelMove]:
        enemies: list[Target] = [PLAYERS[1 - self.seat], *self.state.boards[1 - self.seat]]
        for victim in (self._guards() or enemies) if minion.attacks_left else ():
            yield self._move("attack", place, minion.name, victim)
        for number, price in enumerate(minion.prices):
            if not self._against_paying(price):
                ability = self.index.of(minion, "activated")[number]
                for aim in self._aims(choice_in([ability]), Cause(self.seat, minion)):
                    if not self._against_abilities([ability], Cause(self.seat, minion, aim)):
                        yield self._move("use", place, minion.name, aim, "", number, len(minion.prices))

    def _move(
        self,
        verb: str,
        place: int,
        name: str,
        aim: Target | None,
        card: Card = "",
        ability: int = 0,
        of: int = 0,
    ) -> DuelMove:
        """`of` is how many abilities the minion has to choose from."""
        if aim is None:
            return _made(verb, card, place, ability, of, (name,))
        at = [each.id for each in self.state.boards[aim.seat]].index(aim.id) if isinstance(aim, Minion) else 0
        names = (name,) if isinstance(aim, Duellist) else (name, aim.name)
        return _made(verb, card, place, ability, of, names, (aim.seat, aim.kind, at), aim.seat == self.seat)

    def _choice(self, card: Card) -> Selector | None:
        if self.index.faces[card].type == "enchantment":
            return choice_in(self.index.of_card(card, "played")) or TARGETS["chosen minion"]
        return choice_in(self.index.of_card(card, "played"))

    def _aims(self, choice: Selector | None, cause: Cause) -> Sequence[Target | None]:
        """With nothing to choose from, a card may still have something else to do."""
        return (choice and candidates(self.state, choice, cause)) or [None]

    def _guards(self) -> list[Minion]:
        return [minion for minion in self.state.boards[1 - self.seat] if "guard" in minion.keywords]

    # Objections.

    def objection(self, move: DuelMove) -> Refusal:
        """Why a move that is not among the legal ones is not."""
        hand, board = self.state.hands[self.seat], self.state.boards[self.seat]
        aim = self.state.at(move.aim) if move.aim else None
        found = None
        match move.verb, move.place:
            case "swap", _ if is_mulligan(self.state):
                found = self._against_swapping(move.places)
            case _ if is_mulligan(self.state):
                found = Refusal("sorcery.mulligan_first")
            case "swap" | "keep", _:
                found = Refusal("sorcery.no_mulligan")
            case "draw" | "discard", _ if not self.index.options.testing:
                found = Refusal("sorcery.only_in_testing", verb=move.verb)
            case "draw", None:
                found = self._against_drawing(self.seat, 0)
            case "play" | "discard", int(place) if not 0 <= place < len(hand):
                found = Refusal("sorcery.no_card", number=place + 1, held=len(hand))
            case "attack" | "use", int(place) if not 0 <= place < len(board):
                found = Refusal("sorcery.no_minion", number=place + 1, held=len(board))
            case _ if move.aim and aim is None:
                is_ritual, is_own = move.aim.kind == "ritual", move.aim.seat == self.seat
                found = Refusal(
                    "sorcery.nothing_there", own=is_own, ritual=is_ritual, number=move.aim.place + 1
                )
            case "play", int(place):
                card, name = hand[place], self.index.faces[hand[place]].name
                found = (
                    self._against_card(card)
                    or (Refusal("sorcery.own_side", name=name) if self.index.minds_its_place(card) else None)
                    or self._against_aim(self._choice(card), Cause(self.seat, None, aim), name)
                    or self._against_playing(card, aim)
                )
            case "attack", int(place):
                found = self._against_acting(board[place]) or self._against_attacking(board[place], aim)
            case "use", int(place):
                found = self._against_using(board[place], move.ability, aim)
        return found or how_to_type(move.verb)

    def _against_swapping(self, places: Sequence[int]) -> Refusal | None:
        held, left = len(self.state.hands[self.seat]), len(self.state.decks[self.seat])
        for place in (place for place in places if not 0 <= place < held):
            return Refusal("sorcery.no_card", number=place + 1, held=held)
        return Refusal("sorcery.deck_too_short", left=left) if len(places) > left else None

    def _against_paying(self, cost: int, name: str = "") -> Refusal | None:
        magic = self.state.magic[self.seat]
        if cost > magic and not self.index.options.testing:
            return Refusal("sorcery.too_dear", name=name, cost=cost, magic=magic)
        return None

    def _against_card(self, card: Card) -> Refusal | None:
        face = self.index.faces[card]
        if face.type == "minion" and len(self.state.boards[self.seat]) >= FULL_BOARD:
            return _FULL
        return self._against_paying(face.cost, face.name)

    def _against_playing(self, card: Card, aim: Target | None) -> Refusal | None:
        face = self.index.faces[card]
        if face.type == "enchantment" and aim is None:
            return self._against_aim(self._choice(card), Cause(self.seat), face.name)
        if face.type != "spell":
            return None  # it comes into play, whatever becomes of its abilities
        return self._against_abilities(self.index.of_card(card, "played"), Cause(self.seat, None, aim), card)

    def _against_acting(self, minion: Minion) -> Refusal | None:
        if minion.frozen:
            return Refusal("sorcery.frozen", name=minion.name)
        if minion.actions:
            return None
        if minion.fresh and not minion.allowance:
            return Refusal("sorcery.just_arrived", name=minion.name)
        return Refusal("sorcery.no_action", name=minion.name)

    def _against_attacking(self, minion: Minion, victim: Target | None) -> Refusal:
        if "pacifism" in minion.keywords:
            return Refusal("sorcery.pacifist", name=minion.name)
        if victim and victim.seat != self.seat and (guards := self._guards()):
            return Refusal("sorcery.guarded", guards=[guard.name for guard in guards])
        return Refusal("sorcery.no_enemy")

    def _against_using(self, minion: Minion, number: int, aim: Target | None) -> Refusal | None:
        if minion.silenced:
            return Refusal("sorcery.silenced", name=minion.name)
        if not 0 <= number < len(minion.prices):
            return Refusal("sorcery.no_ability", name=minion.name, number=number + 1, others=minion.prices)
        ability = self.index.of(minion, "activated")[number]
        return (
            self._against_acting(minion)
            or self._against_paying(minion.prices[number])
            or self._against_aim(choice_in([ability]), Cause(self.seat, minion, aim))
            or self._against_abilities([ability], Cause(self.seat, minion, aim))
        )

    def _against_aim(self, choice: Selector | None, cause: Cause, name: str = "") -> Refusal | None:
        if choice is None:
            return Refusal("sorcery.takes_no_target", name=name) if cause.it else None
        if not candidates(self.state, choice, cause):
            return Refusal("sorcery.no_target", name=name, target=choice)
        if cause.it is None or not fits(cause.it, choice, cause):
            return Refusal("sorcery.wrong_target", name=name, target=choice)
        return None

    def _against_abilities(
        self, abilities: Sequence[Ability], cause: Cause, spell: Card = ""
    ) -> Refusal | None:
        """The first effect must have something to do. Those after it do what they can."""
        state = self.state
        if spell and any(ability.conditions for ability in abilities):
            state = state.copy()  # conditions see the table as they will once the spell is cast
            state.hands[self.seat].remove(spell)
            state.magic[self.seat] = max(0, state.magic[self.seat] - self.index.faces[spell].cost)
        for ability in abilities:
            if holds(state, ability, cause):
                return self._against_effect(ability.do[0], cause, freed=1 if spell else 0)
        return Refusal("sorcery.condition")

    def _against_effect(self, effect: Effect, cause: Cause, freed: int) -> Refusal | None:
        """`freed` is 1 for a spell, which makes room in the hand as it is played."""
        target, pieces = TARGETS[effect.to], targets_of(self.state, effect, cause)
        if not pieces and target.pick != "all":
            is_own = target.side == "friendly"
            return Refusal("sorcery.nothing_to_affect", kind=target.kinds[0], side=target.side, own=is_own)
        found = [
            self._against_affecting(effect, piece, freed if piece.seat == self.seat else 0)
            for piece in pieces
        ]
        return found[0] if found and all(found) else None

    def _against_affecting(self, effect: Effect, piece: Target, freed: int) -> Refusal | None:
        state = self.state
        match effect.verb, piece:
            case "summon" | "revive", Duellist(seat) if len(state.boards[seat]) >= FULL_BOARD:
                return _FULL
            case "revive", Duellist(seat) if not state.graveyards[seat]:
                return Refusal("sorcery.no_fallen")
            case "draw", Duellist(seat):
                return self._against_drawing(seat, freed)
            case "return", Minion(seat=seat, name=name) if len(state.hands[seat]) - freed >= FULL_HAND:
                return Refusal("sorcery.no_room_in_hand", name=name)
            case "disenchant", Minion(enchantments=(), name=name):
                return Refusal("sorcery.no_enchantment", name=name)
            case "take control", Minion(seat=seat, name=name) if seat == self.seat:
                return Refusal("sorcery.already_yours", name=name)
            case "take control", _ if len(state.boards[self.seat]) >= FULL_BOARD:
                return _FULL
        return None

    def _against_drawing(self, seat: int, freed: int) -> Refusal | None:
        if len(self.state.hands[seat]) - freed >= FULL_HAND:
            return Refusal("sorcery.hand_full")
        return None if self.state.decks[seat] else Refusal("sorcery.deck_empty")


@lru_cache(maxsize=8192)
def _made(
    verb: str,
    card: Card,
    place: int,
    ability: int,
    of: int,
    names: tuple[str, ...],
    aim: tuple[int, Kind, int] | None = None,
    is_friendly: bool = False,
) -> DuelMove:
    """Moves are frozen, and making them afresh would be most of the cost of listing them."""
    gist = Gist(f"sorcery.{verb}", names, number=ability + 1 if of > 1 else 0)
    cards, spot = (card,) if card else (), Spot(*aim) if aim else None
    return DuelMove(verb, cards, gist=gist, place=place, ability=ability, aim=spot, is_friendly=is_friendly)
