# yaml-language-server: $schema=../schema/deck.json
# Damage that goes round the enemy's minions, or through them.
name: Forge
game: sorcery
cards:
  ember_smith: 2
  loose_spark: 2
  hot_rivet: 3
  short_fuse: 2
  kiln_keeper: 2
  slag_dragon: 1
  boiler_beetle: 2
  white_heat: 1
  grumbling_peak: 2
  borrowed_tongs: 1
  novice_pyromancer: 1
  banish: 1
