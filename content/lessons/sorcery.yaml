seats: 2
setup:
  decks:
    - [Earth Elemental, Dark Ritual, Hot Rivet, Giant Strength, Enrage, Haste, Bone Golem, Blizzard]
    - [Fire Elemental, Air Elemental, Bone Golem, Recharge, Silence, Unsummon, Disenchant, Standstill]
steps:
  - say: Welcome to Sorcery! You and Fox each have 20 life, shown by the heart. Bring Fox down to 0 to win.
    show: rivals
  - say: Cards cost magic, the blue gem. You gain 1 a turn and keep what you don't spend. You have 4, so play Earth Elemental for 3.
    show: player
    play: play 1
    nudge: That can wait. First get a fighter out. Play Earth Elemental.
  - say: That is a minion, with 4 attack on its left and 4 defence on its right. Now play Dark Ritual. A ritual works by itself, turn after turn.
    play: play 1
    nudge: Save that for later. Play Dark Ritual, which is free.
  - say: A new minion must wait a turn before it attacks. End your turn.
    play: end
    nudge: Save your magic for now. Press End turn.
    then: [play 1, play 1, end]
  - say: Fox has two minions! A spell works once and is gone. Pick Hot Rivet, then aim it at Fire Elemental.
    play: play 1 2 1
    nudge: Deal with the stronger minion first. Pick Hot Rivet, then Fire Elemental.
  - say: Each minion acts once a turn. Pick yours, then Air Elemental. They damage each other, and one with no defence left dies.
    play: attack 1 1
    nudge: Try a fight first. Pick Earth Elemental, then Air Elemental.
  - say: Yours survived! Save up your magic for a big finish, and end your turn.
    play: end
    nudge: You will need that magic next turn. Press End turn.
    then: [play 1, end]
  - say: An enchantment stays on a minion and changes it. Pick Giant Strength, then your Earth Elemental.
    play: play 1 1 1
    nudge: Make it stronger first. Pick Giant Strength, then Earth Elemental.
  - say: Enchantments stack. Put Enrage on it too, to double its numbers.
    play: play 1 1 1
    nudge: Double it first. Pick Enrage, then Earth Elemental.
  - say: 12 attack! You may go straight past Fox's minion. Pick Earth Elemental, then Fox.
    play: attack 1
    nudge: Go for the win. Pick Earth Elemental, then Fox's portrait.
  - say: Fox is down to 8. Haste gives a minion one more action. Put it on Earth Elemental.
    play: play 1 1 1
    nudge: You can win this turn. Pick Haste, then Earth Elemental.
  - say: Can you finish the duel yourself?
    play: attack 1
    unaided: true
    nudge: One more blow will do it. Pick Earth Elemental, then Fox's portrait.
farewell: You won! Point at any card to read it up close. Some minions have an ability that says Pay, which you can use in place of an attack.
