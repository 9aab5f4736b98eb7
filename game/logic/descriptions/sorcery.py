"""Sorcery as players see it: two boards, life and magic, and moves made by picking and then aiming."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import ClassVar

from game.logic.descriptions import sorcery_examples
from game.logic.descriptions.base import Description
from game.logic.descriptions.log import logged, named
from game.logic.english import counted, listed, sentence_case, signed
from game.logic.games.sorcery import DuelMove, Minion, Ritual, Sorcery, SorceryView, Spot, events, options
from game.logic.games.sorcery.moves import swap
from game.logic.games.sorcery.state import is_mulligan
from game.logic.kernel.cards import Card, Face
from game.logic.kernel.events import Event
from game.logic.kernel.moves import Move
from game.logic.kernel.seats import Table
from game.logic.kernel.telling import Names, in_words
from game.logic.kernel.view import Standings
from game.logic.kernel.vocabulary import KEYWORDS
from game.logic.table.model import (
    Fact,
    Illustration,
    LogLine,
    Offer,
    Paragraphs,
    Piece,
    Player,
    Remark,
    TableModel,
    Topic,
    Zone,
    seat_id,
)
from game.logic.table.picking import FollowUp
from game.logic.wording import wording

_ACTIONS = {"play": "play a card", "attack": "attack", "use": "use an ability", "end": "end the turn"}
_SPELLS_SHOWN = 2


def piece_id(number: int) -> str:
    """A minion's or a ritual's, for as long as it is in play."""
    return f"piece {number}"


def _explained(keyword: str) -> str:
    return f"{keyword.title()}: {KEYWORDS[keyword]}"


def _marks(minion: Minion) -> tuple[str, ...]:
    """What has befallen it comes first, since that is what a player must not miss."""
    states = {"frozen": minion.frozen, "silenced": minion.silenced, "weary": minion.next_actions < 0}
    return (*(state for state, holds in states.items() if holds), *minion.keywords)


def _next_turn(minion: Minion) -> str:
    kind = "more action" if minion.next_actions > 0 else "fewer action"
    return (
        f"{counted(abs(minion.next_actions), kind) if minion.next_actions else 'its usual actions'} next turn"
    )


def _kind(face: Face) -> str:
    numbers = {"minion": f" {face.attack}/{face.defence}", "ritual": f", {counted(face.charges, 'charge')}"}
    return face.type + numbers.get(face.type, "")


def card_details(face: Face, keywords: Sequence[str], live: Paragraphs) -> Paragraphs:
    """For a close look at a card: what is printed, how it stands in play, and what its keywords mean."""
    printed = {face.name: [f"{sentence_case(_kind(face))}, for {face.cost} magic. {face.text}".strip()]}
    explained = {"Keywords": list(map(_explained, keywords))}
    return {heading: lines for heading, lines in (printed | live | explained).items() if lines}


def _lasting_text(face: Face) -> str:
    """The sentences about its triggers and auras. Keywords and prices change, so they are told live."""
    endings = tuple(each.text.lower() for each in face.abilities if each.when not in ("activated", "played"))
    sentences = face.text.removesuffix(".").split(". ")
    return " ".join(f"{sentence}." for sentence in sentences if sentence.lower().endswith(endings))


class SorceryDescription(Description[Sorcery, SorceryView]):
    figures: ClassVar = {name.lower(): value for name, value in vars(options).items() if type(value) is int}
    typing_advice = (
        "A target is a player's number, then a minion's number, r for the ritual or p for the player."
    )

    def describe(self, view: SorceryView, table: Table, standings: Standings) -> TableModel:
        return replace(super().describe(view, table, standings), picks_sets=is_mulligan(view))

    @property
    def examples(self) -> str:
        mulligans = [wording("sorcery")["mulligan_examples"]] if self.rules.options.mulligan else []
        return ", ".join((*mulligans, super().examples))

    def situation(self, view: SorceryView, names: Names) -> str:
        if is_mulligan(view):
            return (
                "Pick any cards to swap, or keep your hand" if view.legal_moves else "Choosing cards to swap"
            )
        verbs = {move.verb for move in view.legal_moves}
        actions = listed((words for verb, words in _ACTIONS.items() if verb in verbs), "or")
        return sentence_case(actions) or f"{view.magic[view.turn or 0]} magic to spend"

    def zones(self, view: SorceryView, names: Names) -> Iterable[Zone]:
        for seat, (minions, ritual) in enumerate(zip(view.boards, view.rituals, strict=True)):
            whose = "Your" if seat == view.seat else f"{names[seat]}'s"
            yield self.zone("graveyard", f"{whose} graveyard", view.graveyards[seat], seat, shape="folded")
            rituals = (self.in_play(ritual),) if ritual else ()
            yield Zone("ritual", f"{whose} ritual", rituals, seat=seat, in_play=True, holds_one=True)
            board = tuple(self._minion(each, place, seat == view.turn) for place, each in enumerate(minions))
            yield Zone("board", f"{whose} minions", board, seat=seat, in_play=True)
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
        yield Fact("turn", "Turn", str(max(1, *view.turns)))

    def seat_facts(self, view: SorceryView, seat: int) -> Iterable[Fact]:
        life = max(0, view.life[seat])
        yield Fact("life", "Life", str(life), share=min(1, life / options.LIFE))
        yield Fact("magic", "Magic", str(view.magic[seat]))
        yield Fact("deck", "Deck", str(view.deck_sizes[seat]))

    def log_line(self, event: Event, names: Names) -> LogLine:
        """One move sets off many events, so what a player chose stands out from what followed."""
        line = super().log_line(event, names)
        match event:
            case events.TurnBegan():
                return replace(line, weight="heading")
            case events.Swapped(cards=cards):
                return replace(line, pieces=self.pieces("log", cards), weight="major")
            case events.Cast() | events.Attacked() | events.Used() | events.Defeated() | events.Deadlocked():
                return replace(line, weight="major")
            case events.MagicChanged() | events.RitualCharged() | events.TurnEnded():
                return replace(line, weight="minor")
        return line

    def page_facts(self) -> dict[str, object]:
        return {**self.figures, "keywords": " ".join(map(_explained, KEYWORDS))}

    def illustrations(self) -> Iterable[Illustration]:
        return sorcery_examples.illustrations(self.rules.pack)

    # Cards.

    def hand(self, view: SorceryView) -> tuple[Piece, ...]:
        """A move names a place in the hand, so twins are not alike."""
        pieces = enumerate(self.pieces("hand", view.hand), 1)
        return tuple(replace(piece, pick=piece.id, typed=str(number)) for number, piece in pieces)

    def piece(self, piece_id: str, card: Card) -> Piece:
        face = self.faces[card]
        return Piece(
            piece_id,
            card,
            face.name,
            face.text,
            details=card_details(face, face.keywords, {}),
            flavour=face.quoted_flavour,
            short=face.name,
            tint=face.type,
            cost=f"{face.cost} magic",
            kind=_kind(face),
            is_familiar=False,
        )

    def in_play(self, thing: Minion | Ritual) -> Piece:
        """As an event finds it, part of the way through a move."""
        return self._minion(thing, 0, False) if isinstance(thing, Minion) else self._ritual(thing)

    def _minion(self, minion: Minion, place: int, has_turn: bool) -> Piece:
        numbers, (attack, defence) = f"{minion.attack}/{minion.defence}", minion.printed
        now = [
            f"{numbers}, printed {attack}/{defence}, with {minion.damage} damage and "
            f"{counted(minion.usable_actions, 'action')} left.",
            *(["It is silenced."] if minion.silenced else []),
            *(["It is frozen, and misses its next chance to act."] if minion.frozen else []),
            *([f"It will have {_next_turn(minion)}."] if minion.next_actions else []),
            *(f"Pay {price}: {text}." for price, text in self._activated(minion)),
        ]
        enchantments = [f"{self.faces[card].name}: {self.faces[card].text}" for card in minion.enchantments]
        live = {"As it stands": now, "Enchantments, oldest first": enchantments}
        return replace(
            self._in_play(minion, numbers, card_details(self.faces[minion.card], minion.keywords, live)),
            typed=str(place + 1),
            numbers=(minion.attack, minion.defence),
            marks=_marks(minion),
            under=minion.enchantments,
            trends=(minion.attack - attack, -minion.damage or minion.defence - defence),
            remarks=tuple(self._remarks(minion)),
            actions=minion.usable_actions if has_turn else 0,
        )

    def _activated(self, minion: Minion) -> list[tuple[int, str]]:
        """The price and text of each ability that can be used, which a silenced minion's cannot."""
        abilities = self.rules.index.of(minion, "activated")
        return [(price, ability.text) for price, ability in zip(minion.prices, abilities, strict=False)]

    def _remarks(self, minion: Minion) -> Iterator[Remark]:
        if minion.frozen:
            yield Remark("frozen", "Frozen")
        if "shield" in minion.keywords:
            yield Remark("shield", "Shield")
        words = [word for word in minion.keywords if word != "shield"]
        if words := [*words, "silenced"] if minion.silenced else words:
            yield Remark("keywords", ", ".join(words))
        if minion.next_actions:
            yield Remark("actions", f"{signed(minion.next_actions)} action", _next_turn(minion))
        for number, (price, text) in enumerate(self._activated(minion), 1):
            short = f".{number} Pay {price}" if len(minion.prices) > 1 else f"Pay {price}"
            yield Remark("ability", short, f"{short}: {text}")
        if not minion.silenced and (effects := _lasting_text(self.faces[minion.card])):
            yield Remark("effect", "Has an effect", effects)
        for card in minion.enchantments:
            yield Remark("enchantment", f"+{self.faces[card].name}")

    def _ritual(self, ritual: Ritual) -> Piece:
        charges = counted(ritual.charges, "charge")
        details = card_details(self.faces[ritual.card], (), {"As it stands": [f"{charges} left."]})
        piece = self._in_play(ritual, f"×{ritual.charges}", details)
        return replace(piece, typed="r", numbers=(ritual.charges,), remarks=(Remark("charges", charges),))

    def _in_play(self, piece: Minion | Ritual, note: str, details: Paragraphs) -> Piece:
        name = piece_id(piece.id)
        return replace(self.piece(name, piece.card), pick=name, note=note, details=details)

    # Moves.

    def offer(self, view: SorceryView, move: Move, names: Names) -> Offer:
        assert isinstance(move, DuelMove) and view.seat is not None
        action, label, picks = move.verb, move.verb.title(), tuple[str, ...]()
        if move.cards:
            hand = [f"hand {card} {view.hand[: at + 1].count(card)}" for at, card in enumerate(view.hand)]
            picks = tuple(hand[place] for place in move.places or (move.place or 0,))
        elif move.place is not None:
            minion = view.boards[view.seat][move.place]
            picks = (piece_id(minion.id),)
            if move.verb == "use":
                price, text = self._activated(minion)[move.ability]
                action, label = f"use {move.ability}", f"Pay {price}: {text}"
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

    def refusal(self, view: SorceryView, move: Move) -> str:
        return str(self.rules.refusal(view, move)) if view.legal_moves else self.why_not_now(view)

    def question(self, model: TableModel, topic: Topic, offers: dict[str, Offer]) -> FollowUp:
        asked, cards = super().question(model, topic, offers), next(iter(offers.values())).move.cards
        if topic != "aim" or not (cards and self.rules.index.minds_its_place(cards[0])):
            return asked
        places = {aim: f"Left of {label}" for aim, label in asked.answers.items() if aim}
        return FollowUp(topic, "Choose its place", places | {"": "On the right"})

    def target_label(self, player: Player) -> str:
        return player.name

    def attempt(self, model: TableModel, picked: Sequence[Piece], near: Offer | None, aim: str) -> Move:
        spots = {seat_id(player.seat): Spot(player.seat, "player") for player in model.players}
        for zone in model.zones:
            for place, piece in enumerate(zone.pieces if zone.seat is not None else ()):
                spots[piece.pick] = Spot(zone.seat or 0, "minion" if zone.id == "board" else "ritual", place)
        if near and isinstance(near.move, DuelMove):
            return replace(near.move, aim=spots.get(aim))
        if picked and model.picks_sets:
            places = sorted(model.hand.index(piece) for piece in picked if piece in model.hand)
            return swap([piece.card for piece in model.hand], places)
        if picked and picked[0] in model.hand:
            return DuelMove("play", (picked[0].card,), place=model.hand.index(picked[0]))
        own = spots.get(picked[0].pick) if picked else None
        if own is None or (own.seat, own.kind) != (model.seat, "minion"):
            return DuelMove("")
        return DuelMove("attack", place=own.place, aim=Spot(1 - own.seat, "player"))


