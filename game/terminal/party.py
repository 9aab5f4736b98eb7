"""A room on the network at the terminal: its lobby, its chat, and each of its tables in turn."""

import threading
from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from queue import Empty, SimpleQueue

from rich.text import Text

from game.logic.english import counted, listed
from game.logic.errors import SetupError
from game.net import REACTIONS, ChatLine, Guest, Host, Lobby, Presence, RemoteConnection, Status
from game.net.messages import not_sent
from game.storage.home import Home
from game.terminal.game_loop import GameLoop
from game.terminal.inputs import InputLine, TableMovedOn, TypedInput
from game.terminal.prompts import QUIT
from game.terminal.screen import Screen

_POLL_SECONDS = 0.05
"""Between looks at the table while a prompt waits."""
_HELP = (
    f"At any time: say WORDS, react 1 to {len(REACTIONS)} ({' '.join(REACTIONS)}), who, quit. "
    "In the lobby: ready. For the leader: start, remove NAME, lobby."
)


class SaveWatch:
    """Tells of saving in a lobby or at a headless host, where no game's prompt is there to do it."""

    def __init__(self, home: Home, screen: Screen) -> None:
        self._home, self._screen = home, screen
        self._told: str | None = None

    def tell(self) -> None:
        """Whatever is new. Call it often."""
        if (trouble := self._home.trouble) != self._told:
            self._told = trouble
            if trouble:
                self._screen.say(f"{trouble} Play goes on, and Cardcade keeps trying.", "refusal")
        for notice in self._home.take_notices():
            self._screen.say(notice, "notice")


class RoomInput(TypedInput):
    """A prompt that gives way when the table moves on without it."""

    def __init__(
        self,
        lines: SimpleQueue[str],
        connection: RemoteConnection,
        screen: Screen,
        guest: Guest | None = None,
    ) -> None:
        """A `guest` sees any warning from the host at each prompt. The host's own tell the cause."""
        self._lines, self._connection, self._screen, self._guest = lines, connection, screen, guest

    def ask(self, prompt: str) -> InputLine:
        """Raises TableMovedOn, or EOFError once the table has closed."""
        if self._guest and self._guest.lobby and (warning := self._guest.lobby.warning):
            self._screen.say(warning, "refusal")
        left = self._connection.seconds_left
        self._screen.prompt(prompt if left is None else f"({left:.0f} s) {prompt}")
        while not (self._connection.closed or self._connection.is_behind):
            with suppress(Empty):
                return InputLine(self._lines.get(timeout=_POLL_SECONDS))
        self._screen.say("")
        raise EOFError if self._connection.closed else TableMovedOn

    def wait(self, seconds: float) -> None:
        """The host sets the pace."""

    def drop_typed(self) -> bool:
        return bool([self._lines.get() for _ in range(self._lines.qsize())])


