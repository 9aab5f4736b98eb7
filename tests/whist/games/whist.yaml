engine: whist
title: Whist
blurb: Follow suit, and take more tricks with your partner than the other two.
seats: 4
usual_seats: 4
deck: standard
colour: "#7dff8a"
presets:
  Short: {hand_size: 3}
