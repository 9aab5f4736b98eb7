"""Keeps a long measurement's results as they come, under a name that changes with whatever decides them."""

import ast
import hashlib
import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parent.parent
_REGISTRIES = {"game.bots", "game.bots.bot", "game.logic", "game.logic.engines", "game.room.room"}
"""These import every game. Following them would tie each result to all the bots."""
_LOADER = "game.logic.content"
"""It matters only through the cards that it reads, which a caller gives as facts."""


class Ledger:
    """A file with a line of JSON for each finished deal."""

    def __init__(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        self._path = path
        with path.open("a+b") as file:
            file.seek(0)
            whole = file.read().rpartition(b"\n")[0]
            file.truncate(len(whole) + bool(whole))  # a run that was killed may have left half a line
        self.deals: dict[int, Any] = dict(map(json.loads, whole.splitlines()))

    def add(self, number: int, deal: object) -> None:
        self.deals[number] = deal
        with self._path.open("ab") as file:
            file.write(json.dumps([number, deal]).encode() + b"\n")


def sources(modules: Iterable[str], root: Path = ROOT) -> set[Path]:
    """The files of these modules and of all that they import from the project, short of the registries."""
    found, waiting = set[Path](), list(modules)
    while waiting:
        module = waiting.pop()
        stem = root.joinpath(*module.split("."))
        path = stem / "__init__.py" if stem.is_dir() else stem.with_suffix(".py")
        if module in _REGISTRIES or module.startswith(_LOADER) or path in found or not path.exists():
            continue
        found.add(path)
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.ImportFrom):
                waiting += [str(node.module), *(f"{node.module}.{each.name}" for each in node.names)]
            elif isinstance(node, ast.Import):
                waiting += [each.name for each in node.names]
    return found


def fingerprint(files: Iterable[Path], facts: Iterable[object] = ()) -> str:
    """Python counts for what it does, so rewording a comment or a docstring keeps the results."""
    digest = hashlib.sha256(repr(list(facts)).encode())
    for path in sorted(files):
        digest.update(_bare(path.read_bytes()) if path.suffix == ".py" else path.read_bytes())
    return digest.hexdigest()[:12]


def _bare(source: bytes) -> bytes:
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = ""
    return ast.dump(tree).encode()
