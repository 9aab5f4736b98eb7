"""How each game that is played at the table looks there."""
