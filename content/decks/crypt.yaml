# yaml-language-server: $schema=../schema/deck.json
# Minions that are as useful dead as alive.
name: Crypt
game: sorcery
cards:
  attic_bat: 3
  cellar_spider: 3
  night_sexton: 2
  heap_of_bones: 2
  unpaid_lodger: 2
  poor_bargain: 1
  midnight_roll_call: 2
  last_lamp_out: 1
  creeping_mould: 2
  bone_golem: 2
