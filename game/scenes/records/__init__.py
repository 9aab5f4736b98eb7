"""The Records screen, and the high scores that a run shows too."""
