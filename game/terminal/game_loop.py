"""Playing at the terminal: whom to ask next, when to cover a hand, and when to let the bots act."""

from contextlib import suppress

from rich.rule import Rule
from rich.text import Text

from game.bots.thinking import THINKER
from game.logic.engines import description_of
from game.room.connection import Connection
from game.room.hot_seat import REST_SECONDS, Covering, HotSeat
from game.storage.home import Home
from game.terminal.inputs import DOUBLE_PRESS, Input, TableMovedOn, TypedInput
from game.terminal.prompts import Prompts, Quit
from game.terminal.screen import Screen
from game.terminal.table_printer import TablePrinter

PACE = 0.5
"""The share of a bot's delay that is really waited: text is quicker to take in than a moving card."""
LONGEST_WAIT = 2
"""A bot that thinks for a minute is charged the minute, but nobody is kept that long."""
LONGEST_RECAP = 20


class GameLoop:
    def __init__(
        self, connection: Connection, home: Home, screen: Screen, source: Input, *, is_live: bool = False
    ) -> None:
        """A table that `is_live` keeps its own time, and waits for nobody to be ready."""
        self._is_live = is_live
        self._connection, self._home, self._screen = connection, home, screen
        self._keyboard = source if isinstance(source, TypedInput) else None
        self._hot_seat = HotSeat(connection, covers=bool(self._keyboard))
        if self._keyboard and connection.people and not connection.rules.hint:
            THINKER.prepare(connection.rules)
        screen.say(f"{connection.rules.game.title} · {connection.table.name}", "heading")
        screen.say(f"Type a move ({description_of(connection.rules).examples}), or help.", "aside")
        self._printer = TablePrinter(connection, self._hot_seat, screen, self._cover)
        self._prompts = Prompts(self._printer, home, source)

    @property
    def is_won(self) -> bool:
        return self._printer.standings.over

    def play(self) -> None:
        """Deal after deal, until someone quits, the input ends or a match ends with no rematch."""
        try:
            with suppress(EOFError):
                while self._goes_on():
                    pass
        finally:
            if self._hot_seat.holder is not None:
                self._erase()

    def _goes_on(self) -> bool:
        try:
            self._catch_up()
            self._step()
        except TableMovedOn:
            pass
        except Quit:
            return not (self._is_live or self._prompts.may_quit())
        return True

    def _catch_up(self) -> None:
        self._printer.catch_up()
        for notice in self._home.take_notices() + self._connection.take_notices():
            self._screen.say(notice, "notice")

    def _step(self) -> None:
        view = self._printer.view
        if view.outcome:
            self._end_deal()
        elif self._connection.rules.timed and view.turn in self._connection.people:
            self._take_timed_turn(view.turn)
        elif self._hot_seat.caller is not None:
            self._give_a_moment(self._hot_seat.caller)
        elif (due := self._connection.bot_due) is not None and not self._hot_seat.is_lent:
            self._let_bot_act(due)
        elif (seat := self._hot_seat.awaited) is not None:
            self._pass_to(seat)
        elif self._hot_seat.is_lent:
            self._printer.show_hand()
            if not self._prompts.pause("Enter covers your hand>"):
                self._hot_seat.hide()
        else:
            assert view.turn is not None
            self._printer.show_table()
            self._prompts.take_turn(view.turn)

    def _take_timed_turn(self, seat: int) -> None:
        """Among several seats, neither the cards nor the clock start until this person is ready."""
        table = self._connection.table
        if self._keyboard and len(table.seats) > 1 and not self._is_live:
            self._keyboard.forget_presses()
            self._prompts.wait(f"{table.names[seat]}, press Enter when you are ready>")
        self._hot_seat.reveal(seat)
        self._catch_up()
        self._printer.show_table()
        self._prompts.take_turn(seat)

    def _let_bot_act(self, due: float) -> None:
        """No clock runs at a prompt, so people are given their chance first and never have to race a bot."""
        if self._prompts.shouts and self._prompts.pause("Enter lets it go>"):
            return
        if self._keyboard:
            self._keyboard.wait(min(due * PACE, LONGEST_WAIT) + self._printer.beat)
        self._connection.tick(due)

    def _cover(self, covering: Covering) -> None:
        try:
            if covering.last_look and self._keyboard:
                self._prompts.wait("Enter covers your hand>")
        finally:
            self._erase()

    def _erase(self) -> None:
        if self._keyboard and self._hot_seat.hides_hands:
            self._screen.erase()

    def _give_a_moment(self, caller: int) -> None:
        may_shout = self._hot_seat.may_call if self._keyboard else caller in self._prompts.shouts
        if not (may_shout and self._prompts.pause("Enter passes the screen on>")):
            self._hot_seat.pass_on()

    def _pass_to(self, seat: int) -> None:
        name = self._connection.table.names[seat]
        if self._keyboard:
            self._keyboard.forget_presses(REST_SECONDS if self._hot_seat.was_cut_short else DOUBLE_PRESS)
            self._printer.show_table()
        self._screen.show(Rule(Text(f"Pass to {name}", "heading"), style="frame"))
        if self._hot_seat.is_lent:
            self._screen.say('To give the screen back instead, type "hide".', "aside")
        if self._prompts.pause(f"{name}, press Enter to see your hand>"):
            return
        if self._keyboard:
            self._screen.erase()
            self._recap(seat)
        self._hot_seat.reveal(seat)

    def _recap(self, seat: int) -> None:
        if missed := self._hot_seat.recap(seat):
            self._screen.say("Since you last looked", "aside")
            if len(missed) > LONGEST_RECAP:
                missed = ["…", *missed[-LONGEST_RECAP:]]
            self._screen.say("\n".join(f"  {line}" for line in missed))

    def _end_deal(self) -> None:
        self._printer.show_table()
        if self.is_won and self._is_live:
            self._screen.say('The leader can type "lobby" to choose another game.', "aside")
        results, prompts = self._printer.model.results, self._prompts
        ask = prompts.wants_rematch if self.is_won else prompts.wants_next_deal
        if not (results and results.onward and ask()):
            raise Quit
        self._connection.next_deal()
