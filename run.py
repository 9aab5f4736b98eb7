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
NO_WHEEL = """Could not install Cardcade. It needs {0}, which is not ready-built for {1}.
Compiling it here failed; pip's reasons are above.
{2}"""
USE_ORDINARY_PYTHON = "Run this again with an ordinary Python, not a free-threaded one."
USE_X64_PYTHON = """Install Python {0}.{1} from https://www.python.org/downloads/windows/
Choose "Windows installer (64-bit)", not ARM64. Windows 11 runs it on ARM too.
Then run this again with that Python.""".format(*NEWEST)
GET_MAC_COMPILER = "Install a C compiler with `xcode-select --install`, then run this again."
GET_LINUX_COMPILER = """Install a C compiler and Python's headers, then run this again.
On Debian, Ubuntu or Raspberry Pi OS: sudo apt install build-essential python3-dev"""


class StepFailed(Exception):
    """Holds all that the step printed."""


def script_as_typed():
    # type: () -> str
    return quoted(sys.argv[0])


def quoted(path):
    # type: (str) -> str
    """For this system's shell."""
    import re

    if os.name == "nt":
        return '"{0}"'.format(path) if re.search(r"[^\w.:/\\-]", path) else path
    return "'{0}'".format(path.replace("'", "'\\''")) if re.search(r"[^\w./-]", path) else path


def python_as_typed():
    # type: () -> str
    """What starts this Python from a shell. A Mac or Debian has no `python`, and Windows often only `py`."""
    import shutil

    for name in ("python", "python3", os.path.basename(sys.executable)):
        found = shutil.which(name)
        if found and os.path.realpath(found) == os.path.realpath(sys.executable):
            return name
    if os.name == "nt" and shutil.which("py"):
        return "py -{0}.{1}".format(*sys.version_info)
    return quoted(sys.executable)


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
    try:
        if not venv_works():
            step("Making .venv", [sys.executable, "-m", "venv", "--clear", VENV])
    except StepFailed:
        sys.exit(NO_VENV.format(VENV))
    # Editable, so that changes to the code and to content/ count without another install.
    pip = [PYTHON, "-m", "pip", "install", "--disable-pip-version-check", "--no-input", "--editable"]
    pip.append(".[{0}]".format(extra) if extra else ".")
    try:
        step("Installing", pip)
    except StepFailed as failure:
        sys.exit(why_not_installed(str(failure)))


def why_not_installed(report):
    # type: (str) -> str
    """pip fetches a package's source only if there is no wheel for this Python, as for pymunk on ARM."""
    import re

    failed = re.search(r"Failed building wheel for (\S+)", report)
    sources = re.findall(r"([\w.]+)-[\d.]+\.tar\.gz", report)
    gave_up_early = re.search("metadata-generation-failed|requirements to build wheel did not run", report)
    if not (failed or (sources and gave_up_early)):
        return NO_INSTALL.format(VENV)
    platform, is_free_threaded = kind_of_python()
    advice = {"win": USE_X64_PYTHON, "mac": GET_MAC_COMPILER}.get(platform[:3], GET_LINUX_COMPILER)
    if is_free_threaded:
        platform, advice = "a free-threaded Python", USE_ORDINARY_PYTHON
    return NO_WHEEL.format(failed.group(1) if failed else sources[-1], platform, advice)


def kind_of_python():
    # type: () -> tuple[str, bool]
    import sysconfig

    return sysconfig.get_platform(), bool(sysconfig.get_config_var("Py_GIL_DISABLED"))


def venv_works():
    # type: () -> bool
    """One made by another kind of Python does not, since that may be why its install failed."""
    if not os.path.exists(PYTHON):
        return False
    probe = "import pip, run; run.require_supported_python(); assert run.kind_of_python() == {0!r}"
    try:
        step("Checking .venv", [PYTHON, "-B", "-c", probe.format(kind_of_python())], explain=False)
    except StepFailed:
        return False
    return True


def step(title, command, explain=True):
    # type: (str, list[str], bool) -> None
    """Run a command behind a progress bar. Its output is shown only if it fails. Raises StepFailed."""
    import subprocess
    import tempfile
    import time

    with tempfile.TemporaryFile("w+", encoding="locale", errors="replace") as log:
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
        log.seek(0)
        report = log.read()
    if process.returncode:
        if explain:
            sys.stderr.write("\n".join(report.splitlines()[-25:]) + "\n\n")
        raise StepFailed(report)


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
    os.environ["CARDCADE_COMMAND"] = python_as_typed() + " " + script_as_typed()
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
