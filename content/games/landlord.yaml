engine: landlord
title: Landlord
blurb: "Dou Dizhu: bid for the kitty, then shed runs and bombs, one against two."
seats: 3
usual_seats: 3
deck: landlord
menu_place: 4
colour: "#ff9142"
showcase: [AS, BJ, RJ]
presets:
  Call and rob: {bidding: call}
  Strict: {spring: false, distinct_kickers: true}
