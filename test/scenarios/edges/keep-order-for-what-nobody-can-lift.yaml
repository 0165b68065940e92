items:
  log: { weight: 3, spoils: { after: 44, into: nail } }
  board: { stack: 4 }
  nail: { weight: 0 }
  axe: { weight: 3, provides: { blade: 1 } }
  saw: { provides: { blade: 2 } }
skills:
  craft: { levels: [30, 120] }
modifiers:
  wet: { lasts: 19 }
  dry: {}
  lit: {}
elements:
  wall: { solid: true }
  bench: { slots: 1 }
  oven: { solid: true }
  shelf: { stores: [log, axe, log], capacity: 8 }
resources:
  tree: { yields: { log: 2 }, stock: 1, collect: proximity, radius: 2, respawn: { after: 18, distance: 2 } }
  rock: { yields: { log: 1 }, stock: 1, slots: 2, collect: proximity, radius: 2 }
tasks:
  task-0:
    steps:
      [
        {
          oneOf:
            [
              {
                steps: [{ has: log, quantity: 4 }, { hasFacility: bench }, { work: 6 }],
                outcomes: [{ produce: log, quantity: 2 }],
              },
              {
                steps:
                  [{ has: log, quantity: 1 }, { hasModifier: lit, is: false }, { has: log, quantity: 1 }, { work: 9 }],
                outcomes: [{ removeModifier: lit }, { produce: log, quantity: 1 }],
              },
            ],
          choose: cheapest,
        },
        {
          oneOf:
            [
              {
                steps:
                  [
                    { has: log, quantity: 1, consume: false },
                    { has: log, quantity: 4 },
                    { hasSkill: craft, level: 2 },
                    { work: 3 },
                  ],
                outcomes: [{ produce: log, quantity: 2 }],
              },
              { steps: [{ has: log, quantity: 3 }, { work: 1 }] },
            ],
          choose: cheapest,
        },
        { work: 1 },
      ]
    outcomes: [{ visualUpdate: begun }]
  task-1:
    steps:
      [
        { steps: [{ hasSkill: craft }, { hasSkill: craft }, { work: 7 }], outcomes: [{ visualUpdate: done }] },
        { work: 1 },
      ]
    outcomes: [{ produce: log, quantity: 3 }]
    type: building
  task-2:
    steps: [{ hasTool: axe }, { work: 5 }]
    outcomes: [{ produce: log, quantity: 1 }]
    auto: true
world:
  map:
    - .##....#
    - ........
    - ...##...
    - "#....#.."
    - .3......
    - "#.##...."
  agents:
    - { id: agent-1, at: [4, 1], modifiers: [lit, dry], skills: { craft: 1 }, carry: 2 }
  stacks:
    - { id: stack-1, at: [5, 2], item: saw, quantity: 6 }
    - { id: stack-2, at: [6, 2], item: board, quantity: 1 }
    - { id: stack-3, at: [1, 3], item: board, quantity: 2 }
    - { id: stack-4, at: [0, 3], item: axe, quantity: 2, level: 1 }
  sites:
    - { id: site-1, at: [5, 4] }
  elements:
    - { id: element-1, at: [6, 5], kind: shelf }
  nodes:
    - { id: node-1, at: [1, 4], modifiers: [dry], kind: tree }
jobs:
  - { id: job-1, task: task-1, priority: 7, agent: agent-1 }
orders:
  - { id: order-1, keep: log, quantity: 1 }
  - { id: order-2, keep: axe, quantity: 8 }
settings:
  policy: nearest
script:
  - { when: 3, assign: { job: job-1, agent: agent-1 } }
  - { when: 4, add: { stacks: [{ id: stack-5, at: [5, 4], modifiers: [wet, lit], item: log, quantity: 1 }] } }
  - { when: 10, order: { id: order-3, keep: log, quantity: 4, priority: 1 } }
  - { when: 65, update: { id: agent-1, speed: 2 } }
  - { when: 74.5, close: [0, 0] }
until: 331
