items:
  log: { carry: 1, spoils: { after: 23 } }
  board: {}
  nail: { weight: 0.5, spoils: { after: 22 } }
  axe: { stack: 3, provides: { blade: 1 } }
  saw: { carry: 4, provides: { blade: 2 } }
skills:
  craft: { speedPerLevel: 0.5 }
modifiers:
  wet: { lasts: 28, then: dry }
  dry: {}
  lit: {}
elements:
  wall: { solid: true }
  bench: { slots: 1 }
  oven: { solid: true }
  shelf: { capacity: 1 }
needs:
  food: { lasts: 144, seek: 40, urgent: 15, task: eat, fatal: false, whileWorking: false }
tasks:
  task-0:
    steps:
      [
        {
          oneOf:
            [
              { steps: [{ work: 2 }] },
              { steps: [{ hasFacility: oven }, { has: axe, quantity: 1 }, { hasFacility: oven }, { work: 7 }] },
            ],
        },
        { hasTool: blade },
        { work: 5 },
        { hasTool: blade, level: 2 },
        { has: saw, quantity: 1 },
        { work: 5 },
      ]
    type: building
  task-1:
    steps:
      [
        { has: board, quantity: 3, consume: false },
        { has: nail, quantity: 3 },
        { has: blade, quantity: 3 },
        { work: 1 },
      ]
    outcomes: [{ produce: axe, quantity: 1 }]
    auto: true
  task-2:
    steps: [{ steps: [{ work: 10 }, { wait: 8 }] }, { work: 1 }]
    outcomes: [{ visualUpdate: begun }]
  task-3:
    steps:
      [
        {
          steps: [{ has: board, quantity: 1 }, { has: nail, quantity: 4 }, { hasTool: saw }, { work: 9 }],
          outcomes: [{ produce: log, quantity: 2 }, { visualUpdate: begun }],
        },
        { has: log, quantity: 3 },
        { work: 5 },
      ]
    type: crafting
  eat:
    steps: [{ work: 8, restores: { food: 90 } }]
world:
  agents:
    - { id: agent-1, at: [5, 7] }
    - { id: agent-2, at: [6, 1], needs: { food: 94 } }
  stacks:
    - { id: stack-1, at: [5, 6], item: saw, quantity: 3 }
    - { id: stack-2, at: [3, 5], item: log, quantity: 4 }
    - { id: stack-3, at: [4, 9], item: nail, quantity: 8, level: 2 }
    - { id: stack-4, at: [2, 5], item: board, quantity: 2 }
    - { id: stack-5, at: [1, 1], item: board, quantity: 7, level: 2 }
    - { id: stack-6, at: [5, 3], item: saw, quantity: 2, level: 1 }
    - { id: stack-7, at: [4, 2], item: saw, quantity: 2 }
    - { id: stack-8, at: [7, 3], item: nail, quantity: 2 }
    - { id: stack-9, at: [9, 2], modifiers: [dry], item: nail, quantity: 12 }
  elements:
    - { id: element-1, at: [4, 6], kind: shelf }
jobs:
  - { id: job-1, task: task-3, target: [4, 1], priority: 9 }
  - { id: job-2, task: task-1, priority: 7, agent: agent-2 }
  - { id: job-3, task: task-1, target: [6, 9] }
orders:
  - { id: order-1, keep: axe, quantity: 3 }
settings:
  seed: 72
script:
  - { when: 0, add: { elements: [{ id: element-2, at: [2, 2], kind: wall, level: 2 }] } }
  - { when: 1, post: { id: job-4, task: task-1, target: [6, 4] } }
  - { when: 13, post: { id: job-5, task: task-1, target: [5, 8] } }
  - { when: 15, update: { id: agent-1, allowed: null } }
  - { when: 33, update: { id: job-5, priority: 6 } }
until: 545
