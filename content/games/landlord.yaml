# yaml-language-server: $schema=../schema/cards.json
games:
  landlord:
    name: Landlord
    about: "Dou Dizhu: bid for the kitty, then shed runs and bombs, one against the rest."
    engine: landlord
    seats: 3-4
    usual_seats: 3
    minutes: 4
    deck: landlord
    menu_place: 4
    colour: "#ff9142"
    room: teahouse
    showcase: [AS, BJ, RJ]
    options: [bidding, spring, distinct_kickers, doubling, open_hand, wild_rank]
    presets:
      Call and rob: {bidding: call}
      Strict: {spring: false, distinct_kickers: true}
      High stakes: {bidding: call, doubling: true, open_hand: true}
      Wild cards: {wild_rank: true}
