"""All that crosses the wire, in either direction, and the checks it must pass."""

import re
from functools import partial
from typing import Annotated, Literal, TypeAlias, get_args

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from game.art.icons import ICONS
from game.logic.english import listed
from game.logic.kernel.events import AnyEvent
from game.logic.kernel.game import Game
from game.logic.kernel.options import Value
from game.logic.kernel.pack import Pack
from game.logic.kernel.seats import MAX_NAME, MAX_WAGER, Seat, Table, tidy
from game.logic.rules_page import RulesPage
from game.logic.table.model import TableModel, Topic
from game.logic.table.picking import FollowUp
from game.net.limits import MAX_CHAT, MAX_MESSAGE, MAX_REPORT, MAX_TAPS
from game.room.connection import Update
from game.storage.table_mods import TableMod

VERSION = 4
TOO_LONG = f"A message can be {MAX_MESSAGE // 1024} KB at most."
TOO_LARGE = (
    f"This table is too large to play over a network, where a message can be {MAX_REPORT // 2**20} MB "
    "at most. Choose a deck with fewer or simpler cards."
)
NOT_NEARBY = (
    "The host answers only its own private network. Join the same Wi-Fi, "
    "or ask them to host with --allow and your network."
)
_QUOTED = 40
REACTIONS = tuple(ICONS[each] for each in ("like", "laugh", "gasp", "cry", "fire", "clap"))
Reaction: TypeAlias = Annotated[str, Field(pattern=f"^({'|'.join(map(re.escape, REACTIONS))})$")]

Name: TypeAlias = Annotated[str, AfterValidator(partial(tidy, what="a name", limit=MAX_NAME))]
Word: TypeAlias = Annotated[str, AfterValidator(partial(tidy, what="a word", limit=80))]
ShortText: TypeAlias = Annotated[str, AfterValidator(partial(tidy, what="a line", limit=MAX_CHAT))]
Tap: TypeAlias = str | int
"""A piece's id, or a player's seat."""
_CONTROL_CODE = re.compile(r"\\(?:u00[0189]|u007[fF]|[bfr])|[\x7f-\x9f]")


class BadMessage(ValueError):
    """What came is not of this protocol. The message is fit to show."""


