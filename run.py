"""`python run.py ARGS` is `cardcade ARGS`, after setting up .venv if that has yet to be done.

Only the standard library is used, in syntax that Python 2.7 can parse, so that any Python gets as far as
being told which one is needed.
"""

import os
import sys

OLDEST, NEWEST = (3, 11), (3, 13)
ROOT = os.path.dirname(os.path.realpath(__file__))
VENV = os.path.join(ROOT, ".venv")
PYTHON = (
    os.path.join(VENV, "Scripts", "python.exe") if os.name == "nt" else os.path.join(VENV, "bin", "python")
)
RECEIPT = os.path.join(VENV, "cardcade-receipt")

WRONG_PYTHON = """Cardcade needs Python {0}.{1} to {2}.{3}, and this is Python {4}.{5}.
Install Python {2}.{3} from https://www.python.org/downloads/ or your package manager, then run:
    python{2}.{3} {script}      (on Windows: py -{2}.{3} {script})"""
NO_VENV = """Could not make {0}.
Check that the folder can be written to. On Debian or Ubuntu, also: sudo apt install python3-venv
Then run this again."""
NO_INSTALL = """Could not install what Cardcade needs; pip's reasons are above.
Check your internet connection and free disk space, then run this again.
If it still fails, delete {0} and try once more."""


def script_as_typed():
    # type: () -> str
    return '"{0}"'.format(sys.argv[0]) if " " in sys.argv[0] else sys.argv[0]


def require_supported_python():
    # type: () -> None
    if not OLDEST <= sys.version_info[:2] <= NEWEST:
        sys.exit(WRONG_PYTHON.format(*(OLDEST + NEWEST + sys.version_info[:2]), script=script_as_typed()))


def set_up(extra=""):
    # type: (str) -> None
    """Make sure that .venv holds this checkout, installed from pyproject.toml as it stands."""
    require_supported_python()
    # The path is on the receipt because an editable install points at it. The extra comes last, so that
    # the receipt of an install with one also answers for an install without.
    wanted = b"\0".join([os.fsencode(ROOT), read(os.path.join(ROOT, "pyproject.toml")), extra.encode()])
    if os.path.exists(PYTHON) and read(RECEIPT).startswith(wanted):
        return
    try:
        install(extra)
    except KeyboardInterrupt:
        sys.stderr.write("\nSet-up was interrupted. Run this again to finish it.\n")
        sys.exit(130)
    with open(RECEIPT, "wb") as receipt:
        receipt.write(wanted)


def read(path):
    # type: (str) -> bytes
    if not os.path.exists(path):
        return b""
    with open(path, "rb") as file:
        return file.read()


def install(extra):
    # type: (str) -> None
    sys.stderr.write(
        "Setting up Cardcade in {0}. This happens once, and takes about a minute.\n".format(VENV)
    )
    if os.path.exists(RECEIPT):
        os.remove(RECEIPT)  # so that an install cut short is never taken for a whole one
    if not (venv_works() or step("Making .venv", [sys.executable, "-m", "venv", "--clear", VENV])):
        sys.exit(NO_VENV.format(VENV))
    # Editable, so that changes to the code and to content/ count without another install.
    pip = [PYTHON, "-m", "pip", "install", "--disable-pip-version-check", "--no-input", "--editable"]
    pip.append(".[{0}]".format(extra) if extra else ".")
    if not step("Installing", pip):
        sys.exit(NO_INSTALL.format(VENV))


def venv_works():
    # type: () -> bool
    probe = "import pip, sys; sys.exit(not {0} <= sys.version_info[:2] <= {1})".format(OLDEST, NEWEST)
    return os.path.exists(PYTHON) and step("Checking .venv", [PYTHON, "-c", probe], explain=False)


def step(title, command, explain=True):
    # type: (str, list[str], bool) -> bool
    """Run a command behind a progress bar, and say whether it worked. Its output is shown only if not."""
    import subprocess
    import tempfile
    import time

    with tempfile.TemporaryFile() as log:
        # It gets no stdin, which may hold piped moves that are the game's to read.
        process = subprocess.Popen(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
        sys.stderr.write(title + " ")
        began, beats = time.time(), 0
        while process.poll() is None:
            sys.stderr.write(progress(title, beats, time.time() - began))
            sys.stderr.flush()
            time.sleep(0.1)
            beats += 1
        sys.stderr.write("\n")
        if process.returncode and explain:
            log.seek(0)
            sys.stderr.write("\n".join(log.read().decode(errors="replace").splitlines()[-25:]) + "\n\n")
    return process.returncode == 0


def progress(title, beats, seconds):
    # type: (str, int, float) -> str
    """pip cannot say how much is left, so the bar sweeps. Where it cannot be redrawn, dots grow."""
    if not sys.stderr.isatty():
        return "" if beats % 20 else "."
    gap = " " * (20 - abs(beats % 40 - 20))
    return "\r{0:<15}[{1:<24}] {2:.0f} s".format(title, gap + "====", seconds)


def main():
    # type: () -> None
    set_up()
    os.environ["CARDCADE_COMMAND"] = "python " + script_as_typed()
    command = [PYTHON, "-P", "-m", "game"]  # -P: a `game` in the player's current folder is not ours
    command += sys.argv[1:]
    if os.name != "nt":
        os.execv(PYTHON, command)

    # Windows has no true exec: the shell would prompt again while the game still ran.
    import signal
    import subprocess

    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is for the game to answer
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    main()
