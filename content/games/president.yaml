engine: president
title: President
blurb: Beat the pile and shed your hand. First out rules; last out is Scum.
seats: 3-8
usual_seats: 4
deck: standard
menu_place: 1
colour: "#ffc83d"
showcase: [KS, KH, 2D]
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
