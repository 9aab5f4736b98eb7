seats: 3
setup:
  hands:
    - 3S 4H 5D 6C 9S 9H JS JH QS QH QD AS
    - 3H 3D 4S 4D 6H 7D 8H 10S KS KH AD BJ
    - 5S 5H 6S 7H 8D 9C 10H 3C 8S JC AH 2D
  kitty: 7S 9D QC
steps:
  - say: Welcome to Landlord! One player is the landlord, against the other two, the peasants. Whoever plays all their cards first wins for their side.
    show: rivals
  - say: Only a card's number or letter counts. From low to high they run 3 to 10, then Jack, Queen, King, Ace, 2 and the two jokers.
  - say: You bid to be the landlord, who takes these three extra cards. The bid is the stake, the points you play for. Nobody can top a 3, so bid 3.
    show: kitty
    play: bid 3
    nudge: This hand is strong enough for the top bid. Press Bid 3.
  - say: You go first. Play one card, two or three alike, or five or more in a row. Pick 3, 4, 5, 6 and 7, then press Play.
    play: 3 4 5 6 7
    nudge: That is allowed, but get rid of your low cards first. Pick 3, 4, 5, 6 and 7.
    then: [pass, 6 7 8 9 10]
  - say: To follow, play the same shape but higher, as Owl did. You have no higher five in a row, so pass.
    play: pass
    nudge: Well spotted! But save that bomb for later. Press Pass.
    then: [pass, 5 5]
  - say: Two passes clear the table, so Owl began again with a pair of 5s. Beat it with your two Jacks, marked J.
    play: J J
    nudge: Keep your bigger sets whole. Pick both Jacks, then press Play.
    then: [K K, pass]
  - say: Four of a kind is a bomb. It beats any other shape and doubles the stake. Only a higher bomb or both jokers can top it. Play your Queens!
    play: Q Q Q Q
    nudge: This is the moment. Pick all four Queens, then press Play.
    then: [pass, pass]
  - say: Both passed, so you begin again. Three of a kind may carry one spare card or a pair along. Play all four cards to win!
    play: 9 9 9 A
    nudge: You can go out in one play. Pick the three 9s and the Ace.
farewell: You won, so both peasants pay you the stake! When you are a peasant, help your partner, since either of you going out wins for both.
