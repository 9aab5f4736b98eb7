"""Sorcery as players see it: two boards, life and magic, and moves made by picking and then aiming."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from game.logic.descriptions.base import Description
from game.logic.english import counted, listed, sentence_case
from game.logic.games.sorcery import DuelMove, Minion, Ritual, Sorcery, SorceryView, Spot, events
from game.logic.kernel.cards import Card
from game.logic.kernel.events import Names
from game.logic.kernel.moves import Move
from game.logic.kernel.vocabulary import KEYWORDS
from game.logic.table.model import Fact, Offer, Paragraphs, Piece, Player, TableModel, Zone, seat_id

_ACTIONS = {"play": "play a card", "attack": "attack", "use": "use an ability", "end": "end the turn"}
_SPELLS_SHOWN = 2


def piece_id(number: int) -> str:
    """A minion's or a ritual's, for as long as it is in play."""
    return f"piece {number}"


class SorceryDescription(Description[Sorcery, SorceryView]):
    def situation(self, view: SorceryView, names: Names) -> str:
        verbs = {move.verb for move in view.legal_moves}
        actions = listed((words for verb, words in _ACTIONS.items() if verb in verbs), "or")
        return sentence_case(actions) or f"{view.magic[view.turn or 0]} magic to spend"

    def zones(self, view: SorceryView, names: Names) -> Iterable[Zone]:
        for seat, (minions, ritual) in enumerate(zip(view.boards, view.rituals, strict=True)):
            whose = "Your" if seat == view.seat else f"{names[seat]}'s"
            yield self.zone("graveyard", f"{whose} graveyard", view.graveyards[seat], seat, shape="folded")
            yield Zone("ritual", f"{whose} ritual", (self._ritual(ritual),) if ritual else (), seat=seat)
            yield Zone("board", f"{whose} minions", tuple(map(self._minion, minions)), seat=seat)
        yield self.zone("spells", "Last spells", [*self._spells(view)][:_SPELLS_SHOWN][::-1])

    def _spells(self, view: SorceryView) -> Iterator[Card]:
        """Those of this turn and the last, newest first. A spell leaves nothing else to read."""
        turns = 0
        for event in reversed(view.history):
            if (turns := turns + isinstance(event, events.TurnBegan)) == 2:
                return
            if isinstance(event, events.Cast) and self.faces[event.card].type == "spell":
                yield event.card

    def facts(self, view: SorceryView) -> Iterable[Fact]:
        yield Fact("turn", "Turn", str(max(view.turns)))

    def seat_facts(self, view: SorceryView, seat: int) -> Iterable[Fact]:
        yield Fact("life", "Life", str(max(0, view.life[seat])))
        yield Fact("magic", "Magic", str(view.magic[seat]))
        yield Fact("deck", "Deck", str(view.deck_sizes[seat]))

    # Cards.

    def hand(self, view: SorceryView) -> tuple[Piece, ...]:
        """A move names a place in the hand, so twins are not alike."""
        return tuple(replace(piece, pick=piece.id) for piece in self.pieces("hand", view.hand))

    def piece(self, piece_id: str, card: Card) -> Piece:
        face = self.faces[card]
        return Piece(piece_id, card, face.name, face.text, details=self._details(card, face.keywords, {}))

    def _minion(self, minion: Minion) -> Piece:
        numbers, (attack, defence) = f"{minion.attack}/{minion.defence}", minion.printed
        standing = [
            f"{numbers}, printed {attack}/{defence}, with {minion.damage} damage and "
            f"{counted(minion.actions, 'action')} left.{' It is silenced.' if minion.silenced else ''}",
            *(f"Pay {ability.cost}: {ability.text}." for ability in minion.abilities),
        ]
        enchantments = [f"{self.faces[card].name}: {self.faces[card].text}" for card in minion.enchantments]
        live = {"As it stands": standing, "Enchantments, oldest first": enchantments}
        return self._in_play(minion, numbers, self._details(minion.card, minion.keywords, live))

    def _ritual(self, ritual: Ritual) -> Piece:
        live = {"As it stands": [f"{counted(ritual.charges, 'charge')} left."]}
        return self._in_play(ritual, f"×{ritual.charges}", self._details(ritual.card, (), live))

    def _in_play(self, piece: Minion | Ritual, note: str, details: Paragraphs) -> Piece:
        name, face = piece_id(piece.id), self.faces[piece.card]
        return Piece(name, piece.card, face.name, face.text, name, note, details)

    def _details(self, card: Card, keywords: Sequence[str], live: Paragraphs) -> Paragraphs:
        face = self.faces[card]
        printed = {face.name: [f"{sentence_case(face.type)}, for {face.cost} magic. {face.text}".strip()]}
        explained = {"Keywords": [f"{keyword.title()}: {KEYWORDS[keyword]}" for keyword in keywords]}
        return {heading: lines for heading, lines in (printed | live | explained).items() if lines}

    # Moves.

    def offer(self, view: SorceryView, move: Move, names: Names) -> Offer:
        assert isinstance(move, DuelMove) and view.seat is not None
        action, label, picks = move.verb, move.verb.title(), tuple[str, ...]()
        if move.place is not None and move.cards:
            twin = view.hand[: move.place + 1].count(move.cards[0])
            picks = (f"hand {move.cards[0]} {twin}",)
        elif move.place is not None:
            minion = view.boards[view.seat][move.place]
            picks = (piece_id(minion.id),)
            if move.verb == "use":
                ability = minion.abilities[move.ability]
                action, label = f"use {move.ability}", f"Pay {ability.cost}: {ability.text}"
        return Offer(
            move=move,
            label=move.label,
            picks=picks,
            action=action,
            action_label=label,
            aim=self._aim(view, move.aim) if move.aim else "",
            asks_first=move.verb in ("use", "discard", "forfeit"),
        )

    def _aim(self, view: SorceryView, spot: Spot) -> str:
        piece = view.boards[spot.seat][spot.place] if spot.kind == "minion" else view.rituals[spot.seat]
        return piece_id(piece.id) if piece and spot.kind != "player" else seat_id(spot.seat)

    def target_label(self, player: Player) -> str:
        return player.name

    def attempt(self, model: TableModel, picked: Sequence[Piece], near: Offer | None, aim: str) -> Move:
        spots = {seat_id(player.seat): Spot(player.seat, "player") for player in model.players}
        for zone in model.zones:
            for place, piece in enumerate(zone.pieces if zone.seat is not None else ()):
                spots[piece.pick] = Spot(zone.seat or 0, "minion" if zone.id == "board" else "ritual", place)
        if near and isinstance(near.move, DuelMove):
            return replace(near.move, aim=spots.get(aim))
        if picked and picked[0] in model.hand:
            return DuelMove("play", (picked[0].card,), place=model.hand.index(picked[0]))
        own = spots.get(picked[0].pick) if picked else None
        if own is None or (own.seat, own.kind) != (model.seat, "minion"):
            return DuelMove("")
        return DuelMove("attack", place=own.place, aim=Spot(1 - own.seat, "player"))
