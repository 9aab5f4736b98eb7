# yaml-language-server: $schema=../schema/deck.json
# Cheap, quick animals that are stronger together.
name: Stampede
game: sorcery
cards:
  dawn_hare: 3
  bramble_boar: 2
  stray_pup: 2
  howling_aunt: 2
  yard_hen: 2
  feeding_time: 1
  downhill_run: 2
  strong_coffee: 2
  marching_drum: 2
  haste: 1
  unsummon: 1
