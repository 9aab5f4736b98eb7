"""The game maker: start from a game, change its rules, powers, deck and seats, and let bots try it."""