@in_words.register
def _label(move: DuelMove, names: Names) -> str:
    if move.gist is None:
        return ""
    aim = ""
    if move.aim and move.aim.kind == "player":
        aim = "yourself" if move.is_friendly else "the enemy"
    elif move.aim:
        aim = f"your {move.gist.names[-1]}" if move.is_friendly else move.gist.names[-1]
    return named(move.gist, "label", aim=aim)


@in_words.register
def _tell(event: events.DuelEvent, names: Names) -> str:
    match event:
        case events.Cast(aim=aim) | events.Attacked(aim=aim) | events.Used(aim=aim):
            return logged(event, names, target=aim and (aim.name or names[aim.spot.seat]))
        case events.MagicChanged(amount=amount) | events.RitualCharged(amount=amount):
            return logged(event, names, is_gain=amount > 0, size=abs(amount))
        case events.MinionChanged():
            return logged(event, names, changes=list(_changes(event)))
        case events.Defeated(seats):
            return logged(event, names, both=len(seats) > 1)
    return logged(event, names, most_turns=options.MOST_TURNS)


def _changes(event: events.MinionChanged) -> Iterator[str]:
    minion = event.minion
    if event.attack_change or event.defence_change:
        yield f"is now {minion.attack}/{minion.defence}"
    yield from (f"gains {keyword}" for keyword in event.gained)
    yield from (f"loses {keyword}" for keyword in event.lost)
    if "actions" in event.others:
        yield f"has {counted(minion.actions, 'action')}"
    if "next_actions" in event.others:
        yield f"will have {_next_turn(minion)}"
    if "frozen" in event.others:
        yield "is frozen" if minion.frozen else "thaws"
    if "silenced" in event.others:
        yield "is silenced" if minion.silenced else "is no longer silenced"
    elif "prices" in event.others:
        prices = listed(map(str, minion.prices), "or")
        yield f"can be activated for {prices} magic" if prices else "can no longer be activated"
