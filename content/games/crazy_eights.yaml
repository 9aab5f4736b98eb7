# yaml-language-server: $schema=../schema/cards.json
games:
  crazy_eights:
    name: Crazy Eights
    about: Match the suit or the rank, and save a wild card for when you are stuck.
    engine: crazy_eights
    seats: 2-5
    usual_seats: 3
    minutes: 3
    deck: standard
    menu_place: 2
    colour: "#35e0ff"
    showcase: [5C, 8S, 8H]
    options: [rank_survives, draw_until_playable, reshuffle, action_cards, penalty_scoring]
    presets:
      Classic: {rank_survives: false, draw_until_playable: true, penalty_scoring: true}
      Party: {action_cards: true, reshuffle: true}
    cards_give_way: true
    cards:
      eight: {wild: true}
      queen: {abilities: [{when: played, if: {option: action_cards}, do: [{skip: 1}]}]}
      ace: {abilities: [{when: played, if: {option: action_cards}, do: [reverse]}]}
      two: {abilities: [{when: played, if: {option: action_cards}, do: [{draw: 2, to: next player}]}]}
