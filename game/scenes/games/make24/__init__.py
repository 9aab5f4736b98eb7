"""Make 24 in the window. Start with `scene`, which wires the other modules together."""