class TerminalParty:
    """Typing and chat have a thread each, so that neither waits for a turn. The guest must be patient."""

    def __init__(
        self, guest: Guest, home: Home, screen: Screen, typed: Iterable[str], host: Host | None = None
    ) -> None:
        """With a `host`, this is the host's own screen, and leaving closes the room."""
        self._guest, self._home, self._screen, self._typed, self._host = guest, home, screen, typed, host
        self._moves: SimpleQueue[str] = SimpleQueue()
        self._is_leaving = False

    def attend(self) -> None:
        """Until the player leaves. Raises SetupError if the room turns them away or ends."""
        guest = self._guest
        if guest.wait(lambda: guest.lobby):
            self._screen.say(_HELP, "aside")
            threading.Thread(target=self._read, name="typing", daemon=True).start()
            chat = threading.Thread(target=self._relay_chat, name="chat", daemon=True)
            chat.start()
            played = None
            while played := self._await_table(played):
                self._sit(played)
            chat.join()
        if not self._is_leaving:
            raise SetupError(guest.problem)

    def _await_table(self, played: RemoteConnection | None) -> RemoteConnection | None:
        guest, shown, saving = self._guest, "", SaveWatch(self._home, self._screen)
        while guest.status != Status.ENDED:
            lobby, connection = guest.lobby, guest.connection
            if connection not in (None, played):
                return connection
            if lobby and not lobby.playing and shown != (shown := _who_is_here(lobby)):
                self._screen.say(shown)
            saving.tell()
            for notice in guest.take_notices():
                self._screen.say(notice, "notice")
            guest.wait(lambda: guest.has_notices, _POLL_SECONDS)
        return None

    def _sit(self, connection: RemoteConnection) -> None:
        keyboard = RoomInput(self._moves, connection, self._screen, None if self._host else self._guest)
        keyboard.drop_typed()
        loop = GameLoop(connection, self._home, self._screen, keyboard, is_live=True)
        loop.play()
        if connection.closed:
            return
        if self._host or (loop.is_won and self._guest.leads):
            self._guest.adjourn()
        elif loop.is_won:
            self._screen.say("Waiting for the leader to choose another game.", "aside")
        else:  # they want no next deal, and a guest can have the lobby only by leading
            self._leave()

    def _leave(self) -> None:
        guest, self._is_leaving = self._guest, True
        guest.wait(lambda: not guest.chat_waiting or guest.status != Status.JOINED)
        if guest.chat_waiting:
            self._screen.say(f"Not sent: {counted(guest.chat_waiting, 'line')} of chat.", "refusal")
        if self._host:
            self._host.close()
        guest.leave()

    def _relay_chat(self) -> None:
        guest = self._guest
        while guest.status != Status.ENDED:
            heard = guest.chat
            for line in guest.take_chat():
                said = Text.assemble((f"{line.name}: ", "typed"), line.text)
                self._screen.show(said if line.name else Text(line.text, "aside"))
            guest.wait(partial(self._has_chat_since, heard))

    def _has_chat_since(self, heard: tuple[ChatLine, ...]) -> bool:
        return self._guest.chat is not heard

    def _read(self) -> None:
        before = ""
        for line in map(str.strip, self._typed):
            is_repeated, before = before.lower() in QUIT, line
            if line.lower() in QUIT:
                if is_repeated or self._home.retry():
                    break
                self._screen.say(f'{self._home.trouble} Type "quit" again to leave and lose it.', "refusal")
                continue
            try:
                self._obey(line)
            except SetupError as mistake:
                self._screen.say(str(mistake), "refusal")
        self._leave()

    def _obey(self, line: str) -> None:
        """Whatever is not for the room is for the table."""
        guest, (word, _, rest) = self._guest, line.partition(" ")
        assert guest.lobby
        match word.lower(), rest.strip():
            case "say", words:
                guest.say(words)
            case "react", number:
                if not (face := {str(at): face for at, face in enumerate(REACTIONS, 1)}.get(number)):
                    raise SetupError(_HELP)
                guest.react(face)
            case "who", "":
                self._screen.say(_who_is_here(guest.lobby))
            case "ready", "":
                guest.ready()
            case "start", "":
                guest.start()
            case "lobby", "":
                guest.adjourn()
            case "remove", name:
                guest.remove(_member_called(guest.lobby, name))
            case _ if guest.connection:
                self._moves.put(line)
            case "" | "help" | "?", "":
                self._screen.say(_HELP, "aside")
            case _:
                raise SetupError(not_sent(line, 'Begin a line with "say" to chat, or type "help".'))


def _member_called(lobby: Lobby, name: str) -> Presence:
    for member in lobby.members:
        if name.casefold() in (person.name.casefold() for person in member.people):
            return member
    raise SetupError(f'Nobody here is called "{name}". Type "who" to see.')


def _who_is_here(lobby: Lobby) -> str:
    lines = [f"{lobby.game.title} · room {lobby.code}"]
    for member in lobby.members:
        facts = {
            "you": member.id == lobby.you,
            "leads": member.id == lobby.leader,
            "watching": member.watching,
            "ready": member.ready,
            "away": member.state == "away",
            "a bot stands in": member.state == "gone",
        }
        notes = ", ".join(fact for fact, holds in facts.items() if holds) or "here"
        lines.append(f"  {member.name} ({notes})")
    lines += [f"  {seat.name} ({seat.bot} bot)" for seat in lobby.seats if seat.bot]
    sides = (listed(lobby.seats[seat].name for seat in side) for side in lobby.partnerships)
    lines += [" against ".join(sides), lobby.length and f"Match: {lobby.length}"]
    lines += [f"Mod in force · {mod}" for mod in lobby.mods]
    return "\n".join(filter(None, [*lines, lobby.obstacle, lobby.warning]))
