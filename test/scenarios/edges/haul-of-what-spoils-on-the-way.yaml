items:
  log: { spoils: { after: 59 } }
  board: {}
  nail: {}
  saw: { provides: { blade: 0 } }
elements:
  oven: {}
  shelf: { stores: [log, blade] }
tasks:
  task-1:
    steps: [{ oneOf: [{ steps: [{ has: log }, { work: 1 }] }] }]
world:
  agents:
    - { at: [0, 0] }
  stacks:
    - { at: [6, 0], item: log }
    - { at: [5, 3], item: log, quantity: 3 }
    - { at: [0, 4], item: saw }
  elements:
    - { at: [0, 0], kind: shelf }
    - { id: element-3, at: [0, 0], kind: oven }
jobs:
  - { task: task-1, target: [3, 5] }
  - { task: task-1, target: element-3 }
settings:
  policy: weighted
until: 808
