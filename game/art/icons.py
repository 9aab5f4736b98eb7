"""The emoji behind the interface's icons, by id."""

import re

from game.resources import CONTENT

# The menu's first frame needs these, and does not wait for a YAML parser to be imported.
ICONS: dict[str, str] = dict(
    re.findall(r"^(\w+): +(\S+)", (CONTENT / "art" / "icons.yaml").read_text("utf-8-sig"), re.MULTILINE)
)


def emoji_for(icon: str) -> str:
    """`icon` is an id, or else an emoji already, such as a player's avatar."""
    return ICONS.get(icon, icon)
