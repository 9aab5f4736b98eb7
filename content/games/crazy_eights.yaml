# yaml-language-server: $schema=../schema/cards.json
games:
  crazy_eights:
    name: Crazy Eights
    about: Match the suit or the rank, and save a wild card for when you are stuck.
    engine: matching
    seats: 2-5
    usual_seats: 3
    minutes: 3
    deck: standard
    menu_place: 2
    colour: "#35e0ff"
    room: diner
    showcase: [5C, 8S, 8H]
    rules:
      rank_survives: on
      reverse_skips: off
      must_lead: off
      play_drawn_card: off
      reshuffle: off
      most_reshuffles: 2
      empty_stock_ends: on
      calling: off
      last_card_acts: off
      penalty_scoring: off
    options:
      [rank_survives, draw_until_playable, reshuffle, action_cards, penalty_scoring,
       hand_size, stacking, calling, sets, play_drawn_card, open_hands]
    presets:
      Classic: {rank_survives: false, draw_until_playable: true, penalty_scoring: true}
      Party: {action_cards: true, reshuffle: true}
    cards_give_way: true
    cards:
      eight: {wild: true}
      queen: {abilities: [{when: played, if: {option: action_cards}, do: [{skip: 1}]}]}
      ace: {abilities: [{when: played, if: {option: action_cards}, do: [reverse]}]}
      two: {abilities: [{when: played, if: {option: action_cards}, do: [{draw: 2, to: next player}]}]}
