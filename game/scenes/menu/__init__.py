"""The menu. Loading the games takes as long as opening the window, so it starts without `game.logic`."""
