# yaml-language-server: $schema=../schema/deck.json
name: Landlord 54
game: landlord
cards:  # how many of each card in the family
  three: 1
  four: 1
  five: 1
  six: 1
  seven: 1
  eight: 1
  nine: 1
  ten: 1
  jack: 1
  queen: 1
  king: 1
  ace: 1
  two: 1
  black_joker: 1
  red_joker: 1
