# yaml-language-server: $schema=../schema/deck.json
name: Short 32
game: mau_mau
cards:  # how many of each card in the family
  seven: 1
  eight: 1
  nine: 1
  ten: 1
  jack: 1
  queen: 1
  king: 1
  ace: 1
