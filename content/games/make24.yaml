engine: make24
title: Make 24
blurb: Add, subtract, multiply and divide the cards to make 24, before the points drain away.
seats: 1-4
usual_seats: 2
deck: standard
menu_place: 5
colour: "#7dff8a"
showcase: [3D, 8C, AH]
deal_word: round
presets:
  Warm-up: {difficulty: easy}
  Fiendish: {cards: 6, operators: extended, difficulty: hard}
