examples: bid 2, call, rob, 9 9 9 4, 3 4 5 6 7, BJ RJ, pass

rules:
  - One landlord plays against two peasants, and the first player out wins for their side. Each is dealt 17
    cards, and three lie in the kitty. From low to high they run {ladder}. BJ and RJ are the black and red
    jokers. Suits do not matter.
  - if: by_points
    then: Bid 1, 2 or 3 to be the landlord, each bid higher than the last, or pass; a passer may bid later.
      The auction ends on a 3, or on two passes in a row after a bid. The winning bid is the stake.
    else: "Call to be the landlord at a stake of 1, or pass. Each seat that has not passed may then rob once,
      doubling the stake: the caller last, and only if robbed. The last to call or rob is the landlord."
  - If all three pass, the cards are dealt again; the third time in a row, the first bidder is landlord at 1.
    After each deal or redeal, the next seat bids first.
  - The landlord shows the kitty, takes it and leads. Follow with the same kind and length at a higher rank,
    or pass; a passer may play later. Two passes clear the table, and the leader may not pass.
  - Play a single, a pair or a trio; a straight of five or more; a run of three or more pairs; or a plane of
    two or more trios in a row. Runs stay within {run_span}, and a play has at most {most_cards} cards.
  - - "A trio may carry a single or a pair as a kicker, and a plane one single for each trio or one pair for
      each. Four of a rank may carry two singles or two pairs, and is then no bomb. Kickers do not count
      toward a play's rank, and never share one with its body. Pair kickers differ. "
    - if: distinct_kickers
      then: Single kickers differ in rank too, and are never both jokers.
      else: Single kickers may repeat, but never include both jokers, four of a rank, or a trio that would
        lengthen the plane.
  - Four of a rank is a bomb, which beats all but a higher bomb and the rocket. The two jokers are the
    rocket, which beats all.
  - - The stake doubles for each bomb and rocket
    - if: spring
      then: ", and once more for a spring: the peasants never played, or the landlord played only once"
    - . Each peasant wins or pays the stake, and the landlord twice it. All hands are shown at the end.

kind: climbing

options:
  bidding:
    title: Bidding
    about: Bid 1, 2 or 3 points; or call, and let the others rob you to double the stake.
  spring:
    title: Spring
    about: The stake doubles if the peasants never play, or the landlord plays only once.
  distinct_kickers:
    title: Distinct kickers
    about: Single kickers must all differ in rank.

plays:
  bid: {label: "Bid {choice}"}
  call: {label: Call}
  rob: {label: Rob}
  single:
    label: Single {name}
    title: a single {name}
  pair:
    label: Pair of {name:plural}
    title: a pair of {name:plural}
  trio:
    label: Trio of {name:plural}
    title: a trio of {name:plural}
  trio with a single:
    label: Trio of {name:plural} with a single
    title: a trio of {name:plural} with a single
  trio with a pair:
    label: Trio of {name:plural} with a pair
    title: a trio of {name:plural} with a pair
  straight:
    label: Straight from {name} to {last}
    title: a straight from {name} to {last}
  pair run:
    label: Pair run from {name} to {last}
    title: a pair run from {name} to {last}
  plane:
    label: Plane from {name} to {last}
    title: a plane from {name} to {last}
  plane with singles:
    label: Plane from {name} to {last} with singles
    title: a plane from {name} to {last} with singles
  plane with pairs:
    label: Plane from {name} to {last} with pairs
    title: a plane from {name} to {last} with pairs
  four with two singles:
    label: Four {name:plural} with two singles
    title: four {name:plural} with two singles
  four with two pairs:
    label: Four {name:plural} with two pairs
    title: four {name:plural} with two pairs
  bomb:
    label: Bomb of {name:plural}
    title: a bomb of {name:plural}
  rocket:
    label: Rocket
    title: the rocket
