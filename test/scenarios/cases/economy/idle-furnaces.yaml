# One smith who needs three bars should load all three furnaces at once, and not use one three times over.
items: { ore: {}, bar: {} }
elements: { furnace: {} }
tasks:
  smelt:
    {
      auto: true,
      steps: [{ hasFacility: furnace }, { has: ore }, { work: 2 s }, { wait: 100 s, hold: facility }],
      outcomes: [{ produce: bar }],
    }
  gate: { steps: [{ has: bar, quantity: 3 }, { work: 5 s }] }
world:
  agents: [{ at: [0, 0] }]
  elements: [{ kind: furnace, at: [2, 0] }, { kind: furnace, at: [3, 0] }, { kind: furnace, at: [4, 0] }]
  stacks: [{ item: ore, quantity: 9, at: [1, 0] }]
jobs: [{ id: gate, task: gate, target: [6, 0] }]
expect: { jobs: { gate: { endedAt: { max: 180 } } } }
