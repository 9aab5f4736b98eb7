# yaml-language-server: $schema=schema/cards.json
# Every card of every game. docs/modders/cards.md explains the format; `cardcade check` finds mistakes.
cards:

  # The standard deck. Each entry is a family: one card for each of its suits.
  # `strength` orders cards from low to high, `value` is a card's number in Make 24, and `points` is what
  # one costs if you are left holding it.
  three:
    rank: 3
    suits: [spades, hearts, clubs, diamonds]
    strength: 3
    value: 3
    points: 3
  four:
    rank: 4
    suits: [spades, hearts, clubs, diamonds]
    strength: 4
    value: 4
    points: 4
  five:
    rank: 5
    suits: [spades, hearts, clubs, diamonds]
    strength: 5
    value: 5
    points: 5
  six:
    rank: 6
    suits: [spades, hearts, clubs, diamonds]
    strength: 6
    value: 6
    points: 6
  seven:
    rank: 7
    suits: [spades, hearts, clubs, diamonds]
    strength: 7
    value: 7
    points: 7
  eight:
    rank: 8
    suits: [spades, hearts, clubs, diamonds]
    strength: 8
    value: 8
    points: 50
  nine:
    rank: 9
    suits: [spades, hearts, clubs, diamonds]
    strength: 9
    value: 9
    points: 9
  ten:
    rank: 10
    suits: [spades, hearts, clubs, diamonds]
    strength: 10
    value: 10
    points: 10
  jack:
    name: Jack
    rank: J
    suits: [spades, hearts, clubs, diamonds]
    art: 💂
    strength: 11
    value: 11
    points: 10
  queen:
    name: Queen
    rank: Q
    suits: [spades, hearts, clubs, diamonds]
    art: 👸
    strength: 12
    value: 12
    points: 10
  king:
    name: King
    rank: K
    suits: [spades, hearts, clubs, diamonds]
    art: 🤴
    strength: 13
    value: 13
    points: 10
  ace:
    name: Ace
    rank: A
    suits: [spades, hearts, clubs, diamonds]
    strength: 14
    value: 1
    points: 1
  two:
    rank: 2
    suits: [spades, hearts, clubs, diamonds]
    strength: 15
    value: 2
    points: 2
  black_joker:
    name: Black Joker
    rank: BJ
    art: 🃏
    strength: 16
  red_joker:
    name: Red Joker
    rank: RJ
    art: 🤡
    strength: 17

  # UNO. `points` is what the winner collects for a card left in a hand.
  uno_zero:
    rank: 0
    colours: [red, yellow, green, blue]
    points: 0
    abilities:
      - {when: played, if: {option: seven_zero}, do: [pass hands]}
  uno_one:
    rank: 1
    colours: [red, yellow, green, blue]
    points: 1
  uno_two:
    rank: 2
    colours: [red, yellow, green, blue]
    points: 2
  uno_three:
    rank: 3
    colours: [red, yellow, green, blue]
    points: 3
  uno_four:
    rank: 4
    colours: [red, yellow, green, blue]
    points: 4
  uno_five:
    rank: 5
    colours: [red, yellow, green, blue]
    points: 5
  uno_six:
    rank: 6
    colours: [red, yellow, green, blue]
    points: 6
  uno_seven:
    rank: 7
    colours: [red, yellow, green, blue]
    points: 7
    abilities:
      - {when: played, if: {option: seven_zero}, do: [swap hands]}
  uno_eight:
    rank: 8
    colours: [red, yellow, green, blue]
    points: 8
  uno_nine:
    rank: 9
    colours: [red, yellow, green, blue]
    points: 9
  skip:
    colours: [red, yellow, green, blue]
    points: 20
    abilities:
      - {when: played, do: [{skip: 1}]}
  reverse:
    colours: [red, yellow, green, blue]
    points: 20
    abilities:
      - {when: played, do: [reverse]}
  draw2:
    name: Draw Two
    colours: [red, yellow, green, blue]
    points: 20
    abilities:
      - {when: played, do: [{draw: 2, to: next player}, {skip: 1}]}
  wild:
    wild: true
    points: 50
  wild_draw4:  # any wild that makes the next player draw can be challenged
    name: Wild Draw Four
    wild: true
    points: 50
    abilities:
      - {when: played, do: [{draw: 4, to: next player}, {skip: 1}]}

  # Sorcery: the default deck. A card's rules text is generated from its abilities.
  air_elemental:
    type: minion
    art: 🌪️
    scenery: sky
    cost: 0
    attack: 1
    defence: 1
  earth_elemental:
    type: minion
    art: 🗿
    scenery: meadow
    cost: 3
    attack: 4
    defence: 4
  bone_golem:
    type: minion
    art: 💀
    scenery: crypt
    cost: 2
    attack: 1
    defence: 3
    abilities:
      - {when: leaves, who: other minion, do: [{gain: +1/+1}]}
  fire_elemental:
    type: minion
    art: 🔥
    scenery: volcano
    cost: 2
    attack: 2
    defence: 2
    abilities:
      - {when: enters, who: enemy minion, do: [{damage: 1, to: it}]}
  potion_seller:
    type: minion
    art: 🧪
    scenery: arcane
    cost: 2
    attack: 1
    defence: 3
    abilities:
      - {when: turn ends, do: [{gain: +0/+1, to: all friendly minions}]}
  novice_pyromancer:
    type: minion
    art: 🕯️
    scenery: volcano
    cost: 1
    attack: 0
    defence: 1
    abilities:
      - {when: activated, cost: 1, do: [{damage: 1, to: chosen minion}]}
  apprentice_summoner:
    type: minion
    art: 🪄
    scenery: arcane
    cost: 1
    attack: 1
    defence: 1
    abilities:
      - {when: activated, cost: 1, do: [{summon: air_elemental}]}
  master_summoner:
    type: minion
    art: 🧙
    scenery: arcane
    cost: 3
    attack: 2
    defence: 3
    abilities:
      - {when: activated, cost: 2, do: [{summon: air_elemental, count: 3}]}
  banish:
    type: spell
    art: 🕳️
    scenery: arcane
    cost: 2
    abilities:
      - {when: played, do: [{destroy: chosen minion or ritual}]}
  unsummon:
    type: spell
    art: 🪃
    scenery: sky
    cost: 1
    abilities:
      - {when: played, do: [{return: chosen minion}]}
  recharge:
    type: spell
    art: 🔋
    scenery: arcane
    cost: 1
    abilities:
      - {when: played, do: [{charge: 3, to: your ritual}]}
  disenchant:
    type: spell
    art: ✂️
    scenery: arcane
    cost: 1
    abilities:
      - {when: played, do: [{disenchant: chosen minion}]}
  raise_dead:
    type: spell
    art: 🧟
    scenery: crypt
    cost: 1
    abilities:
      - {when: played, do: [revive]}
  blizzard:
    type: spell
    art: ❄️
    scenery: glacier
    cost: 3
    abilities:
      - {when: played, do: [{damage: 2, to: all minions}]}
  giant_strength:
    type: enchantment
    art: 💪
    scenery: forge
    cost: 1
    abilities:
      - {when: always, do: [{gain: +2/+2}]}
  enrage:
    type: enchantment
    art: 😡
    scenery: volcano
    cost: 2
    abilities:
      - {when: always, do: [{multiply: 2/2}]}
  haste:
    type: enchantment
    art: 👟
    scenery: sky
    cost: 1
    abilities:
      - {when: always, do: [{actions: 1}]}
  magic_fatigue:
    type: enchantment
    art: 🥱
    scenery: arcane
    cost: 0
    abilities:
      - {when: always, do: [{surcharge: 2}]}
  silence:
    type: enchantment
    art: 🤐
    scenery: arcane
    cost: 1
    abilities:
      - {when: always, do: [silence]}
  dark_ritual:
    type: ritual
    art: 🌑
    scenery: crypt
    cost: 0
    charges: 5
    abilities:
      - {when: turn starts, cost: 1, do: [{magic: 1}]}
  aura_of_power:
    name: Aura of Power
    type: ritual
    art: ✨
    scenery: arcane
    cost: 1
    charges: 4
    abilities:
      - {when: enters, who: friendly minion, cost: 1, do: [{gain: +1/+1, to: it}]}
  standstill:
    type: ritual
    art: 🛑
    scenery: arcane
    cost: 3
    charges: 4
    abilities:
      - {when: enters, who: any minion, cost: 2, do: [{destroy: it}]}

  # Stampede: cheap, quick animals that are stronger together.
  dawn_hare:
    type: minion
    art: 🐇
    scenery: meadow
    cost: 1
    attack: 2
    defence: 1
    keywords: [rush]
  bramble_boar:
    type: minion
    art: 🐗
    scenery: grove
    cost: 2
    attack: 3
    defence: 2
    keywords: [rush]
  stray_pup:
    type: minion
    art: 🐕
    scenery: meadow
    cost: 1
    attack: 1
    defence: 1
    abilities:
      - {when: always, if: {at least: 3 friendly minions}, do: [{gain: +2/+0}]}
  howling_aunt:
    type: minion
    art: 🐺
    scenery: crypt
    cost: 3
    attack: 2
    defence: 3
    abilities:
      - {when: always, do: [{gain: +1/+0, to: all other friendly minions}]}
  yard_hen:
    type: minion
    art: 🐔
    scenery: meadow
    cost: 1
    attack: 1
    defence: 1
    abilities:
      - {when: leaves, do: [{summon: cross_chick}]}
  cross_chick:
    type: minion
    art: 🐤
    scenery: meadow
    cost: 0
    attack: 1
    defence: 1
    keywords: [rush]
  feeding_time:
    type: spell
    art: 🌽
    scenery: meadow
    cost: 2
    abilities:
      - {when: played, do: [{summon: cross_chick, count: 2}]}
  downhill_run:
    type: spell
    art: 🐎
    scenery: meadow
    cost: 2
    abilities:
      - {when: played, do: [{gain: +1/+1, to: all friendly minions}]}
  strong_coffee:
    type: spell
    art: ☕
    scenery: meadow
    cost: 1
    abilities:
      - {when: played, do: [{actions: 1, to: chosen friendly minion}, {draw: 1}]}
  marching_drum:
    type: ritual
    art: 🥁
    scenery: meadow
    cost: 1
    charges: 3
    upkeep: 1
    abilities:
      - {when: always, do: [{gain: +1/+0, to: all friendly minions}]}

  # Forge: damage that goes round the enemy's minions, or through them.
  ember_smith:
    type: minion
    art: 🔨
    scenery: forge
    cost: 3
    attack: 2
    defence: 3
    abilities:
      - {when: activated, cost: 1, do: [{damage: 1, to: chosen minion}]}
      - {when: leaves, who: self, do: [{draw: 1}]}
  loose_spark:
    type: spell
    art: ⚡
    scenery: sky
    cost: 0
    abilities:
      - {when: played, do: [{damage: 1, to: random enemy}]}
  hot_rivet:
    type: spell
    art: 🔩
    scenery: forge
    cost: 1
    abilities:
      - {when: played, do: [{damage: 2, to: chosen minion or player}]}
  short_fuse:
    type: minion
    art: 🧨
    scenery: volcano
    cost: 1
    attack: 1
    defence: 1
    abilities:
      - {when: leaves, do: [{damage: 2, to: enemy}]}
  kiln_keeper:
    type: minion
    art: 🏺
    scenery: forge
    cost: 2
    attack: 1
    defence: 3
    abilities:
      - {when: activated, do: [{damage: 2, to: chosen player}]}
      - {when: activated, cost: 1, do: [{gain: +2/+1}]}
  slag_dragon:
    type: minion
    art: 🐉
    scenery: volcano
    cost: 5
    attack: 5
    defence: 5
    abilities:
      - {when: played, do: [{damage: 2, to: all enemies}]}
  boiler_beetle:
    type: minion
    art: 🪲
    scenery: forge
    cost: 2
    attack: 3
    defence: 3
    abilities:
      - {when: played, do: [{damage: 1, to: all other minions}]}
  white_heat:
    type: spell
    art: ☄️
    scenery: volcano
    cost: 1
    abilities:
      - {when: played, do: [{damage: 1, per: magic, to: chosen minion or player}]}
  grumbling_peak:
    type: ritual
    art: 🌋
    scenery: volcano
    cost: 2
    charges: 4
    abilities:
      - {when: turn ends, cost: 1, do: [{damage: 2, to: enemy}]}
  borrowed_tongs:
    type: enchantment
    art: 🔧
    scenery: forge
    cost: 1
    abilities:
      - {when: activated, do: [{damage: 2, to: chosen enemy minion}]}

  # Crypt: minions that are as useful dead as alive.
  attic_bat:
    type: minion
    art: 🦇
    scenery: crypt
    cost: 2
    attack: 2
    defence: 2
    keywords: [drain]
  cellar_spider:
    type: minion
    art: 🕷️
    scenery: crypt
    cost: 2
    attack: 1
    defence: 2
    keywords: [venom]
  night_sexton:
    type: minion
    art: ⚰️
    scenery: crypt
    cost: 2
    attack: 1
    defence: 3
    abilities:
      - {when: leaves, who: other friendly minion, do: [{damage: 1, to: enemy}, {heal: 1}]}
  heap_of_bones:
    name: Heap of Bones
    type: minion
    art: 🦴
    scenery: crypt
    cost: 3
    attack: 1
    defence: 3
    abilities:
      - {when: always, do: [{gain: +1/+0, per: fallen minion}]}
  unpaid_lodger:
    type: minion
    art: 👻
    scenery: crypt
    cost: 1
    attack: 1
    defence: 1
    abilities:
      - {when: leaves, do: [{discard: 1, to: enemy}]}
  poor_bargain:
    type: spell
    art: 🤝
    scenery: crypt
    cost: 0
    abilities:
      - {when: played, do: [{destroy: chosen friendly minion}, {magic: 2}, {draw: 1}]}
  midnight_roll_call:
    type: spell
    art: 🪦
    scenery: crypt
    cost: 2
    abilities:
      - {when: played, do: [{revive: 2}]}
  last_lamp_out:
    type: spell
    art: 🌘
    scenery: crypt
    cost: 4
    abilities:
      - {when: played, do: [{destroy: all minions}]}
  creeping_mould:
    type: enchantment
    art: 🍄
    scenery: crypt
    cost: 1
    abilities:
      - {when: always, do: [{gain: -1/-0}]}
      - {when: turn starts, do: [{damage: 2, to: self}]}

  # Grove: guards, healing, and things that grow if they are left alone.
  gate_tortoise:
    type: minion
    art: 🐢
    scenery: grove
    cost: 1
    attack: 1
    defence: 3
    keywords: [guard]
  eager_sapling:
    type: minion
    art: 🌱
    scenery: grove
    cost: 1
    attack: 0
    defence: 2
    abilities:
      - {when: turn starts, do: [{gain: +1/+1}]}
  moss_doctor:
    type: minion
    art: 🦌
    scenery: grove
    cost: 2
    attack: 2
    defence: 2
    abilities:
      - {when: played, do: [{heal: 4}]}
  thrifty_bee:
    type: minion
    art: 🐝
    scenery: meadow
    cost: 2
    attack: 1
    defence: 2
    abilities:
      - {when: turn ends, if: {at most: 0 magic}, do: [{magic: 1}]}
  prickly_hedge:
    type: minion
    art: 🌵
    scenery: meadow
    cost: 2
    attack: 1
    defence: 3
    keywords: [guard]
    abilities:
      - {when: turn ends, who: enemy, do: [{damage: 1, to: random enemy minion}]}
  grandmother_oak:
    type: minion
    art: 🌳
    scenery: meadow
    cost: 4
    attack: 3
    defence: 6
    keywords: [guard]
    abilities:
      - {when: turn ends, do: [{heal: 2, to: self}]}
  hill_mammoth:
    type: minion
    art: 🦣
    scenery: glacier
    cost: 5
    attack: 7
    defence: 7
  last_acorn:
    type: spell
    art: 🌰
    scenery: grove
    cost: 1
    abilities:
      - {when: played, do: [{summon: eager_sapling}]}
      - {when: played, if: {at most: 10 life}, do: [{heal: 5}]}
  bark_overcoat:
    type: enchantment
    art: 🧥
    scenery: grove
    cost: 1
    abilities:
      - {when: always, do: [{gain: +0/+3}, {give: guard}]}
  soft_rain:
    type: ritual
    art: 🌧️
    scenery: sky
    cost: 0
    charges: 5
    abilities:
      - {when: turn ends, cost: 1, do: [{heal: 1, to: all friendly minions}, {heal: 1}]}

  # Carnival: tricks that turn the enemy's cards against them.
  puzzled_frog:
    type: minion
    art: 🐸
    scenery: grove
    cost: 0
    attack: 0
    defence: 1
  wrong_kiss:
    type: spell
    art: 💋
    scenery: carnival
    cost: 2
    abilities:
      - {when: played, do: [{transform: puzzled_frog, to: chosen minion}]}
  better_offer:
    type: spell
    art: 🎭
    scenery: carnival
    cost: 5
    abilities:
      - {when: played, do: [{take control: chosen enemy minion}]}
  stage_trapdoor:
    type: spell
    art: 🚪
    scenery: carnival
    cost: 3
    abilities:
      - {when: played, do: [{return: all enemy minions}]}
  lucky_dip:
    type: spell
    art: 🎲
    scenery: carnival
    cost: 1
    abilities:
      - {when: played, do: [{gain: +3/+2, to: random friendly minion}]}
  ticket_thief:
    type: minion
    art: 🦝
    scenery: carnival
    cost: 2
    attack: 1
    defence: 1
    abilities:
      - {when: played, do: [{magic: -1, to: enemy}, {magic: 1}]}
  tea_leaf_reader:
    type: minion
    art: 🍵
    scenery: arcane
    cost: 1
    attack: 1
    defence: 2
    abilities:
      - {when: played, do: [{draw: 1, to: both players}]}
  sleeve_artist:
    type: minion
    art: 🎩
    scenery: carnival
    cost: 3
    attack: 0
    defence: 3
    abilities:
      - {when: always, do: [{gain: +1/+0, per: card in hand}]}
  crowd_pleaser:
    type: minion
    art: 🤹
    scenery: carnival
    cost: 2
    attack: 1
    defence: 1
    abilities:
      - {when: played, do: [{gain: +1/+1, per: enemy minion}]}
  organ_grinder:
    type: minion
    art: 🐒
    scenery: carnival
    cost: 1
    attack: 1
    defence: 2
    abilities:
      - {when: turn starts, do: [{charge: 1}]}
      - {when: played, do: [{charge: -1, to: enemy ritual}]}
  bent_mirror:
    type: ritual
    art: 🪞
    scenery: arcane
    cost: 2
    charges: 3
    abilities:
      - {when: enters, who: enemy minion, cost: 1, do: [{gain: -1/-1, to: it}]}
  closing_fireworks:
    type: spell
    art: 🎆
    scenery: carnival
    cost: 2
    abilities:
      - {when: played, do: [{damage: 1, per: charge, to: all enemy minions}, {destroy: your ritual}]}
  wobbly_tent:
    type: minion
    art: 🎪
    scenery: carnival
    cost: 2
    attack: 3
    defence: 4
    abilities:
      - {when: turn starts, who: any player, do: [{damage: 1, to: random minion}]}
