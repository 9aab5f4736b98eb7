# yaml-language-server: $schema=../schema/deck.json
# Guards, healing, and things that grow if they are left alone.
name: Grove
game: sorcery
cards:
  gate_tortoise: 3
  eager_sapling: 2
  moss_doctor: 2
  thrifty_bee: 2
  prickly_hedge: 2
  grandmother_oak: 2
  hill_mammoth: 2
  last_acorn: 1
  bark_overcoat: 2
  soft_rain: 2
