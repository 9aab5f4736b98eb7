"""Asking people for a line, and doing what it says: a command, or a move."""

from collections.abc import Collection
from time import monotonic

from rich.text import Text

from game.bots.hints import Hints
from game.logic.english import plain
from game.logic.errors import IllegalMove
from game.room.connection import Connection
from game.room.hot_seat import HotSeat
from game.storage.home import Home
from game.terminal.inspection import inspect, inspect_forms
from game.terminal.narrator import Narrator
from game.terminal.pages import help_text, moves_text, rules_text
from game.terminal.screen import Screen
from game.terminal.shouts import Attempt, Shouts
from game.terminal.typist import Keyboard, Line, Overtaken, Script, Typist

YES = ("", "y", "yes", "next")
NO = ("n", "no")
QUIT = ("quit", "exit")


class Quit(Exception):
    """Someone has asked to leave the table."""


class Prompts:
    """Each of these raises Quit, or EOFError when the input ends."""

    def __init__(
        self,
        connection: Connection,
        hot_seat: HotSeat,
        home: Home,
        narrator: Narrator,
        screen: Screen,
        typist: Typist,
    ) -> None:
        self._connection, self._narrator, self._screen, self._typist = connection, narrator, screen, typist
        self._hot_seat, self._home = hot_seat, home
        self._hints: Hints | None = None

    @property
    def shouts(self) -> Shouts:
        return Shouts(self._connection, self._hot_seat, self._narrator.view)

    def take_turn(self, seat: int) -> None:
        """Ask until someone has made a move."""
        self._ask(f"{self._connection.table.names[seat]}>", way_out=())

    def wait(self, prompt: str) -> None:
        """No command is obeyed but leaving, since `table` would show a puzzle, or the next turn, too soon."""
        if self._line(prompt).text.lower() in QUIT:
            raise Quit

    def pause(self, prompt: str) -> bool:
        """Wait for Enter, or for a move out of turn; say whether it was a move. A script never waits."""
        if isinstance(self._typist, Script):
            return self._take_scripted_shout(self._typist)
        if shouts := self.shouts:
            self._screen.say(f"There is a moment to type {shouts}.", "notice")
        return self._ask(prompt, way_out=("",))

    def wants_next_deal(self) -> bool:
        typist, word = self._typist, self._connection.rules.game.deal_word
        while True:
            if isinstance(typist, Script) and self._script_plays_on(typist):
                return True
            line = self._line(f"Next {word}? [Y/n]")
            if line.text.lower() in YES + NO:
                return line.text.lower() in YES
            if not self._obey(line):
                self._refuse(line, f"The {word} is over. Type yes or no.")

    def may_quit(self) -> bool:
        """With anything unsaved, people are asked first."""
        if isinstance(self._typist, Script) or not self._warn():
            return True
        answer = self._typist.ask("Quit anyway, and lose what is not saved? [y/N]").text.lower()
        return answer in ("y", "yes", *QUIT)

    def _warn(self) -> bool:
        """Try again to save whatever is unsaved, and say so if any still is."""
        if not self._home.trouble:
            return False
        if not self._home.retry():
            self._screen.say(f"{self._home.trouble} Play goes on, and each move tries again.", "refusal")
            return True
        for notice in self._home.take_notices():
            self._screen.say(notice, "notice")
        return False

    def _line(self, prompt: str) -> Line:
        is_unsaved = self._warn()
        try:
            return self._typist.ask(prompt)
        except EOFError:
            if is_unsaved and type(self._typist) is Keyboard:  # one in a room ends when its table does
                raise Quit from None
            raise

    def _ask(self, prompt: str, way_out: Collection[str]) -> bool:
        self._hints = None
        while (line := self._timed_line(prompt)).text not in way_out:
            if line.text.lower() == "hide" and self._hot_seat.hides_hands:
                self._hot_seat.hide()
                return True
            if not line.text or self._obey(line):
                continue
            try:
                self._make(self.shouts.attempt(line.text))
            except IllegalMove as refusal:
                self._refuse(line, str(refusal))
            else:
                return True
        return False

    def _make(self, attempt: Attempt) -> None:
        """A person whose cards are covered can call at once, but must take the screen to play one."""
        shout = self.shouts.named_by(attempt) if self._hot_seat.needs_the_screen(attempt.seat) else None
        if shout and shout.cards:
            self._hot_seat.lend(attempt.seat)
        else:
            self._hot_seat.send(attempt.seat, shout or attempt.move)

    def _timed_line(self, prompt: str) -> Line:
        """Where time is scored, it is charged even if the line never comes."""
        began = monotonic()
        try:
            return self._line(prompt)
        finally:
            if self._connection.rules.timed and self._connection.bot_due is None:
                self._connection.tick(monotonic() - began)

    def _take_scripted_shout(self, script: Script) -> bool:
        """Play the next line if it is a move out of turn. Any other line keeps until its seat's turn."""
        shouts = self.shouts
        if not shouts or (line := script.peek()) is None:
            return False
        try:
            attempt = shouts.attempt(line.text)
            if not shouts.named_by(attempt):
                return False
            self._make(attempt)
        except IllegalMove:
            return False
        script.ask("Out of turn>")
        return True

    def _script_plays_on(self, script: Script) -> bool:
        """A script need not answer the offer: a move there belongs to the next deal."""
        line = script.peek()
        is_move = line is not None and line.text.lower() not in YES + NO + QUIT
        return is_move and bool(self._connection.people)

    def _obey(self, line: Line) -> bool:
        """Carry out the line if it is a command, and say whether it was."""
        rules, view = self._connection.rules, self._narrator.view
        match plain(line.text).lower():
            case word if word in QUIT:
                raise Quit
            case "help" | "?":
                forms, shared = inspect_forms(self._narrator.model), self._hot_seat.hides_hands
                self._screen.show(help_text(self._narrator.description, forms, shared=shared))
            case "rules":
                self._screen.show(rules_text(self._narrator.description))
            case "table":
                self._narrator.show_table()
            case "board":
                self._narrator.show_board()
            case "hand":
                if not self._narrator.show_hand():
                    self._screen.say("There is no hand to show now.", "aside")
            case "hint" | "moves" if not view.legal_moves:
                self._screen.say("There is no move to show now.", "aside")
            case "moves":
                self._screen.show(moves_text(self._narrator.model.offers))
            case "hint" if rules.hint and view.seat is not None:
                self._hot_seat.send(view.seat, rules.hint)
                self._narrator.catch_up()
            case "hint":
                self._give_hint()
            case words if words.split()[:1] == ["inspect"]:
                self._inspect(line)
            case _:
                return False
        return True

    def _inspect(self, line: Line) -> None:
        what = " ".join(line.text.split()[1:])
        try:
            self._screen.show(inspect(self._narrator.model, what, self._screen.width))
        except IllegalMove as refusal:
            self._refuse(line, str(refusal))

    def _give_hint(self) -> None:
        """Raises Overtaken if a table elsewhere has moved on by the time that the hint is ready."""
        view = self._narrator.view
        self._hints = self._hints or Hints(self._connection.rules, view)
        if not self._hints.thought.is_ready:
            self._screen.say("Thinking…", "aside")
        hint = self._hints.next()
        self._narrator.catch_up()
        if self._narrator.view is not view:
            self._screen.say("The table moved on before the hint came.", "aside")
            raise Overtaken
        move = (str(hint.move), "typed"), (f"  {hint.move.label}", "aside")
        self._screen.show(Text.assemble(f"Hint {hint.place} of {hint.of}: ", *move))
        self._screen.say(f"  {hint.why} {hint.odds}." if hint.odds else f"  {hint.why}")

    def _refuse(self, line: Line, why: str) -> None:
        self._screen.say(f"Line {line.number}: {why}" if line.number else why, "refusal")
