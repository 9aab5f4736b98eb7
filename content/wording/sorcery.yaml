examples: play 1, play 2 1 3, play 2 2 r, use 1 2 p, use 1.2, attack 1, attack 1 2, end, forfeit
mulligan_examples: keep, swap 1 3

rules:
  - Each player has {life} life, {magic} magic, a deck and {full_hand} cards. Bring the other player's life to
    0 to win; if both fall at once it is a draw. Players take turns to start.
  - if: mulligan
    then: Before the first turn, each player may swap any cards of their hand for new ones, once. The old
      cards are then shuffled into the deck.
  - - if: refill
      then: Each turn your magic refills, to a limit that grows from {magic} to {most_refill}
      else: Each turn you gain 1 magic and keep what you did not spend
    - ", and you draw if you hold fewer than {full_hand} cards. Then make any number of moves, and end your
      turn. "
    - if: fatigue
      then: From your {fatigue_turn}th turn you lose 1, then 2, then 3 life and so on as each turn starts, and
        a turn ends by itself after {most_moves} moves.
      else: After {most_turns} turns each, the duel is a draw.
  - Your board holds {full_board} minions and one ritual. A minion has one action a turn, from the turn after
    it enters. It spends that to attack the other player or an enemy minion, or, with magic, to use an
    ability. Two minions damage each other, damage stays, and a minion with no defence left goes to its
    graveyard. A frozen minion misses its next chance to act.
  - A minion enters on the right of its board, but you choose the place of one that acts on its neighbours.
  - A spell happens once. An enchantment stays on a minion, yours or not, and enchantments apply from oldest
    to newest. A ritual replaces your last, spends charges each time it fires, and lies idle with too few.
  - "Triggers fire in order: the active player's minions from the left, their ritual, then the other player's
    likewise. Triggers that they cause wait their turn."
  - "{keywords}"

kind: duel

options:
  fatigue:
    title: Fatigue
    about: From your {fatigue_turn}th turn, each turn costs more life than the last.
  second_magic:
    title: Second player's magic
    about: Extra starting magic for whoever goes second.
  refill:
    title: Refill
    about: Magic refills each turn, to a limit that grows from {magic} to {most_refill}.
  mulligan:
    title: Mulligan
    about: Before the first turn, each player may swap any of their cards, once.
  testing:
    title: Testing
    about: No shuffle; draw and discard at will, and play what you cannot afford.

plays:
  play:
    label: ["Play {name}", &on {if: aim, then: " on {aim}"}]
  place: {label: "Play {name} to the left of {aim}"}
  swap: {label: "Swap {number:#card}"}
  keep: {label: Keep hand}
  use:
    label: ["Use {name}", {if: number, then: " ({number})"}, *on]
  attack: {label: "Attack {aim} with {name}"}
  discard: {label: "Discard {name}"}
  end: {label: End turn}
  forfeit: {label: Forfeit}

refusals:
  no_verb: A move starts with play, use, attack, end or forfeit.
  type_play: Type "play 2", or "play 2 1 3" to aim card 2 at player 1's third minion.
  type_use: Type "use 1", "use 1.2" for a second ability, or "use 1 2 3" to aim.
  type_attack: Type "attack 1" for the other player, or "attack 1 2" for a minion.
  type_discard: Type "discard 2".
  type_swap: Type "swap 1 3" for new cards in place of your first and third.
  type_alone: Type "{verb}" alone.
  board_full: "There is no room: a board holds five minions."
  only_in_testing: You may {verb} at will only in testing mode.
  no_card: "There is no card {number}: you hold {held:#card}."
  no_minion: "There is no minion {number}: you have {held:#minion}."
  nothing_there:
    - {if: own, then: You have, else: The enemy has}
    - {if: ritual, then: " no ritual.", else: " no minion {number}."}
  too_dear:
    - &what {if: name, then: "{name}", else: That ability}
    - " costs {cost} magic, and you have {magic}."
  just_arrived: "{name} has only just arrived, and can act next turn."
  frozen: "{name} is frozen, and misses this chance to act."
  pacifist: "{name} has pacifism, and cannot attack."
  own_side: "{name} stands among your own minions: choose one for it to go to the left of."
  mulligan_first: "Settle your opening hand first: keep it, or swap some cards."
  no_mulligan: Cards are swapped only before the first turn, at a table with the mulligan on.
  deck_too_short: "Your deck has only {left:#card} to draw."
  no_action: "{name} has no action left this turn."
  guarded: "You must attack a guard first: {guards:or}."
  no_enemy: A minion attacks the enemy, or an enemy minion.
  silenced: "{name} is silenced."
  no_ability: {if: others, then: "{name} has no ability {number}.", else: "{name} has no ability to use."}
  takes_no_target: [*what, " takes no target."]
  no_target: [*what, " needs {target.words}, and there is none."]
  wrong_target: [*what, " must be aimed at {target.words}."]
  condition: It would do nothing now, since its condition is not met.
  nothing_to_affect:
    - {if: own, then: You have, else: {if: side, then: The enemy has, else: There is}}
    - " no {kind} for that."
  no_fallen: Your graveyard is empty.
  no_room_in_hand: "There is no room for {name}: its owner's hand is full."
  no_enchantment: "{name} has no enchantment."
  already_yours: "{name} is yours already."
  hand_full: "There is no room: a hand holds five cards."
  deck_empty: There is no card left to draw.
