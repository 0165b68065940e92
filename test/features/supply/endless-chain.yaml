# Each axe that job-4 harvests, in no time, is found to spoil too soon, so it plans to harvest another.
items:
  log: { spoils: { after: 24 } }
  board: {}
  nail: {}
  axe: { provides: { blade: 2 }, spoils: { after: 13, into: nail } }
  saw: { provides: { blade: 2 } }
skills:
  craft: { levels: [30, 120] }
modifiers:
  wet: { lasts: 6 }
  dry: {}
  lit: {}
elements:
  wall: { solid: true }
  bench: { slots: 1 }
  oven: { solid: false }
  shelf: { stores: [saw], capacity: 8 }
resources:
  tree: { yields: { axe: 1 }, collect: proximity, radius: 2 }
tasks:
  task-0:
    steps:
      [
        {
          oneOf:
            [
              { steps: [{ work: 0 }], outcomes: [{ produce: axe, quantity: 3 }] },
              { steps: [{ hasTool: saw }, { has: saw, quantity: 3 }, { hasFacility: bench }, { work: 1 }] },
            ],
        },
        { work: 1 },
      ]
    outcomes: [{ visualUpdate: begun }]
    type: crafting
  task-1:
    steps:
      [
        { steps: [{ work: 7 }, { wait: 9 }] },
        { hasTool: blade },
        { has: saw, quantity: 4 },
        { work: 7 },
        { hasTool: log },
      ]
    outcomes: [{ removeModifier: lit }, { build: wall }]
  task-2:
    steps:
      [
        {
          oneOf:
            [
              {
                steps: [{ has: axe, quantity: 3 }, { hasTool: blade }, { wait: 9 }],
                outcomes: [{ removeModifier: lit }],
              },
              {
                steps:
                  [
                    { hasTool: log },
                    { hasFacility: bench },
                    { has: axe, quantity: 1 },
                    { work: 5 },
                    { wait: 9, hold: facility },
                  ],
                outcomes: [{ produce: axe, quantity: 2 }],
              },
            ],
        },
        {
          oneOf:
            [
              {
                steps: [{ hasModifier: lit, is: false, on: agent }, { hasSkill: craft }, { work: 0 }],
                outcomes: [{ produce: saw, quantity: 1 }, { produce: saw, quantity: 3, into: agent }],
              },
              {
                steps:
                  [{ hasTool: blade }, { has: saw, quantity: 2, consume: false }, { hasFacility: oven }, { work: 10 }],
                outcomes: [{ visualUpdate: begun }],
              },
            ],
        },
        { do: task-0 },
        { work: 1 },
      ]
world:
  agents:
    - {
        id: agent-1,
        at: [9, 1],
        modifiers: [wet],
        skills: { craft: 1 },
        speed: 2,
        carry: 11,
        preferences: { general: 2 },
      }
    - { id: agent-2, at: [1, 5], skills: { craft: 1 }, speed: 0.5, preferences: { general: 0, hauling: -2 } }
    - { id: agent-3, at: [6, 2], skills: { craft: 1 }, carry: 5 }
  stacks:
    - { id: stack-1, at: [3, 0], item: saw, quantity: 3 }
    - { id: stack-2, at: [0, 0], item: log, quantity: 3 }
  elements:
    - { id: element-1, at: [1, 7], kind: oven }
    - { id: element-2, at: [5, 5], kind: wall, level: 2 }
  nodes:
    - { id: node-1, at: [2, 5], kind: tree }
jobs:
  - { id: job-1, task: task-1, target: element-1 }
  - { id: job-2, task: task-1 }
  - { id: job-3, task: task-0, target: [8, 4], agent: agent-1 }
  - { id: job-4, task: task-2, target: [0, 4] }
  - { id: job-5, task: task-0, after: [job-4, job-1] }
settings:
  handling: 0
