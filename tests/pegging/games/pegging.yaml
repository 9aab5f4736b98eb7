# yaml-language-server: $schema=../schema/cards.json
games:
  pegging:
    name: Pegging
    about: Add to the count without passing 31, and score for the last card that fits.
    engine: pegging
    seats: 4
    minutes: 2
    deck: standard
    colour: "#7dff8a"
    options: [hand_size]
    presets:
      Short: {hand_size: 3}
