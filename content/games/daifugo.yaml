# yaml-language-server: $schema=../schema/cards.json
games:
  daifugo:
    name: Daifugo
    about: "Japan's President, with runs, wild jokers, suit locks and revolutions."
    engine: climbing
    seats: 3-6
    usual_seats: 4
    minutes: 6
    deck: with_jokers
    menu_place: 11
    colour: "#ff8ad8"
    room: palace
    showcase: [3S, RJ, 8H]
    rules:
      whole_deck: on
      exchange: on
      runs: on
      suited_runs: on
      two_in_runs: on
      same_count: on
      bombs: off
      suit_lock: on
      revolution: on
      eight_clears: on
    options: [exchange, runs, two_in_runs, largest_set, bombs, suit_lock, revolution, run_revolution, eight_clears,
              only_sets_act, pass_locks, equal_skips, two_finish_loses]
    presets:
      Gentle: {exchange: off, suit_lock: off, revolution: off}
      Strict: {pass_locks: on, two_finish_loses: on, only_sets_act: on}
      Upheaval: {run_revolution: on, largest_set: 6, equal_skips: on}
    cards:
      black_joker: {wild: true, strength: 16}
      red_joker: {wild: true, strength: 16}
      three of spades: {beats_joker: true}
      eight: {abilities: [{when: played, if: {option: eight_clears}, do: [clear]}]}
