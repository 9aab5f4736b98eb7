# yaml-language-server: $schema=../schema/cards.json
# Sorcery's Glacier deck: minions that keep each other warm while the enemy's freeze.
cards:
  huddling_penguin:
    type: minion
    art: 🐧
    scenery: glacier
    cost: 1
    attack: 1
    defence: 2
    flavour: Everyone gets a turn in the middle.
    abilities:
      - {when: always, do: [{gain: +1/+0, to: neighbours}]}
  mitten_knitter:
    type: minion
    art: 🧤
    scenery: glacier
    cost: 2
    attack: 1
    defence: 2
    flavour: One for the left, and one for the right.
    abilities:
      - {when: played, do: [{give: shield, to: neighbours}]}
  figure_skater:
    type: minion
    art: ⛸️
    scenery: glacier
    cost: 2
    attack: 2
    defence: 1
    keywords: [shield]
    flavour: The first fall is part of the routine.
  stubborn_snowman:
    type: minion
    art: ⛄
    scenery: glacier
    cost: 2
    attack: 2
    defence: 2
    flavour: Same carrot, every winter.
    abilities:
      - {when: dies, do: [{return: self}]}
  sulky_seal:
    type: minion
    art: 🦭
    scenery: reef
    cost: 1
    attack: 1
    defence: 3
    flavour: It will be telling everyone about this.
    abilities:
      - {when: is damaged, do: [{damage: 1, to: enemy}]}
  woken_bear:
    type: minion
    art: 🐻‍❄️
    scenery: glacier
    cost: 3
    attack: 2
    defence: 5
    flavour: It had asked not to be called before April.
    abilities:
      - {when: survives damage, do: [{gain: +2/+0}]}
  runaway_sledge:
    type: minion
    art: 🛷
    scenery: glacier
    cost: 2
    attack: 2
    defence: 2
    keywords: [rush]
    flavour: Steering was extra.
    abilities:
      - {when: attacks, do: [{freeze: random enemy minion}]}
  dozing_whale:
    type: minion
    art: 🐋
    scenery: reef
    cost: 3
    attack: 3
    defence: 6
    keywords: [guard, pacifism]
    flavour: Three maps show it as an island.
  packed_snowball:
    type: spell
    art: 🌨️
    scenery: glacier
    cost: 1
    flavour: Straight down the back of the collar.
    abilities:
      - {when: played, do: [{damage: 2, to: chosen enemy minion}, {freeze: it}]}
  careless_yodel:
    type: spell
    art: 🏔️
    scenery: glacier
    cost: 2
    flavour: The mountain joined in for the chorus.
    abilities:
      - {when: played, do: [{damage: 3, to: chosen minion}, {freeze: its neighbours}]}
  thin_ice:
    type: spell
    art: 🧊
    scenery: glacier
    cost: 2
    flavour: The sign was there yesterday.
    abilities:
      - {when: played, do: [{exile: chosen minion}, {heal: 1, per: its attack, to: its owner}]}
  northern_lights:
    type: ritual
    art: 🌌
    scenery: glacier
    cost: 1
    charges: 3
    flavour: Spare magic has to go somewhere.
    abilities:
      - {when: spell is played, who: any player, do: [{give: shield, to: random friendly minion}]}
