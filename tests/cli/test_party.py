"""`host` and `join` as real processes, on loopback."""

import os
import re
import shlex
import signal
import socket
import subprocess
import sys
import threading
from contextlib import ExitStack

import pytest

from game.logic.kernel.seats import Seat
from game.net import Guest
from game.storage.home import Home
from tests.cli.signals import heed_ctrl_c
from tests.net.parties import Evening, until


class Terminal:
    def __init__(self, folder, arguments, columns):
        self.text = ""
        self.process = subprocess.Popen(
            [sys.executable, "-m", "game", *arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=os.environ | {"CARDCADE_HOME": str(folder), "PYTHONUTF8": "1", "COLUMNS": str(columns)},
            preexec_fn=None if sys.platform == "win32" else heed_ctrl_c,
        )
        self._reader = threading.Thread(target=self._read)
        self._reader.start()
        self._answered = 0

    def _read(self):
        for chunk in iter(self.process.stdout.read1, b""):
            self.text += chunk.decode(errors="replace")

    def type(self, line):
        self.process.stdin.write(f"{line}\n".encode())
        self.process.stdin.flush()

    def shows(self, pattern):
        return until(lambda: re.search(pattern, self.text))

    def play_by_the_hint(self, name):
        text = self.text
        if text.endswith(f"{name}> ") and len(text) > self._answered:
            hint = re.search(r"Hint 1 of \d+: (.+?)  ", text[self._answered :])
            self._answered = len(text)
            self.type(hint[1] if hint else "hint")

    def exit_code(self):
        code = self.process.wait(60)
        self._reader.join()
        return code

    def close(self):
        self.process.kill()
        self.exit_code()
        self.process.stdin.close()
        self.process.stdout.close()


@pytest.fixture
def shell(tmp_path):
    with ExitStack() as stack:

        def run(who, *arguments, columns=200):
            stack.callback((terminal := Terminal(tmp_path / who, arguments, columns)).close)
            return terminal

        yield run


def host(shell, *arguments):
    terminal = shell("host", "host", "landlord", "--bind", "127.0.0.1", "--port", "0", *arguments)
    return terminal, terminal.shows(r"join (127\S+ --code \w{4})")[1].split()


def test_three_processes_finish_a_landlord_deal_with_chat(shell):
    mei, invitation = host(shell, "--text", "--as", "Mei", "--seed", "1")
    guests = {name: shell(name, "join", *invitation, "--text", "--as", name) for name in ("Tom", "Ann")}
    everyone = {"Mei": mei, **guests}
    for name, guest in guests.items():
        guest.type("ready")
        mei.shows(rf"{name} \(ready\)")
    guests["Tom"].type("say [bold]good\x1b[2J luck")
    for terminal in everyone.values():
        terminal.shows(re.escape("Tom: [bold]good[2J luck"))
    mei.type("start")

    def is_over():
        for name, terminal in everyone.items():
            terminal.play_by_the_hint(name)
        return all("Next deal?" in terminal.text for terminal in everyone.values())

    until(is_over)
    guests["Ann"].type("react 1")
    mei.shows("Ann: 👍")
    mei.type("quit")
    assert mei.exit_code() == 0
    for guest in guests.values():
        guest.shows("The host has closed the table")
        guest.type("quit")
        assert guest.exit_code() == 0
    assert not any("\x1b" in terminal.text for terminal in everyone.values())


@pytest.mark.full
@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
def test_a_headless_host_refuses_a_wrong_code_and_tells_its_guests_when_it_stops(shell):
    server, (address, _, code) = host(shell, "--headless")
    stranger = shell("Tom", "join", address, "--code", "AAAA", "--text")
    rival = shell("Ann", "host", "uno", "--headless", "--bind", "127.0.0.1", "--port", address.split(":")[1])
    assert (stranger.exit_code(), rival.exit_code()) == (2, 2)
    assert "code" in stranger.text
    assert "is busy" in rival.text
    tom = shell("Tom", "join", address, "--code", code, "--text", "--as", "Tom")
    tom.shows(r"Tom \(you, leads\)")
    server.process.send_signal(signal.SIGINT)
    assert (server.exit_code(), tom.exit_code()) == (130, 2)
    assert "The host has closed the room." in tom.text


def loopback():
    """IPv6 where there is any, since its addresses need quoting."""
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        return "127.0.0.1"
    return "::1"


def pasted(terminal, pattern):
    return shlex.split(terminal.shows(rf"cardcade ({pattern}.*?)\r?\n")[1])


def test_the_printed_commands_work_from_a_narrow_terminal_and_reopen_the_right_table(shell, tmp_path):
    first = shell("host", "host", "sorcery", "--text", "--bind", loopback(), "--port", "0", columns=24)
    guest = shell("guest", *pasted(first, "join"), "--text")
    guest.shows(r"Player 2 \(you\)")
    guest.type("ready")
    first.shows(r"Player 2 \(ready\)")
    first.type("start")
    guest.shows("Type a move")
    first.type("quit")
    assert first.exit_code() == 0
    with Evening(Home(tmp_path / "host")) as later:
        later.table("sorcery", "Ann")
    again = shell("host", *pasted(first, "host"))
    assert pasted(again, "join") == pasted(first, "join")
    again.shows("Type a move")


@pytest.mark.skipif(sys.platform == "win32", reason="sends SIGINT")
def test_a_headless_host_tells_of_a_failed_save_and_holds_on_to_it_after_ctrl_c(shell, tmp_path, home):
    (tmp_path / "host").mkdir()
    (blocked := tmp_path / "host" / "tables").touch()
    server, (address, _, code) = host(shell, "--headless")
    with Guest.join(home, address, code, [Seat("Ann")]) as ann:
        until(lambda: ann.lobby)
        ann.start()
        server.shows(r"Could not save the table")
        server.process.send_signal(signal.SIGINT)
        server.shows(r"Ctrl-C\s+again")
    assert "Saved" not in server.text and server.process.poll() is None
    blocked.unlink()
    assert server.exit_code() == 130
    assert "Saved. To carry on" in server.text and list(blocked.glob("*.json"))


@pytest.mark.full
def test_both_commands_open_a_window_in_the_room(shell, home):
    _, (address, _, code) = host(shell, "--windowed", "--mute", "--watch")
    shell("Tom", "join", address, "--code", code, "--as", "Tom", "--windowed", "--mute")
    with Guest.join(home, address, code, [Seat("Ann")]) as ann:
        until(lambda: ann.lobby and len(ann.lobby.members) == 3)
        assert {seat.name for seat in ann.lobby.seats if not seat.bot} == {"Tom", "Ann"}
