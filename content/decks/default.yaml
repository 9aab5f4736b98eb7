# yaml-language-server: $schema=../schema/deck.json
name: Default
game: sorcery
cards:
  air_elemental: 1
  earth_elemental: 1
  bone_golem: 1
  fire_elemental: 1
  potion_seller: 1
  novice_pyromancer: 1
  apprentice_summoner: 1
  master_summoner: 1
  banish: 1
  unsummon: 1
  recharge: 1
  disenchant: 1
  raise_dead: 1
  blizzard: 1
  giant_strength: 1
  enrage: 1
  haste: 1
  magic_fatigue: 1
  silence: 1
  dark_ritual: 1
  aura_of_power: 1
  standstill: 1
