"""The files that a new mod begins with."""

import shutil
from pathlib import Path

import yaml

from game.resources import ASSETS, CONTENT


def write_starter(folder: Path, name: str, *, examples: bool) -> None:
    """With `examples` it has a card and a deck that play as they are. Raises OSError."""
    folder.mkdir(parents=True)
    about = yaml.safe_dump({"mod": {"name": name}}, allow_unicode=True)
    (folder / "mod.yaml").write_text(about, encoding="utf-8")
    if examples:
        (folder / "decks").mkdir()
        shutil.copyfile(ASSETS / "new_mod" / "cards.yaml", folder / "cards.yaml")
        deck = (ASSETS / "new_mod" / "deck.yaml").read_text(encoding="utf-8")
        named = deck.replace("name: NAME\n", yaml.safe_dump({"name": name}, allow_unicode=True))
        (folder / "decks" / f"{folder.name}.yaml").write_text(named, encoding="utf-8")


def share_schemas(mods: Path) -> None:
    """Mods point editors to these by a relative path, which stays true when a mod is passed on."""
    (mods / ".schema").mkdir(parents=True, exist_ok=True)
    for schema in CONTENT.glob("schema/*.json"):
        shutil.copyfile(schema, mods / ".schema" / schema.name)
