"""The screens of the game. The menu stays at the foot of the window's stack, and the rest open above it."""
