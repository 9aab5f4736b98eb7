"""What players are shown and told of each kind of game. Its zones are declared here, and its words made."""
