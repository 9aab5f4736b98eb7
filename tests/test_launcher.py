"""run.py, and the installed command. Everything is set up in a copy, never in this checkout's .venv."""

import ast
import os
import shlex
import shutil
import subprocess
import sys
from contextlib import nullcontext
from pathlib import Path
from types import SimpleNamespace

import pytest

import run

ROOT = Path(__file__).parents[1]


@pytest.fixture
def steps(tmp_path, monkeypatch):
    """Points run.py at an empty project, and notes the steps it takes. Those in `failing` fail."""

    class Steps(list):
        failing, report = (), "ERROR: No matching distribution found for hatchling"

        def __call__(self, title, command, explain=True):
            self.append(title)
            if title == "Making .venv" and title not in self.failing:
                Path(run.VENV).mkdir(exist_ok=True)
                Path(run.PYTHON).touch()
            if title in self.failing:
                raise run.StepFailed(self.report)

    (tmp_path / "pyproject.toml").write_text("first")
    for name, path in {"ROOT": "", "VENV": ".venv", "PYTHON": ".venv/python", "RECEIPT": ".venv/r"}.items():
        monkeypatch.setattr(run, name, str(tmp_path / path))
    monkeypatch.setattr(run, "step", Steps())
    return run.step


def test_run_py_uses_no_syntax_that_an_old_python_would_choke_on():
    source = (ROOT / "run.py").read_text(encoding="ascii")
    nodes = list(ast.walk(ast.parse(source, feature_version=(3, 4))))
    assert not any(isinstance(node, ast.JoinedStr) or getattr(node, "annotation", None) for node in nodes)
    assert not any(getattr(node, "returns", None) for node in nodes)


def test_run_py_accepts_the_pythons_that_the_project_does():
    accepted = f'requires-python = ">=3.{run.OLDEST[1]},<3.{run.NEWEST[1] + 1}"'
    assert accepted in (ROOT / "pyproject.toml").read_text(encoding="utf-8")


@pytest.mark.parametrize("version", [(2, 7), (3, 10), (3, 14)])
def test_an_unsupported_python_is_told_what_to_do(steps, monkeypatch, version):
    with monkeypatch.context() as patch, pytest.raises(SystemExit) as stopped:
        patch.setattr(sys, "version_info", version)
        run.set_up()
    assert f"this is Python {version[0]}.{version[1]}.\nInstall Python 3.13" in stopped.value.code
    assert steps == []


def test_only_the_first_run_sets_up_and_it_says_so_on_stderr(steps, capsys):
    run.set_up()
    run.set_up()
    assert steps == ["Making .venv", "Installing"]
    out, err = capsys.readouterr()
    assert (out, err.count("Setting up")) == ("", 1)


def test_a_changed_pyproject_is_installed_into_the_same_venv(steps, tmp_path):
    run.set_up()
    (tmp_path / "pyproject.toml").write_text("second")
    run.set_up()
    assert (steps.count("Making .venv"), steps.count("Installing")) == (1, 2)


def test_the_dev_extra_is_installed_once_and_serves_for_playing(steps):
    for extra in ("", "dev", "", "dev"):
        run.set_up(extra)
    assert steps.count("Installing") == 2


def test_a_failed_install_says_what_to_do_and_is_never_taken_for_a_whole_one(steps):
    run.set_up()
    steps.failing = ["Installing"]
    with pytest.raises(SystemExit, match="internet connection"):
        run.set_up("dev")
    steps.failing = []
    run.set_up()
    assert steps.count("Installing") == 3


def test_a_venv_that_cannot_be_made_says_what_to_do(steps):
    steps.failing = ["Making .venv"]
    with pytest.raises(SystemExit, match="python3-venv"):
        run.set_up()
    assert "Installing" not in steps


def test_a_half_made_venv_is_made_again(steps):
    Path(run.VENV).mkdir()
    Path(run.PYTHON).touch()
    steps.failing = ["Checking .venv"]
    run.set_up()
    assert steps == ["Checking .venv", "Making .venv", "Installing"]


@pytest.mark.parametrize("code", [0, 1])
def test_a_steps_output_is_shown_only_when_it_fails(capfd, code):
    with pytest.raises(run.StepFailed, match="the reason") if code else nullcontext():
        run.step("Trying", [sys.executable, "-c", f"print('the reason'); exit({code})"])
    out, err = capfd.readouterr()
    assert ("the reason" in err, out) == (bool(code), "")


@pytest.mark.parametrize(
    "last_words", ["ERROR: Failed building wheel for pymunk", "error: metadata-generation-failed"]
)
@pytest.mark.parametrize(
    ("kind", "cause", "advice"),
    [
        (("linux-aarch64", False), "linux-aarch64", "apt install build-essential python3-dev"),
        (("win-arm64", False), "win-arm64", "Windows installer (64-bit)"),
        (("macosx-10.9-x86_64", False), "macosx-10.9", "xcode-select"),
        (("win-amd64", True), "a free-threaded Python", "an ordinary Python"),
    ],
)
def test_a_python_with_no_wheel_is_told_the_real_cause(steps, monkeypatch, last_words, kind, cause, advice):
    monkeypatch.setattr(run, "kind_of_python", lambda: kind)
    steps.failing, steps.report = ["Installing"], f"Downloading pymunk-6.9.0.tar.gz (3.1 MB)\n{last_words}"
    with pytest.raises(SystemExit) as stopped:
        run.set_up()
    assert f"pymunk, which is not ready-built for {cause}" in stopped.value.code
    assert advice in stopped.value.code and "internet" not in stopped.value.code


