examples: bid 2, call, rob, 9 9 9 4 4, 3 4 5 6 7, BJ RJ, pass

rules:
  - - "One landlord plays against "
    - {if: two_packs, then: "three peasants, with two packs", else: two peasants}
    - ", and the first player out wins for their side. Each is dealt {hand} cards, and {kitty} lie in the kitty.
      From low to high they run {ladder}. BJ and RJ are the black and red jokers. Suits do not matter."
  - if: by_points
    then:
      - "Bid 1, 2 or 3 to be the landlord, each bid higher than the last, or pass; a passer may bid later.
        The auction ends on a 3, or on "
      - {if: two_packs, then: three, else: two}
      - " passes in a row after a bid. The winning bid is the stake."
    else: "Call to be the landlord at a stake of 1, or pass. Each seat that has not passed may then rob once,
      doubling the stake: the caller last, and only if robbed. The last to call or rob is the landlord."
  - If everyone passes, the cards are dealt again; the third time in a row, the first bidder is landlord at 1.
    After each deal or redeal, the next seat bids first.
  - - "The landlord shows the kitty, takes it and leads. Follow with the same kind and length at a higher rank,
      or pass; a passer may play later. "
    - {if: two_packs, then: Three, else: Two}
    - " passes clear the table, and the leader may not pass."
  - if: doubling
    then: Before the first lead, each peasant in turn may double their own stake, or pass. If any did, the
      landlord may redouble, which doubles it again for just those peasants.
  - if: open_hand
    then: Just before leading, the landlord may show their hand, or pass. A hand that is shown stays face up
      for the whole deal, and doubles everyone's stake.
  - Play a single, a pair or a trio; a straight of five or more; a run of three or more pairs; or a plane of
    two or more trios in a row. Runs stay within {run_span}, and a play has at most {most_cards} cards.
  - if: two_packs
    then: Two jokers are a pair only if they are of one colour. A trio may carry a pair as a kicker, and a plane
      one pair for each trio, but never the rocket. Nothing carries a single, and four of a rank carry nothing.
      Kickers do not count toward a play's rank, and differ from its body and from each other.
    else:
      - "A trio may carry a single or a pair as a kicker, and a plane one single for each trio or one pair for
        each. Four of a rank may carry two singles or two pairs, and is then no bomb. Kickers do not count
        toward a play's rank, and never share one with its body. Pair kickers differ. "
      - if: distinct_kickers
        then: Single kickers differ in rank too, and are never both jokers.
        else: Single kickers may repeat, but never include both jokers, four of a rank, or a trio that would
          lengthen the plane.
  - if: two_packs
    then: Four or more of a rank is a bomb, which beats any other kind of play. The longer bomb wins, and of two
      as long, the higher. All four jokers are the rocket, which beats all.
    else: Four of a rank is a bomb, which beats all but a higher bomb and the rocket. The two jokers are the
      rocket, which beats all.
  - if: wild_rank
    then:
      - "After the auction a rank is drawn to be wild. Beside natural cards, a wild card stands for any but a
        joker; by themselves, wild cards keep their own rank. A bomb that uses one is soft, and loses to any
        natural bomb"
      - {if: two_packs, then: ", however long. Four or more", else: ". Four"}
      - " wild cards beat every bomb, but not the rocket."
  - if: wild_rank
    then: If your cards can be read in two ways, you are asked which you mean. In a typed move, put the reading
      after the cards, such as "bomb", "trio" or "straight 4-8". Of two of a kind, the higher is taken unless
      you say otherwise.
  - - The stake doubles for each
    - {if: two_packs, then: " bomb of {doubling_bomb} or more cards and for the rocket", else: " bomb and rocket"}
    - if: spring
      then: ", and once more for a spring: the peasants never played, or the landlord played only once"
    - ". Each peasant wins or pays their stake, and the landlord "
    - {if: two_packs, then: all three, else: both}
    - " stakes. All hands are shown at the end."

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
    about: Single kickers must all differ in rank. With four players there are none.
  doubling:
    title: Doubling
    about: After the auction each peasant may double their own stake, and the landlord may then redouble.
  open_hand:
    title: Open hand
    about: The landlord may play face up, which doubles the stake.
  wild_rank:
    title: Wild rank
    about: A rank is drawn after the auction, and its cards stand for any but a joker.

chosen: ""

plays:
  bid: {label: "Bid {choice}"}
  call: {label: Call}
  rob: {label: Rob}
  double: {label: Double}
  redouble: {label: Redouble}
  show: {label: Show hand}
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
    label: ["Bomb of {name:plural}", &long {if: number, then: " ({number} cards)"}]
    title: ["a bomb of {name:plural}", *long]
  soft bomb:
    label: ["Soft bomb of {name:plural}", *long]
    title: ["a soft bomb of {name:plural}", *long]
  wild bomb:
    label: [Bomb of wild cards, *long]
    title: [a bomb of wild cards, *long]
  rocket:
    label: Rocket
    title: the rocket
