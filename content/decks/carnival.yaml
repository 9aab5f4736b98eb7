# yaml-language-server: $schema=../schema/deck.json
# Tricks that turn the enemy's cards against them.
name: Carnival
game: sorcery
cards:
  wrong_kiss: 2
  better_offer: 1
  stage_trapdoor: 1
  lucky_dip: 1
  ticket_thief: 2
  tea_leaf_reader: 2
  sleeve_artist: 2
  crowd_pleaser: 2
  organ_grinder: 2
  bent_mirror: 2
  closing_fireworks: 1
  wobbly_tent: 1
  unsummon: 1
