"""Studies of play that run no table of their own: reviews, simulations and the balance lab."""
