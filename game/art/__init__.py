"""Definitions to images. No window is needed, so a host without one can draw cards too."""
