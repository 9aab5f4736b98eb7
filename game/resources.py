"""Where the shipped cards, art and sounds are: inside an installed package, or beside a checkout's."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

CONTENT = _ROOT / "content"
ASSETS = _ROOT / "assets"
