items:
  log: { carry: 1 }
tasks:
  task-1:
    steps: [{ has: log, quantity: 2 }]
  task-3:
    steps: [{ do: task-1 }]
world:
  agents:
    - { id: agent-1, at: [0, 0] }
  stacks:
    - { at: [0, 0], item: log, quantity: 2 }
jobs:
  - { task: task-3 }
script:
  - { when: 1, update: { id: agent-1, holding: { log: 2 } } }
until: 729
