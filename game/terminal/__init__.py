"""The same Room as text: for a terminal with no display, or for moves piped from a file."""
