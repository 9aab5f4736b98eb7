"""What the bots of President, UNO and Crazy Eights share."""