class Message(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class Person(Message):
    name: Name
    avatar: Word = ""


People: TypeAlias = Annotated[tuple[Person, ...], Field(min_length=1, max_length=10)]


class Plan(Message):
    """What will be played."""

    game: Word
    options: dict[Word, Value] = {}
    decks: tuple[str, ...] = ()
    """Ids, as `deck_id` gives them; never files."""
    seats: int = Field(default=0, ge=0, le=32)
    """Bots fill the table up to this many; 0 for the game's usual number. More people make it larger."""
    bots: Word = "normal"
    partner_changes: int = Field(default=0, ge=0, le=32, exclude_if=lambda changes: not changes)
    """How often the seats have been moved along, from the order in which people came."""
    timer: int = Field(default=0, ge=0, le=3600)
    """Seconds for a turn; 0 for no limit."""
    name: Name = ""
    wager: Annotated[str, AfterValidator(partial(tidy, what="a wager", limit=MAX_WAGER))] = ""


# From a guest.


class Hello(Message):
    type: Literal["hello"] = "hello"
    version: int = VERSION
    code: Word
    token: str = Field(pattern="^[0-9a-f]{32}$")
    """The guest's own secret, so that it can come back even if the welcome never reached it."""
    device: str = Field(default="", pattern="^([0-9a-f]{32})?$")
    """The same under any name, so that a guest who is removed stays out."""
    people: People
    watching: bool = False
    phone: bool = False


class Sit(Message):
    type: Literal["sit"] = "sit"
    people: People
    watching: bool = False


class Ready(Message):
    type: Literal["ready"] = "ready"
    ready: bool = True


class Say(Message):
    type: Literal["say"] = "say"
    text: ShortText


class React(Message):
    type: Literal["react"] = "react"
    emoji: Reaction


class Play(Message):
    type: Literal["play"] = "play"
    at: Word
    """The position that the move was chosen in."""
    move: ShortText
    person: int = Field(default=0, ge=0, strict=True)
    """Which of this connection's own people moves. A message cannot name a seat."""


class Pick(Message):
    """A phone's move in the making. The host keeps none of it, and answers that phone alone."""

    type: Literal["pick"] = "pick"
    at: Word
    serial: int = 0
    picked: tuple[str, ...] = ()
    """The pieces that the last `PickMarks` had."""
    taps: tuple[Tap, ...] = Field(default=(), max_length=MAX_TAPS)
    """Made since. One on something that the picks can be aimed at confirms them."""
    answers: tuple[tuple[Topic, str], ...] = Field(default=(), max_length=len(get_args(Topic)))
    confirm: bool = False
    """Whether to make the move, or else ask what it lacks."""


class NextDeal(Message):
    type: Literal["next_deal"] = "next_deal"
    at: Word


class Kept(Message):
    """Answers `Recorded`."""

    type: Literal["kept"] = "kept"
    deal: Word


class Leave(Message):
    type: Literal["leave"] = "leave"


# From the guest who leads.


class Arrange(Message):
    type: Literal["arrange"] = "arrange"
    plan: Plan


class Start(Message):
    type: Literal["start"] = "start"


class Remove(Message):
    type: Literal["remove"] = "remove"
    member: int


class Adjourn(Message):
    type: Literal["adjourn"] = "adjourn"


# From the host.


class Presence(Message):
    """One screen in the room: a window, a terminal or a phone."""

    id: int
    people: People
    watching: bool
    phone: bool
    ready: bool
    """To start; or between deals, for the next."""
    state: Literal["here", "away", "gone"]
    """A bot plays for those who are gone."""
    seats: tuple[int, ...]
    """At the table in play."""

    @property
    def name(self) -> str:
        return listed(person.name for person in self.people)


class Lobby(Message):
    """Who is in the room and what is planned. It is kept up during play too."""

    type: Literal["lobby"] = "lobby"
    code: Word
    plan: Plan
    game: Game
    rules: RulesPage
    edition: str
    """Tells the pictures of the page's cards from those of another game or mod."""
    length: str
    """Of the match, in a few words."""
    mods: tuple[TableMod, ...] = ()
    """Those of the host's that are in force."""
    partnerships: tuple[tuple[int, ...], ...]
    seats: tuple[Seat, ...]
    """The table as it would be laid now, bots and all."""
    members: tuple[Presence, ...]
    you: int
    leader: int | None
    """The member who arranges, starts and removes: the host's screen, or without one the first to come."""
    obstacle: str
    """Why the game cannot start yet, if it cannot."""
    playing: bool
    warning: str
    """To be shown for as long as the host cannot save."""

    @property
    def me(self) -> Presence:
        return next(member for member in self.members if member.id == self.you)


class ChatLine(Message):
    id: Word
    name: Name
    """Empty for the room's own announcements."""
    avatar: Word
    text: ShortText
    reaction: bool = False
    is_warning: bool = False
    """Whether a screen should show it even while its chat is shut."""


class Chat(Message):
    type: Literal["chat"] = "chat"
    lines: tuple[ChatLine, ...]


class Seating(Message):
    """Enough to build the table's rules with none of the host's mods."""

    table: Table
    game: Game
    options: dict[Word, Value]
    pack: Pack
    """Only the cards that can come into play. Each image is a hash, with no data."""
    people: tuple[int, ...]


class Position(Message):
    at: Word
    waited: float
    """Seconds on the clock since the last move; below 0 while the host allows for animations."""
    seconds_left: float | None
    """On the turn timer."""


class Changed(Position):
    type: Literal["changed"] = "changed"
    seating: Seating | None
    """Sent at the start, and again on each return."""
    updates: tuple[Update, ...]
    """One for each of `viewers`. Their views come without the history."""
    kept: int = Field(ge=0)
    told: tuple[AnyEvent, ...]
    """The history is the first `kept` events of the last one, and then these."""
    record_follows: bool = False
    """Whether `Recorded` comes next. It is kept before this is shown, so that the results can offer it."""


class PickMarks(Message):
    """How a phone's picks stand."""

    picked: tuple[str, ...]
    lit: tuple[Tap, ...]
    """The pieces that would lead on towards a move."""
    dim: tuple[str, ...]
    """The cards of the hand that would not, while a card is asked for."""
    aims: tuple[tuple[Tap, str], ...]
    """What the picks can be aimed at, each with the answer that it gives."""
    label: str
    is_short: bool
    """Whether more cards must be picked before there is any move to ask for."""


class Shown(Position):
    """What a phone gets in place of `Changed`."""

    type: Literal["shown"] = "shown"
    table: TableModel
    """Its offers are only the buttons. Those that take picks may be thousands, and stay with the host."""
    moves: tuple[str, ...]
    """What to play for each."""
    prompt: str
    marks: PickMarks
    """With nothing picked."""
    bearings: dict[int, str]
    """Where each seat sits at a table of tricks."""
    paints: dict[str, tuple[str, str]]
    """The ground and the ink of each suit."""
    edition: str
    """Changes with the cards' looks, so that their pictures can be cached for good."""


class Picked(Message):
    """Answers `Pick`."""

    type: Literal["picked"] = "picked"
    serial: int
    marks: PickMarks
    question: FollowUp | None
    answers: tuple[tuple[Topic, str], ...]
    """Those that came before the question."""
    refusal: str


class Recorded(Message):
    """A finished deal, for the guest's own records and replays."""

    type: Literal["recorded"] = "recorded"
    deal: Word
    seats: tuple[int, ...] = Field(min_length=1)
    """Those of the guest's that it counts for."""
    replay: str
    """A replay file, in base 64."""


class Refused(Message):
    type: Literal["refused"] = "refused"
    reason: str


class Goodbye(Message):
    type: Literal["goodbye"] = "goodbye"
    reason: str
    final: bool = True
    """False if trying again later may get the seat back."""


Order: TypeAlias = Arrange | Start | Remove | Adjourn
Request: TypeAlias = Hello | Sit | Ready | Say | React | Play | Pick | NextDeal | Kept | Leave | Order
Report: TypeAlias = Lobby | Chat | Changed | Shown | Picked | Recorded | Refused | Goodbye
_REQUESTS: TypeAdapter[Request] = TypeAdapter(Annotated[Request, Field(discriminator="type")])
_REPORTS: TypeAdapter[Report] = TypeAdapter(Annotated[Report, Field(discriminator="type")])


class _Versioned(BaseModel):
    """The one thing that every version's hello must keep."""

    version: int


def complaint(error: ValidationError) -> str:
    first = error.errors()[0]
    if first["type"] == "value_error":
        return f"Sorry, {first['ctx']['error']}."
    return "That is not a message that Cardcade understands."


def not_sent(what: str, why: str) -> str:
    start = what if len(what) <= _QUOTED else f"{what[:_QUOTED]}…"
    return f'Not sent: "{start}". {why}' if what else f"Not sent. {why}"


def read_request(text: str) -> Request:
    """Raises BadMessage."""
    try:
        return _REQUESTS.validate_json(text)
    except ValidationError as error:
        raise BadMessage(complaint(error)) from None


def read_hello(text: str) -> Hello:
    """Raises BadMessage."""
    try:
        version = _Versioned.model_validate_json(text).version
        if version != VERSION:
            behind = "The host has" if version > VERSION else "You have"
            raise BadMessage(f"{behind} an older Cardcade. Update it so that both match, then join again.")
        return Hello.model_validate_json(text)
    except ValidationError as error:
        raise BadMessage(complaint(error)) from None


def read_report(text: str) -> Report:
    """Raises ValueError."""
    # Card names and events are printed as they come, so none may hold a code that a terminal would obey.
    if _CONTROL_CODE.search(text.replace("\\\\", "")):
        raise BadMessage("a control code")
    return _REPORTS.validate_json(text)


def viewers(people: tuple[int, ...]) -> tuple[int | None, ...]:
    """Whose updates a screen is sent. A lone person is never covered, so needs no spectator's."""
    return people if len(people) == 1 else (None, *people)
