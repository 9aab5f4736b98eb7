# yaml-language-server: $schema=../schema/deck.json
name: Whot 54
game: whot
cards:  # how many of each card in the family
  whot_one: 1
  whot_two: 1
  whot_three: 1
  whot_four: 1
  whot_five: 1
  whot_seven: 1
  whot_eight: 1
  whot_ten: 1
  whot_eleven: 1
  whot_twelve: 1
  whot_thirteen: 1
  whot_fourteen: 1
  whot_wild: 5
