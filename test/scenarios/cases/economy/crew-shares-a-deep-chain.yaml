# 744 s of work, a critical path of 16 s and 20 agents. With nobody idle while a batch could start, it ends within 744 / 20 + 16 s.
items: { reed: {}, cord: {}, mat: {}, panel: {}, hut: {} }
tasks:
  cut: { auto: true, steps: [{ work: 2 }], outcomes: [{ produce: reed, quantity: 5 }] }
  twist: { auto: true, steps: [{ has: reed, quantity: 2 }, { work: 1 }], outcomes: [{ produce: cord }] }
  weave:
    {
      auto: true,
      steps: [{ has: cord, quantity: 3 }, { has: reed, quantity: 4 }, { work: 2 }],
      outcomes: [{ produce: mat, quantity: 5 }],
    }
  frame: { auto: true, steps: [{ has: mat, quantity: 3 }, { work: 1 }], outcomes: [{ produce: panel }] }
  raise:
    {
      auto: true,
      steps: [{ has: panel, quantity: 4 }, { has: reed, quantity: 4 }, { work: 10 }],
      outcomes: [{ produce: hut }],
    }
settings: { handling: 0 }
world:
  agents: [&a { at: [0, 0] }, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a]
jobs: [{ id: goal, task: { steps: [{ has: hut, quantity: 20 }] } }]
expect: { time: { max: 53.2 }, jobs: { goal: { status: complete } }, totals: { worked: 744 } }
