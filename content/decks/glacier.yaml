# yaml-language-server: $schema=../schema/deck.json
# Minions that keep each other warm while the enemy's freeze.
name: Glacier
game: sorcery
cards:
  huddling_penguin: 2
  mitten_knitter: 2
  figure_skater: 2
  stubborn_snowman: 2
  sulky_seal: 2
  woken_bear: 2
  runaway_sledge: 2
  dozing_whale: 1
  packed_snowball: 2
  careless_yodel: 1
  thin_ice: 1
  northern_lights: 1
