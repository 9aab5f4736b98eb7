# yaml-language-server: $schema=../schema/cards.json
games:
  uno:
    name: UNO
    about: Match the colour or the number, make the others draw, and call your last card.
    engine: matching
    seats: 1-10
    usual_seats: 4
    minutes: 10
    deck: uno
    menu_place: 3
    colour: "#ff4f8b"
    room: rooftop
    showcase: [blue-7, green-reverse, red-draw2]
    rules:
      least_stock: 21
      opening_card_acts: on
      sort_by_suit: on
      suitless_cards: off
      last_resort_draws: on
      challenge: on
      call: UNO
      first_out_wins: off
      first_out_target: 500
    options:
      [hand_size, challenge, calling, first_out_wins, chains, stacking, seven_zero, jump_in, draw_until_playable, open_hands,
       stack_on, sets, play_after_penalty, knock_out_at]
    presets:
      First out wins: {first_out_wins: true}
      Party: {stacking: true, seven_zero: true, jump_in: true}
      Free turn: {chains: true, open_hands: true, challenge: false, calling: false}
