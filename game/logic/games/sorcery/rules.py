"""Sorcery: two players spend magic on minions, spells, enchantments and rituals until one has no life left.

A turn is: gain magic, draw, start triggers, any number of moves, end triggers. After each move and each
trigger, the minions with no defence left die together. What any card does is written in its YAML.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property

from game.logic.errors import SetupError
from game.logic.games.sorcery import events
from game.logic.games.sorcery.abilities import AbilityIndex, Cause, holds
from game.logic.games.sorcery.effects import perform, run_triggers
from game.logic.games.sorcery.flaws import flaws_of
from game.logic.games.sorcery.grammar import faults
from game.logic.games.sorcery.loops import LoopFinder
from game.logic.games.sorcery.moves import OPPOSITE, DuelMove, Spot, parse_move
from game.logic.games.sorcery.options import (
    FATIGUE_TURN,
    FULL_BOARD,
    MAGIC,
    MOST_MOVES,
    MOST_REFILL,
    MOST_TURNS,
    TRAITS,
    SorceryOptions,
)
from game.logic.games.sorcery.preview import Preview, Trial, summarise
from game.logic.games.sorcery.referee import Referee
from game.logic.games.sorcery.resolver import Resolver
from game.logic.games.sorcery.state import (
    PLAYERS,
    Duellist,
    Minion,
    Ritual,
    SorceryState,
    SorceryView,
    Target,
)
from game.logic.kernel.cards import Card, Cards, Face
from game.logic.kernel.chance import Dice
from game.logic.kernel.game import Game
from game.logic.kernel.history import History
from game.logic.kernel.moves import Move
from game.logic.kernel.pack import Pack
from game.logic.kernel.rules import Events, Rules
from game.logic.kernel.setups import Setup
from game.logic.kernel.targets import IN_A_DUEL
from game.logic.kernel.vocabulary import DUEL_WORDS
from game.logic.wording import Refusal

_TRIALS = 48
"""How often a preview tries a move that rolls dice. One target in six is then missed once in 6,000."""


class Sorcery(Rules[SorceryOptions, SorceryState, SorceryView]):
    seat_counts = range(2, 3)
    options_type = SorceryOptions
    verbs = ("use", "attack", "end", "forfeit", "draw", "discard", "keep", "swap")
    setup_keys = ("decks", "first")
    words = frozenset((*TRAITS, *DUEL_WORDS, *IN_A_DUEL))
    own_decks = True
    first_seat = 1
    state_type, view_type = SorceryState, SorceryView

    def __init__(self, game: Game, seats: int, options: SorceryOptions, pack: Pack) -> None:
        super().__init__(game, seats, options, pack)
        if len(pack.decks) != seats:
            raise SetupError(f"Sorcery takes one deck for each of its {seats} seats, not {len(pack.decks)}")
        self.decks = pack.decks
        """Each seat's, top first."""
        self.index = AbilityIndex(self.faces, options)

    @classmethod
    def objection(cls, face: Face) -> str | None:
        return next(faults(face), None)

    def flaws(self, face: Face) -> Iterable[str]:
        return [*flaws_of(face), *self._loops.flaws_of(face)]

    @cached_property
    def _loops(self) -> LoopFinder:
        return LoopFinder(self.faces, self.options)

    def lay_out(self, dice: Dice, setup: Setup) -> SorceryState:
        if "decks" in setup:
            names = {face.name.lower(): card for card, face in self.faces.items()}
            decks = setup.named_cards("decks", {card: card for card in self.faces} | names)
        else:
            decks = [list(deck) if self.options.testing else dice.shuffled(list(deck)) for deck in self.decks]
        first = setup.seat("first")
        magic = [MAGIC if seat == first else MAGIC + self.options.second_magic for seat in (0, 1)]
        return SorceryState.dealt(dice, first, decks, magic)

    def next_setup(self, state: SorceryState) -> dict[str, object]:
        return {"first": 1 - state.first}

    def pack_to_save(self, state: SorceryState) -> Pack:
        """The pack has every card there is, which with mods may be thousands."""
        needed = self.index.with_summoned(card for zone in (*self.decks, *state.zones()) for card in zone)
        return replace(self.pack, faces={card: self.faces[card] for card in sorted(needed)})

    def opening(self, state: SorceryState) -> Events:
        resolver = Resolver(state, self.index)
        if not self.options.mulligan:
            self._begin_turn(resolver, state.first)
        return resolver.events

    def resolve(self, state: SorceryState, seat: int, move: Move) -> Events:
        resolver = Resolver(state, self.index)
        match move:
            case DuelMove("keep" | "swap", places=places):
                self._mulligan(resolver, seat, places)
                return resolver.events
            case DuelMove("play", place=int(place), aim=aim):
                self._play(resolver, seat, place, aim)
            case DuelMove("attack", place=int(place), aim=Spot() as aim):
                self._attack(resolver, state.boards[seat][place], aim)
            case DuelMove("use", place=int(place), ability=number, aim=aim):
                self._use(resolver, state.boards[seat][place], number, aim)
            case DuelMove("discard", place=int(place)):
                resolver.discard(seat, place)
            case Move("draw"):
                resolver.draw(seat, 1)
            case Move("forfeit"):
                resolver.defeat((seat,), forfeit=True)
        state.moves_made += 1
        if move.verb != "end" and not state.outcome:
            run_triggers(resolver)
        out_of_moves = self.options.fatigue and state.moves_made >= MOST_MOVES
        if not state.outcome and (move.verb == "end" or out_of_moves):
            resolver.emit(events.TurnEnded(seat, forced=move.verb != "end"))
            resolver.rest(seat)
            resolver.announce("turn ends", PLAYERS[seat])
            run_triggers(resolver)
            if not state.outcome:
                self._begin_turn(resolver, 1 - seat)
        return resolver.events

    def _mulligan(self, resolver: Resolver, seat: int, places: Sequence[int]) -> None:
        resolver.swap(seat, places)
        if seat == resolver.state.first:
            resolver.state.turn = 1 - seat
        else:
            self._begin_turn(resolver, 1 - seat)

    def _begin_turn(self, resolver: Resolver, seat: int) -> None:
        state = resolver.state
        if state.turns[seat] >= MOST_TURNS:
            resolver.call_a_draw()
            return
        state.turn, state.moves_made = seat, 0
        state.turns[seat] += 1
        number = state.turns[seat]
        resolver.ready(seat)
        resolver.emit(events.TurnBegan(seat, number, state.boards[seat]))
        limit = min(MAGIC + number - 1, MOST_REFILL)
        resolver.add_magic(seat, max(0, limit - state.magic[seat]) if self.options.refill else 1)
        resolver.draw(seat, 1)
        if self.options.fatigue:
            resolver.damage(PLAYERS[seat], number - FATIGUE_TURN + 1, fatigue=True)
        if ritual := state.rituals[seat]:
            resolver.charge(ritual, -self.faces[ritual.card].upkeep)
        resolver.announce("turn starts", PLAYERS[seat])
        run_triggers(resolver)

    def _play(self, resolver: Resolver, seat: int, place: int, spot: Spot | None) -> None:
        state = resolver.state
        face, place_on_board = self.faces[state.hands[seat].pop(place)], FULL_BOARD
        if spot and self.index.minds_its_place(face.card):
            place_on_board, spot = spot.place, None
        target = state.at(spot) if spot else None
        resolver.emit(events.Cast(seat, place, face.card, face.name, _aim(spot, target) if spot else None))
        resolver.add_magic(seat, -face.cost, paid=True)
        source: Minion | Ritual | None = None
        match face.type, target:
            case "minion", _:
                source = resolver.enter(seat, face.card, "played", place_on_board)
            case "ritual", _:
                source = resolver.begin_ritual(seat, face.card)
            case "enchantment", Minion() as minion:
                source = resolver.enchant(minion, face.card)
            case _:
                state.pile.append(face.card)
                resolver.announce("spell is played", PLAYERS[seat])
        cause = Cause(seat, source, target, tuple(state.boards))
        for ability in self.index.of_card(face.card, "played"):
            if holds(state, ability, cause):
                perform(resolver, ability, cause)

    def _attack(self, resolver: Resolver, minion: Minion, spot: Spot) -> None:
        state = resolver.state
        minion, target = _acting(state, minion), state.at(spot)
        resolver.emit(events.Attacked(minion, _aim(spot, target)))
        resolver.announce("attacks", minion)
        if resolver.queue:  # these come before the blows, and may leave nobody to fight
            run_triggers(resolver)
        attacker, victim = state.now(minion), state.now(target)
        if state.outcome or not (isinstance(attacker, Minion) and isinstance(victim, Minion | Duellist)):
            return
        if attacker.seat != victim.seat:
            _strike(resolver, attacker, victim)
            if isinstance(victim, Minion):
                _strike(resolver, victim, attacker)

    def _use(self, resolver: Resolver, minion: Minion, number: int, spot: Spot | None) -> None:
        state = resolver.state
        minion = _acting(state, minion)
        target = state.at(spot) if spot else None
        resolver.emit(events.Used(minion, number, _aim(spot, target) if spot else None))
        resolver.add_magic(minion.seat, -minion.prices[number], paid=True)
        cause = Cause(minion.seat, minion, target, tuple(state.boards))
        perform(resolver, self.index.of(minion, "activated")[number], cause)

    # Moves, as they are listed, typed and refused.

    def legal_moves(self, state: SorceryState, seat: int) -> tuple[DuelMove, ...]:
        return tuple(Referee(state, self.index, seat).legal_moves()) if seat == state.turn else ()

    def parse(self, text: str, hand: Sequence[Card]) -> DuelMove:
        return parse_move(text, tuple(hand))

    def check(self, view: SorceryView, move: Move) -> Move | None:
        return self.listed(_as_made_by(view.seat or 0, move), view.legal_moves)

    def refusal(self, view: SorceryView, move: Move) -> Refusal:
        """For a move that the seat with the turn may not make. No reason depends on a hidden card."""
        seat = view.seat or 0
        return Referee(self.guess(view, Dice(0)), self.index, seat).objection(_as_made_by(seat, move))

    def listed(self, move: Move, legal: Sequence[Move]) -> Move | None:
        ways = [way for way in legal if isinstance(way, DuelMove) and way.answers_to(move)]
        return ways[0] if len(ways) == 1 else next((way for way in ways if way == move), None)

    def likeness(self, move: Move) -> tuple[object, ...]:
        return (*super().likeness(move), str(move))  # the notation names its source and its aim

    def preview(self, view: SorceryView, move: Move) -> Preview:
        """What one of the view's legal moves would do to life and minions."""
        assert view.seat is not None
        before = self.guess(view, Dice(0))
        trials: list[Trial] = []
        for seed in range(_TRIALS):
            after = before.copy()
            after.dice = Dice(seed)
            trials.append((after, list(self.resolve(after, view.seat, move))))
            if not after.dice.rolls:
                break
        return summarise(before, trials)

    # What a seat sees.

    def hand_of(self, state: SorceryState, seat: int) -> Cards:
        return tuple(state.hands[seat])  # moves count places in the hand, so it stays as it was drawn

    def view(self, state: SorceryState, seat: int | None) -> SorceryView:
        return SorceryView(
            **self.common_view(state, seat),
            life=tuple(state.life),
            magic=tuple(state.magic),
            deck_sizes=tuple(map(len, state.decks)),
            boards=tuple(state.boards),
            rituals=tuple(state.rituals),
            graveyards=tuple(state.graveyards),
            turns=tuple(state.turns),
            first=state.first,
            moves_made=state.moves_made,
            last_id=state.last_id,
        )

    def guess(self, view: SorceryView, dice: Dice) -> SorceryState:
        hands, decks = zip(*(self._guess_cards(view, seat, dice) for seat in (0, 1)), strict=True)
        return SorceryState(
            dice=Dice(dice.seed, dice.rolls),
            order=view.order,
            turn=view.turn,
            hands=list(hands),
            decks=list(decks),
            pile=list(view.pile),
            history=History.of(view.history),
            outcome=view.outcome,
            life=list(view.life),
            magic=list(view.magic),
            boards=list(view.boards),
            rituals=list(view.rituals),
            graveyards=list(view.graveyards),
            turns=list(view.turns),
            first=view.first,
            moves_made=view.moves_made,
            last_id=view.last_id,
        )

    def _guess_cards(self, view: SorceryView, seat: int, dice: Dice) -> tuple[list[Card], list[Card]]:
        """A hand and deck from the seat's deck list, less what it has shown, with what was seen to return."""
        unseen, known = Counter(self.decks[seat]), list[Card]()
        for event in view.history:
            if isinstance(event, events.Cast | events.Discarded) and event.seat == seat:
                unseen[event.card] -= 1
                if event.card in known:
                    known.remove(event.card)
            elif isinstance(event, events.Left) and event.how == "returned" and event.minion.seat == seat:
                unseen[event.minion.card] += 1
                known.append(event.minion.card)
            elif isinstance(event, events.Reclaimed) and event.seat == seat:
                unseen[event.card] += 1
                known.append(event.card)
        hand = list(view.hand) if seat == view.seat else known
        cards = dice.shuffled(list((unseen - Counter(hand)).elements()))
        missing = view.hand_sizes[seat] - len(hand)
        while len(cards) < missing + view.deck_sizes[seat]:  # a fixed deal may be bigger than the deck
            cards += self.decks[seat]
        return hand + cards[:missing], cards[missing : missing + view.deck_sizes[seat]]


def _as_made_by(seat: int, move: Move) -> DuelMove:
    if not isinstance(move, DuelMove):
        return DuelMove(move.verb, move.cards, move.choice, move.target)
    if move.aim and move.aim.seat == OPPOSITE:
        return replace(move, aim=replace(move.aim, seat=1 - seat))
    return move


def _acting(state: SorceryState, minion: Minion) -> Minion:
    return state.put(replace(minion, actions=minion.actions - 1))


def _aim(spot: Spot, piece: Target | None) -> events.Aim:
    return events.Aim(spot, piece.id, piece.name) if isinstance(piece, Minion | Ritual) else events.Aim(spot)


def _strike(resolver: Resolver, striker: Minion, victim: Minion | Duellist) -> None:
    if striker.attack:
        venom = victim.defence if isinstance(victim, Minion) and "venom" in striker.keywords else 0
        resolver.damage(victim, max(striker.attack, venom))
        if "drain" in striker.keywords and not (isinstance(victim, Minion) and "shield" in victim.keywords):
            resolver.heal(PLAYERS[striker.seat], striker.attack)
