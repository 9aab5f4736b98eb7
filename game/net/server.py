"""The host's one authority: it hears each member's requests, and tells each what they may know."""

import json
import secrets
from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Protocol

from game.logic.content import Content
from game.logic.english import sentence_case
from game.logic.errors import IllegalMove, SetupError
from game.logic.kernel.codec import dump
from game.logic.kernel.events import Event
from game.logic.kernel.pack import Pack
from game.logic.kernel.rules import AnyRules
from game.logic.match import Match
from game.logic.rules_page import RulesPage, match_length, rules_page
from game.net import messages as m
from game.net.clock import TableClock
from game.net.finished_deals import OwedDeals
from game.net.limits import CHAT_KEPT, MAX_REPORT, Limits
from game.net.phone import pick
from game.net.pictures import PictureStore
from game.net.reports import table_report
from game.net.roster import Member, Roster
from game.net.saved_seats import load_roster, save_removals, save_roster
from game.room.room import Room
from game.storage.home import Home
from game.storage.mods import installed_content, mods_of
from game.storage.table_mods import mods_in_force
from game.storage.tables import ListedTable, open_table, save_table_behind

_REMOVED = "The host has removed you from the room."
_UNSAVED = "The host cannot save. If they quit now, the latest moves are lost."
_CLOSED = "The host has closed the table. If they reopen it, you will get your seat back."
_CLOSED_UNSAVED = "The host has closed the table, and could not save it. The latest moves may be lost."


class Client(Protocol):
    """The way to one client. Neither call waits for it."""

    def send(self, report: m.Report) -> None: ...

    def hang_up(self, goodbye: m.Goodbye) -> None: ...


