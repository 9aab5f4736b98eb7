"""Asking people for a line, and doing what it says: a command, or a move."""

from collections.abc import Collection
from time import monotonic

from rich.text import Text

from game.bots.hints import Hints
from game.logic.errors import IllegalMove
from game.storage.home import Home
from game.terminal.inputs import Input, InputLine, PipedInput, TableMovedOn, TypedInput
from game.terminal.inspection import inspect, inspect_forms
from game.terminal.pages import help_text, moves_text, rules_text
from game.terminal.readings import reading_chosen, readings, readings_text
from game.terminal.shouts import TypedMove, TypedShouts
from game.terminal.table_printer import TablePrinter

YES = ("", "y", "yes", "next")
NO = ("n", "no")
REMATCH = "rematch"
QUIT = ("quit", "exit")


class Quit(Exception):
    """Someone has asked to leave the table."""


class Prompts:
    """Each of these raises Quit, or EOFError when the input ends."""

    def __init__(self, printer: TablePrinter, home: Home, source: Input) -> None:
        self._printer, self._home, self._input = printer, home, source
        self._connection, self._hot_seat, self._screen = printer.connection, printer.hot_seat, printer.screen
        self._hints: Hints | None = None

    @property
    def shouts(self) -> TypedShouts:
        return TypedShouts(self._connection, self._hot_seat, self._printer.view)

    def take_turn(self, seat: int) -> None:
        """Ask until someone has made a move."""
        self._ask(f"{self._connection.table.names[seat]}>", way_out=())

    def wait(self, prompt: str) -> None:
        """No command is obeyed but leaving, since `table` would show a puzzle, or the next turn, too soon."""
        if self._line(prompt).command in QUIT:
            raise Quit

    def pause(self, prompt: str) -> bool:
        """Wait for Enter, or for a move out of turn; say whether it was a move. Piped input never waits."""
        if isinstance(self._input, PipedInput):
            return self._take_piped_shout(self._input)
        if shouts := self.shouts:
            self._screen.say(f"There is a moment to type {shouts}.", "notice")
        return self._ask(prompt, way_out=("",))

    def wants_next_deal(self) -> bool:
        source, word = self._input, self._connection.rules.game.deal_word
        while True:
            if isinstance(source, PipedInput) and self._pipe_plays_on(source):
                return True
            line = self._line(f"Next {word}? [Y/n]")
            if line.command in YES + NO:
                return line.command in YES
            if not self._obey(line):
                self._refuse(line, f"The {word} is over. Type yes or no.")

    def wants_rematch(self) -> bool:
        """Enter leaves. Piped input is not asked, so that an endless "yes" still comes to an end."""
        while not isinstance(self._input, PipedInput):
            line = self._line("Rematch? [y/N]")
            if line.command in (*YES, *NO, REMATCH):
                return line.command not in ("", *NO)
            if not self._obey(line):
                self._refuse(line, "The game is over. Type yes or no.")
        return False

    def may_quit(self) -> bool:
        """With anything unsaved, people are asked first."""
        if isinstance(self._input, PipedInput) or not self._warn():
            return True
        answer = self._input.ask("Quit anyway, and lose what is not saved? [y/N]").command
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

    def _line(self, prompt: str) -> InputLine:
        is_unsaved = self._warn()
        try:
            return self._input.ask(prompt)
        except EOFError:
            if is_unsaved and type(self._input) is TypedInput:  # one in a room ends when its table does
                raise Quit from None
            raise

    def _ask(self, prompt: str, way_out: Collection[str]) -> bool:
        self._hints = None
        while (line := self._timed_line(prompt)).text not in way_out:
            if line.command == "hide" and self._hot_seat.hides_hands:
                self._hot_seat.hide()
                return True
            if not line.text or self._obey(line):
                continue
            try:
                self._make(self._with_its_reading(self.shouts.read(self._in_full(line))))
            except IllegalMove as refusal:
                self._refuse(line, str(refusal))
            else:
                return True
        return False

    def _in_full(self, line: InputLine) -> str:
        """Where the moves are a run of numbers, the number alone will do."""
        offers = self._printer.model.offers if line.command.isdecimal() else ()
        verb = next((offer.move.verb for offer in offers if offer.key), "")
        return f"{verb} {line.text}" if verb else line.text

    def _with_its_reading(self, typed: TypedMove) -> TypedMove:
        """A person is asked what their wild cards stand for. A pipe gets the rules' first reading."""
        printer = self._printer
        if isinstance(self._input, PipedInput) or typed.seat != printer.view.seat:
            return typed
        title, ways = readings(printer.description, printer.view, printer.model, typed.move)
        if not ways:
            return typed
        self._screen.say(title, "notice")
        self._screen.show(readings_text(ways))
        line = self._line(f"1 to {len(ways)} [1]>")
        if line.command in QUIT:
            raise Quit
        return TypedMove(typed.seat, reading_chosen(ways, line.command))

    def _make(self, typed: TypedMove) -> None:
        """A person whose cards are covered can call at once, but must take the screen to play one."""
        shout = self.shouts.named_by(typed) if self._hot_seat.needs_the_screen(typed.seat) else None
        if shout and shout.cards:
            self._hot_seat.lend(typed.seat)
        else:
            self._hot_seat.send(typed.seat, shout or typed.move)

    def _timed_line(self, prompt: str) -> InputLine:
        """Where time is scored, it is charged even if the line never comes."""
        began = monotonic()
        try:
            return self._line(prompt)
        finally:
            if self._connection.rules.timed and self._connection.bot_due is None:
                self._connection.tick(monotonic() - began)

    def _take_piped_shout(self, pipe: PipedInput) -> bool:
        """Play the next line if it is a move out of turn. Any other line keeps until its seat's turn."""
        shouts = self.shouts
        if not shouts or (line := pipe.peek()) is None:
            return False
        try:
            typed = shouts.read(line.text)
            if not shouts.named_by(typed):
                return False
            self._make(typed)
        except IllegalMove:
            return False
        pipe.ask("Out of turn>")
        return True

    def _pipe_plays_on(self, pipe: PipedInput) -> bool:
        """Piped input need not answer the offer: a move there belongs to the next deal."""
        line = pipe.peek()
        is_move = line is not None and line.command not in YES + NO + QUIT
        return is_move and bool(self._connection.people)

    def _obey(self, line: InputLine) -> bool:
        """Carry out the line if it is a command, and say whether it was."""
        rules, view = self._connection.rules, self._printer.view
        match line.command:
            case word if word in QUIT:
                raise Quit
            case "help" | "?":
                forms, shared = inspect_forms(self._printer.model), self._hot_seat.hides_hands
                self._screen.show(help_text(self._printer.description, forms, shared=shared))
            case "rules":
                self._screen.show(rules_text(rules))
            case "table":
                self._printer.show_table()
            case "board":
                self._printer.show_board()
            case "scores" | "score":
                self._printer.show_scores()
            case "last" if self._printer.model.trick:
                self._printer.show_last_trick()
            case "hand":
                if not self._printer.show_hand():
                    self._screen.say("There is no hand to show now.", "aside")
            case "hint" | "moves" if not view.legal_moves:
                self._screen.say("There is no move to show now.", "aside")
            case "moves":
                self._screen.show(moves_text(self._printer.model.offers))
            case "hint" if rules.hint and view.seat is not None:
                self._hot_seat.send(view.seat, rules.hint)
                self._printer.catch_up()
            case "hint":
                self._give_hint()
            case words if words.split()[:1] == ["inspect"]:
                self._inspect(line)
            case _:
                return False
        return True

    def _inspect(self, line: InputLine) -> None:
        what = " ".join(line.text.split()[1:])
        try:
            self._screen.show(inspect(self._printer.model, what, self._screen.width))
        except IllegalMove as refusal:
            self._refuse(line, str(refusal))

    def _give_hint(self) -> None:
        """Raises TableMovedOn if a table elsewhere has moved on by the time that the hint is ready."""
        view = self._printer.view
        self._hints = self._hints or Hints(self._connection.rules, view)
        if not self._hints.thought.is_ready:
            self._screen.say("Thinking…", "aside")
        hint = self._hints.next()
        self._printer.catch_up()
        if self._printer.view is not view:
            self._screen.say("The table moved on before the hint came.", "aside")
            raise TableMovedOn
        move = (str(hint.move), "typed"), (f"  {hint.move.label}", "aside")
        self._screen.show(Text.assemble(f"Hint {hint.place} of {hint.of}: ", *move))
        self._screen.say(f"  {hint.why} {hint.odds}." if hint.odds else f"  {hint.why}")

    def _refuse(self, line: InputLine, why: str) -> None:
        self._screen.say(f"Line {line.number}: {why}" if line.number else why, "refusal")
