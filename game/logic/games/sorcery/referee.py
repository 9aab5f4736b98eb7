"""Which moves a seat may make. A move is legal exactly when there is no objection to it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from game.logic.english import counted, listed
from game.logic.games.sorcery.book import Book
from game.logic.games.sorcery.moves import DRAW, END, FORFEIT, DuelMove, Spot, how_to_type
from game.logic.games.sorcery.options import FULL_BOARD, FULL_HAND
from game.logic.games.sorcery.pieces import PLAYERS, Minion, Piece, Player
from game.logic.games.sorcery.reach import Cause, candidates, choice_in, fits, holds, within_reach
from game.logic.games.sorcery.state import SorceryState
from game.logic.kernel.cards import Ability, Card, Effect
from game.logic.kernel.targets import TARGETS, Kind, Selector

_FULL = "There is no room: a board holds five minions."


class Referee:
    def __init__(self, state: SorceryState, book: Book, seat: int) -> None:
        self.state, self.book, self.seat = state, book, seat

    def legal_moves(self) -> Iterator[DuelMove]:
        hand, faces = self.state.hands[self.seat], self.book.faces
        for place, card in enumerate(hand):
            if not self._against_card(card):
                for aim in self._aims(self._choice(card), Cause(self.seat)):
                    if not self._against_playing(card, aim):
                        yield self._move("play", place, f"Play {faces[card].name}", aim, card)
        for place, minion in enumerate(self.state.boards[self.seat]):
            if minion.actions:
                yield from self._actions(place, minion)
        if self.book.options.testing:
            if not self._against_drawing(self.seat, 0):
                yield DRAW
            for place, card in enumerate(hand):
                yield self._move("discard", place, f"Discard {faces[card].name}", None, card)
        yield END
        yield FORFEIT

    def _actions(self, place: int, minion: Minion) -> Iterator[DuelMove]:
        enemies: list[Piece] = [PLAYERS[1 - self.seat], *self.state.boards[1 - self.seat]]
        for victim in self._guards() or enemies:
            yield self._move("attack", place, minion.name, victim)
        for number, usable in enumerate(minion.abilities):
            if not self._against_paying("That ability", usable.cost):
                ability = self.book.of(minion, "activated")[number]
                label = f"Use {minion.name}" + (f" ({number + 1})" if len(minion.abilities) > 1 else "")
                for aim in self._aims(choice_in([ability]), Cause(self.seat, minion)):
                    if not self._against_abilities([ability], Cause(self.seat, minion, aim)):
                        yield self._move("use", place, label, aim, ability=number)

    def _move(
        self, verb: str, place: int, label: str, aim: Piece | None, card: Card = "", ability: int = 0
    ) -> DuelMove:
        if aim is None:
            return _made(verb, card, place, ability, label, None)
        at, mine = 0, aim.seat == self.seat
        if isinstance(aim, Minion):
            at = [minion.id for minion in self.state.boards[aim.seat]].index(aim.id)
        if isinstance(aim, Player):
            name = "yourself" if mine else "the enemy"
        else:
            name = f"your {aim.name}" if mine else aim.name
        label = f"Attack {name} with {label}" if verb == "attack" else f"{label} on {name}"
        return _made(verb, card, place, ability, label, (aim.seat, aim.kind, at))

    def _choice(self, card: Card) -> Selector | None:
        if self.book.faces[card].type == "enchantment":
            return choice_in(self.book.of_card(card, "played")) or TARGETS["chosen minion"]
        return choice_in(self.book.of_card(card, "played"))

    def _aims(self, choice: Selector | None, cause: Cause) -> Sequence[Piece | None]:
        return candidates(self.state, choice, cause) if choice else [None]

    def _guards(self) -> list[Minion]:
        return [minion for minion in self.state.boards[1 - self.seat] if "guard" in minion.keywords]

    # Objections, in a player's words.

    def objection(self, move: DuelMove) -> str:
        """Why a move that is not among the legal ones is not."""
        hand, board = self.state.hands[self.seat], self.state.boards[self.seat]
        aim = self.state.at(move.aim) if move.aim else None
        found = None
        match move.verb, move.place:
            case "draw" | "discard", _ if not self.book.options.testing:
                found = f"You may {move.verb} at will only in testing mode."
            case "draw", None:
                found = self._against_drawing(self.seat, 0)
            case "play" | "discard", int(place) if not 0 <= place < len(hand):
                found = f"There is no card {place + 1}: you hold {counted(len(hand), 'card')}."
            case "attack" | "use", int(place) if not 0 <= place < len(board):
                found = f"There is no minion {place + 1}: you have {counted(len(board), 'minion')}."
            case _ if move.aim and aim is None:
                where = "ritual" if move.aim.kind == "ritual" else f"minion {move.aim.place + 1}"
                found = f"{'You have' if move.aim.seat == self.seat else 'The enemy has'} no {where}."
            case "play", int(place):
                card = hand[place]
                found = (
                    self._against_card(card)
                    or self._against_aim(
                        self.book.faces[card].name, self._choice(card), Cause(self.seat, None, aim)
                    )
                    or self._against_playing(card, aim)
                )
            case "attack", int(place):
                found = self._against_acting(board[place]) or self._against_attacking(aim)
            case "use", int(place):
                found = self._against_using(board[place], move.ability, aim)
        return found or how_to_type(move.verb)

    def _against_paying(self, what: str, cost: int) -> str | None:
        magic = self.state.magic[self.seat]
        if cost > magic and not self.book.options.testing:
            return f"{what} costs {cost} magic, and you have {magic}."
        return None

    def _against_card(self, card: Card) -> str | None:
        face = self.book.faces[card]
        if face.type == "minion" and len(self.state.boards[self.seat]) >= FULL_BOARD:
            return _FULL
        return self._against_paying(face.name, face.cost)

    def _against_playing(self, card: Card, aim: Piece | None) -> str | None:
        if self.book.faces[card].type != "spell":
            return None  # it comes into play, whatever becomes of its abilities
        return self._against_abilities(self.book.of_card(card, "played"), Cause(self.seat, None, aim), card)

    def _against_acting(self, minion: Minion) -> str | None:
        if minion.actions:
            return None
        if minion.fresh and not minion.allowance:
            return f"{minion.name} has only just arrived, and can act next turn."
        return f"{minion.name} has no action left this turn."

    def _against_attacking(self, victim: Piece | None) -> str:
        if victim and victim.seat != self.seat and (guards := self._guards()):
            return f"You must attack a guard first: {listed((guard.name for guard in guards), 'or')}."
        return "A minion attacks the enemy, or an enemy minion."

    def _against_using(self, minion: Minion, number: int, aim: Piece | None) -> str | None:
        if minion.silenced:
            return f"{minion.name} is silenced."
        if not 0 <= number < len(minion.abilities):
            return (
                f"{minion.name} has no {f'ability {number + 1}' if minion.abilities else 'ability to use'}."
            )
        ability = self.book.of(minion, "activated")[number]
        return (
            self._against_acting(minion)
            or self._against_paying("That ability", minion.abilities[number].cost)
            or self._against_aim("That ability", choice_in([ability]), Cause(self.seat, minion, aim))
            or self._against_abilities([ability], Cause(self.seat, minion, aim))
        )

    def _against_aim(self, what: str, choice: Selector | None, cause: Cause) -> str | None:
        if choice is None:
            return f"{what} takes no target." if cause.it else None
        if not candidates(self.state, choice, cause):
            return f"{what} needs {choice.words}, and there is none."
        if cause.it is None or not fits(cause.it, choice, cause):
            return f"{what} must be aimed at {choice.words}."
        return None

    def _against_abilities(self, abilities: Sequence[Ability], cause: Cause, spell: Card = "") -> str | None:
        """The first effect must have something to do. Those after it do what they can."""
        state = self.state
        if spell and any(ability.conditions for ability in abilities):
            state = state.copy()  # conditions see the table as they will once the spell is cast
            state.hands[self.seat].remove(spell)
            state.magic[self.seat] = max(0, state.magic[self.seat] - self.book.faces[spell].cost)
        for ability in abilities:
            if holds(state, ability, self.seat):
                return self._against_effect(ability.do[0], cause, freed=1 if spell else 0)
        return "It would do nothing now, since its condition is not met."

    def _against_effect(self, effect: Effect, cause: Cause, freed: int) -> str | None:
        """`freed` is 1 for a spell, which makes room in the hand as it is played."""
        target, pieces = TARGETS[effect.to], within_reach(self.state, effect, cause)
        if not pieces and target.pick != "all":
            whose = (
                "You have" if target.side == "friendly" else "The enemy has" if target.side else "There is"
            )
            return f"{whose} no {target.kinds[0]} for that."
        found = [
            self._against_affecting(effect, piece, freed * (piece.seat == self.seat)) for piece in pieces
        ]
        return found[0] if found and all(found) else None

    def _against_affecting(self, effect: Effect, piece: Piece, freed: int) -> str | None:
        state = self.state
        match effect.verb, piece:
            case "summon" | "revive", Player(seat) if len(state.boards[seat]) >= FULL_BOARD:
                return _FULL
            case "revive", Player(seat) if not state.graveyards[seat]:
                return "Your graveyard is empty."
            case "draw", Player(seat):
                return self._against_drawing(seat, freed)
            case "return", Minion(seat=seat, name=name) if len(state.hands[seat]) - freed >= FULL_HAND:
                return f"There is no room for {name}: its owner's hand is full."
            case "disenchant", Minion(enchantments=(), name=name):
                return f"{name} has no enchantment."
            case "take control", Minion(seat=seat, name=name) if seat == self.seat:
                return f"{name} is yours already."
            case "take control", _ if len(state.boards[self.seat]) >= FULL_BOARD:
                return _FULL
        return None

    def _against_drawing(self, seat: int, freed: int) -> str | None:
        if len(self.state.hands[seat]) - freed >= FULL_HAND:
            return "There is no room: a hand holds five cards."
        return None if self.state.decks[seat] else "There is no card left to draw."


@lru_cache(maxsize=8192)
def _made(
    verb: str, card: Card, place: int, ability: int, label: str, aim: tuple[int, Kind, int] | None
) -> DuelMove:
    """Moves are frozen, and making them afresh would be most of the cost of listing them."""
    cards = (card,) if card else ()
    return DuelMove(verb, cards, label=label, place=place, ability=ability, aim=Spot(*aim) if aim else None)
