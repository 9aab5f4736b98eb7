# yaml-language-server: $schema=../schema/cards.json
games:
  tien_len:
    name: Tien Len
    about: "Vietnam's game of sets and runs, where even a mighty 2 can be chopped."
    engine: climbing
    seats: 2-4
    usual_seats: 4
    minutes: 5
    deck: standard
    menu_place: 12
    colour: "#d4f25a"
    room: beach
    showcase: [3S, 4C, 5D]
    rules:
      hand_size: 13
      titles: off
      lowest_leads: on
      runs: on
      pair_runs: on
      same_count: on
      suits_rank: on
      suit_order: spades clubs diamonds hearts
      bombs: off
      chops: on
      pass_locks: on
    options: [winner_leads, pass_locks, suited_runs, two_in_runs, chops, four_chops_pair, five_pairs_chop,
              two_finish_loses, first_out_wins, scoring]
    presets:
      Big chops: {winner_leads: on, four_chops_pair: on, five_pairs_chop: on}
      Count the cards: {winner_leads: on, first_out_wins: on, scoring: cards}
