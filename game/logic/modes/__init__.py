"""Ways to play that are built of deals: a series, a run, a lesson and a shared deal."""
