items:
  log: {}
tasks:
  task-0:
    steps: [{ oneOf: [{ steps: [{ has: log, quantity: 3 }] }] }]
world:
  agents:
    - { at: [0, 0], holding: { log: 3 } }
  stacks:
    - { id: stack-2, at: [0, 2], item: log, quantity: 2 }
    - { at: [0, 0], item: log }
jobs:
  - { task: task-0, target: [2, 0] }
  - { task: task-0, target: [1, 0] }
  - { task: task-0, target: stack-2 }
  - { task: task-0 }
settings:
  policy: nearest
script:
  - { when: 0, add: { stacks: [{ at: [0, 0], item: log, quantity: 6 }] } }
until: 1769
