# yaml-language-server: $schema=../schema/cards.json
games:
  president:
    name: President
    about: Beat the pile and shed your hand. First out rules; last out is Scum.
    engine: climbing
    seats: 3-8
    usual_seats: 4
    minutes: 5
    deck: standard
    menu_place: 1
    colour: "#ffc83d"
    room: palace
    showcase: [KS, KH, 2D]
    options: [same_count, exchange, equal_skips, pass_locks, revolution, eight_clears, two_finish_loses, whole_deck,
              runs, suited_runs, pair_runs, five_card_hands, suits_rank, suit_lock, lowest_leads, first_out_wins, hand_size]
    presets:
      Classic: {same_count: true, exchange: true, whole_deck: true}
      Party: {exchange: true, equal_skips: true, revolution: true}
      Cut-throat:
        same_count: true
        exchange: true
        pass_locks: true
        revolution: true
        eight_clears: true
        two_finish_loses: true
        whole_deck: true
    cards_give_way: true
    cards:
      eight: {abilities: [{when: played, if: {option: eight_clears}, do: [clear]}]}
      two: {trump: true, abilities: [{when: played, do: [clear]}]}
