# yaml-language-server: $schema=../schema/deck.json
name: UNO 108
game: uno
cards:  # how many of each card in the family
  uno_zero: 1
  uno_one: 2
  uno_two: 2
  uno_three: 2
  uno_four: 2
  uno_five: 2
  uno_six: 2
  uno_seven: 2
  uno_eight: 2
  uno_nine: 2
  skip: 2
  reverse: 2
  draw2: 2
  wild: 4
  wild_draw4: 4
