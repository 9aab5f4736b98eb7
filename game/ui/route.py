"""What `Window.go` takes."""


class Route:
    """A screen that a scene asks for by name, and does not build."""
