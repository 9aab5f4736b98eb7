# yaml-language-server: $schema=../schema/cards.json
games:
  uno:
    name: UNO
    about: Match the colour or the number, make the others draw, and call your last card.
    engine: uno
    seats: 1-10
    usual_seats: 4
    minutes: 10
    deck: uno
    menu_place: 3
    colour: "#ff4f8b"
    showcase: [blue-7, green-reverse, red-draw2]
    options: [hand_size, challenge, calling, first_out_wins, chains, stacking, seven_zero, jump_in, draw_until_playable, open_hands]
    presets:
      First out wins: {first_out_wins: true}
      Party: {stacking: true, seven_zero: true, jump_in: true}
      Free turn: {chains: true, open_hands: true, challenge: false, calling: false}
