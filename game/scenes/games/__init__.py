"""What each kind of game adds to the table in the window: where its zones lie, and its big moments."""
