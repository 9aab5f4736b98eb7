# The log's line for each event, by its class. The blanks are the event's fields, and any facts that its
# engine's description adds. game/logic/wording.py explains the templates.

# Any game.
Dealt: The cards are dealt
TurnedUp: The {title} is turned up
Played: ["{seat:who} plays {title}", {if: choice, then: " and names {choice}"}]
Passed: "{seat:who} passes"
Drew: ["{seat:who} ", {if: forced, then: must draw, else: draws}, " {count:#card}"]
Gave:
  if: is_stolen
  then: "{to:who} steals {count:#card} from {seat:who}"
  else: "{seat:who} gives {to:who} {count:#card}"
DiscardedCards: "{seat:who} discards {cards:#card}"
Peeked: ["{seat:who} looks at ", {if: is_stock, then: "the top of the stock", else: "{at:who}'s hand"}]
Revealed: "{seat:who} shows their hand"
DrawnCardActs: "{seat:who} has drawn {title:a}, which acts at once"
MustMissTurns: "{seat:who} will lose {count:#turn}"
Skipped: "{seat:who} is skipped"
Reversed: Play changes direction
Cleared: "The pile clears: {leader:who} leads"
SwappedHands: "{routes[0][0]:who} swaps hands with {routes[0][1]:who}"
PassedHands: Everyone passes their hand along
DiscardedSuit: "{seat:who} discards {cards:#card}: all their {suit}"
KeptTurn: "{seat:who} plays again"
Refilled: The pile is shuffled into a new stock
WentOut: "{seat:who} is out and comes {place:ordinal}"

# The climbing games.
SuitsLocked: The trick is locked to {suits:and}
Revolted: {if: upside_down, then: "Revolution: low cards beat high", else: The ranks are back in order}

# The matching games.
Buried: The {title} is turned up, and goes under the stock
SuitNamed: {if: for_roulette, then: "{seat:who} names {suit}", else: "The {kind} is now {suit}"}
CalledOut: "{seat:who} calls {call}!"
Caught: "{by:who} catches {seat:who}, who did not call {call}"
PenaltyCancelled: "{seat:who} cancels a penalty of {count:#card}"
PenaltyMounted: "{seat:who} faces {total:#card}"
Challenged:
  - "{seat:who} challenges: {accused:who} "
  - {if: guilty, then: "was bluffing, and held {colour}", else: "held no {colour}"}
JumpedIn: "{seat:who} jumps in"
SkippedEveryone: "Everyone else is skipped: {seat:who} plays again"
RouletteBegan: "{seat:who} faces the roulette"
ShuffledHands: All hands are shuffled together and dealt out again
KnockedOut: "{seat:who} is knocked out with {cards:#card}"
DrewNothing: "{seat:who} finds nothing to draw"
RanDry: ["The stock has run out: ", {if: totals, then: the lowest total wins, else: fewest cards wins}]
Stalled:
  - {if: too_long, then: The deal has gone on too long, else: There is nothing left to draw}
  - ": the cards in hand decide it"

# Tricks.
ShowedTrumps:
  - {if: is_held, then: "{seat:who} shows the {title}", else: "The {title} is turned up"}
  - {if: suit, then: ": trumps are {suit}", else: ": no suit is trumps"}
SetAside: "{seat:who} sets aside {count:#card} for {to:who}"
Received: "{seat:who} gets {count:#card} from {giver:who}"
BidTricks: "{seat:who} bids {tricks}"
BrokeSuit: "From now on {suits:and} may be led"
TookTrick: "{seat:who} takes the trick"
ShotMoon: ["{who} ", {if: many, then: shoot, else: shoots}, " the moon"]

# Landlord.
Bid: ["{seat:who} ", {by: verb, bid: "bids {stake}", call: calls landlord, rob: robs the landlord}]
Redealt: "Everyone passed: a new deal, and {first_bidder:who} bids first"
TookKitty:
  - "{seat:who} "
  - {if: forced, then: must be the landlord, else: is the landlord}
  - {if: names, then: " and takes the kitty: {names:each}"}
WildRankDrawn: "{name:plural} are wild"
RaisedStake: ["{seat:who} ", {by: verb, double: doubles, redouble: redoubles}]
ShowedHand: "{seat:who} plays face up"
DeclinedRaise: ["{seat:who} does not ", {by: verb, double: double, redouble: redouble, show: play face up}]
Doubled: The stake doubles to {stake}
Sprang: ["Spring: ", {if: landlord_won, then: the peasants never played, else: the landlord played only once}]
SideWon: [{if: landlord_won, then: The landlord wins, else: The peasants win}, ", at a stake of {stake}"]

# Make 24.
Hinted: "{seat:who} takes a hint, and will score 0: {hint}"
Answered:
  if: skipped
  then: "{seat:who} skips. One way: {working}"
  else:
    - "{seat:who} finds {working} in {time}: "
    - {if: base, then: "{base:#point}{extras}", else: "no points, after a hint"}

# Sorcery.
Swapped: ["{seat:who} ", {if: count, then: "swaps {count:#card}", else: keeps the opening hand}]
TurnBegan: "{seat:who} begins turn {number}"
TurnEnded: ["{seat:who} ", {if: forced, then: has no moves left this turn, else: ends the turn}]
Cast: ["{seat:who} plays {name}", &on {if: target, then: " on {target}"}]
Discarded: "{seat:who} discards {name}"
MagicChanged:
  - "{seat:who} "
  - {if: paid, then: pays, else: &gains {if: is_gain, then: gains, else: loses}}
  - " {size} magic"
PlayerDamaged: ["{seat:who} loses {amount} life", {if: fatigue, then: " to fatigue"}]
PlayerHealed: "{seat:who} heals {amount}"
Triggered: "{seat:who}'s {name} triggers"
Entered:
  - "{minion.name} "
  - {by: how, played: enters, summoned: is summoned, revived: rises}
  - " for {minion.seat:who}"
Left:
  - "{minion.name} "
  - {by: how, died: dies, destroyed: is destroyed, exiled: is exiled, returned: "returns to {minion.seat:who}'s hand"}
Reclaimed: "{name} returns from the graveyard to {seat:who}'s hand"
Attacked: "{minion.name} attacks {target}"
Used: ["{minion.name} uses its ability", *on]
MinionDamaged: "{minion.name} takes {amount} damage"
Shielded: "{minion.name}'s shield takes the damage, and breaks"
MinionHealed: "{minion.name} heals {amount}"
MinionChanged: ["{minion.name} ", {if: changes, then: "{changes:and}", else: looks no different}]
Enchanted: "{minion.name} is enchanted with {name}"
Disenchanted: "{minion.name} loses {name}"
Transformed: "{old_name} turns into {minion.name:a}"
ChangedSides: "{minion.seat:who} takes control of {minion.name}"
RitualBegan: "{ritual.name} begins with {ritual.charges:#charge}"
RitualCharged: ["{ritual.name} ", *gains, " {size:#charge}"]
RitualEnded: "{ritual.name} ends"
TriggersDropped: "After {fired:,} triggers the rest are dropped: {culprits:and}"
Deadlocked: After {most_turns} turns each, the duel is a draw
Defeated:
  if: both
  then: "Both players fall: the duel is a draw"
  else: ["{seats[0]:who} ", {if: forfeit, then: forfeits, else: is defeated}]
