# yaml-language-server: $schema=../schema/cards.json
games:
  mau_mau:
    name: Mau-Mau
    about: The German Crazy Eights, with a short pack and 7s that pile up.
    engine: matching
    seats: 2-5
    usual_seats: 3
    minutes: 3
    deck: short_32
    menu_place: 13
    colour: "#ffb347"
    room: parlour
    showcase: [7H, JC, 8D]
    rules: {hand_size: 5, stacking: on, call: Mau, target: 500}
    options: [hand_size, stacking, calling, wilds_cancel, play_after_penalty, opening_card_acts]
    presets:
      Gentle: {wilds_cancel: true, play_after_penalty: true, calling: false}
    cards:
      seven: {points: 20, abilities: [{when: played, do: [{draw: 2, to: next player}, {skip: 1}]}]}
      eight: {points: 20, abilities: [{when: played, do: [{skip: 1}]}]}
      jack: {points: 50, wild: true, not_on: jack}
