import os
import shlex
import sys

import pytest

from game import identity
from game.identity import command_line


@pytest.mark.parametrize(
    "word", ["Friday 01 Jan", 'Mei\'s "big" night', "$HOME `id` !1", "[::1]:80", "李雷", ""]
)
def test_a_printed_command_gives_the_shell_its_words_back(word, monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    assert shlex.split(command_line("resume", word))[-2:] == ["resume", word]


def test_windows_gets_the_double_quotes_that_both_its_shells_know(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    line = command_line("check", r"C:\Users\Mei Li\a&b", r"C:\mods", "--text")
    assert line.endswith(r' check "C:\Users\Mei Li\a&b" C:\mods --text')


def test_a_built_app_names_itself_in_the_commands_that_it_prints(tmp_path, monkeypatch):
    (folder := tmp_path / "My games").mkdir()
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(folder / "Cardcade"))
    assert identity._program()[1:-1] == sys.executable
    monkeypatch.chdir(folder)
    assert identity._program() == f".{os.sep}Cardcade"
