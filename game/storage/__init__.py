"""The player's files: settings, saved tables and runs, recorded deals, records and results."""
