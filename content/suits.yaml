# yaml-language-server: $schema=schema/cards.json
# Every suit and colour, in the order that a hand is sorted. A card lists those that it comes in.
suits:
  # With a `letter`, a card is written as 7H. Without, it is circles-7.
  # `four_colour` is the suit's colour for a player who has chosen the four-colour deck.
  spades: {symbol: spade, colour: "#1b1440", letter: S}
  hearts: {symbol: heart, colour: "#d92045", letter: H}
  clubs: {symbol: club, colour: "#1b1440", letter: C, four_colour: "#15874a"}
  diamonds: {symbol: diamond, colour: "#d92045", letter: D, four_colour: "#1a68d8"}

  circles: {symbol: circle, colour: "#7d1428", frame: emblem, four_colour: "#d92045"}
  triangles: {symbol: triangle, colour: "#7d1428", frame: emblem, four_colour: "#15874a"}
  crosses: {symbol: cross, colour: "#7d1428", frame: emblem, four_colour: "#1b1440"}
  squares: {symbol: square, colour: "#7d1428", frame: emblem, four_colour: "#1a68d8"}
  stars: {symbol: star, colour: "#7d1428", frame: emblem, four_colour: "#a85a00"}

# A colour fills its whole card. Each has a symbol too, for those who cannot tell colours apart.
colours:
  red: {symbol: square, colour: "#d92045"}
  yellow: {symbol: star, colour: "#ffc83d"}
  green: {symbol: triangle, colour: "#15874a"}
  blue: {symbol: circle, colour: "#1a68d8"}
