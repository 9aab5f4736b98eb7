# yaml-language-server: $schema=../schema/deck.json
# Cheap, quick animals that are stronger together.
name: Stampede
game: sorcery
cards:
  dawn_hare: 3
  bramble_boar: 3
  stray_pup: 3
  howling_aunt: 2
  yard_hen: 3
  feeding_time: 1
  downhill_run: 2
  strong_coffee: 1
  marching_drum: 2
