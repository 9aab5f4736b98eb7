# The words that abilities are written in at card tables, and what each says on a card. Duels share some, and
# add duel_vocabulary.yaml. game/logic/kernel/vocabulary.py explains the fields and the blanks. What a word does
# is up to the engines that take it.

triggers:
  played:
  drawn:
  last card:

counts:
  cards in hand: {one: card in hand, each: card in your hand, having: "you hold {} cards"}
  cards played: {one: card played, each: card played, having: "you play {} cards"}
  cards in pile: {one: card in pile, each: card in the pile, having: "the pile has {} cards"}
  cards in stock: {one: card in stock, each: card in the stock, having: "the stock has {} cards"}
  players: {one: player, each: player still in, having: "the deal still has {} players"}
  cards in next player's hand:
    one: card in next player's hand
    each: card in the next player's hand
    having: the next player holds {} cards
    whose: next player
  cards in previous player's hand:
    one: card in previous player's hand
    each: card in the previous player's hand
    having: the previous player holds {} cards
    whose: previous player
  cards in leading player's hand:
    one: card in leading player's hand
    each: card in the smallest other hand
    having: the smallest other hand has {} cards
    whose: leading other player
  cards in trailing player's hand:
    one: card in trailing player's hand
    each: card in the largest other hand
    having: the largest other hand has {} cards
    whose: trailing other player

verbs:
  draw:
    says: "{to} draw{s} {n:#card}"
    takes: number
    reaches: [player]
    seats: any
    scales: true
  skip:
    says: {if: one, then: the next player is skipped, else: "{n} players are skipped"}
    takes: number
  miss turn:
    says: ["{to} lose{s} ", {if: to_you, then: your, else: their}, " next ", {if: one, then: turn, else: "{n} turns"}]
    takes: number
    to: chosen player
    seats: any
  reverse:
    says: play changes direction
  clear:
    says: the pile clears and you lead again
    when: &by_playing [played, last card]
  swap hands:
    says: you swap hands with {to}
    to: chosen player
    seats: one other
  pass hands:
    says: everyone passes their hand along
    to: next player
  discard colour:
    says: you discard every card of its suit or colour
  play again:
    says: you play again
    when: *by_playing
  discard:
    says: "{to} discard{s} {n:#random card}"
    takes: number
    reaches: [player]
    seats: any
    scales: true
  discard chosen:
    says: ["{to} discard{s} {n:#card} of ", {if: to_you, then: your, else: their}, " choice"]
    takes: number
    seats: any
    scales: true
  give cards:
    says: you give {to} {n:#card} of your choice
    takes: number
    to: next player
    seats: others
    scales: true
  give random:
    says: you give {to} {n:#random card}
    takes: number
    to: next player
    seats: others
    scales: true
  steal:
    says: you steal {n:#random card} from {to}
    takes: number
    to: chosen player
    seats: others
    scales: true
  demand:
    says: "{to} give{s} you {n:#card} of their choice"
    takes: number
    to: chosen player
    seats: others
    scales: true
  peek:
    says: you look at the hand of {to}
    to: chosen player
    seats: others
  peek stock:
    says: ["you look at the top ", {if: one, then: card, else: "{n} cards"}, " of the stock"]
    takes: number
  reveal:
    says: ["{to} show{s} ", {if: to_you, then: your, else: their}, " hand for a round"]
    to: chosen player
    seats: any
  skip everyone:
    says: everyone else is skipped
    when: *by_playing
  shuffle hands:
    says: all hands are shuffled together and dealt out evenly
  roulette:
    says: the next player names a suit or colour, draws until it comes and is skipped
    when: *by_playing
  draw until colour:
    says: "{to} draw{s} until its suit or colour comes"
    to: next player
    seats: any
  cancel:
    says: it cancels any penalty
    when: [played]
  cancel own rank:
    says: it cancels a penalty from its own rank
    when: [played]
  flip ranks:
    says: the order of the ranks turns over until the pile clears
    when: *by_playing