class Server:
    def __init__(
        self,
        table: m.Plan | ListedTable,
        home: Home,
        limits: Limits,
        content: Content | None = None,
        seed: int | None = None,
    ) -> None:
        """Raises SetupError."""
        self._home, self._limits, self._fixed_content, self._seed = home, limits, content, seed
        self.clock: TableClock | None = None
        self.pictures = PictureStore()
        self._pack: Pack | None = None
        """The table's cards, as guests are sent them."""
        self.pack_on_show: Pack | None = None
        """The table's cards, or in the lobby those of the plan, which the rules page pictures."""
        self._owed = OwedDeals(self.pictures)
        self._clients: dict[Member, Client] = {}
        self._away: dict[Member, float] = {}
        """Seconds of grace used."""
        self._chat: deque[m.ChatLine] = deque(maxlen=CHAT_KEPT)
        self._between_deals = 0.0
        self._keep = partial(save_table_behind, home)
        self._warning = ""
        if isinstance(table, m.Plan):
            self.roster = Roster(table)
            self._game = self.roster.arrange(table, self._read_content())
        else:
            self._resume(table)

    def _read_content(self) -> Content:
        self._content = self._fixed_content or installed_content(self._home)
        self._mods = () if self._fixed_content else mods_of(self._home).installed
        return self._content

    def _resume(self, listed: ListedTable) -> None:
        """Everyone has the grace period to come back in. The game is the save's, whose mod may have gone."""
        self.roster = load_roster(self._home, listed.table)
        self._read_content()
        saved = open_table(self._home, listed.table)
        self._game, self._pack = saved.series.match.rules.game, self._pack_to_send(saved.series.match)
        self._start_clock(room := Room(saved, self._home, self._keep))
        self._owe_records(room)
        for member in self.roster.members:
            member.state, self._away[member] = "away", 0
        for member in [each for each in self.roster.members if self.roster.bars(each.token)]:
            self._give_up_on(member)
        self.roster.unready()

    # Coming and going.

    def admit(self, hello: m.Hello, client: Client, address: str = "") -> Member:
        """For someone who has shown the code or a member's token. Raises SetupError."""
        roster, origin = self.roster, tuple(filter(None, (hello.device, address)))
        if roster.bars(hello.token, origin):
            raise SetupError(_REMOVED)
        member = roster.holder_of(hello.token)
        news = "back" if member and member.state == "gone" else "" if member else "here"
        if member is None:
            if len(roster.members) >= self._limits.connections:
                raise SetupError(f"The room is full: it holds {self._limits.connections}. Try again later.")
            member = roster.add(hello.token, hello.people, self._game, watching=hello.watching)
        if earlier := self._clients.get(member):
            earlier.hang_up(m.Goodbye(reason="This seat has been opened on another screen."))
        self._clients[member], member.state, member.phone = client, "here", hello.phone
        member.origin = origin
        self._away.pop(member, None)
        self._send_lobby()
        client.send(m.Chat(lines=tuple(self._chat)))
        if self.clock:
            client.send(table_report(self.clock, member, (), self._pack))
        for record in self._owed.to(member):
            client.send(record)
        if news:
            self._post(f"{member.name[:200]} {'are' if member.people[1:] else 'is'} {news}")
        return member

    def lose(self, member: Member, client: Client) -> None:
        if self._clients.get(member) is client:
            del self._clients[member]
            member.state, self._away[member] = "away", 0
            self._send_lobby()

    def close(self) -> None:
        closed = _CLOSED if self._home.retry() else _CLOSED_UNSAVED
        self._home.let_go()
        reason = closed if self.clock else "The host has closed the room."
        for client in self._clients.values():
            client.hang_up(m.Goodbye(reason=reason, final=not self.clock))
        self._clients.clear()

    def _give_up_on(self, member: Member, goodbye: str = "") -> None:
        if client := self._clients.pop(member, None):
            client.hang_up(m.Goodbye(reason=goodbye))
        self._away.pop(member, None)
        member.state = "gone"
        if not member.seats:
            self.roster.members.remove(member)
        self._send_lobby()
        self._post(f"{member.name[:200]} has gone" + (", and a bot stands in" if member.seats else ""))

    # Time.

    def tick(self, seconds: float) -> None:
        self._watch_saving()
        for member in list(self._away):
            self._away[member] += seconds
            if self._away[member] >= self._limits.grace_seconds:
                self._give_up_on(member)
        if self.clock is None:
            return
        seated = [member for member in self.roster.members if member.seats]
        here = [member for member in seated if member.state == "here"]
        if self.clock.room.match.outcome:
            self._await_next_deal(self.clock.room, here, seconds)
        elif here or not seated:  # with everyone cut off, bots would play the deal away behind their backs
            gone = set(self.clock.room.table.people)
            gone -= {seat for member in seated if member.state != "gone" for seat in member.seats}
            self.clock.tick(seconds, gone)

    def _watch_saving(self) -> None:
        """Guests are not told the cause, which names a folder on the host's computer."""
        if (warning := _UNSAVED if self._home.trouble else "") != self._warning:
            self._warning = warning
            self._send_lobby()
            self._post(warning or "The host can save again, and nothing was lost.")

    def _await_next_deal(self, room: Room, here: Sequence[Member], seconds: float) -> None:
        if any(member.ready for member in here):
            self._between_deals += seconds
            if all(member.ready for member in here) or 0 < self.roster.plan.timer <= self._between_deals:
                self._deal_again(room)

    def _deal_again(self, room: Room) -> None:
        table = room.table
        room.next_deal()
        if room.table is not table:
            save_roster(self._home, room.table, self.roster)
        self._between_deals = 0
        self.roster.unready()
        self._send_lobby()

    # Requests.

    def hear(self, member: Member, client: Client, request: m.Request) -> None:
        if self._clients.get(member) is not client:
            return
        try:
            self._handle(member, request)
        except (IllegalMove, SetupError) as refusal:
            client.send(m.Refused(reason=sentence_case(str(refusal))))

    def _handle(self, member: Member, request: m.Request) -> None:
        match request:
            case m.Play():
                clock, seat = self._seat_of(member, request.person)
                clock.play(seat, request.at, request.move)
            case m.Pick():
                self._clients[member].send(pick(*self._seat_of(member, 0), request))
            case m.Say(text=text):
                if text:
                    self._post(text, member.people[0])
            case m.React(emoji=emoji):
                self._post(emoji, member.people[0], reaction=True)
            case m.NextDeal(at=at):
                self._ask_for_next_deal(member, at)
            case m.Kept(deal=deal):
                self._owed.settle(member, deal)
            case m.Ready(ready=ready):
                self._require_lobby()
                member.ready = ready
                self._send_lobby()
            case m.Sit(people=people, watching=watching):
                if member.seats:
                    self._require_lobby()
                self.roster.sit(member, people, self._game, watching=watching)
                self._send_lobby()
            case m.Leave():
                self._give_up_on(member, "You have left the room.")
            case m.Hello():
                raise SetupError("You are in the room already.")
            case _ if member is self.roster.leader:
                self._handle_order(member, request)
            case _:
                raise SetupError("Only the host can do that.")

    def _seat_of(self, member: Member, person: int) -> tuple[TableClock, int]:
        if self.clock is None or person >= len(member.seats):
            raise IllegalMove("That seat is not played from here.")
        return self.clock, member.seats[person]

    def _handle_order(self, leader: Member, order: m.Order) -> None:
        match order:
            case m.Arrange(plan=plan):
                self._require_lobby()
                self._game = self.roster.arrange(plan, self._read_content())
                self._send_lobby()
            case m.Start():
                self._start()
            case m.Remove(member=id):
                guest = next((each for each in self.roster.members if each.id == id), leader)
                if guest is leader:
                    raise SetupError("There is no such guest to remove.")
                self.roster.removed += [guest.token, *guest.origin]
                self._give_up_on(guest, _REMOVED)
                save_removals(self._home, self.roster)
            case m.Adjourn():
                self._adjourn()

    def _require_lobby(self) -> None:
        if self.clock:
            raise SetupError("That must wait until this game is over.")

    def _start(self) -> None:
        roster = self.roster
        self._require_lobby()
        if roster.obstacle:
            raise SetupError(roster.obstacle)
        rules = roster.rules(roster.plan, self._read_content())
        self._pack = self._pack_to_send(Match.dealt(rules, 0, {}))
        room = Room.new(rules, roster.table(rules.game), self._home, self._seed, keep=self._keep)
        roster.take_seats(room.table)
        roster.unready()
        self._start_clock(room)
        save_roster(self._home, room.table, roster)
        self._send_lobby()
        self._publish(room.match.opening)

    def _pack_to_send(self, match: Match) -> Pack:
        """Raises SetupError."""
        pack = self.pictures.without_images(match.rules.pack_to_save(match.state))
        if 2 * len(json.dumps(dump(pack))) > MAX_REPORT:  # the views and the history go with it
            raise SetupError(m.TOO_LARGE)
        return pack

    def _start_clock(self, room: Room) -> None:
        room.warn = partial(self._post, is_warning=True)
        self.clock = TableClock(room, self.roster.plan.timer, self._limits.pace, self._publish)

    def _adjourn(self) -> None:
        self.clock = None
        self.roster.members = [member for member in self.roster.members if member.state != "gone"]
        for member in self.roster.members:
            member.seats = ()
        self.roster.unready()
        self._send_lobby()

    def _ask_for_next_deal(self, member: Member, at: str) -> None:
        if self.clock is None or at != self.clock.at:
            return  # it has been dealt already
        room = self.clock.room
        if not room.match.outcome:
            raise IllegalMove("This deal is not over yet.")
        if member.seats:
            member.ready = True
            self._send_lobby()
        elif member is self.roster.leader:  # the big screen, which everyone is looking at
            self._deal_again(room)

    # Telling.

    def _publish(self, events: Sequence[Event]) -> None:
        assert self.clock
        room = self.clock.room
        records = self._owe_records(room)
        pack = None if room.series.scores or room.moves_made else self._pack  # for a table that is newly laid
        for member, client in self._clients.items():
            news = table_report(self.clock, member, events, pack)
            if record := records.get(member):
                client.send(news.model_copy(update={"record_follows": True}))
            client.send(record or news)

    def _owe_records(self, room: Room) -> dict[Member, m.Recorded]:
        """The host's own screen has the room's files, and a phone has nowhere to keep any."""
        roster = self.roster
        guests = (each for each in roster.members if not each.phone and each.token != roster.host_token)
        return self._owed.add(room, guests)

    def _post(self, text: str, by: m.Person | None = None, **flags: bool) -> None:
        name, avatar = (by.name, by.avatar) if by else ("", "")
        said = m.ChatLine(id=secrets.token_hex(6), name=name, avatar=avatar, text=text, **flags)
        self._chat.append(said)
        for client in self._clients.values():
            client.send(m.Chat(lines=(said,)))

    def _page_to_send(self, rules: AnyRules) -> RulesPage:
        page = rules_page(rules)
        pictured = self.pictures.without_images(replace(rules.pack, faces=page.faces))
        return replace(page, faces=pictured.faces)

    def _send_lobby(self) -> None:
        roster, leader, obstacle = self.roster, self.roster.leader, self.roster.obstacle
        rules = None
        try:
            rules = self.clock.room.match.rules if self.clock else roster.rules(roster.plan, self._content)
            self._game, self.pack_on_show = rules.game, rules.pack
            if not self.clock:
                rules.start(0, {})  # which finds out whether there are cards enough
        except SetupError as error:  # options that suited the table may not suit it now that it has grown
            obstacle = sentence_case(str(error))
        lobby = m.Lobby(
            code=roster.code,
            plan=roster.plan,
            game=self._game,
            rules=self._page_to_send(rules) if rules else RulesPage(),
            edition=f"{self._content.hash}-{self._game.id}",
            length=match_length(rules) if rules else "",
            mods=tuple(mods_in_force(self._mods, self._content, rules.game, rules.pack)) if rules else (),
            partnerships=rules.partnerships if rules else (),
            seats=(self.clock.room.table if self.clock else roster.table(self._game)).seats,
            members=tuple(member.presence for member in roster.members),
            you=0,
            leader=leader.id if leader else None,
            obstacle="" if self.clock else obstacle,
            playing=self.clock is not None,
            warning=self._warning,
        )
        for member, client in self._clients.items():
            client.send(lobby.model_copy(update={"you": member.id}))
