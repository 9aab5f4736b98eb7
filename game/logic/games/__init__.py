"""The rules of each kind of game. None knows of another, but for what `shedding` shares."""
