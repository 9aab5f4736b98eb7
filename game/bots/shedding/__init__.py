"""What the bots of the climbing and matching games share."""
