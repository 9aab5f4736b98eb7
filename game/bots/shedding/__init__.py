"""What the experts of President, UNO and Crazy Eights share."""
