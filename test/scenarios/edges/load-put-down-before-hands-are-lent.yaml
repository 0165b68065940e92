items:
  board: { carry: 1 }
  axe: { provides: { blade: 0 } }
  saw: {}
skills:
  craft: {}
elements:
  shelf: { stores: [saw] }
tasks:
  task-0:
    steps: [{ steps: [{ wait: 1 }] }, { hasSkill: craft }, { has: board, quantity: 2 }]
  task-3:
    steps: [{ hasTool: blade }]
world:
  agents:
    - { at: [1, 0], skills: { craft: 1 }, holding: { saw: 1 } }
    - { at: [0, 0] }
  stacks:
    - { at: [0, 0], item: axe }
    - { at: [0, 0], item: saw }
    - { at: [0, 0], item: board }
    - { at: [0, 0], item: board }
  elements:
    - { at: [0, 0], kind: shelf }
jobs:
  - { task: task-3 }
  - { task: task-0 }
until: 441
