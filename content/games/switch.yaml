# yaml-language-server: $schema=../schema/cards.json
games:
  switch:
    name: Switch
    about: Put down several of a rank, pile up 2s and black jacks, and keep a plain card for last.
    engine: matching
    seats: 2-6
    usual_seats: 4
    minutes: 4
    deck: standard
    menu_place: 14
    colour: "#b18cff"
    room: diner
    showcase: [JS, JC, JH]
    rules: {sets: on, stacking: on, target: 500}
    options:
      [hand_size, sets, each_card_acts, stacking, stack_on, cancel_whole_sum, any_last_card, reverse_skips, calling]
    presets:
      Simple: {sets: false, any_last_card: true, calling: false}
      Harsh: {stack_on: any, cancel_whole_sum: false}
    cards:
      two: {points: 20, not_last: true, abilities: [{when: played, do: [{draw: 2, to: next player}, {skip: 1}]}]}
      jack of spades: &black_jack
        {points: 20, not_last: true, abilities: [{when: played, do: [{draw: 5, to: next player}, {skip: 1}]}]}
      jack of clubs: *black_jack
      jack of hearts: &red_jack {points: 20, abilities: [{when: played, do: [cancel own rank]}]}
      jack of diamonds: *red_jack
      eight: {points: 20, not_last: true, abilities: [{when: played, do: [{skip: 1}]}]}
      king: {points: 20, not_last: true, abilities: [{when: played, do: [reverse]}]}
      ace: {points: 50, not_last: true, wild: true}
