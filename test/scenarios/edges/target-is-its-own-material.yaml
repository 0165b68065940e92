items:
  log: {}
tasks:
  task-1:
    steps: [{ has: log, quantity: 2, consume: false }, { work: 0 }]
world:
  agents:
    - { at: [0, 0] }
  stacks:
    - { at: [0, 0], item: log }
    - { id: stack-2, at: [0, 0], item: log }
jobs:
  - { id: job-4, task: task-1, target: stack-2 }
until: 951
