# yaml-language-server: $schema=../schema/cards.json
games:
  whist:
    name: Whist
    about: Follow suit, trump when you cannot, and take most of the tricks with your partner.
    engine: tricks
    seats: 4
    minutes: 4
    deck: standard
    menu_place: 9
    colour: "#5fd6a4"
    room: parlour
    showcase: [JD, KC, AD]
    rules: {target: 5, hand_size: 13, partners: on, trumps: last_card, book: on}
    options: [trumps, hand_size, honours, partners, must_trump, first_moves_on]
    presets:
      Honours: {honours: on}
      Whist drive: {trumps: rotating}
      Short: {hand_size: 7, trumps: top_card}
    cards:
      two: {strength: 2}
