# Four signs that need one plank each, with planks sawn four from a log, should not cost a log apiece.
items: { log: {}, plank: {} }
tasks:
  saw: { auto: true, steps: [{ has: log }, { work: 20 s }], outcomes: [{ produce: plank, quantity: 4 }] }
  sign: { steps: [{ has: plank }, { work: 5 s }] }
world:
  agents: [{ at: [0, 0] }, { at: [1, 0] }, { at: [2, 0] }, { at: [3, 0] }]
  stacks: [{ item: log, quantity: 10, at: [3, 3] }]
jobs:
  [
    { task: sign, target: [5, 0] },
    { task: sign, target: [6, 0] },
    { task: sign, target: [7, 0] },
    { task: sign, target: [8, 0] },
  ]
expect: { totals: { complete: 4 }, items: { log: { min: 8 } } }
