"""Studies of play that run no table of their own: reviews, simulations, playtests and deck against deck."""
