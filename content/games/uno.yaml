engine: uno
title: UNO
blurb: Match the colour or the number, make the others draw, and call your last card.
seats: 1-10
usual_seats: 4
deck: uno
menu_place: 3
colour: "#ff4f8b"
showcase: [blue-7, green-reverse, red-draw2]
presets:
  First out wins: {first_out_wins: true}
  Party: {stacking: true, seven_zero: true, jump_in: true}
  Free turn: {chains: true, open_hands: true, challenge: false, calling: false}
