# yaml-language-server: $schema=schema/cards.json
# The slot machine. The odds that it shows are worked out from this file.
slot_machine:
  symbols:  # numbered from 1; a symbol of weight 2 comes up twice as often as one of weight 1
    - {art: 🍒, weight: 1}
    - {art: 🔔, weight: 1}
    - {art: 💎, weight: 1}
  copy_percent: 50  # how often the second and third reel copy the one before, and do not roll
  pays: 2           # three alike return the bet this many times over
  free_spin: 10     # the bet that the house puts up for a player with no points
