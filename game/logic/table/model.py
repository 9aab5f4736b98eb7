"""What is on the table for one seat. A screen lays this out, animates it and takes input, and no more.

Every `id` is for code, and every title, label and text is for people. Screens never compare the words.
"""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, TypeAlias

from game.logic.kernel.cards import Card, Cards
from game.logic.kernel.moves import Move
from game.logic.kernel.suits import Suit

Paragraphs: TypeAlias = dict[str, list[str]]
"""Under their headings."""
Topic: TypeAlias = Literal["action", "choice", "aim"]
"""What may tell apart the offers that have the same picks, in the order that it is asked."""
WAYS_OUT = ("pass", "draw", "accept", "challenge", "end")
"""The moves that a seat makes in place of playing a card."""
PEEK = "peek"
"""The id of a zone that only the viewer is shown, and only until they are done with it."""


def seat_id(seat: int) -> str:
    """A player, as something to aim at."""
    return f"seat {seat}"


@dataclass(frozen=True, slots=True)
class Remark:
    """Something that holds of a card in play, such as a keyword or an enchantment."""

    id: str
    brief: str
    full: str = ""
    """For where there is room, if there is more to say."""


@dataclass(frozen=True, slots=True)
class Piece:
    """A card that lies face up."""

    id: str
    """Its own, and the same for as long as it stays where it is."""
    card: Card
    title: str
    text: str = ""
    """What it does at this table; empty for a plain card."""
    pick: str = ""
    """What picking it adds to a move, or aiming at it names. Cards that behave alike share one."""
    note: str = ""
    """A few characters on how it stands, such as "2/3"."""
    details: Paragraphs = field(default_factory=dict)
    """For a close look."""
    flavour: str = ""
    """A line to enjoy, in quotation marks."""
    short: str = ""
    """The card in a line of text, such as "9♥"."""
    tint: str = ""
    """Its suit's colour, as "#d92045", or its type, for a screen that paints names."""
    typed: str = ""
    """What a typed move calls it, if that is its place and not the card."""
    cost: str = ""
    kind: str = ""
    """Its type and printed numbers, such as "minion 2/3"."""
    numbers: tuple[int, ...] = ()
    """Those of the note, for a screen that paints them on the card."""
    trends: tuple[int, ...] = ()
    """For each number in the note, how far it is above or below the printed one."""
    remarks: tuple[Remark, ...] = ()
    marks: tuple[str, ...] = ()
    """The ids of its keywords, which have icons."""
    under: tuple[Card, ...] = ()
    """The cards that are attached to it, oldest first."""
    actions: int = 0
    """How many more times it can act in this turn."""
    is_familiar: bool = True
    """Whether players can be expected to know its text."""
    tag: str = ""
    """A word that singles it out for now, such as "New"."""

    @property
    def tip(self) -> str:
        return f"{self.title}: {self.text}" if self.text else ""

    def close_look(self, if_plain: str = "") -> Paragraphs:
        (title, first), *rest = (self.details or {self.title: [self.text or if_plain]}).items()
        return {title: [*filter(None, (*first, self.flavour))], **dict(rest)}


@dataclass(frozen=True, slots=True)
class LogLine:
    text: str
    pieces: tuple[Piece, ...] = ()
    """Those of its cards that the viewer may see."""
    weight: Literal["heading", "major", "usual", "minor"] = "usual"


@dataclass(frozen=True, slots=True)
class Illustration:
    """An example on the rules page."""

    caption: str
    before: Cards
    """What lies on the table; empty for a lead."""
    play: Cards
    is_allowed: bool = True


@dataclass(frozen=True, slots=True)
class Zone:
    id: str
    """One word, by which it is also typed."""
    title: str
    pieces: tuple[Piece, ...] = ()
    face_down: int = 0
    seat: int | None = None
    """Whose it is, if anyone's."""
    shape: Literal["row", "pile", "folded", "trick"] = "row"
    """All of a row is in sight. Only the last card of a pile need be. A folded zone opens on request.

    At a table of tricks, each seat has a "trick" zone: its place in the middle.
    """
    in_play: bool = False
    """Whether its cards stay in front of their owner, and act from there."""
    holds_one: bool = False
    played_by: tuple[int, ...] = ()
    taker: int | None = None
    """For a trick that is over, who played each of its cards and who took them."""


@dataclass(frozen=True, slots=True)
class Fact:
    """Something to keep in sight, such as the stake."""

    id: str
    label: str
    value: str = ""
    suit: str = ""
    """The suit or colour that it names, for a screen that can paint one."""
    counts: tuple[tuple[str, int], ...] = ()
    """In place of a value, a number for each of several things."""
    share: float | None = None
    """How full a gauge of it is, from 0 to 1."""
    mood: Literal["", "good", "bad"] = ""
    """Whether an aim that it counts towards has been met, or no longer can be."""
    seats: tuple[int, ...] = ()
    """The partners that its label names, for a screen that can show their faces."""
    note: str = ""
    """For smaller type, after the value."""

    @property
    def text(self) -> str:
        return f"{self.label} {self.value}".strip() + (f" ({self.note})" if self.note else "")


@dataclass(frozen=True, slots=True)
class Role:
    id: str = ""
    title: str = ""


