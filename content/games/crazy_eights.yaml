engine: crazy_eights
title: Crazy Eights
blurb: Match the suit or the rank, and save a wild card for when you are stuck.
seats: 2-5
usual_seats: 3
deck: standard
menu_place: 2
colour: "#35e0ff"
showcase: [5C, 8S, 8H]
presets:
  Classic: {rank_survives: false, draw_until_playable: true, penalty_scoring: true}
  Party: {action_cards: true, reshuffle: true}
