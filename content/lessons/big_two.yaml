seats: 4
setup:
  hands:
    - 3D 3S 4H 6H 8D 9H JH QH KS 2H 2S
    - 4D 4C 5C 6D 7H 8S 9C 10S KD AH
    - 3C 5D 7S 10D JS QC
    - 3H 4S 5H 6C 7D 8C 9D 10H JD QS
steps:
  - say: Welcome to Big Two! Take turns to beat the pile, and be first to run out of cards. They rise from 3 to Ace, and then comes the big 2.
    show: hand
  - say: Whoever holds the lowest card leads, and must play it. That is your 3 of diamonds. Pick both 3s, then press Play.
    play: 3D 3S
    nudge: That is allowed, but it splits a pair. Pick both 3s.
    then: [4D 4C, pass, pass]
  - say: A play is followed by as many cards, so only a higher pair beats this one. Play your 2s, which are the highest of all.
    show: pile
    play: 2H 2S
    nudge: Take the trick this time. Pick both 2s.
    then: [pass, pass, pass]
  - say: Everyone passed, so you lead again. Keep your five hearts together, and play the 8.
    play: 8D
    nudge: Lead the 8. You will want the others soon.
    then: [KD, pass, pass]
  - say: Between equal ranks the suit decides. They rise diamonds, clubs, hearts, spades, so your King beats this King.
    show: pile
    play: KS
    nudge: No need to pass. Play your King of spades.
    then: [AH, pass, pass]
  - say: Nothing of yours beats an Ace. Press Pass.
    show: pile
    play: pass
    nudge: Press Pass.
    then: [5C 6D 7H 8S 9C, pass, pass]
  - say: A straight! Five-card hands rise straight, flush, full house, four with a fifth, straight flush. Five hearts are a flush. Play them all.
    show: pile
    play: 4H 6H 9H JH QH
    nudge: Pick all five hearts, then press Play.
farewell: The first out collects a point for every card in the other hands. A hand of ten or more pays double, and all thirteen pay triple.
