"""The player's files: settings, saved tables and recorded deals."""
