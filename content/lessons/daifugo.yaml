seats: 3
setup:
  hands:
    - 3S 4C 4H 5H 6H 7D 8C 10S 10H 10C QD BJ
    - 5S 9D KS RJ
    - 3C 6D 9H KC AH
steps:
  - say: Welcome to Daifugo! Take turns to beat the pile, and be first to run out of cards. They rise from 3 to Ace, then 2, and jokers are highest of all.
    show: hand
  - say: You lead, so you may play a card, a set of one rank, or a run of three or more in one suit. Pick the 4, 5 and 6 of hearts, then press Play.
    play: 4H 5H 6H
    nudge: That is allowed, but try the run. Pick the three hearts in a row.
    then: [pass, pass]
  - say: Only a higher run of three could follow that, and nobody had one. So you lead again. Play your 7 of diamonds.
    play: 7D
    nudge: Keep that for later. Lead the 7 of diamonds.
    then: [9D, pass]
  - say: Two diamonds running! That locks the trick, so only diamonds may follow until the pile clears. Play your Queen.
    show: pile
    play: QD
    nudge: Keep the others. Follow the lock with your Queen of diamonds.
    then: [RJ, pass]
  - say: A joker takes any suit, and alone it beats every card but one. The humble 3 of spades fells it, lock or no lock. Play it!
    show: pile
    play: 3S
    nudge: No need to pass. Play your 3 of spades.
  - say: That clears the pile, too. Lead your 4.
    play: 4C
    nudge: Get rid of the low card first. Lead your 4.
    then: [5S, 6D]
  - say: An 8 clears the pile at once, before anyone can answer. Play yours to win the lead back.
    show: pile
    play: 8C
    nudge: That would give the others a turn. Play your 8.
  - say: With other cards a joker is wild. Four of a rank makes a revolution, where low beats high. Go out in style, with three 10s and the joker!
    play: 10S 10H 10C BJ
    nudge: Pick all four cards, then press Play.
    then: [pass, pass, KS]
farewell: You are President! In the next deal you lead, and Scum must give you their two best cards for any two of yours.
