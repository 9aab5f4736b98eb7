# The other ways that people type a card or a verb. Each is in lower case, with no space or hyphen.

ranks:
  "0": [zero]
  "1": [one]
  "2": [two]
  "3": [three]
  "4": [four]
  "5": [five]
  "6": [six]
  "7": [seven]
  "8": [eight]
  "9": [nine]
  "10": [t, "0", ten]
  BJ: [小王, joker]
  RJ: [大王, joker]
  draw2: ["+2", d2, plus2]
  wild: [w]
  wild-draw4: ["+4", w4, w+4, wd4, d4, wild4, wild+4, draw4, drawfour, plus4]

ranks_beside_a_colour: {skip: [s], reverse: [r, rev]}

# Where suits do not matter, so that a D need not be diamonds. From xiao wang and da wang, as in Dou Dizhu.
ranks_alone: {BJ: [x], RJ: [d]}

both_jokers: [rocket, 王炸, 火箭, 双王, 大小王]

verbs: {color: colour, uno: call, 过: pass, 不要: pass, 不出: pass, 不叫: pass, 不抢: pass, 叫地主: call, 抢地主: rob}

# Words that add nothing to a move.
fillers: [and, with, to, swap]
