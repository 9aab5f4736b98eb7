"""Which Cardcade this is, and how it was started."""

import os

COMMAND = os.environ.get("CARDCADE_COMMAND", "cardcade")
"""What the player types to start the game. run.py sets it, since it puts no `cardcade` on their PATH."""


def version() -> str:
    from importlib import metadata  # slow to import, and seldom wanted

    try:
        return metadata.version("cardcade")
    except metadata.PackageNotFoundError:
        return "(a checkout that is not installed)"