@dataclass(frozen=True, slots=True)
class Score:
    """One item of a seat's points."""

    label: str
    working: str
    note: str
    points: int
    bonuses: tuple[tuple[str, int], ...] = ()
    """Those among the points, by name, for a written record."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Player:
    seat: int
    name: str
    avatar: str
    bot: str | None
    role: Role
    team: int | None
    """Shared by partners."""
    cards: int | None
    """In hand; None in a game where nobody holds any."""
    tally: int
    facts: tuple[Fact, ...]
    says: str
    """Words that stand until play comes round, such as a pass."""
    typed: str = ""
    """The seat's number in a typed move."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Finish:
    """How a deal ended for one seat, or for partners who score together."""

    seats: tuple[int, ...]
    name: str
    place: str
    points: int
    scores: tuple[Score, ...]


@dataclass(frozen=True, slots=True)
class Clincher:
    """The cards that settled a deal."""

    title: str
    text: str
    pieces: tuple[Piece, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class Results:
    headline: str
    places: tuple[int, ...]
    """By seat: in the deal or, if it ended a game of several, in the game."""
    finishes: tuple[Finish, ...]
    """Best first."""
    notes: tuple[str, ...]
    clincher: Clincher | None
    is_final: bool
    """Whether there is no next deal."""
    onward: str
    """The label for playing on, with the next deal or a rematch. Empty if there is neither."""


@dataclass(frozen=True, slots=True)
class ScoreColumn:
    """For one seat, or for partners who score together."""

    seats: tuple[int, ...]
    name: str
    total: int
    leads: bool


@dataclass(frozen=True, slots=True, kw_only=True)
class ScoreSheet:
    progress: str
    """Such as "Deal 2 of 5"."""
    goal: str
    """Such as "Game to 500"; empty if no score ends the match."""
    columns: tuple[ScoreColumn, ...]
    rows: tuple[tuple[int, ...], ...]
    """For each finished deal, the points in each column."""

    @property
    def standing(self) -> str:
        return f"{self.progress} · {self.goal}" if self.goal else self.progress


@dataclass(frozen=True, slots=True, kw_only=True)
class Offer:
    """A move that may be made. One with no picks is a button."""

    move: Move
    label: str
    picks: tuple[str, ...] = ()
    action: str
    """What is done with the picks, as an id. With the choice and the aim, it tells their offers apart."""
    action_label: str
    aim: str = ""
    """The `pick` of a piece, or a `seat_id`."""
    is_shout: bool = False
    """Whether it can be made out of turn."""
    asks_first: bool = False
    """Whether nobody should make it by a slip."""
    key: str = ""
    """A few characters for its key, if it is one of a run of numbers."""

    @property
    def id(self) -> str:
        """The move as it is typed."""
        return str(self.move)

    def answer(self, topic: Topic) -> str:
        return {"action": self.action, "choice": self.move.choice, "aim": self.aim}[topic]


@dataclass(frozen=True, kw_only=True)
class TableModel:
    title: str
    deal: int
    deal_word: str
    seat: int | None
    """Who is looking; None for a spectator."""
    turn: int | None
    whose_turn: str
    situation: str
    """What must be beaten, matched or chosen now."""
    players: tuple[Player, ...]
    """As they sit round the table."""
    zones: tuple[Zone, ...]
    """All but the viewer's hand, with the viewer's own last."""
    hand: tuple[Piece, ...]
    facts: tuple[Fact, ...]
    suits: dict[str, Suit]
    """By the name that a fact or a move's choice may give."""
    offers: tuple[Offer, ...]
    picks_sets: bool
    """Whether a move may take several cards, so that picking one does not play it."""
    picks_in_order: bool
    keys: tuple[tuple[str, ...], ...]
    """Rows of keys to spell a move with, where there are too many moves to offer."""
    timed: bool
    log: tuple[str, ...]
    """The latest lines."""
    sheet: ScoreSheet | None
    """None for a deal that is no part of a match."""
    results: Results | None

    @property
    def prompt(self) -> str:
        return f"{self.whose_turn} · {self.situation}" if self.whose_turn else ""

    @cached_property
    def pieces(self) -> dict[str, Piece]:
        """Every one, by id."""
        return {piece.id: piece for piece in (*(p for zone in self.zones for p in zone.pieces), *self.hand)}

    @cached_property
    def playable(self) -> frozenset[str] | None:
        """The picks that can be played. None while no card is asked for, as in an auction: none is dimmed."""
        offers = [offer for offer in self.offers if not offer.asks_first]
        picks = frozenset(pick for offer in offers for pick in offer.picks)
        is_stuck = all(offer.is_shout or offer.move.verb in WAYS_OUT for offer in offers)
        return picks if picks or (offers and is_stuck and self.seat == self.turn) else None

    @property
    def trick(self) -> list[Zone]:
        """Each seat's place in the middle, if this is a table of tricks."""
        return [zone for zone in self.zones if zone.shape == "trick"]

    def player(self, seat: int) -> Player:
        return next(player for player in self.players if player.seat == seat)

    def zone(self, zone_id: str, seat: int | None = None) -> Zone | None:
        return next((zone for zone in self.zones if (zone.id, zone.seat) == (zone_id, seat)), None)

    def fact(self, fact_id: str, seat: int | None = None) -> Fact | None:
        facts = self.facts if seat is None else self.player(seat).facts
        return next((fact for fact in facts if fact.id == fact_id), None)
