# yaml-language-server: $schema=../schema/cards.json
games:
  make24:
    name: Make 24
    about: Add, subtract, multiply and divide the cards to make 24, before the points drain away.
    engine: make24
    seats: 1-4
    usual_seats: 2
    minutes: 5
    deck: standard
    menu_place: 5
    colour: "#7dff8a"
    room: classroom
    showcase: [3D, 8C, AH]
    deal_word: round
    options: [cards, operators, difficulty, bonuses]
    presets:
      Warm-up: {difficulty: easy}
      Fiendish: {cards: 6, operators: extended, difficulty: hard}
