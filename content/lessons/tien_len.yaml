seats: 3
setup:
  hands:
    - 3S 4D 5C 6S 6C 7S 7D 8C 8H 10D JS JD KS
    - 4C 10H 2H
    - 5D 9C QH AD
steps:
  - say: Welcome to Tien Len! Take turns to beat the pile, and be first to run out of cards. They rise from 3 to Ace, and last of all 2.
    show: hand
  - say: The lowest card leads, and must be played. You hold it, the 3 of spades. Three or more in a row are a run, in any suits. Play your 3, 4 and 5.
    play: 3S 4D 5C
    nudge: That is allowed, but try just the 3, 4 and 5.
    then: [pass, pass]
  - say: Only a higher run of three could follow, so you lead again. Play your 10.
    play: 10D
    nudge: Keep your pairs together. Lead the 10.
    then: [10H, pass]
  - say: Between equal ranks the suit decides. They rise spades, clubs, diamonds, hearts, so that 10 beat yours. Answer with your King.
    show: pile
    play: KS
    nudge: Whoever passes is out of the trick, so stay in. Play your King.
    then: 2H
  - say: The highest card there is! But three pairs in a row chop a single 2, and so do four of a rank. Play your 6s, 7s and 8s.
    show: pile
    play: 6S 6C 7S 7D 8C 8H
    nudge: Chop it! Pick both 6s, both 7s and both 8s.
    then: pass
  - say: The other player had passed, and so was out of that trick. You lead. Go out with your Jacks!
    play: JS JD
    nudge: Pick both Jacks, then press Play.
    then: [pass, pass, 4C]
farewell: You are first out! The others play on for the places, and you score a point for each player that you beat.
