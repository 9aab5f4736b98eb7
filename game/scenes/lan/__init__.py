"""The LAN party in the window: hosting and joining, the lobby, and the room around a game."""
