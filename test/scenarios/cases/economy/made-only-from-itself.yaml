# Yeast comes only from yeast, and there is none. That is known without trying every way to make syrup.
items: { cane: {}, beet: {}, syrup: {}, yeast: {}, cake: {} }
resources: { brake: { yields: { cane: 1 }, time: 1 }, plot: { yields: { beet: 1 }, time: 1 } }
tasks:
  press: { auto: true, steps: [{ has: cane, quantity: 3 }, { work: 1 }], outcomes: [{ produce: syrup }] }
  boil: { auto: true, steps: [{ has: beet, quantity: 3 }, { work: 1 }], outcomes: [{ produce: syrup }] }
  blend:
    {
      auto: true,
      steps: [{ has: beet, quantity: 2 }, { has: cane, quantity: 2 }, { work: 1 }],
      outcomes: [{ produce: syrup }],
    }
  culture:
    {
      auto: true,
      steps: [{ has: syrup }, { has: yeast, quantity: 2 }, { work: 1 }],
      outcomes: [{ produce: yeast, quantity: 3 }],
    }
  bake:
    { auto: true, steps: [{ has: syrup, quantity: 30 }, { has: yeast }, { work: 1 }], outcomes: [{ produce: cake }] }
world: { agents: [{ at: [0, 0] }], nodes: [{ kind: brake, at: [0, 0] }, { kind: plot, at: [0, 0] }] }
jobs: [{ id: goal, task: { steps: [{ has: cake }] } }]
expect: { jobs: { goal: { status: blocked, reason: { code: missing-item } } } }
