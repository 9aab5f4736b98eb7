# The words that only a duel's abilities use. They add to vocabulary.yaml.

triggers:
  activated:
  always:
  enters: minions
  leaves: minions
  dies: minions
  attacks: minions
  is damaged: minions
  survives damage: minions
  turn starts: players
  turn ends: players
  spell is played: players

keywords:
  guard: Enemies must attack a guard while there is one.
  rush: It has an action on the turn it enters.
  drain: The damage it deals in a fight heals its owner.
  venom: A minion that it damages in a fight dies.
  shield: It ignores the next damage that it would take.
  pacifism: It cannot attack, but it strikes back and may use abilities.

counts:
  friendly minions: {one: friendly minion, each: friendly minion, having: "you have {} minions"}
  enemy minions: {one: enemy minion, each: enemy minion, having: "the enemy has {} minions"}
  fallen minions: {one: fallen minion, each: minion in your graveyard, having: "your graveyard has {} minions"}
  charges: {one: charge, each: charge on your ritual, having: "your ritual has {} charges"}
  magic: {one: magic, each: magic you have, having: "you have {} magic"}
  life: {one: life, each: life you have, having: "you have {} life"}
  its attack: {one: its attack, each: point of its attack, having: "it has {} attack"}

verbs:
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
  exile:
    says: exile {to}
    to: chosen minion
    reaches: [minion]
  freeze:
    says: freeze {to}
    to: chosen minion
    reaches: [minion]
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
