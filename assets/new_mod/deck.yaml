# yaml-language-server: $schema=../../.schema/deck.json
name: $name
game: uno
based_on: uno  # everything in this deck, and:
cards:
  tornado: 2   # of each colour
