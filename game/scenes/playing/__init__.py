"""What the scene of every game has, whatever its table looks like: pausing, speech and the celebration."""
