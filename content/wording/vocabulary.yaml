# The words that abilities are written in at card tables, and what each says on a card. Duels share some, and
# add duel_vocabulary.yaml. game/logic/kernel/vocabulary.py explains the fields and the blanks. What a word does
# is up to the engines that take it.

triggers:
  played:

counts:
  cards in hand: {one: card in hand, each: card in your hand, having: "you hold {} cards"}

verbs:
  draw:
    says: "{to} draw{s} {n:#card}"
    takes: number
    reaches: [player]
    round_a_table: true
    scales: true
  skip:
    says: {if: one, then: the next player is skipped, else: "{n} players are skipped"}
    takes: number
  reverse:
    says: play changes direction
  clear:
    says: the pile clears and you lead again
  swap hands:
    says: you swap hands with a player you choose
    to: chosen player
  pass hands:
    says: everyone passes their hand along
    to: next player
  discard colour:
    says: you discard every card of its suit or colour
  play again:
    says: you play again
  skip everyone:
    says: everyone else is skipped
  shuffle hands:
    says: all hands are shuffled together and dealt out evenly
  roulette:
    says: the next player names a suit or colour, draws until it comes and is skipped
  cancel:
    says: it cancels any penalty
  cancel own rank:
    says: it cancels a penalty from its own rank
  discard:
    says: "{to} discard{s} {n:#random card}"
    takes: number
    reaches: [player]
    scales: true
