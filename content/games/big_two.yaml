# yaml-language-server: $schema=../schema/cards.json
games:
  big_two:
    name: Big Two
    about: Climb with singles, pairs and poker hands. Every card that you are caught with costs you.
    engine: climbing
    seats: 4
    minutes: 4
    deck: standard
    menu_place: 10
    colour: "#6fb7ff"
    room: teahouse
    showcase: [2D, 2H, 2S]
    rules:
      hand_size: 13
      titles: off
      lowest_leads: on
      largest_set: 3
      five_card_hands: on
      same_count: on
      suits_rank: on
      suit_order: diamonds clubs hearts spades
      bombs: off
      first_out_wins: on
      scoring: cards
      double_from: 10
      triple_from: 13
    options: [winner_leads, two_in_runs, same_kind, flush_by_suit, pass_locks, double_from, triple_from]
    presets:
      Winner stays on: {winner_leads: on, two_in_runs: on, flush_by_suit: on}
      High stakes: {pass_locks: on, double_from: 8, triple_from: 10}
