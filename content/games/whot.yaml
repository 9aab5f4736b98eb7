# yaml-language-server: $schema=../schema/cards.json
games:
  whot:
    name: Whot
    about: Nigeria's game of five shapes. Go out, or hold the lowest total when the stock runs dry.
    engine: matching
    seats: 2-6
    usual_seats: 3
    minutes: 3
    deck: whot
    menu_place: 15
    colour: "#ff6b6b"
    room: beach
    showcase: [stars-5, whot, circles-14]
    rules:
      hand_size: 6
      sort_by_suit: on
      stacking: on
      any_last_card: on
      reshuffle: off
      empty_stock_ends: on
      lowest_total_wins: on
      target: 500
    options: [hand_size, stacking, stack_on, wilds_cancel, any_last_card, reshuffle, sets, calling]
    presets:
      Strict: {stacking: false, any_last_card: false}
      Long: {reshuffle: true, wilds_cancel: true}
    cards:  # `not_last` counts only once `any_last_card` is off
      whot_one: {not_last: true, abilities: [{when: played, do: [play again]}]}
      whot_two: {not_last: true, abilities: [{when: played, do: [{draw: 2, to: next player}, {skip: 1}]}]}
      whot_five: {not_last: true, abilities: [{when: played, do: [{draw: 3, to: next player}, {skip: 1}]}]}
      whot_eight: {not_last: true, abilities: [{when: played, do: [{skip: 1}]}]}
      whot_fourteen: {not_last: true, abilities: [{when: played, do: [{draw: 1, to: other players}]}]}
      whot_wild: {not_last: true}
