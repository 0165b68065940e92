items:
  axe: { weight: 2, provides: { blade: 0 } }
  saw: { provides: { blade: 0 } }
tasks:
  task-0:
    steps:
      [
        { oneOf: [{ steps: [{ hasTool: blade }, { has: blade, quantity: 2, where: agent }, { work: 0 }] }] },
        { has: saw, quantity: 2 },
      ]
  task-1:
    outcomes: [{ produce: saw }]
    auto: true
  task-2: {}
world:
  agents:
    - { at: [0, 0] }
    - { at: [0, 0], carry: 3 }
  stacks:
    - { at: [0, 1], item: saw }
    - { at: [0, 0], item: saw }
    - { at: [0, 0], item: saw }
    - { at: [0, 0], item: axe }
jobs:
  - { task: task-2 }
  - { task: task-0, target: [0, 1] }
until: 806
