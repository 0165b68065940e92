# An idle sawyer who is allowed general work should saw the plank that a builder needs, since sawing has no type and so is general.
items: { log: {}, plank: {} }
skills: { sawing: {} }
tasks:
  saw: { auto: true, steps: [{ hasSkill: sawing }, { has: log }, { work: 10 s }], outcomes: [{ produce: plank }] }
  tower: { type: build, steps: [{ has: plank }, { work: 10 s }] }
world:
  agents:
    [
      { id: sawyer, at: [0, 0], skills: { sawing: 1 }, allowed: [general] },
      { id: builder, at: [0, 0], allowed: [build] },
    ]
  stacks: [{ item: log, quantity: 5, at: [1, 0] }]
jobs: [{ id: tower, task: tower, target: [3, 0] }]
expect: { jobs: { tower: { status: complete } } }
