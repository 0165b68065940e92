items:
  log: { spoils: { after: 61 } }
  board: { weight: 2 }
  nail: { carry: 3, spoils: { after: 72 } }
  axe: { carry: 4, provides: { blade: 1 } }
  saw: { stack: 4, provides: { blade: 1 } }
skills:
  craft: {}
modifiers:
  wet: { lasts: 28 }
  dry: {}
  lit: {}
elements:
  wall: { solid: true }
  bench: { slots: 1 }
  oven: { solid: false }
  shelf: { stores: [log, board], capacity: 5 }
resources:
  tree: { yields: { log: 1 }, time: 4, requires: [{ hasTool: blade }] }
tasks:
  task-0:
    steps:
      [
        { hasTool: axe, level: 2 },
        { work: 9 },
        { work: 0 },
        {
          oneOf:
            [
              { steps: [{ hasSkill: craft, level: 2 }, { has: log, quantity: 4 }, { hasTool: saw }, { work: 3 }] },
              {
                steps: [{ work: 10 }, { wait: 8 }],
                outcomes: [{ produce: log, quantity: 3 }, { produce: log, quantity: 1, into: agent }],
              },
            ],
        },
      ]
    type: building
  task-1:
    steps: [{ hasTool: log }, { work: 10 }]
    outcomes: [{ build: wall }]
    type: crafting
world:
  map:
    - ....#...
    - .##.....
    - "##....#3"
    - .#..##..
    - "#......."
    - "#......."
  agents:
    - { id: agent-1, at: [1, 4], modifiers: [wet], carry: 2, allowed: [general, crafting] }
  stacks:
    - { id: stack-1, at: [1, 3], item: log, quantity: 1 }
    - { id: stack-2, at: [7, 2], item: axe, quantity: 2, level: 3 }
    - { id: stack-3, at: [6, 0], item: saw, quantity: 3 }
    - { id: stack-4, at: [1, 5], item: axe, quantity: 2 }
  sites:
    - { id: site-1, at: [7, 3], modifiers: [dry, lit] }
  elements:
    - { id: element-1, at: [7, 0], kind: wall }
  nodes:
    - { id: node-1, at: [6, 4], kind: tree }
    - { id: node-2, at: [7, 5], kind: tree, stock: 4 }
    - { id: node-3, at: [7, 2], kind: tree, stock: 2 }
jobs:
  - { id: job-1, task: task-1, target: [7, 5] }
settings:
  handling: 2.5
script:
  - { when: 0.5, add: { stacks: [{ id: stack-5, at: [1, 2], item: axe, quantity: 1 }] } }
  - { when: 1, add: { agents: [{ id: agent-2, at: [7, 3], carry: 1 }] } }
  - { when: 1, post: { id: job-2, task: task-1, target: site-1, priority: 7 } }
  - { when: 2, update: { id: stack-1, forbidden: true } }
  - { when: 4.5, add: { elements: [{ id: element-2, at: [0, 2], kind: oven }] } }
  - { when: 9.5, pause: job-2 }
  - { when: 10, cancel: job-1 }
  - { when: 20, add: { sites: [{ id: site-2, at: [1, 3] }] } }
  - { when: 20, add: { stacks: [{ id: stack-6, at: [6, 5], modifiers: [wet], item: log, quantity: 2 }] } }
  - { when: 30, update: { id: node-3, forbidden: false } }
  - { when: 57.5, add: { elements: [{ id: element-3, at: [7, 1], kind: bench }] } }
  - { when: 64.5, cancel: job-2 }
until: 338
