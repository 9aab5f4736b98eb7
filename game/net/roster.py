"""Who is in a room and what they plan to play: the lobby's rules, with no socket or clock."""

import re
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Literal

from game.bots.bot import check_level
from game.logic.content import Content
from game.logic.english import listed, unknown
from game.logic.errors import SetupError
from game.logic.kernel.game import Game
from game.logic.kernel.rivals import FACES
from game.logic.kernel.rules import AnyRules
from game.logic.kernel.seats import Seat, Table, introduce, with_next_partner
from game.logic.match import rules_for
from game.net.messages import Person, Plan, Presence

CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # no vowels, so no words, and nothing like a 0 or a 1


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(4))


def new_token() -> str:
    return secrets.token_hex(16)


@dataclass(eq=False)
class Member:
    id: int
    token: str
    people: tuple[Person, ...] = ()
    watching: bool = False
    phone: bool = False
    ready: bool = False
    state: Literal["here", "away", "gone"] = "here"
    seats: tuple[int, ...] = ()
    origin: tuple[str, ...] = ()
    """The device and the address that they last came from, as far as those are known."""

    @property
    def name(self) -> str:
        return listed(person.name for person in self.people)

    @property
    def presence(self) -> Presence:
        return Presence(**{key: getattr(self, key) for key in Presence.model_fields})


@dataclass
class Roster:
    """Whatever refuses here raises SetupError, in words for the player, and changes nothing."""

    plan: Plan
    code: str = field(default_factory=new_code)
    host_token: str = field(default_factory=new_token)
    members: list[Member] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    """The tokens and origins of guests who were removed."""
    joined: int = 0

    @property
    def leader(self) -> Member | None:
        host = self.holder_of(self.host_token)
        here = (member for member in self.members if member.state == "here")
        return host if host and host.state != "gone" else next(here, None)

    @property
    def players(self) -> list[Member]:
        return [member for member in self.members if not member.watching]

    @property
    def obstacle(self) -> str:
        """Starting is the leader's own way of being ready."""
        late = [each.name for each in self.players if not each.ready and each is not self.leader]
        return f"Waiting for {listed(late)} to be ready." if late else ""

    def holder_of(self, token: str) -> Member | None:
        return next((each for each in self.members if secrets.compare_digest(each.token, token)), None)

    def bars(self, token: str, origin: Sequence[str] = ()) -> bool:
        """An origin keeps out only newcomers, since a member may share one with a guest who was removed."""
        signs = [token] if self.holder_of(token) else [token, *origin]
        return token != self.host_token and any(sign in self.removed for sign in signs)

    def add(self, token: str, people: Sequence[Person], game: Game, *, watching: bool) -> Member:
        member = Member(self.joined, token)
        self.sit(member, people, game, watching=watching)
        self.members.append(member)
        self.joined += 1
        return member

    def sit(self, member: Member, people: Sequence[Person], game: Game, *, watching: bool) -> None:
        seated = sum(len(each.people) for each in self.players if each is not member)
        if not watching and seated + len(people) > game.seats[-1]:
            raise SetupError(f"The table is full: {game.title} is for {game.players}. You can still watch.")
        known = [person for each in self.members if each is not member for person in each.people]
        for person in people:
            if not person.name:
                raise SetupError("Type a name first.")
            name = _own_name(person.name, {other.name.casefold() for other in known})
            free = [face for face in FACES if all(face != other.avatar for other in known)] or FACES
            known.append(Person(name=name, avatar=person.avatar if person.avatar in free else free[0]))
        member.people, member.watching = tuple(known[-len(people) :]), watching

    def arrange(self, plan: Plan, content: Content) -> Game:
        """Those who were ready were ready for another game, so they are asked again."""
        for deck in plan.decks:
            # The rules would take a path too, and a guest may be the one who asks.
            if not content.knows_deck(deck):
                raise SetupError(unknown("deck", deck[:40], ()))
        game = self.rules(plan, content).game
        check_level(game, plan.bots)
        self.plan = plan.model_copy(update={"game": game.id})
        self.unready()
        return game

    def unready(self) -> None:
        for member in self.members:
            member.ready = False

    def seats(self, plan: Plan, game: Game) -> tuple[Seat, ...]:
        people = [Seat(person.name, person.avatar) for each in self.players for person in each.people]
        return (*people, *[Seat(bot=plan.bots)] * ((plan.seats or game.usual_seats) - len(people)))

    def rules(self, plan: Plan, content: Content) -> AnyRules:
        seats = self.seats(plan, content.game(plan.game))
        return rules_for(plan.game, len(seats), plan.options, plan.decks, content)

    def table(self, game: Game) -> Table:
        plan = self.plan
        seats = with_next_partner(introduce(self.seats(plan, game)), plan.partner_changes)
        return Table(seats, plan.name, plan.wager)

    def take_seats(self, table: Table) -> None:
        for member in self.players:
            member.seats = tuple(table.names.index(person.name) for person in member.people)


def _own_name(name: str, taken: set[str]) -> str:
    """Everyone who has yet to choose a name arrives as Player 1."""
    if name.casefold() not in taken:
        return name
    if not re.fullmatch(r"Player \d+", name):
        raise SetupError(f'Someone here is already called "{name}". Choose another name.')
    return next(f"Player {number}" for number in count(1) if f"player {number}" not in taken)
