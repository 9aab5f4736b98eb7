# yaml-language-server: $schema=../schema/cards.json
# The cards that Last Stand adds to UNO's.
cards:
  last_stand_skip_everyone:
    name: Skip Everyone
    typed: skip-everyone
    colours: [red, yellow, green, blue]
    points: 20
    abilities:
      - {when: played, do: [skip everyone]}
  last_stand_discard_colour:
    name: Discard Colour
    typed: discard-colour
    colours: [red, yellow, green, blue]
    points: 20
    abilities:
      - {when: played, do: [discard colour]}
  last_stand_reverse_draw4:
    name: Reverse Draw Four
    typed: wild-reverse-draw4
    wild: true
    points: 50
    abilities:
      - {when: played, do: [reverse, {draw: 4, to: next player}, {skip: 1}]}
  last_stand_draw6:
    name: Wild Draw Six
    typed: wild-draw6
    wild: true
    points: 50
    abilities:
      - {when: played, do: [{draw: 6, to: next player}, {skip: 1}]}
  last_stand_draw10:
    name: Wild Draw Ten
    typed: wild-draw10
    wild: true
    points: 50
    abilities:
      - {when: played, do: [{draw: 10, to: next player}, {skip: 1}]}
  last_stand_shuffle_hands:
    name: Shuffle Hands
    typed: wild-shuffle
    wild: true
    points: 50
    abilities:
      - {when: played, do: [shuffle hands]}
  last_stand_roulette:
    name: Roulette
    typed: wild-roulette
    wild: true
    points: 50
    abilities:
      - {when: played, do: [roulette]}
