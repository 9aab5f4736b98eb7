# yaml-language-server: $schema=../schema/deck.json
# `python -m benchmarks.knock_outs` tells how long a deal takes with these counts, and how cruel it is.
name: Last Stand
game: last_stand
cards:  # how many of each card in the family
  uno_zero: 1
  uno_one: 2
  uno_two: 2
  uno_three: 2
  uno_four: 2
  uno_five: 2
  uno_six: 2
  uno_seven: 1
  uno_eight: 2
  uno_nine: 2
  skip: 2
  reverse: 2
  draw2: 2
  last_stand_skip_everyone: 2
  last_stand_discard_colour: 4
  wild: 2
  wild_draw4: 2
  last_stand_reverse_draw4: 2
  last_stand_draw6: 4
  last_stand_draw10: 3
  last_stand_shuffle_hands: 2
  last_stand_roulette: 3
