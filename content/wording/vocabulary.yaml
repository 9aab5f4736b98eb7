# The words that abilities are written in, and what each says on a card. game/logic/kernel/vocabulary.py
# explains the fields and the blanks. What a word does is up to the engines that take it.

keywords:
  guard: Enemies must attack a guard while there is one.
  rush: It has an action on the turn it enters.
  drain: The damage it deals in a fight heals its owner.
  venom: A minion that it damages in a fight dies.

counts:
  friendly minions: {one: friendly minion, each: friendly minion, having: "you have {} minions"}
  enemy minions: {one: enemy minion, each: enemy minion, having: "the enemy has {} minions"}
  cards in hand: {one: card in hand, each: card in your hand, having: "you hold {} cards"}
  fallen minions: {one: fallen minion, each: minion in your graveyard, having: "your graveyard has {} minions"}
  charges: {one: charge, each: charge on your ritual, having: "your ritual has {} charges"}
  magic: {one: magic, each: magic you have, having: "you have {} magic"}
  life: {one: life, each: life you have, having: "you have {} life"}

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
  magic:
    says: [&gains {if: negative, then: "{to} lose{s}", else: "{to} gain{s}"}, " {size} magic"]
    takes: change
    reaches: [player]
    scales: true
  damage:
    says: deal {n} damage to {to}
    takes: number
    to: enemy
    reaches: [minion, player]
    scales: true
  heal:
    says: "{to} heal{s} {n}"
    takes: number
    reaches: [minion, player]
    scales: true
  gain:
    says: ["{to} ", {if: lasting, then: "{have}", else: {if: minus, then: "get{s}", else: "gain{s}"}}, " {pair}"]
    takes: pair
    example: +1/+2
    to: self
    reaches: [minion]
    lasting: true
    scales: true
  give:
    says: {if: lasting, then: "{to} {have} {what}", else: "{to} gain{s} {what}"}
    takes: keyword
    example: guard
    to: self
    reaches: [minion]
    lasting: true
  actions:
    says:
      - "{to} {have} "
      - {if: negative, then: "{size:#fewer action}", else: "{size:#more action}"}
      - {if: lasting, then: " each turn"}
    takes: change
    to: self
    reaches: [minion]
    lasting: true
  multiply:
    says: "{to} {have} ×{n}/×{defence}"
    takes: pair
    example: 2/2
    to: self
    reaches: [minion]
    once: false
    lasting: true
  surcharge:
    says: ["{to} pay{s} {size} ", {if: negative, then: less, else: more}, " for activated abilities"]
    takes: change
    to: self
    reaches: [minion]
    once: false
    lasting: true
  silence:
    says: "{to} {have} no activated or triggered abilities"
    to: self
    reaches: [minion]
    once: false
    lasting: true
  destroy:
    says: destroy {to}
    to: chosen minion
    reaches: [minion, ritual]
  return:
    says: {if: to_one_minion, then: "return {to} to its owner's hand", else: "return {to} to hand"}
    to: chosen minion
    reaches: [minion]
  disenchant:
    says: "{to} lose{s} {its} newest enchantment"
    to: chosen minion
    reaches: [minion]
  take control:
    says: take control of {to}
    to: chosen enemy minion
    reaches: [minion]
  transform:
    says: turn {to} into {what:a}
    takes: card
    example: a minion's id
    to: chosen minion
    reaches: [minion]
  summon:
    says:
      - {if: to_you, then: "summon ", else: "{to} summon{s} "}
      - {if: one, then: "{what:a}", else: "{n} {what:plural}"}
    takes: card
    example: a minion's id
    reaches: [player]
    scales: true
    repeats: true
  revive:
    says: ["revive your last ", {if: one, then: fallen minion, else: "{n} fallen minions"}, " with 1 defence"]
    takes: number
  charge:
    says: [*gains, " {size:#charge}"]
    takes: change
    to: your ritual
    reaches: [ritual]
    scales: true
