# yaml-language-server: $schema=../schema/cards.json
games:
  whist:
    name: Whist
    about: Follow suit, and take more tricks with your partner than the other two.
    engine: whist
    seats: 4
    usual_seats: 4
    minutes: 5
    deck: standard
    colour: "#7dff8a"
    options: [hand_size]
    presets:
      Short: {hand_size: 3}