def test_a_download_of_source_that_breaks_off_is_still_put_down_to_the_connection():
    assert "internet" in run.why_not_installed("Downloading pymunk-6.9.0.tar.gz\nERROR: Read timed out.")


def test_a_venv_of_another_kind_of_python_is_not_kept(monkeypatch):
    monkeypatch.setattr(run, "PYTHON", sys.executable)
    assert run.venv_works()
    monkeypatch.setattr(run, "kind_of_python", lambda: ("another-machine", False))
    assert not run.venv_works()


@pytest.mark.skipif(os.name == "nt", reason="a POSIX shell and its links")
def test_printed_commands_start_with_a_python_that_is_there_and_quote_the_script(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert shlex.split(run.python_as_typed()) == [sys.executable]
    (tmp_path / "python3").symlink_to(sys.executable)
    assert run.python_as_typed() == "python3"
    monkeypatch.setattr(sys, "argv", [script := "Mei's $5 game (1)/run.py"])
    assert shlex.split(run.script_as_typed()) == [script]


def test_on_windows_printed_commands_start_with_py_if_python_is_not_on_the_path(monkeypatch):
    monkeypatch.setattr(run, "os", SimpleNamespace(name="nt", path=os.path))
    monkeypatch.setattr(shutil, "which", {"py": "py.exe", "python": "the Store's stand-in"}.get)
    assert run.python_as_typed() == f"py -3.{sys.version_info.minor}"
    assert [run.quoted(path) for path in (r".\run.py", r"R&D\run.py")] == [r".\run.py", r'"R&D\run.py"']


@pytest.fixture
def checkout(tmp_path):
    """A git repository of this working tree, under an awkward name."""
    copy = tmp_path / "my game [1]"
    for name in ("game", "content", "assets"):
        shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("run.py", "pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, copy)
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    for action in (["init"], ["add", "."], ["commit", "-m", "Copy"]):
        subprocess.run([*git, *action], cwd=copy, check=True, capture_output=True)
    return copy


def from_elsewhere(folder, *command, script=""):
    elsewhere = folder / "elsewhere"
    elsewhere.mkdir(exist_ok=True)
    (elsewhere / "game.py").write_text("raise SystemExit('the wrong game')")
    environment = os.environ | {"PYTHONPATH": "", "PYTHONUTF8": "1"}
    return subprocess.run(
        command, cwd=elsewhere, env=environment, input=script, capture_output=True, encoding="utf-8"
    )


@pytest.mark.full
def test_run_py_sets_up_a_fresh_checkout_and_plays_with_its_content(checkout, tmp_path):
    launcher = sys.executable, checkout / "run.py"
    first = from_elsewhere(tmp_path, *launcher, "play", "crazy_eights", "--text", script="draw\n")
    assert first.returncode == 0, first.stderr
    assert "Installing" in first.stderr
    assert first.stdout.startswith("Crazy Eights")
    assert "Player 1 draws 1 card" in first.stdout

    cards = checkout / "content" / "cards.yaml"
    wild_sevens = "    rank: 7\n    games: {crazy_eights: {wild: true}}\n"
    cards.write_text(cards.read_text("utf-8").replace("    rank: 7\n", wild_sevens, 1), "utf-8")
    later = from_elsewhere(tmp_path, *launcher, "rules", "crazy_eights")
    assert later.stderr == ""
    assert "7s and 8s are wild" in later.stdout
    assert from_elsewhere(tmp_path, *launcher, "rules", "chess").returncode == 2


@pytest.mark.full
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_cardcade_plays_from_any_folder(checkout, tmp_path, source):
    checkout = checkout.rename(tmp_path / "repository")  # pip would read "[1]" in a URL as an extra
    scripts = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    pip = [scripts / "python", "-m", "pip", "--quiet"]
    subprocess.run([sys.executable, "-m", "venv", scripts.parent], check=True)
    if source == "wheel":
        subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, checkout], check=True)
    package = next(tmp_path.glob("*.whl")) if source == "wheel" else f"git+{checkout.as_uri()}"
    subprocess.run([*pip, "install", "--no-compile", package], check=True)
    checkout.rename(tmp_path / "gone")

    played = from_elsewhere(tmp_path, scripts / "cardcade", "play", "crazy_eights", "--text", script="draw")
    assert played.returncode == 0, played.stderr
    assert "Player 1 draws 1 card" in played.stdout
    assert next(scripts.parent.rglob("game/_data/assets/sounds/*.wav")).stat().st_size
