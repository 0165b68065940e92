items:
  log: { stack: 5, carry: 3, spoils: { after: 85 } }
  board: { weight: 2, stack: 1, carry: 3 }
  nail: { carry: 2 }
  axe: { weight: 3, provides: { blade: 2 } }
  saw: { carry: 2, provides: { blade: 1 } }
skills:
  craft: { levels: [30, 120] }
modifiers:
  wet: { lasts: 28, then: dry }
  dry: {}
  lit: {}
elements:
  wall: { solid: true }
  bench: { slots: 1 }
  oven: { solid: true }
  shelf: { stores: [axe] }
resources:
  tree:
    {
      yields: { saw: 1 },
      lifetime: 24,
      slots: 2,
      requires: [{ hasTool: blade }],
      collect: proximity,
      radius: 1,
      respawn: { after: 7, distance: 0 },
    }
tasks:
  task-0:
    steps:
      [
        { has: axe, quantity: 3, where: agent, consume: false },
        { hasTool: blade },
        { has: blade, quantity: 3, consume: false },
        { work: 1 },
        { wait: 7 },
        {
          oneOf:
            [
              { steps: [{ hasTool: log }, { wait: 7 }] },
              { steps: [{ hasTool: saw }, { work: 3 }, { wait: 5 }], outcomes: [{ addModifier: wet, for: 7 }] },
            ],
        },
        {
          oneOf:
            [
              { steps: [], outcomes: [{ removeModifier: wet }, { removeModifier: lit }] },
              {
                steps:
                  [
                    { has: saw, quantity: 4, where: agent, consume: false },
                    { hasTool: blade, level: 2 },
                    { work: 7 },
                    { wait: 12 },
                  ],
                outcomes: [{ addModifier: dry, for: 10 }, { visualUpdate: begun }],
              },
            ],
          choose: cheapest,
        },
      ]
    outcomes: [{ build: wall }]
  task-1:
    steps: [{ steps: [{ work: 10 }], outcomes: [{ produce: axe, quantity: 2 }] }, { work: 1 }]
    outcomes: [{ removeModifier: lit }]
world:
  agents:
    - { id: agent-1, at: [3, 6], speed: 0.5, carry: 27 }
    - { id: agent-2, at: [0, 1] }
    - { id: agent-3, at: [0, 3], speed: 3, carry: 8 }
  stacks:
    - { id: stack-1, at: [1, 9], modifiers: [wet, lit], item: saw, quantity: 3 }
    - { id: stack-2, at: [9, 9], item: saw, quantity: 3 }
    - { id: stack-3, at: [6, 2], item: axe, quantity: 6, level: 1 }
    - { id: stack-4, at: [3, 3], item: axe, quantity: 1, level: 2 }
    - { id: stack-5, at: [7, 0], modifiers: [dry], item: axe, quantity: 2, level: 2 }
    - { id: stack-6, at: [8, 1], item: saw, quantity: 1 }
    - { id: stack-7, at: [2, 1], item: board, quantity: 1 }
    - { id: stack-8, at: [5, 6], modifiers: [dry], item: axe, quantity: 6 }
    - { id: stack-9, at: [0, 7], modifiers: [wet], item: axe, quantity: 1 }
    - { id: stack-10, at: [7, 1], item: axe, quantity: 3 }
  elements:
    - { id: element-1, at: [6, 9], modifiers: [lit], kind: bench }
    - { id: element-2, at: [6, 5], modifiers: [lit, dry], kind: wall, level: 2 }
    - { id: element-3, at: [7, 1], kind: shelf }
    - { id: element-4, at: [3, 3], kind: wall }
  nodes:
    - { id: node-1, at: [9, 7], modifiers: [lit, dry], kind: tree }
    - { id: node-2, at: [4, 9], kind: tree }
    - { id: node-3, at: [9, 4], kind: tree }
jobs:
  - { id: job-1, harvest: node-3, priority: 7 }
orders:
  - { id: order-1, repeat: task-0, target: [1, 4], times: 1, priority: 9 }
  - { id: order-2, repeat: task-0, target: [9, 5], times: 4 }
settings:
  policy: weighted
  handling: 0
script:
  - { when: 0, assign: { job: job-1, agent: agent-1 } }
  - { when: 14, remove: agent-3 }
  - { when: 15, order: { id: order-3, keep: saw, quantity: 7, priority: 8 } }
  - { when: 18, post: { id: job-2, task: task-0, priority: 7, agent: agent-2 } }
  - { when: 51, update: { id: job-2, priority: 3 } }
until: 313
