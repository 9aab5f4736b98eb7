seats: 3
setup:
  hands:
    - 4S 5H 5C 8D QS 2H
    - 7D 9S 9H 10C KS KD AC
    - 3C 6D 10H JS JD
steps:
  - say: Welcome to President! These cards are your hand, which only you can see. You take turns to play them onto a pile. Be the first with none left!
    show: hand
  - say: Only a card's number or letter counts. That is its rank. From low to high they run 3 to 10, then Jack, Queen, King, Ace and last of all 2.
    show: hand
  - say: The pile is empty, so you lead, which means you start it with anything. Low cards are hard to shed later. Pick your 4, then press Play.
    play: 4S
    nudge: That is allowed, but start low. Pick just the 4, then press Play.
    then: [7D, 10H]
  - say: Each play must beat the one before. A 10 is on top, so play your Queen, marked Q.
    show: pile
    play: QS
    nudge: That works too, but keep it for later. Beat the 10 with your Queen.
    then: [AC, pass]
  - say: An Ace! But more cards of one rank always beat fewer, however low they are. Pick both 5s and play them.
    show: pile
    play: 5H 5C
    nudge: Try the pair first. Pick both 5s, then press Play.
    then: [9S 9H, JS JD]
  - say: Can't beat it, or don't want to? Pass. You may still play when your turn comes round again.
    show: pile
    play: pass
    nudge: Hold on to that for one more turn. Press Pass.
    then: [KS KD, pass]
  - say: Now your secret weapon. A 2 beats anything except four of a kind, which is a bomb. It clears the pile, too. Play it!
    play: 2H
    nudge: No need to pass this time. Play your 2.
  - say: You cleared the pile, so you lead again. You also lead when everyone passes on your play. Go out with your last card!
    play: 8D
    nudge: Play your 8.
    then: 10C
farewell: First out is President, and that's you! The last one holding cards is Scum. In the next deal, the President leads.
