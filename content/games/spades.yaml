# yaml-language-server: $schema=../schema/cards.json
games:
  spades:
    name: Spades
    about: Bid the tricks that you and your partner will take. Spades are always trumps.
    engine: tricks
    seats: 4
    minutes: 5
    deck: standard
    menu_place: 8
    colour: "#8f9dff"
    room: parlour
    showcase: [QS, KS, AS]
    rules:
      target: 500
      partners: on
      trumps: spades
      trumps_wait: on
      trick_score: 0
      bidding: at_least
      nil: on
      bags: on
      low_score_loses: on
    options:
      - partners
      - trumps_wait
      - failed_bid
      - over_score
      - nil
      - nil_tricks
      - nils_together
      - bags
      - bags_carry
      - low_score_loses
      - first_moves_on
    presets:
      Cut-throat: {partners: off}
      Gentle: {failed_bid: nothing, nil_tricks: help, bags: off, low_score_loses: off}
    cards:
      two: {strength: 2}
