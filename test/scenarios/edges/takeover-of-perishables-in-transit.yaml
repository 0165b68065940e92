items:
  log: { carry: 1, spoils: { after: 28 } }
tasks:
  task-2:
    steps: [{ has: log, level: 2 }, { has: log, quantity: 2 }]
world:
  agents:
    - { id: agent-1, at: [0, 5], speed: 0.5 }
    - { at: [0, 0] }
  stacks:
    - { at: [0, 0], item: log, quantity: 2 }
jobs:
  - { task: task-2, priority: 6 }
script:
  - { when: 0, post: { task: task-2, agent: agent-1 } }
  - { when: 0, add: { stacks: [{ at: [2, 0], item: log, level: 2 }] } }
until: 275
