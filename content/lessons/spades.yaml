seats: 4
setup:
  hands:
    - AH 3D 4C 2S AS
    - 5H AD 9D 5S 6C
    - KH 4D 10D 3S 2C
    - 6H 7D 8D 9S AC
steps:
  - say: Welcome to Spades! Everyone plays one card, and the best card takes all four. That is a trick. The player opposite is your partner.
    show: partner
  - say: You must follow the suit of the first card if you can, and Aces are high. Spades are trumps, so any spade beats every other suit.
    show: trumps
  - say: First, bid the tricks that you expect to take. Each is worth 10, won or lost. Two Aces and a spare trump should make three, so bid 3.
    show: hand
    play: bid 3
    nudge: Count again. Each Ace should win, and so should the small spade. Bid 3.
    then: [bid 1, bid 0, bid 1]
  - say: Your partner bid nil, which wins 100 if they take no trick at all. Lead your Ace of hearts, so that they can drop a high heart under it.
    show: tricks
    play: AH
    nudge: That is allowed, but your Ace of hearts keeps your partner safe.
    then: [5H, KH, 6H]
  - say: There goes their King. You lead again, but spades may not be led until one has been played. Lead your 3 of diamonds.
    play: 3D
    nudge: Lead the diamond. With none left, you can trump the next one.
    then: [AD, 4D, 7D, 9D, 10D, 8D]
  - say: Your partner's 10 is winning, which would ruin their nil! You have no diamonds, so you may play anything. Rescue them as cheaply as you can.
    show: pile
    play: 2S
    unaided: true
    nudge: Even the 2 of spades beats every diamond. Trump with it.
  - say: Now a spade has been played, so they may be led. Your Ace makes the third trick of your bid.
    play: AS
    nudge: Make sure of your bid first. Lead the Ace of spades.
    then: [5S, 3S, 9S]
  - say: Tricks over your bid score only 1, and every tenth one costs 100. So lose this one gladly.
    play: 4C
    nudge: Play your 4 of clubs.
    then: [6C, 2C, AC]
farewell: That is 30 for your bid and 100 for the nil! A real deal has thirteen tricks, and the first side to reach 500 wins.
