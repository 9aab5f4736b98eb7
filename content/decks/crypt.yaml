# yaml-language-server: $schema=../schema/deck.json
# Minions that are as useful dead as alive.
name: Crypt
game: sorcery
cards:
  attic_bat: 2
  cellar_spider: 2
  night_sexton: 2
  heap_of_bones: 2
  unpaid_lodger: 3
  poor_bargain: 2
  midnight_roll_call: 1
  last_lamp_out: 1
  creeping_mould: 2
  bone_golem: 2
  raise_dead: 1
