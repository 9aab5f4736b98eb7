seats: 4
rules: {hand_size: 5}
setup:
  hands:
    - AS 4S 3D 9H AH
    - 5S 10S AD KD 6H
    - 6S KS 5D 7D 8C
    - 7S 9S 6D 10D 4H
steps:
  - say: Welcome to Whist! Everyone plays one card, and the best card takes all four. That is a trick. The player opposite is your partner.
    show: partner
  - say: You lead, which means you play first. The others must play the same suit if they can, and Aces are highest. Lead your Ace of spades.
    show: hand
    play: AS
    nudge: That is allowed, but start with a sure thing. Lead the Ace of spades.
    then: [5S, 6S, 7S]
  - say: You took the trick, so you lead again. Your partner's tricks count as yours, so you need not win them all. Lead your 4 of spades.
    show: tricks
    play: 4S
    nudge: Keep that for later. Lead the 4 of spades, and see what your partner can do.
    then: [10S, KS, 9S, 5D, 6D]
  - say: Your partner's King won, and they have led a diamond. You hold one, so you must follow suit. Play your 3.
    play: 3D
    nudge: Play your 3 of diamonds.
    then: [AD, KD, 7D, 10D]
  - say: The dealer showed a heart, so hearts are trumps in this deal. Any trump beats every card of the other suits.
    show: trumps
  - say: Diamonds again, and you have none, so you may play anything. Beat that King with your lower trump.
    play: 9H
    unaided: true
    nudge: That wins too, but the 9 of hearts is enough. Save your Ace.
  - say: Nothing beats the Ace of trumps. Take the last trick!
    play: AH
    nudge: Play your Ace of hearts.
    then: [6H, 8C, 4H]
farewell: Your side took four tricks of five! A real deal has thirteen, and each trick past six scores 1. The first side to reach 5 wins.
