"""The files that a new mod begins with."""

from pathlib import Path

import yaml

from game.resources import ASSETS, CONTENT
from game.storage import disk


def write_starter(folder: Path, name: str, *, examples: bool) -> None:
    """With `examples` it has a card and a deck that play as they are. Raises OSError."""
    files = {"mod.yaml": yaml.safe_dump({"mod": {"name": name}}, allow_unicode=True)}
    if examples:
        files["cards.yaml"] = (ASSETS / "new_mod" / "cards.yaml").read_text(encoding="utf-8")
        deck = (ASSETS / "new_mod" / "deck.yaml").read_text(encoding="utf-8")
        named = yaml.safe_dump({"name": name}, allow_unicode=True)
        files[f"decks/{folder.name}.yaml"] = deck.replace("name: NAME\n", named)
    disk.write_folder(folder, {file: text.encode() for file, text in files.items()})


def share_schemas(mods: Path) -> None:
    """Mods point editors to these by a relative path, which stays true when a mod is passed on."""
    for schema in CONTENT.glob("schema/*.json"):
        disk.write(mods / ".schema" / schema.name, schema.read_bytes())
