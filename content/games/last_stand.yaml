# yaml-language-server: $schema=../schema/cards.json
games:
  last_stand:
    name: Last Stand
    about: A cruel UNO. Stack draws of up to ten, and be knocked out at 25 cards.
    engine: matching
    seats: 2-6
    usual_seats: 4
    minutes: 4
    deck: last_stand
    menu_place: 16
    colour: "#ff5d3d"
    room: rooftop
    showcase: [wild-draw6, red-skip-everyone, wild-draw10]
    rules:
      sort_by_suit: on
      suitless_cards: off
      stacking: on
      stack_on: smaller
      draw_until_playable: on
      seven_zero: on
      knock_out_at: 25
      target: 500
    options: [hand_size, knock_out_at, stack_on, draw_until_playable, seven_zero, jump_in, calling]
    presets:
      Short fuse: {knock_out_at: 15, stack_on: any}
      Some mercy: {draw_until_playable: false, seven_zero: false}
