"""What only a real process can show: what it imports, a real terminal, and being killed."""

import os
import random
import select
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game.bots.bot import ranked_moves
from game.logic.kernel.seats import Seat, Table
from game.logic.match import rules_for
from game.room.room import Room
from tests.cli.signals import heed_ctrl_c
from tests.rooms import saved_tables

pty = pytest.importorskip("pty", reason="these tests need POSIX signals and terminals")

ROOT = Path(__file__).parents[2]
CARDCADE = [sys.executable, "-m", "game"]
THREE_PEOPLE = [*CARDCADE, "play", "president", "--text", "--seats", "Mei,Tom,Ann", "--seed"]
LIST_IMPORTS = """
import atexit, sys, types
sys.modules["game.scenes.launch"] = types.SimpleNamespace(NoWindow=OSError, run_window=lambda *_, **__: None)
atexit.register(lambda: print(*sys.modules, file=sys.stderr))
from game.cli import main
main()
"""


def imports_of(*arguments):
    command = [sys.executable, "-c", LIST_IMPORTS, *arguments]
    return set(subprocess.run(command, cwd=ROOT, input="", capture_output=True, text=True).stderr.split())


def test_the_menu_waits_for_no_import_that_it_can_do_without():
    imported = imports_of()
    assert "game.cli.leaving" in imported
    assert not imported & {"typer", "rich", "game.bots", "game.room", "game.terminal", "game.logic"}


def test_playing_as_text_imports_nothing_that_needs_a_display():
    imported = imports_of("play", "president", "--text")
    assert "game.terminal.game_loop" in imported
    assert not imported & {"arcade", "pyglet", "pymunk", "game.net"}


def read_until(terminal, words):
    shown = b""
    while words not in shown:
        assert select.select([terminal], [], [], 30)[0], shown
        shown += os.read(terminal, 4096)
    return shown


def test_at_a_real_terminal_a_double_enter_uncovers_nothing_and_ctrl_c_is_clean():
    ours, theirs = pty.openpty()
    command = [*CARDCADE, "play", "crazy_eights", "--text", "--seats", "Mei,Tom"]
    streams = {"stdin": theirs, "stdout": theirs, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, cwd=ROOT, preexec_fn=heed_ctrl_c, **streams) as game:
        try:
            for prompt, keys in [(b"Mei, press", b"\n"), (b"Mei>", b"draw\n"), (b"Enter covers", b"\n\n")]:
                read_until(ours, prompt)
                os.write(ours, keys)
            shown = read_until(ours, b"Tom, press")
            os.write(ours, b"hint\n")
            assert b"Tom>" not in shown + read_until(ours, b"no move to show")
            game.send_signal(signal.SIGINT)
            read_until(ours, b"resume")
            assert (game.wait(30), game.stderr.read()) == (130, b"")
        finally:
            game.kill()
            os.close(ours)
            os.close(theirs)


def test_a_game_that_is_told_to_end_saves_and_leaves_nothing_of_its_worker_behind():
    command = [*CARDCADE, "play", "uno", "--text", "--seats", "bot,Mei", "--seed", "1"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, cwd=ROOT, **pipes) as game:
        try:
            game.stdin.write(b"hint\n")
            game.stdin.flush()
            read_until(game.stdout.fileno(), b"Hint 1")
            game.terminate()
            assert (game.wait(30), game.stderr.read()) == (143, b"")
            assert b"Saved. To carry on" in game.stdout.read()
        finally:
            game.kill()


def rehearse(seed, count):
    """So many lines of a script, and the match before each and after the last."""
    room = Room.new(rules_for("president", 3), Table((Seat(),) * 3), None, seed)
    script, positions = [], [room.match.to_json()]
    for _ in range(count):
        if room.match.outcome:
            script.append("next")
            room.next_deal()
        else:
            script.append(str(ranked_moves(room.match.rules, room.match.view(room.match.turn))[0]))
            room.play(room.match.turn, script[-1])
        positions.append(room.match.to_json())
    return script, positions


def is_echo(line):
    return line.startswith((b"Mei>", b"Tom>", b"Ann>", b"Next deal?"))


@pytest.mark.parametrize(
    "seed", [*range(3), *(pytest.param(n, marks=pytest.mark.full) for n in range(3, 60))]
)
def test_a_killed_game_reopens_having_lost_at_most_the_last_move(home, monkeypatch, seed):
    monkeypatch.setenv("TTY_COMPATIBLE", "0")
    chance = random.Random(seed)
    fatal_move = chance.randint(1, 90)
    script, positions = rehearse(seed, fatal_move + 20)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*THREE_PEOPLE, str(seed)], cwd=ROOT, **pipes) as game:
        game.stdin.write("".join(f"{line}\n" for line in script).encode())
        game.stdin.flush()  # and left open, so that only the kill can end the game
        echoes = filter(is_echo, game.stdout)
        for _ in range(fatal_move):
            next(echoes)
        time.sleep(chance.uniform(0, 0.02))
        game.kill()
        entered = fatal_move + len(list(echoes))
    assert game.returncode == -signal.SIGKILL

    [saved] = saved_tables(home)
    assert saved.series.match.to_json() in positions[entered - 1 : entered + 1]
    assert home.take_notices() == []
    resumed = subprocess.run([*CARDCADE, "resume", "--text"], cwd=ROOT, input=b"", capture_output=True)
    assert (resumed.returncode, resumed.stderr) == (0, b"")
