seats: 3
setup:
  hands:
    - 3S 4H 5D 6C 9S 9H JS JH QS QH QD AS
    - 3H 3D 4S 4D 6H 7D 8H 10S KS KH AD BJ
    - 5S 5H 6S 7H 8D 9C 10H 3C 8S JC AH 2D
  kitty: 7S 9D QC
steps:
  - say: Welcome to Landlord! One player is the landlord, against the other two. Whoever plays all their cards first wins for their side.
    show: rivals
  - say: You bid to be the landlord, who takes these three extra cards. The bid is the stake, and 3 wins the auction at once. Bid 3.
    show: kitty
    play: bid 3
    nudge: This hand is strong enough for the top bid. Press Bid 3.
  - say: You lead. Play a single, a pair, three of a kind, or five or more in a row. Suits don't matter. Pick 3, 4, 5, 6 and 7, then press Play.
    play: 3 4 5 6 7
    nudge: That is allowed, but lose your low cards first. Pick 3, 4, 5, 6 and 7.
    then: [pass, 6 7 8 9 10]
  - say: To follow, play the same shape but higher, as Owl did. You have no higher five in a row, so pass.
    play: pass
    nudge: Well spotted! But save that bomb for later. Press Pass.
    then: [pass, 5 5]
  - say: Two passes cleared the table, and Owl led a pair. Ranks run from 3 up to Ace, then 2, then the jokers. Beat it with your Jacks.
    play: J J
    nudge: Keep your bigger sets whole. Pick both Jacks, then press Play.
    then: [K K, pass]
  - say: Four of a kind is a bomb. It beats any other shape and doubles the stake. Only a higher bomb or both jokers can top it. Play your Queens!
    play: Q Q Q Q
    nudge: This is the moment. Pick all four Queens, then press Play.
    then: [pass, pass]
  - say: Your lead again. Three of a kind may carry one spare card or a pair along. Play all four cards to win!
    play: 9 9 9 A
    nudge: You can go out in one play. Pick the three 9s and the Ace.
farewell: You won, so both peasants pay you the stake! When you are a peasant, help your partner, since either of you going out wins for both.
