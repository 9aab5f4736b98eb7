"""What every game is made of: cards, moves, events, state, views, and the contract of `Rules`."""
