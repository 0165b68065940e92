items:
  log: {}
elements:
  shelf: { stores: [log] }
resources:
  tree: { yields: { log: 1 } }
tasks:
  task-0:
    steps: [{ has: log, quantity: 2 }, { has: log, quantity: 4, level: 2 }]
  task-2:
    steps: [{ has: log, quantity: 4 }]
    outcomes: [{ produce: log }]
world:
  agents:
    - { at: [0, 0] }
    - { at: [0, 0] }
    - { at: [0, 0] }
  stacks:
    - { id: stack-1, at: [0, 0], item: log, quantity: 8, level: 2 }
  elements:
    - { at: [0, 0], kind: shelf }
  nodes:
    - { at: [0, 0], kind: tree }
jobs:
  - { task: task-2 }
  - { task: task-0, target: stack-1 }
until: 976
