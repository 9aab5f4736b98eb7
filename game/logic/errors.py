"""The two ways a player can be told no. Their messages are fit to show as they are."""


class IllegalMove(ValueError):
    """The move cannot be made now. Nothing has changed."""


class SetupError(ValueError):
    """No table can be laid with this game, these seats, options, cards or deal."""
