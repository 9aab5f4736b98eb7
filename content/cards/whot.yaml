# yaml-language-server: $schema=../schema/cards.json
# The Whot pack, whose suits are of uneven length. What its cards do is in games/whot.yaml.
# A card that is left in a hand counts its number, and a star twice that.
cards:
  whot_one:
    rank: 1
    suits: [circles, triangles, crosses, squares, stars]
    strength: 1
    points: {stars: 2, others: 1}
  whot_two:
    rank: 2
    suits: [circles, triangles, crosses, squares, stars]
    strength: 2
    points: {stars: 4, others: 2}
  whot_three:
    rank: 3
    suits: [circles, triangles, crosses, squares, stars]
    strength: 3
    points: {stars: 6, others: 3}
  whot_four:
    rank: 4
    suits: [circles, triangles, stars]
    strength: 4
    points: {stars: 8, others: 4}
  whot_five:
    rank: 5
    suits: [circles, triangles, crosses, squares, stars]
    strength: 5
    points: {stars: 10, others: 5}
  whot_seven:
    rank: 7
    suits: [circles, triangles, crosses, squares, stars]
    strength: 7
    points: {stars: 14, others: 7}
  whot_eight:
    rank: 8
    suits: [circles, triangles, stars]
    strength: 8
    points: {stars: 16, others: 8}
  whot_ten:
    rank: 10
    suits: [circles, triangles, crosses, squares]
    strength: 10
    points: 10
  whot_eleven:
    rank: 11
    suits: [circles, triangles, crosses, squares]
    strength: 11
    points: 11
  whot_twelve:
    rank: 12
    suits: [circles, triangles]
    strength: 12
    points: 12
  whot_thirteen:
    rank: 13
    suits: [circles, triangles, crosses, squares]
    strength: 13
    points: 13
  whot_fourteen:
    rank: 14
    suits: [circles, triangles, crosses, squares]
    strength: 14
    points: 14
  whot_wild:
    name: Whot
    typed: whot
    wild: true
    strength: 20
    points: 20
